"""A pupil tries every way to a key or a second try, and an honest one sits the same exam."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.answering import go_on, tap
from tests.support.authoring import imported
from tests.support.browsing import (
    PHONE,
    assert_accessible,
    monster,
    sandbox_path,
    settle,
    touch_drag,
    tray_card,
)
from tests.support.clients import new_app
from tests.support.puzzles import SURVIVAL
from tests.support.school import QUESTIONS, SCENARIO
from tests.support.teaching import (
    assign,
    create_class_in_browser,
    join,
    join_in_browser,
    new_class,
    new_teacher,
    path_in,
    set_closed,
    sign_up_in_browser,
)
from webapp.quiz.bundled import bundled_puzzles, bundled_sets, written_puzzles
from webapp.settings import Settings

KEY = "[data-outcome], [data-option], [data-result=right], [data-result=wrong], [data-result=key]"
PUZZLE = next(
    each
    for level in bundled_puzzles()
    for each in written_puzzles(level)["questions"]
    if each["id"] == SURVIVAL.id
)
EXAM = [QUESTIONS[0], bundled_sets()["first-steps"].written["questions"][0] | {"id": "picked"}, PUZZLE]


@pytest.fixture
def teacher(own_server, cheap_passwords):
    app = new_app(Settings(data_dir=own_server.data_dir))
    with closing(app.extensions["database"]):
        yield new_teacher(app)


def published(teacher, questions):
    own = imported(teacher, {"format": 2, "title": "Finals", "questions": questions})
    own.publish()
    return own.id


def gets_nothing_at(page, *paths):
    for path in paths:
        assert page.goto(path).status == 403, path
        expect(page.locator("[data-after-the-exam]")).to_contain_text(re.compile("until|Come back when"))
        expect(page.locator(f"{KEY}, [data-duel]")).to_have_count(0)


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name).first.tap()


def becomes_someone_else(page):
    page.goto("/progress/switch")
    press(page, "I am someone else")


def waits_for_the_teacher(page, exam):
    page.goto(f"/assignments/{exam.id}/1/1")
    expect(page.locator("[data-waiting-for-teacher]")).to_be_visible()
    expect(page.locator("[data-duel]")).to_have_count(0)


def test_a_pupil_tries_every_way_and_gains_nothing(open_page, own_server, teacher):
    pupil, private = open_page(PHONE, own_server, reduced_motion="reduce"), open_page(PHONE, own_server)
    group, own = new_class(teacher), published(teacher, EXAM)
    copy = published(teacher, [QUESTIONS[0] | {"id": "again", "prompt": "Other words"}])
    classmate = join(teacher.application, group, "Bo")
    join_in_browser(pupil, group.code, "Scout")
    becomes_someone_else(pupil)
    join_in_browser(pupil, group.code, "Ana")
    sandbox = pupil.context.new_page()  # left open from before the exam
    sandbox.goto(sandbox_path(SCENARIO))
    expect(sandbox.locator(KEY).first).to_be_visible()
    exam = assign(teacher, group, own, exam=True, minutes=30)
    pupil.goto(f"/assignments/{exam.id}")
    press(pupil, "Start the clock")
    pupil.locator('[data-choice="replay"]').tap()
    expect(pupil.locator("[data-result=saved]")).to_be_visible()

    # The set's link and a copy, in a private window.
    gets_nothing_at(private, f"/quizzes/{own}", f"/quizzes/{copy}/1/1")
    assert_accessible(private)

    # The questions' sources, and whatever rules on a position.
    sources = f"/quizzes/{copy}", "/quizzes/first-steps/1/1", f"/puzzles/{SURVIVAL.id}"
    judges = sandbox_path(SCENARIO), sandbox_path(SCENARIO) + "&ask=1", "/practice/next", "/rulings"
    gets_nothing_at(pupil, *sources, *judges, "/quizzes/first-steps/deck.apkg", "/sandbox/picture.png")
    monster(sandbox, "d1").tap()
    expect(sandbox.locator("#notice")).to_contain_text("until you have finished your exam")

    # The puzzle shows no title, and is not begun again in a new tab.
    pupil.goto(f"/assignments/{exam.id}/1/3")
    assert SURVIVAL.prompt.en not in pupil.content()
    touch_drag(pupil, tray_card(pupil, "Relieve Monster"), monster(pupil, "d1"))
    expect(pupil.locator(".turn")).to_contain_text("A chain is open.")
    sandbox.goto(pupil.url)
    expect(sandbox.locator(".turn")).to_contain_text("A chain is open.")
    sandbox.close()

    # "Not you?": as nobody, under a new name, and under a name that was in the class before.
    becomes_someone_else(pupil)
    gets_nothing_at(pupil, f"/quizzes/{own}", *sources, judges[0])
    join_in_browser(pupil, group.code, "Ana B")
    waits_for_the_teacher(pupil, exam)
    pupil.goto("/progress/switch")
    with pupil.expect_navigation():
        pupil.locator("form", has_text="Scout").get_by_role("button", name="That is me").tap()
    waits_for_the_teacher(pupil, exam)

    # A classmate's handed-back link combines nobody.
    link = path_in(teacher.post(f"/teach/members/{classmate.member.id}", data={"link": ""}).text, "/me/")
    pupil.goto(link)
    expect(pupil.get_by_text("never combined")).to_be_visible()
    expect(pupil.get_by_role("button", name="combine")).to_have_count(0)

    # Back as Ana, the answer stands. Deleting it and joining again gives no fresh exam.
    pupil.goto("/progress/switch")
    with pupil.expect_navigation():
        pupil.locator("form", has_text="Ana in the class").get_by_role("button", name="That is me").tap()
    pupil.goto(f"/assignments/{exam.id}/1/1")
    expect(pupil.locator("[data-result=saved]")).to_be_visible()
    expect(pupil.locator(f"{KEY}, [data-choice]")).to_have_count(0)
    pupil.goto("/progress/delete")
    press(pupil, "Delete my data")
    gets_nothing_at(pupil, f"/quizzes/{own}", judges[0])
    join_in_browser(pupil, group.code, "Ana")
    waits_for_the_teacher(pupil, exam)
    assert "Let all 3 in" in teacher.get(f"/teach/classes/{group.id}").text

    set_closed(teacher, exam)
    for page, path in ((pupil, judges[0]), (pupil, sources[1]), (private, f"/quizzes/{own}")):
        assert page.goto(path).ok
        expect(page.locator("[data-duel]")).to_be_visible()


def test_honest_pupils_share_a_device_with_one_tap_for_each_answer_and_each_next(
    open_page, own_server, teacher
):
    page, group = open_page(PHONE, own_server), new_class(teacher)
    join_in_browser(page, group.code, "Bo")
    becomes_someone_else(page)
    join_in_browser(page, group.code, "Ana")
    assign(teacher, group, published(teacher, QUESTIONS), exam=True)
    for name in ("Ana", "Bo"):
        if name == "Bo":
            page.goto("/progress/switch")
            with page.expect_navigation():
                page.locator("form", has_text="Bo in the class").get_by_role("button").tap()
        page.goto(f"/class/{group.id}")
        press(page, "Start", "link")
        if name == "Bo":
            expect(page.locator("[data-waiting-for-teacher]")).to_be_visible()
            listed = teacher.get(f"/teach/classes/{group.id}").text
            waiting = re.search(r'name="members"\s+value="(\d+)"', listed)[1]
            teacher.post(f"/teach/classes/{group.id}/admit", data={"members": waiting})
            expect(page.locator("[data-waiting-for-teacher]")).to_be_hidden()
        for _ in QUESTIONS:
            go_on(page, tap)
            page.locator('[data-choice="continues"]').tap()
            expect(page.locator("[data-result=saved]")).to_be_visible()
            settle(page)
    assert page.goto("/sandbox").ok


def test_a_teacher_replaces_public_questions_with_one_tap(open_page, own_server):
    page = open_page(server=own_server)
    sign_up_in_browser(page, own_server)
    create_class_in_browser(page)
    offer = page.get_by_role("button", name="Replace them with fresh questions")
    expect(offer).to_be_hidden()
    page.locator("[name=mode][value=exam]").check()
    page.locator("select[name=set]").select_option("false-alarms")
    expect(page.locator("[data-public-questions]")).to_have_text("11 of 11 questions are public.")
    page.get_by_label("Time in minutes").fill("20")
    assert_accessible(page)
    offer.click()
    expect(page.locator("[data-question]")).to_have_count(11)
    expect(page.locator("[data-key]").first).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Assign", exact=True).click()
    expect(page.locator("[data-assignment]")).to_contain_text("20 minutes")
    expect(page.locator("[data-assignment] [data-public-questions]")).to_have_count(0)
