from playwright.sync_api import expect

from tests.support.browsing import PHONE, assert_accessible
from tests.support.servers import QuickServer
from tests.support.teaching import (
    PASSWORD,
    assign_in_browser,
    create_class_in_browser,
    join_in_browser,
    sign_up_in_browser,
)


def test_a_class_fills_up_and_gets_its_work_without_a_reload(open_page, own_server):
    teacher, learner, namesake = (open_page(server=own_server), *(open_page(PHONE, own_server) for _ in "12"))
    sign_up_in_browser(teacher, own_server)
    assert_accessible(teacher)
    code = create_class_in_browser(teacher)
    expect(teacher.locator("[data-restart]")).to_contain_text(f"--host 0.0.0.0 --port {own_server.port}")

    learner.goto("/")
    learner.locator("[name=code]").fill(code.lower())
    learner.keyboard.press("Enter")
    learner.get_by_label("Your name").fill("Yugi")
    learner.keyboard.press("Enter")
    expect(learner.get_by_text("You are in!")).to_be_visible()
    expect(teacher.get_by_role("link", name="Yugi")).to_be_visible()

    namesake.goto(f"/join/{code}")
    namesake.get_by_label("Your name").fill("yugi")
    namesake.keyboard.press("Enter")
    expect(namesake.locator("#mistake")).to_contain_text("already called Yugi")
    assert_accessible(namesake)
    join_in_browser(namesake, code, "Yugi M.")
    expect(teacher.get_by_role("heading", name="2 learners")).to_be_visible()

    assign_in_browser(teacher, exam=True)
    expect(learner.locator("[data-assignment]")).to_contain_text("Exam, open")
    assert_accessible(learner)
    teacher.get_by_role("button", name="Close the exam").click()
    expect(learner.locator("[data-assignment]")).to_contain_text("Exam, closed")

    teacher.get_by_role("link", name="Yugi M.").click()
    teacher.get_by_role("button", name="Remove Yugi M.").click()
    expect(namesake.locator("#mistake")).to_contain_text("You are not in this class")


def test_the_teachers_pages_are_accessible_on_a_phone(open_page, tmp_path):
    # The public address is only written into links and QR codes.
    with QuickServer(tmp_path / "data", MAKIMODOSHI_PUBLIC_URL="http://replay.example.org") as server:
        page = open_page(PHONE, server)
        page.goto("/teach")
        assert_accessible(page)
        sign_up_in_browser(page, server)
        code = create_class_in_browser(page, "W" * 80)
        assign_in_browser(page)
        expect(page.get_by_role("img", name=f"replay.example.org/join/{code}")).to_be_visible()
        join_in_browser(page, code, "W" * 40)
        for path in ("", "/classes", "/classes/1", "/classes/1/code", "/classes/1/delete"):
            page.goto(f"/teach{path}?lang=de")
            assert_accessible(page)
        for path, button in (("members/1", "link"), ("account", "invite")):
            page.goto(f"/teach/{path}")
            page.locator(f"button[name={button}]").click()
            expect(page.locator("[data-copy]")).to_be_visible()
            assert_accessible(page)


def test_a_page_whose_sign_in_has_ended_leads_through_signing_in_and_back(open_page, own_server):
    page = open_page(server=own_server)
    sign_up_in_browser(page, own_server)
    code = create_class_in_browser(page)
    other_tab = page.context.new_page()
    other_tab.goto("/teach/account")
    other_tab.get_by_role("button", name="Sign out").click()

    page.get_by_role("heading", name="Sign in as a teacher").wait_for()
    assert_accessible(page)
    page.get_by_label("Name").fill("Ms Ito")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator("[data-class-code]")).to_have_text(code)
