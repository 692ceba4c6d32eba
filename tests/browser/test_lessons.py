import pytest
from playwright.sync_api import expect

from tests.support.answering import answer_on, go_on, reach_by_keyboard, tap
from tests.support.browsing import (
    DESKTOP,
    PHONE,
    assert_accessible,
    monster,
    mouse_drag,
    settle,
    touch_drag,
    tray_card,
    zone,
)
from tests.support.learning import COURSE_KINDS, first_of_kind, lesson
from webapp.quiz import kinds
from webapp.quiz.bundled import bundled_sets

FIRST = "/quizzes/first-steps/1/1"


def result(page):
    return page.locator("[data-result]")


@pytest.mark.parametrize(
    ("screen", "drag"), [(DESKTOP, mouse_drag), (PHONE, touch_drag)], ids=["mouse", "touch"]
)
def test_drag_a_monster_get_the_ruling_pick_an_option(open_page, screen, drag):
    page = open_page(screen)
    page.goto(FIRST)
    board = page.locator("#field").bounding_box()
    drag(page, tray_card(page, "t1"), zone(page, "defender"))
    expect(page.locator("[data-outcome=replay]")).to_be_in_viewport()
    expect(page.locator("#announcer")).to_contain_text("Battle Ox arrives on the defender's side")
    page.locator("[data-option=t1]").click()
    expect(page.locator("[data-outcome=continues]")).to_be_in_viewport()
    assert_accessible(page)
    assert page.locator("#field").bounding_box() == board

    page.get_by_role("button", name="Choose differently").click()
    page.get_by_text("The full explanation").click()
    page.get_by_role("button", name="Watch it again").click()
    expect(page.locator("#moment")).to_contain_text("makes a replay due")
    page.locator("[data-option=cancel]").click()
    expect(page.locator("[data-outcome=cancelled]")).to_be_visible()
    expect(page.locator("#moment")).to_have_count(0)


@pytest.mark.parametrize(
    ("screen", "press"), [(PHONE, tap), (DESKTOP, reach_by_keyboard)], ids=["taps", "keyboard"]
)
def test_a_whole_lesson(open_page, screen, press):
    page = open_page(screen)
    page.goto("/")
    with page.expect_navigation():
        press(page, page.get_by_role("link", name="Start lesson 1"))
    for question in lesson("what-is-a-replay").questions:
        go_on(page, press)
        answer_on(page, question, press)
        expect(result(page)).to_have_attribute("data-result", "right")
    go_on(page, press)
    expect(page.locator("[data-score]")).to_contain_text("4 of 4 right")
    assert_accessible(page)


@pytest.mark.parametrize("kind", COURSE_KINDS)
def test_every_kind_is_accessible_when_asked_failed_and_solved(open_page, kind):
    question, path = first_of_kind(kind)
    page = open_page(PHONE, reduced_motion="reduce", locale="de-DE")
    page.goto(path)
    page.get_by_role("button", name="Tipp").tap()
    expect(page.locator("#panel")).to_contain_text(question.hint.de)
    assert_accessible(page)
    answer_on(page, question, tap, right=False)
    expect(page.locator("[data-result=wrong]")).to_be_in_viewport()
    for summary in page.locator("summary").all():
        summary.tap()
    assert_accessible(page)
    page.get_by_role("button", name="Nochmal").tap()
    expect(result(page)).to_have_count(0)
    answer_on(page, question, reach_by_keyboard)
    expect(page.locator("#announcer")).to_contain_text("Richtig!")
    assert_accessible(page)


def test_a_timeline_plays_and_can_be_stepped(phone):
    phone.goto("/quizzes/first-steps/1/2")
    expect(phone.locator("#moment")).to_contain_text("3/3")
    expect(phone.locator("[data-play]")).to_have_attribute("aria-pressed", "false")
    expect(monster(phone, "d1")).to_have_count(0)
    phone.get_by_role("button", name="Attack declaration").tap()
    monster(phone, "d1").tap()
    expect(phone.locator("#panel")).to_contain_text("ATK 1200")
    phone.get_by_role("button", name="Step forward").tap()
    expect(phone.locator("#moment [aria-current]")).to_contain_text("Compulsory Evacuation Device")


def test_several_moves_can_be_dragged_and_undone(open_page):
    page = open_page(PHONE)
    page.goto("/quizzes/chains/1/11")
    first, second = (card.id for card in lesson("chains").questions[10].tray[:2])
    for card in (first, second):
        touch_drag(page, tray_card(page, card), zone(page, "defender"))
        expect(monster(page, card)).to_be_visible()
        settle(page)
    page.get_by_role("button", name="Undo").tap()
    expect(tray_card(page, second)).to_be_visible()
    expect(page.locator("[data-outcome]")).to_have_count(0)
    assert_accessible(page)
    page.get_by_role("button", name="Done").tap()
    expect(page.locator("[data-outcome=replay]")).to_be_in_viewport()


def test_the_longest_prompts_fit_a_phone_with_verdict_and_options(open_page):
    page = open_page(PHONE, locale="de-DE", reduced_motion="reduce")
    builds = [
        (len(f"{question.prompt and question.prompt.de}{kinds.task(question).render('de')}"), set_id, number)
        for set_id in bundled_sets()
        for number, question in enumerate(lesson(set_id).questions, 1)
        if question.kind == "build" and question.goal.options
    ]
    for _, set_id, number in sorted(builds)[-3:]:
        page.goto(f"/quizzes/{set_id}/1/{number}")
        board = page.locator("#field").bounding_box()
        answer_on(page, lesson(set_id).questions[number - 1], tap)
        assert page.locator("#field").bounding_box() == board
        for part in page.locator(
            "#prompt, .aims, #field, [data-outcome], [data-option], [data-onward]"
        ).all():
            expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_pages_around_a_lesson_are_accessible(open_page, screen):
    page = open_page(screen)
    page.goto(FIRST)
    answer_on(page, lesson().questions[0], right=False)
    assert_accessible(page)
    for path in ("/", "/quizzes/first-steps/intro", "/quizzes/first-steps/1"):
        page.goto(path)
        assert_accessible(page)
