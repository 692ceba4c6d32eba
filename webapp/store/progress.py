"""A learner's scores in their classes. Nothing here gives away how an open exam or an open vote went."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import bindparam, func, select, tuple_

from . import tables as t
from .attempts import COUNTING, AttemptKey
from .database import Database
from .first_tries import IS_FIRST_IN_RUN, IS_FIRST_TRY
from .projector import UNDER_VOTE


class RunScore(NamedTuple):
    key: AttemptKey
    version: str
    answered: int  # questions
    correct: int | None  # at the first try; None while the exam is open


ANSWERED = t.attempts.join(t.answers).outerjoin(t.assignments)
_VOTES = UNDER_VOTE.correlate(None)
# An answer that was given before the vote began has had its feedback, and stays in view.
NO_OPEN_VOTE = tuple_(t.attempts.c.set_id, t.answers.c.question_id).not_in(_VOTES) | (
    t.answers.c.answered_at < _VOTES.with_only_columns(func.min(t.projections.c.opened_at)).scalar_subquery()
)
NO_OPEN_EXAM = t.attempts.c.exam_id.is_(None) | t.assignments.c.closed
FIRST_OF_LEARNER = (t.attempts.c.learner_id == bindparam("learner_id")) & IS_FIRST_IN_RUN
_SCORES = (
    select(
        *t.attempts.c[AttemptKey._fields],
        t.attempts.c.version,
        func.count(),
        func.count().filter(t.answers.c.correct),
        NO_OPEN_EXAM,
    )
    .select_from(ANSWERED)
    .where(FIRST_OF_LEARNER, NO_OPEN_VOTE, COUNTING)
    .group_by(t.attempts.c.id, t.assignments.c.closed)
    .order_by(t.attempts.c.run, t.attempts.c.id)
)
_RESULTS = (
    select(*t.attempts.c["set_id", "exam_id"], t.answers.c.correct)
    .select_from(ANSWERED)
    .where(t.attempts.c.learner_id == bindparam("learner_id"), IS_FIRST_TRY, NO_OPEN_VOTE, NO_OPEN_EXAM)
)


def scores(db: Database, learner_id: int) -> list[RunScore]:
    """One for each attempt. A set's runs come in order."""
    with db.read() as connection:
        rows = connection.execute(_SCORES, {"learner_id": learner_id}).all()
    return [
        RunScore(AttemptKey(*key), version, answered, correct if shown else None)
        for *key, version, answered, correct, shown in rows
    ]


def results(db: Database, learner_id: int) -> dict[tuple[str, int | None], list[bool]]:
    """Whether each first try was right, by set and exam id. It is what the teacher's grid shows."""
    marks = defaultdict(list)
    for set_id, exam_id, correct in db.look_up(_RESULTS, learner_id=learner_id):
        marks[set_id, exam_id].append(correct)
    return dict(marks)
