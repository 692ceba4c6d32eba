import json
import re

from playwright.sync_api import expect

from tests.support.answering import answer_on, go_on
from tests.support.browsing import monster, mouse_drag, settle, tray_card, zone
from tests.support.learning import lesson
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.moves import move_limit

BASE = "/quizzes/first-steps"
QUESTIONS = lesson().questions


def expect_result(page, result):
    expect(page.locator("[data-result]")).to_have_attribute("data-result", result)


def test_reload_and_back_show_the_stored_answer(desktop):
    desktop.goto(f"{BASE}/1/1")
    answer_on(desktop, QUESTIONS[0], right=False)
    go_on(desktop)
    desktop.go_back()
    expect_result(desktop, "wrong")
    desktop.get_by_role("button", name="Retry").click()
    expect(desktop.locator("[data-result]")).to_have_count(0)
    answer_on(desktop, QUESTIONS[0])
    desktop.reload()
    expect_result(desktop, "right")
    expect(desktop.locator("main").get_by_text("This was try 2")).to_be_visible()


def test_a_double_tap_and_a_second_tab_count_once(desktop):
    other = desktop.context.new_page()
    for page in (desktop, other):
        page.goto(f"{BASE}/1/2")
    desktop.locator("[data-choice=replay]").dblclick()
    expect_result(desktop, "right")
    other.locator("[data-choice=stopped]").click()
    expect_result(other, "right")
    expect(other.locator("#feedback")).to_contain_text("That answer stands")
    other.reload()
    expect(other.locator("#feedback")).not_to_contain_text("This was try")


def test_an_answer_waits_out_a_restart(open_page, own_server):
    page = open_page(server=own_server)
    page.goto(f"{BASE}/1/2")
    answer_on(page, QUESTIONS[1])
    page.goto(BASE)
    own_server.kill()
    mouse_drag(page, tray_card(page, "t1"), zone(page, "defender"))
    expect(page.locator("#notice")).to_contain_text("cannot be reached")
    own_server.start()
    page.get_by_role("button", name="Send again").click()
    expect_result(page, "right")
    page.goto(f"{BASE}/1")
    expect(page.get_by_text("2 of 12 answered")).to_be_visible()


def test_a_reload_keeps_unfinished_moves_and_the_used_hint(phone):
    path, card = next(
        (f"/quizzes/{set_id}/1/{number}", question.tray[0].id)
        for set_id, bundled in bundled_sets().items()
        for number, question in enumerate(bundled.quiz.questions, 1)
        if question.kind == "build" and question.hint and question.tray and move_limit(question) > 1
    )
    phone.goto(path)
    phone.get_by_role("button", name="Hint").tap()
    settle(phone)
    mouse_drag(phone, tray_card(phone, card), zone(phone, "defender"))
    expect(phone.locator("#feedback")).to_contain_text("Moves: 1 of")
    phone.route(
        f"**{path}", lambda route: route.abort() if route.request.method == "POST" else route.fallback()
    )
    phone.reload()
    expect(phone.locator("#notice")).to_contain_text("cannot be reached")
    phone.unroute(f"**{path}")
    phone.reload()
    expect(phone.locator("#feedback")).to_contain_text("Moves: 1 of")
    with phone.expect_request(f"**{path}") as answer:
        phone.get_by_role("button", name="Done").tap()
    assert answer.value.post_data_json["hint"] == "1"


def test_lp_and_atk_count_without_a_button(phone):
    phone.goto("/sandbox")
    phone.get_by_role("button", name="Set up").tap()
    own, theirs = phone.get_by_label("Turn player's LP"), phone.get_by_label("Defender's LP")
    own.fill("24")
    expect(phone).to_have_url(re.compile("attacker%22%3A24"))
    phone.keyboard.type("00")
    expect(own).to_have_value("2400")
    monster(phone, "d1").tap()
    phone.locator("#panel").get_by_text("Control, traits, ATK and more").tap()
    phone.locator("#panel [name=atk]").fill("1234")
    phone.locator("#panel [data-close]").tap()
    expect(monster(phone, "d1")).to_contain_text("1234")
    theirs.fill("300")
    phone.get_by_role("button", name="Declare the attack").tap()
    expect(phone.locator("[data-outcome]")).to_be_visible()
    assert json.loads(phone.locator("[name=scenario]").input_value())["lp"] == {
        "attacker": 2400,
        "defender": 300,
    }


def test_each_sandbox_page_of_a_tab_has_its_own_undo(desktop):
    undo = desktop.get_by_role("button", name="Undo")
    for rules in ("goat", "edison"):
        desktop.goto("/sandbox")
        expect(undo).to_be_disabled()
        desktop.get_by_label("Rule set").select_option(rules)
        expect(undo).to_be_enabled()
    desktop.go_back()
    expect(desktop.get_by_label("Rule set")).to_have_value("goat")
    undo.click()
    expect(desktop.get_by_label("Rule set")).to_have_value("wiki")


def test_the_selects_of_an_own_monster_show_their_whole_text_in_german(phone):
    phone.goto("/sandbox?lang=de")
    phone.locator("[data-action*=arrange]").tap()
    phone.locator("#feedback [data-action*=monster_form]").tap()
    expect(phone.locator("#panel select")).to_have_count(3)
    cut_off = """all => all.filter(select => {
        const width = select.offsetWidth;
        select.style.cssText = "width: max-content; max-width: none";
        return select.offsetWidth > width + 1;
    }).map(select => select.name)"""
    assert phone.locator("#panel select").evaluate_all(cut_off) == []
