import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.authoring import (
    author_by_dragging,
    new_set_in_browser,
    publish_in_browser,
    wait_until_saved,
)
from tests.support.browsing import (
    DESKTOP,
    PHONE,
    assert_accessible,
    hold_requests,
    monster,
    mouse_drag,
    touch_drag,
    tray_card,
    zone,
)
from tests.support.servers import QuickServer
from tests.support.teaching import PASSWORD, sign_up_in_browser
from tests.support.wire import wait_until


@pytest.fixture(scope="module")
def school(browser, tmp_path_factory):
    """A server, and the cookies of its teacher."""
    with QuickServer(tmp_path_factory.mktemp("editor") / "data") as server:
        context = browser.new_context(base_url=server.url, locale="en-US")
        sign_up_in_browser(context.new_page(), server)
        cookies = context.storage_state()
        context.close()
        yield server, cookies


@pytest.fixture
def open_as_teacher(open_page, school):
    server, cookies = school
    return lambda screen=DESKTOP: open_page(screen, server, storage_state=cookies)


@pytest.fixture
def editor(open_as_teacher):
    page = open_as_teacher()
    new_set_in_browser(page)
    author_by_dragging(page)
    return page


def prompt(page):
    return page.get_by_label("Prompt, shown before the task", exact=True)


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).click()


def row_labels(page):
    return page.locator("[data-question-row] a")


@pytest.mark.parametrize(
    ("screen", "drag"), [(DESKTOP, mouse_drag), (PHONE, touch_drag)], ids=["mouse", "touch"]
)
def test_every_kind_is_authored_by_dragging_and_published(open_as_teacher, screen, drag):
    page = open_as_teacher(screen)
    set_id = new_set_in_browser(page)
    keys = {
        "predict": "Replay",
        "options": "Battle Ox",
        "build": "Battle Ox arrives",
        "windows": "Book of Moon",
        "timing": "Link 1",
        "aftermath": "No",
    }
    for kind, key in keys.items():
        author_by_dragging(page, kind, prompt=f"My {kind} question", drag=drag)
        expect(page.locator("[data-key]")).to_contain_text(key)
        expect(page.locator("[data-task]")).to_contain_text(f"My {kind} question")
    assert publish_in_browser(page, set_id) == 1
    expect(row_labels(page)).to_have_text([f"My {kind} question" for kind in keys])
    with page.expect_download() as download:
        page.get_by_role("link", name="Export JSON").click()
    assert [each["kind"] for each in json.loads(download.value.path().read_text())["questions"]] == list(keys)


def test_typing_keeps_its_keystrokes_and_focus_while_a_save_is_under_way(editor):
    monster(editor, "d1").click()
    expect(editor.locator("#panel")).to_be_visible()
    next_held = hold_requests(editor, "**/question", times=1)
    prompt(editor).press_sequentially("First half")
    save = next_held()
    editor.keyboard.type(", second")
    expect(editor.locator("[data-saving-state]")).to_have_text("Saving…")
    save.continue_()
    expect(editor.locator("[data-task]")).to_contain_text("First half, second")
    editor.keyboard.type(" half")
    expect(prompt(editor)).to_be_focused()
    editor.get_by_role("link", name="Back to the set").click()
    expect(row_labels(editor)).to_have_text(["First half, second half"])


def test_text_is_saved_when_the_tab_is_closed_at_once(editor, open_as_teacher):
    other, address = open_as_teacher(), editor.url
    editor.clock.install()
    editor.clock.pause_at("2099-01-01")
    prompt(editor).fill("Last words")
    editor.close()
    # The closed tab's last request may still be on its way.
    wait_until(lambda: "Last words" in other.request.get(address).text())
    other.goto(address)
    expect(prompt(other)).to_have_value("Last words")


def test_a_lost_response_is_sent_again_without_a_conflict(editor):
    def lose_response(route):
        route.fetch()
        route.abort()

    editor.route("**/question", lose_response, times=1)
    mouse_drag(editor, tray_card(editor, "Mystical Elf"), zone(editor, "defender"))
    expect(editor.locator("[data-saving-state]")).to_have_text("Not saved")
    prompt(editor).fill("Typed while offline")
    wait_until_saved(editor)
    editor.reload()
    expect(editor.locator(".played li")).to_have_count(2)
    expect(prompt(editor)).to_have_value("Typed while offline")


def test_the_losing_tab_is_told_and_loses_nothing(editor, open_as_teacher):
    other = open_as_teacher(PHONE)
    other.goto(editor.url)
    prompt(editor).fill("From the laptop")
    wait_until_saved(editor)
    prompt(other).fill("From the phone")
    expect(other.locator("#conflict")).to_contain_text("From the laptop")
    expect(other.locator("#conflict")).to_be_in_viewport()
    expect(other.locator("[data-saving-state]")).to_have_text("Not saved")
    expect(prompt(other)).to_have_value("From the phone")
    assert_accessible(other)
    press(other, "Keep both")
    other.get_by_role("link", name="Back to the set").click()
    expect(row_labels(other)).to_have_text(["From the laptop", "From the phone"])


def test_two_tabs_on_a_sets_title(open_as_teacher):
    first, second = open_as_teacher(), open_as_teacher()
    new_set_in_browser(first)
    second.goto(first.url)
    first.get_by_label("Title", exact=True).fill("One")
    expect(first.get_by_role("heading", level=1)).to_have_text("One")
    second.get_by_label("Title", exact=True).fill("Two")
    second.get_by_role("button", name="Keep mine").click()
    wait_until_saved(second)
    first.reload()
    expect(first.get_by_role("heading", level=1)).to_have_text("Two")


def test_the_goal_controls_keep_the_focus_and_report_at_once(editor):
    editor.get_by_role("button", name="Undo").click()
    editor.locator("#kind-build").click()
    stops = editor.get_by_role("button", name="The attack stops")
    stops.press("Enter")
    expect(editor.locator("[data-problem]")).to_contain_text("cannot be solved")
    expect(stops).to_be_focused()
    editor.get_by_role("button", name="Turn a monster").click()
    expect(editor.locator("main").get_by_text("Can be solved")).to_be_in_viewport()
    name = editor.get_by_label("Monster for the tray")
    name.fill("My Imp")
    name.press("Enter")
    expect(editor.locator("#tray-cards li")).to_have_text(["Battle Ox", "My Imp"])
    expect(name).to_have_value("")
    expect(name).to_be_focused()
    monster(editor, "d1").click()
    expect(editor.locator("#panel-title")).to_be_in_viewport()


def test_reordering_and_undoing_by_keyboard_and_by_touch(open_as_teacher):
    page = open_as_teacher(PHONE)
    new_set_in_browser(page)
    for name in "ABC":
        press(page, "New question")
        prompt(page).fill(name)
    with page.expect_navigation():
        page.get_by_role("link", name="Back to the set").click()
    page.get_by_role("button", name="Move question 3 up").press("Enter")
    expect(page.get_by_role("button", name="Move question 2 up")).to_be_focused()
    expect(row_labels(page)).to_have_text(list("ACB"))
    page.get_by_label("Number of question 1").fill("3")
    page.get_by_role("button", name="Move question 1 there").tap()
    expect(row_labels(page)).to_have_text(list("CBA"))
    page.get_by_role("button", name="Delete question 2").tap()
    expect(page.get_by_role("button", name="Undo the deletion")).to_be_focused()
    page.keyboard.press("Enter")
    expect(row_labels(page)).to_have_text(list("CBA"))


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_every_page_is_accessible(open_as_teacher, screen):
    page = open_as_teacher(screen)
    set_id = new_set_in_browser(page, "Donaudampfschifffahrtsgesellschaftskapitänsprüfung")
    for kind in ("windows", "build"):
        author_by_dragging(page, kind)
        assert_accessible(page)
    page.get_by_role("button", name="Set up").click()
    assert_accessible(page)
    page.get_by_role("link", name="Back to the set").click()
    press(page, "Publish")
    assert_accessible(page)
    press(page, "Delete question 2")
    publish_in_browser(page, set_id)
    for summary in page.locator("summary").all():
        summary.click()
    assert_accessible(page)
    page.get_by_role("link", name="Preview").click()
    expect(page.locator("[data-question]")).to_be_visible()
    assert_accessible(page)
    page.goto("/sandbox")
    page.get_by_role("button", name="More").click()
    page.get_by_role("link", name=re.compile("save as a question")).click()
    expect(page.get_by_label("One of your sets")).to_be_visible()
    assert_accessible(page)
    page.goto("/teach/sets")
    assert_accessible(page)
    page.get_by_label("Quiz file").set_input_files({"name": "a.yaml", "mimeType": "", "buffer": b"titel: x"})
    press(page, "Import as a new set")
    expect(page.locator("[data-line]").first).to_contain_text("Line 1")
    assert_accessible(page)


def test_typing_offline_keeps_the_focus_and_is_saved_by_itself(editor):
    editor.context.set_offline(True)
    prompt(editor).press_sequentially("One sentence.")
    expect(editor.locator("#notice")).to_be_visible()
    editor.keyboard.type(" And another.", delay=20)
    editor.context.set_offline(False)
    wait_until_saved(editor)
    expect(editor.locator("#notice")).to_be_hidden()
    expect(prompt(editor)).to_be_focused()
    editor.reload()
    expect(prompt(editor)).to_have_value("One sentence. And another.")


def test_typing_outlasts_signing_in_again(editor):
    dialogs = []
    editor.on("dialog", lambda dialog: (dialogs.append(dialog.type), dialog.dismiss()))
    editor.context.clear_cookies()
    prompt(editor).press_sequentially("Still here")
    with editor.context.expect_page() as opened:
        editor.locator("#notice").get_by_role("link", name="Sign in").click()
    opened.value.locator("[name=name]").fill("Ms Ito")
    opened.value.locator("[name=password]").fill(PASSWORD)
    opened.value.get_by_role("button", name="Sign in").click()
    wait_until_saved(editor)
    editor.reload()
    expect(prompt(editor)).to_have_value("Still here")
    assert dialogs == []


def test_unsaved_text_and_undo_outlast_a_reload(editor):
    editor.get_by_role("button", name="Reset").click()
    wait_until_saved(editor)
    editor.context.route("**/question", lambda route: route.abort())
    editor.add_init_script("navigator.sendBeacon = () => false")
    editor.reload()
    prompt(editor).press_sequentially("Not sent")
    expect(editor.locator("#notice")).to_be_visible()
    editor.reload()
    expect(prompt(editor)).to_have_value("Not sent")
    editor.context.unroute("**/question")
    wait_until_saved(editor)
    editor.get_by_role("button", name="Undo").click()
    expect(editor.locator("[data-outcome=replay]")).to_be_visible()


def reopened_after_closing_offline(page, type_, meanwhile=lambda: None):
    context, address = page.context, page.url
    context.set_offline(True)
    page.evaluate("navigator.sendBeacon = () => false")
    type_()
    expect(page.locator("[data-saving-state]")).to_have_text("Not saved")
    page.close()
    meanwhile()
    context.set_offline(False)
    page = context.new_page()
    page.goto(address.split("/question")[0])
    page.locator("#unsaved-questions").get_by_role("link", name="Question 1").click()
    return page


def test_text_and_numbers_outlast_a_tab_that_is_closed_offline(editor, open_as_teacher):
    editor.locator("#kind-duel").click()
    wait_until_saved(editor)

    def type_():
        prompt(editor).fill("On the train")
        editor.get_by_label("Defender's LP").fill("700")

    page, other = reopened_after_closing_offline(editor, type_), open_as_teacher()
    expect(prompt(page)).to_have_value("On the train")
    wait_until_saved(page)
    other.goto(page.url)
    expect(prompt(other)).to_have_value("On the train")
    expect(other.get_by_label("Defender's LP")).to_have_value("700")
    page.get_by_role("link", name="Back to the set").click()
    expect(row_labels(page)).to_have_text(["On the train"])
    expect(page.locator("#unsaved-questions")).to_be_hidden()


@pytest.mark.parametrize("label", ["Hint", "Defender's LP"])
def test_unsaved_typing_meets_another_tabs_change_as_a_conflict(editor, open_as_teacher, label):
    editor.locator("#kind-duel").click()
    wait_until_saved(editor)
    other = open_as_teacher()
    other.goto(editor.url)

    def meanwhile():
        other.get_by_label(label, exact=True).fill("70")
        wait_until_saved(other)

    field = editor.get_by_label(label, exact=True)
    page = reopened_after_closing_offline(editor, lambda: field.fill("700"), meanwhile)
    for _ in range(2):
        expect(page.locator("#conflict")).to_contain_text("wording" if label == "Hint" else "the LP")
        expect(page.get_by_label(label, exact=True)).to_have_value("700")
        expect(page.locator("[data-saving-state]")).to_have_text("Not saved")
        page.reload()
    page.get_by_role("button", name="Keep mine").click()
    wait_until_saved(page)
    other.reload()
    expect(other.get_by_label(label, exact=True)).to_have_value("700")


def test_a_typed_card_counts_without_its_button(editor):
    editor.locator("#kind-duel").click()
    editor.locator("#puzzle-card").fill("Mirror Force")
    expect(editor.locator("[data-saving-state]")).to_have_text("Not saved")
    editor.get_by_role("link", name="Back to the set").click()
    row_labels(editor).click()
    expect(editor.locator("#puzzle-cards li")).to_contain_text(["Mirror Force"])


def test_a_puzzle_is_dealt_and_proved(open_as_teacher):
    page = open_as_teacher(PHONE)
    new_set_in_browser(page)
    with page.expect_navigation():
        page.get_by_role("button", name="New question").tap()
    page.locator("#kind-duel").tap()
    page.get_by_label("Defender's LP").fill("100")
    expect(page.locator("[data-problem]")).to_contain_text("cannot be won")
    page.locator("#puzzle-card").fill("Mirror Force")
    page.locator("#puzzle-form").get_by_role("button", name="Add").tap()
    expect(page.locator("[data-key]")).to_contain_text("Mirror Force")
    assert_accessible(page)
