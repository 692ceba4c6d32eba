"""A learner's scores in their classes. Nothing here gives away how an open exam or an open vote went."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import bindparam, func, select, tuple_

from . import tables as t
from .attempts import AttemptKey
from .database import Database
from .projector import UNDER_VOTE
from .tries import IS_FIRST_IN_RUN, IS_FIRST_TRY, RUN_COUNTS


class RunScore(NamedTuple):
    key: AttemptKey
    version: str
    answered: int  # questions
    correct: int | None  # at the first try; None while the exam is open


_A, _T = t.attempts, t.answers
_OF_LEARNER = _A.c.learner_id == bindparam("learner_id")
_VOTES = UNDER_VOTE.correlate(None)
# An answer that was given before the vote began has had its feedback, and stays in view.
_NO_OPEN_VOTE = tuple_(_A.c.set_id, _T.c.question_id).not_in(_VOTES) | (
    _T.c.answered_at < _VOTES.with_only_columns(func.min(t.projections.c.opened_at)).scalar_subquery()
)
# Which closed exams would give an open one away is decided by `classroom.visibility.exams_held_back`.
EXAM_IS_SHOWN = t.assignments.c.closed & t.assignments.c.id.not_in(bindparam("held_back", (), expanding=True))

ANSWERS = _A.join(_T).outerjoin(t.assignments)
# For a query over `ANSWERS`: whether the learner may know that this answer was right or wrong.
MARK_IS_SHOWN = (_A.c.exam_id.is_(None) | EXAM_IS_SHOWN) & _NO_OPEN_VOTE

_SCORES = (
    select(
        *_A.c["set_id", "run", "exam_id", "version"],
        func.count().label("answered"),
        func.count().filter(_T.c.correct).label("correct"),
        (_A.c.exam_id.is_(None) | t.assignments.c.closed).label("is_shown"),
    )
    .select_from(ANSWERS)
    .where(_OF_LEARNER, IS_FIRST_IN_RUN, RUN_COUNTS, _NO_OPEN_VOTE)
    .group_by(_A.c.id, t.assignments.c.closed)
    .order_by(_A.c.run, _A.c.id)
)
_FIRST_TRIES = (
    select(_A.c.set_id, _A.c.exam_id, _T.c.correct)
    .select_from(ANSWERS)
    .where(_OF_LEARNER, IS_FIRST_TRY, MARK_IS_SHOWN)
)


def scores(db: Database, learner_id: int) -> list[RunScore]:
    """The score of each of the learner's runs. A set's runs come in order."""
    return [
        RunScore(
            AttemptKey(row.set_id, row.run, row.exam_id),
            row.version,
            row.answered,
            row.correct if row.is_shown else None,
        )
        for row in db.rows(_SCORES, learner_id=learner_id)
    ]


def first_tries(db: Database, learner_id: int) -> dict[tuple[str, int | None], list[bool]]:
    """Whether each first try was right, by set and exam id. It is what the teacher's grid shows."""
    marks = defaultdict(list)
    for row in db.rows(_FIRST_TRIES, learner_id=learner_id):
        marks[row.set_id, row.exam_id].append(row.correct)
    return dict(marks)
