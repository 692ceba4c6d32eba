"""A class at one address, each learner answering every 3 s on average, with the results grid open."""

import re
from functools import partial
from html import unescape
from random import Random

from tests.support.classroom import as_stored

from .figures import require
from .load import Connection, Load
from .throughput import prepared, reply_text

PACE = 3.0
_POLL_PACE = 3.0  # as in follow.js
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

    def verify(self):
        """Requires that every reply is right, and that every answer is stored once."""
        for name, answers in self._answers.items():
            for answer, following, reply in zip(
                answers, [*answers[1:], None], self._feedback[name], strict=True
            ):
                html = reply_text(reply) if reply.startswith(b"HTTP/1.1 200") else ""
                if not answer.is_graded_in(html):
                    self.errors.append(f"{answer.task.path}: no grade")
                elif following and f'data-question="{following.task.question.id}"' not in html:
                    self.errors.append(f"{answer.task.path}: no next question")
                elif b"x-live-stage: none" not in reply:
                    self.errors.append(f"{answer.task.path}: no stage, so the page would poll more often")
        given = as_stored((name, answer) for name, answers in self._answers.items() for answer in answers)
        stored = self._classroom.stored()
        lost, extra = (given - stored).total(), (stored - given).total()
        require(not (self.errors or lost or extra), f"{lost} answers lost, {extra} extra; {self.errors[:1]}")

    def _requests(self, browser, answers, random):
        """What the page sends: answers 1 to 5 s apart, and a poll whenever it has had no reply for 3 s."""
        opened = random.uniform(0, PACE)
        yield "page", prepared(browser, self._server, answers[0].task.path), opened
        poll, poll_due = prepared(browser, self._server, "/live/stage?seen="), opened + _POLL_PACE / 3
        for number, answer in enumerate(answers):
            due, (*moves, last) = opened + (number + random.uniform(1 / 3, 1)) * PACE, answer.forms
            if poll_due < due:
                yield "poll", poll, poll_due
            poll_due = due + _POLL_PACE
            for kind, form in (*(("move", move) for move in moves), ("answer", last)):
                yield kind, prepared(browser, self._server, answer.task.path, form, htmx=True), due
                due = None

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
