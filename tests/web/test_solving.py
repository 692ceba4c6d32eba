"""A large puzzle is solved once, and whoever needs it meanwhile is told so."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Event

import pytest

from tests.support.authoring import imported
from tests.support.clients import Duel, attribute_values
from tests.support.puzzles import PUZZLES, SURVIVAL, play_out, puzzle_set
from webapp import jobs
from webapp.quiz import kinds
from webapp.quiz.puzzles import search
from webapp.refusals import Refused
from webapp.store.jobs import BROKEN_OFF
from webapp.web import solving

SMALL = PUZZLES["too-late-for-the-cylinder"]
HTMX = {"HX-Request": "true"}


@pytest.fixture
def all_are_large(monkeypatch):
    def begin(quick=1):
        search.result_of.cache.clear()
        monkeypatch.setattr(search, "_QUICK_POSITIONS", quick)
        monkeypatch.setattr(search, "elsewhere", solving.in_a_child)

    return begin


@pytest.fixture
def finish(monkeypatch):
    """Holds searches back until it is called."""
    may_end = Event()

    def held(work, *arguments, progress):
        may_end.wait()
        return work(*arguments)

    def finish():
        may_end.set()
        solving._searcher.submit(int).result()

    monkeypatch.setattr(jobs, "call_promptly", held)
    yield finish
    finish()


def published(teacher, *puzzles):
    own = imported(teacher, puzzle_set(*puzzles))
    own.publish()
    return f"/quizzes/{own.id}/1"


def test_a_class_waits_for_one_search_in_a_child_whatever_the_wording(monkeypatch, all_are_large):
    searches, call = [], jobs.call_promptly

    def counted(*arguments, **named):
        searches.append(arguments)
        return call(*arguments, **named)

    monkeypatch.setattr(jobs, "call_promptly", counted)
    all_are_large()
    with ThreadPoolExecutor(30) as pool:
        solutions = list(pool.map(search.solved, [SURVIVAL, replace(SURVIVAL, hint=None)] * 15))
    assert len(searches) == 1 and solutions[0] == solutions[-1] == search.solve(SURVIVAL, None)


def test_its_page_says_that_it_waits_and_then_opens(teacher, client, all_are_large, finish):
    path = published(teacher, SURVIVAL) + "/1"
    all_are_large()
    page = client.get(path)
    [poll] = attribute_values(page.text, "hx-get")
    assert (page.status_code, "<progress" in page.text, "data-duel" in page.text) == (202, True, False)
    assert client.get(path + poll, headers=HTMX).status_code == 202
    finish()
    assert client.get(path + poll, headers=HTMX).headers["HX-Refresh"] == "true"
    assert play_out(Duel(client, path), SURVIVAL).values("data-result") == ["right"]


def test_a_move_on_a_worker_that_has_yet_to_solve_it_is_sent_again(teacher, client, all_are_large, finish):
    board = Duel(client, published(teacher, SURVIVAL) + "/1")
    move = kinds.right_response(SURVIVAL)["moves"][0]
    all_are_large()
    reply = board.send("play", move=move)
    assert (reply.status_code, "X-Send-Again" in reply.headers) == (503, True)
    finish()
    assert board.send("play", move=move).status_code == 200


def test_the_answer_before_it_does_not_wait(teacher, client, all_are_large, finish):
    path, quick = published(teacher, SMALL, SURVIVAL), search.solved(SMALL).positions
    all_are_large(quick)
    board = play_out(Duel(client, f"{path}/1"), SMALL)
    assert (board.values("data-result"), "data-duel" in board.upcoming) == (["right"], False)
    finish()
    assert "data-duel" in Duel(client, f"{path}/1").upcoming


def test_a_search_that_fails_says_so_once_and_is_begun_again(
    teacher, client, all_are_large, finish, monkeypatch
):
    def fail(*_arguments, **_named):
        held(int, progress=None)
        raise Refused(BROKEN_OFF, 503)

    path, held = published(teacher, SURVIVAL) + "/1", jobs.call_promptly
    all_are_large()
    monkeypatch.setattr(jobs, "call_promptly", fail)
    assert client.get(path).status_code == 202
    finish()
    assert "The server stopped" in client.get(path).text
    monkeypatch.setattr(jobs, "call_promptly", held)
    assert search.solved(SURVIVAL).root.wins
