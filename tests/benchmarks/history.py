"""A learner's own pages after 5,000 answers and after 500."""

import re
import time
from collections import defaultdict
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import count, cycle
from random import Random
from statistics import median

from sqlalchemy import insert

from tests.support.servers import Server
from tests.support.wire import Browser
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.concepts import CONCEPTS
from webapp.quiz.files import stored_question
from webapp.quiz.practice import generate
from webapp.store import attempts, learners, links, open_database, practice
from webapp.store import tables as t
from webapp.store.attempts import AttemptKey
from webapp.store.credentials import new_token
from webapp.store.tries import Graded
from webapp.store.versions import keep_version

from .figures import at_most, require

SIZES = (500, 5000)
_SHARE_OF_PRACTICE = {"practice": 1, "lessons": 0, "a mix": 0.5}
_WORK = {
    "Choosing the next practice question": lambda browser: browser.send("GET", "/practice/next"),
    "The next practice question, with its page": lambda browser: browser.open("/practice/next"),
    "The progress page": lambda browser: browser.open("/progress"),
    "The start page": lambda browser: browser.open("/"),
}
_ROUNDS = 48


def measure(folder):
    with Server(folder / "data") as server, closing(open_database(server.data_dir, None)) as db:
        for kind, share in _SHARE_OF_PRACTICE.items():
            with closing(Browser(server)) as one, closing(Browser(server)) as other:
                histories = [_History(db, *each, share) for each in zip((one, other), SIZES, strict=True)]
                for work, (few, many) in _milliseconds(histories).items():
                    yield at_most(
                        f"{work}, after {SIZES[1]:,} answers in {kind}",
                        f"{many:.1f} ms",
                        f"{few:.1f} ms after {SIZES[0]:,}",
                        many / few,
                        1.5,
                    )


def _milliseconds(histories):
    """A new answer comes in before each look, so that no earlier result will do."""
    seconds = defaultdict(lambda: ([], []))
    for _ in range(_ROUNDS):
        for work, do in _WORK.items():
            for side, history in enumerate(histories):
                history.answer()
                started = time.perf_counter()
                reply = do(history.browser)
                seconds[work][side].append(time.perf_counter() - started)
                require(reply.status < 400, f"{work}: status {reply.status}")
    for history in histories:
        shown = re.findall(r"\d+ of (\d+) right", history.browser.open("/progress").text)
        require(sum(map(int, shown)) == history.answers, "the progress page does not count every answer")
    return {work: [1000 * median(side) for side in sides] for work, sides in seconds.items()}


class _History:
    """A learner who has given an answer every hour, with their browser."""

    def __init__(self, db, browser, size, share_of_practice):
        self.db, self.browser, self.answers, self._share = db, browser, size, share_of_practice
        self._learner, self._random = learners.ensure(db, new_token()).id, Random(1)
        self._question = stored_question(generate("options", "wiki", 1))
        self._course = (
            (bundled, AttemptKey(bundled.quiz.id, run), question.id)
            for run in count(1)
            for bundled in bundled_sets().values()
            for question in bundled.quiz.questions
        )
        self._concepts = cycle(CONCEPTS)
        self._fill(size)
        link = f"/me/{links.new_link(db, self._learner)}"
        browser.open(link)
        browser.submit(link)

    def answer(self):
        self.answers += 1
        if self._random.random() < self._share:
            practice.record(self.db, self._learner, str(self.answers), 1, self._graded(), self._question)
        else:
            bundled, key, question_id = next(self._course)
            attempts.record(self.db, self._learner, key, question_id, 1, self._graded(), version=bundled.hash)

    def _graded(self):
        return Graded({"outcome": ["replay"]}, self._random.random() < 0.6, (next(self._concepts),))

    def _fill(self, size):
        start, owner, runs = datetime.now(UTC) - timedelta(hours=size), {"learner_id": self._learner}, {}
        with self.db.write() as connection:
            for bundled in bundled_sets().values():
                keep_version(connection, bundled.hash, bundled.document)
            for hour in range(size):
                at = start + timedelta(hours=hour)
                row = {**self._graded()._asdict(), "try_number": 1, "answered_at": at}
                if self._random.random() < self._share:
                    row |= {**owner, "seed": str(hour), "question": self._question}
                    connection.execute(insert(t.practice_answers), row)
                    continue
                bundled, key, question_id = next(self._course)
                if key not in runs:
                    run = {**owner, **key._asdict(), "version": bundled.hash, "started_at": at}
                    runs[key] = connection.scalar(insert(t.attempts).returning(t.attempts.c.id), run)
                connection.execute(
                    insert(t.answers), {**row, "attempt_id": runs[key], "question_id": question_id}
                )
