import re
from datetime import UTC, datetime, timedelta
from html import unescape
from types import SimpleNamespace

import pytest

from tests.support.clients import Duel, attribute_values, text_of
from tests.support.learning import answer, give, lesson, play_through, response_to
from tests.support.puzzles import PUZZLES, play_out
from tests.support.teaching import assign, join, new_class
from webapp.learning import course
from webapp.learning.practice import ROUND
from webapp.quiz.bundled import lessons
from webapp.quiz.practice import generate
from webapp.store import sets

FIRST, _, THIRD = lessons()[:3]


def offered(client, path="/"):
    """The kind of the page's next step, and where it leads."""
    return re.findall(r'data-next-step="(\w+)">.*?href="([^"]+)"', client.get(path).text, re.DOTALL)


def onward(board):
    return unescape(re.search(r'href="([^"]+)" data-onward', board.html)[1])


@pytest.fixture
def course_of_one_lesson(monkeypatch):
    only = {FIRST.id: course.bundled_sets()[FIRST.id]}
    monkeypatch.setattr(course, "bundled_sets", lambda: only)


def test_a_newcomer_gets_the_board_and_a_returning_learner_the_lesson_in_hand(client):
    assert "data-duel" in client.get("/").text
    answer(client, f"/quizzes/{THIRD.id}/1/1", THIRD.questions[0])
    html = client.get("/").text
    assert "data-duel" not in html
    assert {"/daily", "/dispute"} <= set(attribute_values(html.partition("<main")[2], "href"))
    assert offered(client) == offered(client, "/progress") == [("lesson", f"/quizzes/{THIRD.id}")]


def test_a_failed_lesson_is_begun_again_in_one_tap(client):
    play_through(client, f"/quizzes/{FIRST.id}", FIRST, wrong=range(1, len(FIRST.questions) + 1))
    assert offered(client) == [("lesson", f"/quizzes/{FIRST.id}/2/1")]


def test_class_work_comes_first_until_it_is_finished(web_app, teacher, publish):
    group, quiz = new_class(teacher), publish({})
    ana = join(web_app, group, "Ana")
    work, exam = assign(teacher, group, quiz.id), assign(teacher, group, THIRD.id, exam=True)
    assert offered(ana) == [("assignment", f"/assignments/{exam.id}")]
    main = ana.get("/").text.partition("<main")[2]
    assert {"/daily", "/dispute", "/practice"}.isdisjoint(attribute_values(main, "href"))
    play_through(ana, f"/assignments/{exam.id}", lesson(THIRD.id))
    assert offered(ana) == [("assignment", f"/assignments/{work.id}")]
    play_through(ana, f"/assignments/{work.id}", quiz, wrong=[1])
    assert offered(ana) == [("lesson", f"/quizzes/{FIRST.id}")]
    assert f"/quizzes/{FIRST.id}" in attribute_values(ana.get(f"/assignments/{work.id}/1").text, "href")


def test_after_the_course_come_due_topics_and_else_rated_puzzles(client, course_of_one_lesson, monkeypatch):
    play_through(client, f"/quizzes/{FIRST.id}", FIRST)
    assert offered(client) == [("puzzle", "/puzzles/rated")]
    assert client.get("/next").location == "/puzzles/rated"
    later = datetime.now(UTC) + timedelta(days=400)
    monkeypatch.setattr(course, "datetime", SimpleNamespace(now=lambda _: later))
    [(kind, path)] = offered(client)
    assert (kind, path.partition("=")[0]) == ("topic", "/practice/next?concept")


def test_a_round_of_practice_ends_with_the_next_step(client):
    board = Duel(client, "/practice/next?concept=options&rules=wiki")
    for number in range(1, ROUND + 1):
        assert f"{number} of {ROUND}" in board.text
        give(board, response_to(generate("options", "wiki", int(re.search(r"wiki/(\d+)", board.url)[1]))))
        if number < ROUND:
            board.turn()
    assert not board.upcoming
    assert offered(client, onward(board)) == [("lesson", f"/quizzes/{FIRST.id}")]
    assert f"{ROUND} of {ROUND} right" in text_of(client.get(onward(board)).text)


def test_the_last_bundled_puzzle_leads_to_the_next_step(client):
    *_, last = PUZZLES.values()
    assert onward(play_out(Duel(client, f"/puzzles/{last.id}"), last, right=False)) == "/next"


def test_listed_sets_come_in_pages(client, db, teacher, publish, monkeypatch):
    monkeypatch.setattr(course, "_SETS_A_PAGE", 2)
    paths = []
    for _ in range(3):
        sets.set_listed(db, teacher.teacher.id, set_id := publish({}).id, True)
        paths.append(f"/quizzes/{set_id}")
    first, second = (set(attribute_values(client.get(page).text, "href")) for page in ("/", "/sets/2"))
    assert (first & {*paths, "/sets/2"}, second & {*paths, "/sets/3"}) == (
        {*paths[1:], "/sets/2"},
        {paths[0]},
    )
