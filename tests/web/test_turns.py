"""Strangers' dear requests take turns, and long work runs in a child, so that no class waits for either."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.dear_requests import dear_paths, worst_query
from webapp import jobs
from webapp.authoring import checking
from webapp.learning.puzzles import today
from webapp.store import classes
from webapp.web.guards import turns
from webapp.web.guards.turns import Busy, Turns


def stranger():
    return True


def make_dear(line, kind):
    with line.taken(kind, stranger):
        until = time.thread_time() + 0.1
        while time.thread_time() < until:
            pass


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(turns, "WAIT_SECONDS", 0.01)


def test_only_dear_kinds_wait_for_each_other(impatient):
    line = Turns()
    make_dear(line, "link")
    make_dear(line, "picture")
    with line.taken("link", stranger):
        with line.taken("start page", stranger), line.taken("picture", lambda: False):
            pass
        with pytest.raises(Busy), line.taken("picture", stranger):
            pass
    with line.taken("picture", stranger):
        pass


def test_a_kind_is_dear_if_a_child_does_its_work(impatient):
    line = Turns()
    make_dear(line, "link")
    with line.taken("picture", stranger):
        jobs.call_promptly(time.sleep, 0.1)
    with line.taken("link", stranger), pytest.raises(Busy), line.taken("picture", stranger):
        pass


def test_a_large_kind_is_dear_from_its_first_request(impatient):
    line = Turns()
    with line.taken("link", stranger, is_large=True):  # noqa: SIM117 (only the second is refused)
        with pytest.raises(Busy), line.taken("picture", stranger, is_large=True):
            pass


def test_a_kind_that_is_cheap_again_is_forgiven(impatient):
    line = Turns()
    make_dear(line, "link")
    make_dear(line, "cold start")
    for _ in range(10):
        with line.taken("cold start", stranger):
            pass
    with line.taken("link", stranger), line.taken("cold start", stranger):
        pass


def test_a_class_that_opens_one_dear_link_is_served_one_by_one():
    line, log = Turns(), []
    make_dear(line, "link")

    def request(_):
        with line.taken("link", stranger):
            log.append("in")
            time.sleep(0.001)
            log.append("out")

    with ThreadPoolExecutor(30) as pool:
        list(pool.map(request, range(30)))
    assert log == ["in", "out"] * 30


def test_a_full_line_refuses_strangers_but_no_class_and_no_teacher(web_app, teacher, monkeypatch):
    group = classes.create(web_app.extensions["database"], teacher.teacher.id, "7b")
    member, outsider = web_app.test_client(), web_app.test_client()
    member.post(f"/join/{group.code}", data={"name": "Ada"})
    assert outsider.post("/progress/link").status_code == 200  # and so has a learner's cookie
    monkeypatch.setattr(turns, "_DEAR_SECONDS", -1)
    monkeypatch.setattr(turns, "MOST_WAITING", 0)
    monkeypatch.setitem(web_app.extensions, "turns", Turns())
    refused = outsider.get("/sandbox")
    assert refused.status_code == 429 and "The server is busy" in refused.text
    assert teacher.get("/sandbox").status_code == 200
    for page in (
        "/",
        "/rule",
        "/daily",
        "/quizzes/first-steps/1/1",
        f"/class/{group.id}/tasks",
        "/live/stage",
    ):
        assert (member.get(page).status_code < 400, outsider.get(page).status_code) == (True, 429), page
    for extra in (*dear_paths(2), f"/?{'large' * 4000}"):
        assert member.get(extra).status_code == 429, extra
    day = today().toordinal()
    assert [member.post(f"/daily/{day - ago}").status_code == 429 for ago in (0, 2)] == [False, True]
    assert outsider.get("/health").status_code == 200


def test_a_packed_link_counts_by_what_it_holds(client, monkeypatch):
    monkeypatch.setattr(turns, "MOST_WAITING", 0)
    monkeypatch.setitem(client.application.extensions, "turns", Turns())
    assert client.get(f"/sandbox?{worst_query(1)}").status_code == 429
    assert client.get("/sandbox?packed=damaged").status_code == 400


def test_a_very_long_timeline_has_one_board_for_each_chain(client):
    short, long = (client.get(f"/sandbox?ask=1&{worst_query(1, steps)}").text for steps in (2, 49))
    assert short.count("<template>") == 1 + 2 * 17
    assert long.count("<template>") == 1 + 49
    assert long.count("to Defense Position") >= 2 * 25 and len(long) < 1_200_000


@pytest.mark.parametrize("page", ["worksheet", "key"])
def test_paper_from_a_child_is_the_same_and_shows_progress(teacher, monkeypatch, page):
    def sheet(query):
        return teacher.get(f"/teach/sets/judges-exam/{page}?{query}").text.partition("<article")[2]

    monkeypatch.setattr(checking, "LIGHT", 10**9)
    here, reported = sheet("lang=de"), []
    monkeypatch.setattr(checking, "LIGHT", 0)
    monkeypatch.setattr(jobs.jobs, "end", lambda *arguments: reported.append(arguments))
    assert sheet("lang=de&once=mark") == here and "data-question" in here
    assert "data-running" in teacher.get("/teach/progress?form=mark").text and len(reported) == 1
