"""One try at one question, and the one definition of a learner's first try, which is their result.

The first try is the earliest in any run of the set, or in the exam. Doing a set again therefore changes no
result, but fills in the questions that were left out.
"""

from collections.abc import Sequence
from datetime import datetime
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, Table, exists, tuple_

from webapp.i18n import msg
from webapp.quiz.answers import Answer, Grade
from webapp.refusals import Refused

from . import tables as t
from .columns import Document, now

_RUN, _TRY = t.attempts, t.answers
# An exam has further runs only where two devices had begun it on different versions, and were combined.
RUN_COUNTS = _RUN.c.exam_id.is_(None) | (_RUN.c.run == 1)

_OTHER_RUN, _OTHER_TRY = _RUN.alias("other_run"), _TRY.alias("other_try")

_IS_OTHER_RUN = (
    (_OTHER_RUN.c.learner_id == _RUN.c.learner_id)
    & (_OTHER_RUN.c.set_id == _RUN.c.set_id)
    & (_OTHER_RUN.c.run != _RUN.c.run)
    & _OTHER_RUN.c.exam_id.is_(None)
    & _RUN.c.exam_id.is_(None)  # of an exam, only one run counts
)
_ANSWERED_EARLIER = (
    exists()
    .where(_IS_OTHER_RUN, _OTHER_TRY.c.attempt_id == _OTHER_RUN.c.id)
    .where(_OTHER_TRY.c.question_id == _TRY.c.question_id, _OTHER_TRY.c.try_number == 1)
    .where(tuple_(_OTHER_TRY.c.answered_at, _OTHER_RUN.c.run) < tuple_(_TRY.c.answered_at, _RUN.c.run))
    .correlate(_RUN, _TRY)
)

# These are conditions for a query over `attempts` and their `answers`.
IS_FIRST_IN_RUN = _TRY.c.try_number == 1
IS_FIRST_TRY = IS_FIRST_IN_RUN & RUN_COUNTS & ~_ANSWERED_EARLIER
# Where this is false the two agree, and the search for earlier answers can be saved.
HAS_OTHER_RUNS = exists().where(_IS_OTHER_RUN).correlate(_RUN)


class Graded(NamedTuple):
    """What the learner did and what grading made of it."""

    response: Document
    correct: bool
    concepts: tuple[str, ...] = ()
    misconception: str | None = None
    hint_used: bool = False

    @classmethod
    def of(cls, answer: Answer, grade: Grade) -> "Graded":
        return cls(
            dict(answer.response), grade.correct, grade.concepts, grade.misconception, answer.hint_used
        )

    def as_try(self, question_id: str, try_number: int) -> "Try":
        """The try that is stored for this answer, given now."""
        return Try(question_id, try_number, **self._asdict(), answered_at=now())


class Try(NamedTuple):
    """A stored answer. Try number 1 counts for its run's score."""

    question_id: str  # in practice, the seed
    try_number: int
    response: Document
    correct: bool
    concepts: tuple[str, ...]
    misconception: str | None
    hint_used: bool
    answered_at: datetime


class OutOfTurn(Refused):
    """A try or run whose predecessor is not stored, or a second one in an exam."""

    def __init__(self) -> None:
        super().__init__(msg("This page no longer matches your saved answers. Open the question again."))


def try_columns(table: Table, question: str = "question_id") -> list[ColumnElement[Any]]:
    """What a query selects for `try_in`."""
    others = (table.c[field] for field in Try._fields if field != "question_id")
    return [table.c[question].label("question_id"), *others]


def try_in(row: Row[Any]) -> Try:
    return Try(*attrgetter(*Try._fields)(row))


def repeated(stored: Sequence[Try], try_number: int) -> Try | None:
    """The stored try of that number, or None if it is the next one. Raises `OutOfTurn` for any other."""
    if not 1 <= try_number <= len(stored) + 1:
        raise OutOfTurn
    return stored[try_number - 1] if try_number <= len(stored) else None
