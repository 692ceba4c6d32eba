"""The server is killed, or backed up, while a class is answering."""

import subprocess
import sys
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from http.client import HTTPException
from random import Random
from threading import Event

import pytest

from tests.support.classroom import as_stored, send
from tests.support.servers import ROOT, QuickServer, clean_environment
from tests.support.wire import Browser, wait_until

KILLS = 20


class Lesson:
    """Learners who answer as fast as they can, and send again what was not acknowledged."""

    def __init__(self, classroom, learners):
        tasks, random = classroom.assign_course(), Random(1)
        self.browsers = classroom.join(learners)
        self.to_send = {
            name: deque(classroom.some_answer(t, random) for t in tasks) for name in self.browsers
        }
        self.acknowledged = []
        self.cut_off = 0

    @contextmanager
    def answering(self):
        stop = Event()
        with ThreadPoolExecutor(len(self.browsers)) as pool:
            learners = [pool.submit(self._answer, name, stop) for name in self.browsers]
            try:
                yield
            finally:
                stop.set()
        self.cut_off += sum(not learner.result() for learner in learners)

    def wait_for(self, more):
        enough = len(self.acknowledged) + more
        wait_until(lambda: len(self.acknowledged) >= enough, pause=0.001)

    def in_flight(self):
        return [(name, answers[0]) for name, answers in self.to_send.items() if answers]

    def _answer(self, name, stop):
        """False if the server went away."""
        answers = self.to_send[name]
        with closing(self.browsers[name]) as browser, suppress(OSError, HTTPException):
            while answers and not stop.is_set():
                reply = send(browser, answers[0])
                assert reply.status == 200, reply.text
                assert answers[0].is_graded_in(reply.text)
                self.acknowledged.append((name, answers.popleft()))
            return True
        return False


def test_every_acknowledged_answer_survives_sigkill_once(server, classroom):
    lesson, random = Lesson(classroom, learners=16), Random(2)
    for _ in range(KILLS):
        # With no connection of ours open, the next server has to recover the log itself.
        classroom.db.close()
        cut_off_before = lesson.cut_off
        with lesson.answering():
            lesson.wait_for(random.randint(5, 30))
            server.kill()
        assert lesson.cut_off > cut_off_before
        server.start()
        acknowledged = as_stored(lesson.acknowledged)
        assert acknowledged <= classroom.stored() <= acknowledged + as_stored(lesson.in_flight())

    for name, answer in lesson.in_flight():
        assert answer.is_graded_in(send(lesson.browsers[name], answer).text)
    assert classroom.stored() == as_stored(lesson.acknowledged + lesson.in_flight())


@pytest.mark.parametrize("blow", ["kill", "terminate"])
def test_a_worker_that_dies_is_replaced_and_loses_no_acknowledged_answer(server, classroom, blow):
    lesson, workers = Lesson(classroom, learners=16), set(server.process.children())
    with lesson.answering():
        lesson.wait_for(20)
        getattr(next(iter(workers)), blow)()
        wait_until(lambda: set(server.process.children()) - workers)
    assert as_stored(lesson.acknowledged) <= classroom.stored()
    for name, answer in lesson.in_flight():
        assert answer.is_graded_in(send(lesson.browsers[name], answer).text)
    assert len(server.process.children()) == 2


def test_a_backup_during_a_lesson_restores_a_server_that_knows_everyone(server, classroom, tmp_path):
    def run(*arguments, environment):
        command = [sys.executable, "-m", "webapp", *arguments]
        subprocess.run(command, cwd=ROOT, env=environment, check=True, capture_output=True, timeout=120)

    lesson, file = Lesson(classroom, learners=16), tmp_path / "lesson.backup"
    with lesson.answering():
        lesson.wait_for(20)
        before = list(lesson.acknowledged)
        run("backup", file, "--data", server.data_dir, environment=server.environment)
    assert lesson.cut_off == 0
    assert len(lesson.acknowledged) > len(before)
    assert classroom.stored() == as_stored(lesson.acknowledged)

    run("restore", file, "--data", tmp_path / "restored", environment=clean_environment())
    with QuickServer(tmp_path / "restored") as restored, closing(Browser(restored)) as browser:
        for name, answer in before[-20:]:
            browser.cookies = dict(lesson.browsers[name].cookies)
            assert answer.is_graded_in(browser.open(answer.task.path).text)
