"""Two real servers on one database, with no sticky sessions. On PostgreSQL they share nothing else."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

from tests.support.classroom import Classroom, as_stored, send
from tests.support.servers import QuickServer
from tests.support.wire import Board, Browser

pytestmark = pytest.mark.postgres_only


@pytest.fixture
def classroom(tmp_path, database_url):
    one, other = (
        QuickServer(tmp_path / name, MAKIMODOSHI_DATABASE_URL=database_url) for name in ("one", "other")
    )
    with one, other, Classroom(one, other) as classroom:
        yield classroom


def test_a_learners_requests_alternate_between_two_servers(classroom):
    tasks, random = classroom.assign_new_set(12), Random(1)
    [(name, browser)] = classroom.join(1).items()
    answers = [classroom.some_answer(task, random) for task in tasks]
    for answer in answers:
        board = Board(browser, answer.task.path)
        for action in answer.actions:
            board.act(**action)
        assert answer.is_graded_in(board.html)
        assert answer.is_graded_in(browser.open(answer.task.path).text)

    assert classroom.stored() == as_stored((name, answer) for answer in answers)
    export = f"/teach/assignments/{tasks[0].assignment_id}/results.csv"
    first, second = (classroom.teacher.open(export).text for _ in classroom.servers)
    assert first == second
    assert name in first


def test_an_answer_sent_to_both_servers_at_once_counts_once(classroom):
    tasks, random = classroom.assign_new_set(12), Random(1)
    [(name, browser)] = classroom.join(1).items()
    answers = [classroom.some_answer(task, random) for task in tasks]
    tabs = [classroom.enter_context(closing(Browser(server))) for server in classroom.servers]
    for tab in tabs:
        tab.cookies, tab.token = browser.cookies, browser.token
    with ThreadPoolExecutor(2) as pool:
        for answer in answers:
            assert all(answer.is_graded_in(reply.text) for reply in pool.map(send, tabs, [answer] * 2))
    assert classroom.stored() == as_stored((name, answer) for answer in answers)
