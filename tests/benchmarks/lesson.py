"""A class at one address, each learner answering every 3 s, with the results grid open."""

import re
from functools import partial
from html import unescape
from random import Random

from tests.support.classroom import as_stored

from .figures import require
from .load import Connection, Load
from .throughput import prepared, reply_text

PACE = 3.0
_GRID_PACE = 2.0


class Lesson(Load):
    def __init__(self, server, classroom, learners, questions):
        super().__init__(server)
        random, tasks = Random(1), classroom.assign_new_set(questions)
        browsers = classroom.join(learners)
        self._server, self._classroom = server, classroom
        self._answers = {name: [classroom.some_answer(task, random) for task in tasks] for name in browsers}
        self._feedback = {name: [] for name in browsers}
        self.teacher_path = f"/teach/assignments/{tasks[0].assignment_id}"
        self.duration = (questions + 1) * PACE
        self.jobs = [
            partial(self._learn, name, list(self._requests(browser, self._answers[name], random)))
            for name, browser in browsers.items()
        ]
        classroom.teacher.close()
        self.jobs.append(partial(self._watch, classroom.teacher.open(f"{self.teacher_path}/results").text))

    def as_teacher(self, path, htmx=False):
        return prepared(self._classroom.teacher, self._server, path, htmx=htmx)

    def outcome(self):
        """The numbers of answers given, lost and stored too often. Replies that are wrong join the errors."""
        for name, answers in self._answers.items():
            for answer, following, reply in zip(
                answers, [*answers[1:], None], self._feedback[name], strict=True
            ):
                html = reply_text(reply) if reply.startswith(b"HTTP/1.1 200") else ""
                if not answer.is_graded_in(html):
                    self.errors.append(f"{answer.task.path}: no grade")
                elif following and f'data-question="{following.task.question.id}"' not in html:
                    self.errors.append(f"{answer.task.path}: no next question")
        given = as_stored((name, answer) for name, answers in self._answers.items() for answer in answers)
        stored = self._classroom.stored()
        return given.total(), (given - stored).total(), (stored - given).total()

    def _requests(self, browser, answers, random):
        """What the pages send: the first question, then for each a poll for the projector, and the answer."""
        opened = random.uniform(0, PACE)
        yield "page", prepared(browser, self._server, answers[0].task.path), opened
        poll = prepared(browser, self._server, "/live/stage?seen=")
        for answer in answers:
            yield "poll", poll, opened + PACE / 3
            due, (*moves, last) = opened + 2 * PACE / 3, answer.forms
            for kind, form in (*(("move", move) for move in moves), ("answer", last)):
                yield kind, prepared(browser, self._server, answer.task.path, form, htmx=True), due
                due = None
            opened += PACE

    async def _learn(self, name, requests, start):
        connection = Connection(self)
        for kind, request, due in requests:
            reply = await connection.send(kind, request, due and start + due)
            if kind == "answer":
                self._feedback[name].append(reply)
        connection.close()

    async def _watch(self, html, start):
        connection, updates, polls = Connection(self), 0, int(self.duration / _GRID_PACE)
        for number in range(polls):
            path = unescape(re.search(r'data-poll hx-get="([^"]+)"', html)[1])
            reply = await connection.send(
                "grid", self.as_teacher(path, htmx=True), start + number * _GRID_PACE
            )
            if reply.startswith(b"HTTP/1.1 200"):
                html, updates = reply_text(reply), updates + 1
        connection.close()
        require(updates > polls / 2, "the grid did not follow the lesson")
