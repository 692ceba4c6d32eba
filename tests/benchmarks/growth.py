"""The same class's pages with 200,000 stored answers and with 20,000."""

import shutil
from collections import defaultdict
from contextlib import closing
from random import Random
from statistics import median

from sqlalchemy import func, insert, select

from tests.support.classroom import Classroom, send
from tests.support.servers import Server
from tests.support.wire import Browser
from webapp.store import open_database
from webapp.store import tables as t

from .figures import at_most, require

SIZES = (20_000, 200_000)
# A small class, since the work for a large one would hide what the other answers cost.
_LEARNERS = 25
_QUESTIONS = 20
_ANSWERED_BEFORE = 16


def measure(folder):
    random = Random(1)
    with Server(folder / "data") as server, Classroom(server) as classroom:
        tasks, learners = classroom.assign_new_set(_QUESTIONS), classroom.join(_LEARNERS)
        answers = [
            (each, classroom.some_answer(task, random)) for task in tasks for each in learners.values()
        ]
        for learner, answer in answers[: _ANSWERED_BEFORE * _LEARNERS]:
            require(answer.is_graded_in(send(learner, answer).text), "an answer was not graded")
    for size in SIZES:
        _fill(shutil.copytree(folder / "data", folder / str(size)), size)

    seconds = defaultdict(lambda: ([], []))
    small, large = (Server(folder / str(size)) for size in SIZES)
    with small, large, closing(Browser(small)) as on_small, closing(Browser(large)) as on_large:
        for learner, answer in answers[_ANSWERED_BEFORE * _LEARNERS :]:
            for side, browser in enumerate((on_small, on_large)):
                for work, reply in _visit(browser, learner, classroom.teacher, answer):
                    seconds[work][side].append(reply.seconds)
    for work, sides in seconds.items():
        few, many = (1000 * median(side) for side in sides)
        yield at_most(
            f"{work}, {SIZES[1]:,} answers stored",
            f"{many:.1f} ms",
            f"{few:.1f} ms with {SIZES[0]:,}",
            many / few,
            1.5,
        )


def _visit(browser, learner, teacher, answer):
    """A new answer comes in before the teacher looks, so that no earlier result will do."""
    browser.cookies = dict(learner.cookies)
    question = browser.open(answer.task.path)
    require("data-duel" in question.text and "data-result" not in question.text, "no open question")
    yield "A learner's next question", question
    require(answer.is_graded_in(send(browser, answer).text), "an answer was not graded")
    browser.cookies = dict(teacher.cookies)
    for work, name in (
        ("The results grid", "results"),
        ("Its CSV export", "results.csv"),
        ("The CSV of every try", "answers.csv"),
    ):
        reply = browser.open(f"/teach/assignments/{answer.task.assignment_id}/{name}")
        require(all(f"Learner {n}" in reply.text for n in range(1, _LEARNERS + 1)), f"{name} lacks learners")
        yield work, reply


def _fill(data_dir, size):
    """Adds copies of the class, with the same teacher and set, until `size` answers are stored."""
    references = {"learner_id", "class_id", "attempt_id", "id"}
    with closing(open_database(data_dir, None)) as db, db.write() as connection:
        for table in (t.learners, t.classes, t.members, t.assignments, t.attempts, t.answers):
            rows = connection.execute(select(table)).mappings().all()
            copies = [
                {**row, **{key: row[key] + 1000 * copy for key in references & row.keys()}}
                | ({"code": f"COPY{copy}"} if table is t.classes else {})
                for copy in range(1, size // (_ANSWERED_BEFORE * _LEARNERS))
                for row in rows
            ]
            connection.execute(insert(table), copies)
        stored = connection.scalar(select(func.count()).select_from(t.answers))
    require(stored == size, f"{stored} answers are stored, not {size}")
