"""Double taps, slow connections and the back button."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.answering import answer_on, tap
from tests.support.browsing import (
    DESKTOP,
    double_tap,
    hold_requests,
    launch_options,
    monster,
    sandbox_path,
    set_latency,
    settle,
    touch_drag,
    tray_card,
    zone,
)
from tests.support.learning import lesson
from tests.support.servers import PATIENCE
from tests.support.teaching import sign_up_in_browser
from webapp.quiz.bundled import bundled_sets

QUESTIONS = lesson().questions


@pytest.mark.parametrize("gap_ms", [180, 300])
def test_a_double_tap_on_next_leaves_the_next_question_open(phone, gap_ms):
    phone.clock.install()
    phone.goto("/quizzes/false-alarms/1/3")
    answer_on(phone, bundled_sets()["false-alarms"].quiz.questions[2], tap)
    double_tap(phone, phone.locator("[data-next]"), gap_ms)
    phone.wait_for_url("**/1/4")
    settle(phone)
    phone.reload()
    expect(phone.locator("[data-choice]").first).to_be_visible()
    expect(phone.locator("[data-result], [data-next]")).to_have_count(0)


def test_a_double_tap_on_retry_answers_nothing(phone):
    phone.clock.install()
    phone.goto("/quizzes/first-steps/1/2")
    phone.locator("[data-choice=stopped]").tap()
    expect(phone.locator("[data-result=wrong] [data-next]")).to_be_visible()
    settle(phone)
    double_tap(phone, phone.get_by_role("button", name="Retry"), 300)
    settle(phone)
    expect(phone.locator("[data-result]")).to_have_count(0)
    phone.locator("[data-choice=replay]").tap()
    expect(phone.locator("[data-result=right]")).to_be_visible()


def test_a_slow_answer_shows_that_it_waits_and_holds_the_page(phone):
    phone.goto("/quizzes/first-steps/1/2")
    next_held = hold_requests(phone, "**/1/2", times=1)
    phone.locator("[data-choice=replay]").tap()
    expect(phone.locator("[data-choice=replay][data-waiting]")).not_to_have_css("background-image", "none")
    with phone.expect_event("dialog") as asked:
        phone.evaluate("setTimeout(() => location.reload())")
    asked.value.dismiss()
    next_held().continue_()
    expect(phone.locator("[data-result=right]")).to_be_visible()


def test_slow_double_clicks_make_one_class(open_page, own_server):
    page = open_page(DESKTOP, own_server)
    sign_up_in_browser(page, own_server)
    page.clock.install()
    page.goto("/teach/classes")
    page.locator("main input[name=name]").fill("Friday")
    set_latency(page, 400)
    double_tap(page, page.locator("main form button"))
    page.wait_for_url("**/teach/classes/*")
    page.goto("/teach/classes")
    expect(page.locator("main").get_by_text("Friday")).to_have_count(1)


def test_back_shows_the_stored_count_with_the_page_cache_on(browser_type, shared_server):
    # The headless shell has no such cache, and Chromium needs a switch to keep `no-store` pages in it.
    options = launch_options(whole=True)
    options["executable_path"] = options["executable_path"] or browser_type.executable_path
    if not Path(options["executable_path"]).exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This needs a whole Chromium.")
    options["args"].append("--enable-features=BackForwardCache,CacheControlNoStoreEnterBackForwardCache")
    with browser_type.launch(**options, ignore_default_args=["--disable-back-forward-cache"]) as browser:
        page = browser.new_page(base_url=shared_server.url, locale="en-US")
        page.set_default_timeout(PATIENCE * 1000)
        page.add_init_script(
            "addEventListener('pageshow', (e) => e.persisted && (sessionStorage.cached = 1))"
        )
        page.goto("/quizzes/first-steps/1/2")
        page.goto("/quizzes/first-steps/1")
        expect(page.get_by_text("0 of 12 answered")).to_be_visible()
        with page.expect_navigation():
            page.locator('main a[href$="/1/2"]').click()
        answer_on(page, QUESTIONS[1])
        page.evaluate("history.back()")
        expect(page.get_by_text("1 of 12 answered")).to_be_visible()
        assert page.evaluate("sessionStorage.cached"), "the page did not come from the cache"


def test_the_menu_opens_and_closes_without_popover(phone):
    phone.goto("/quizzes/first-steps/1/2")
    menu, button = phone.locator("#site-menu"), phone.get_by_role("button", name="Main menu")
    expect(phone.locator("[popover]")).to_have_count(0)
    expect(menu).to_be_hidden()
    button.tap()
    expect(menu).to_be_visible()
    phone.locator("#prompt").tap(position={"x": 2, "y": 2})
    expect(menu).to_be_hidden()


def test_reading_one_monster_after_another_moves_neither(phone):
    phone.goto("/sandbox")
    for monster_id, name in (("a1", "Dark Magician"), ("d1", "Celtic Guardian")):
        monster(phone, monster_id).tap()
        expect(phone.locator("#panel-title")).to_have_text(name)
    expect(zone(phone, "attacker").locator("[data-monster=a1]")).to_be_visible()


def test_reading_a_tray_card_and_then_a_monster_plays_nothing_but_its_panel_does(phone):
    phone.goto("/sandbox")
    position = phone.locator("[data-state] [name=scenario]")
    before = position.input_value()

    def read(card, name, **where):
        card.tap(**where)
        expect(phone.locator("#panel-title")).to_have_text(name)

    read(tray_card(phone, "Battle Ox"), "Battle Ox")
    read(monster(phone, "d1"), "Celtic Guardian", position={"x": 20, "y": 2})
    phone.get_by_role("button", name="Spells & traps").tap()
    read(tray_card(phone, "Book of Moon"), "Book of Moon")
    read(monster(phone, "a1"), "Dark Magician")
    expect(position).to_have_value(before)
    read(tray_card(phone, "Book of Moon"), "Book of Moon")
    phone.get_by_role("button", name="Turn Dark Magician face-down").first.tap()
    expect(phone.locator("[data-outcome=stopped]")).to_be_visible()


def test_a_double_tap_on_reset_counts_once_and_undo_outlasts_the_page(phone):
    phone.clock.install()
    board = {"attacker": [{"id": "mine", "name": "My own"}], "defender": [{"id": "yours"}]}
    phone.goto(sandbox_path({"board": board, "attack": {"by": "mine", "target": "yours"}}))
    touch_drag(phone, tray_card(phone, "Battle Ox"), zone(phone, "defender"))
    expect(phone.locator("[data-outcome=replay]")).to_be_visible()
    double_tap(phone, phone.get_by_role("button", name="Reset"))
    settle(phone)
    expect(monster(phone, "mine")).to_be_visible()
    phone.get_by_role("button", name="Reset").tap()
    expect(monster(phone, "a1")).to_be_visible()
    phone.reload()
    phone.locator("[data-language=de]").tap()
    expect(phone.get_by_role("button", name="Zurücksetzen")).to_be_visible()
    phone.get_by_role("button", name="Rückgängig").tap()
    expect(monster(phone, "mine")).to_be_visible()
