"""The results of a whole class, read run by run.

The grid of a hall is read every two seconds, and a row for each answer would cost many times as much. So the
database joins a run's results into one text.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Text,
    bindparam,
    case,
    cast,
    exists,
    func,
    literal_column,
    select,
    tuple_,
)

from . import tables as t
from .assignments import Assignment
from .attempts import COUNTING
from .columns import Number

RIGHT, HELPED, WRONG, WRONG_WITH_HINT = "rhwx"


class Cell(NamedTuple):
    correct: bool
    misconception: str | None
    hint_used: bool
    version: str


class Run(NamedTuple):
    """The results that one run gives a learner: its first tries at questions that no run had before."""

    version: str
    tries: int  # all of them
    questions: tuple[str, ...]
    marks: str  # a letter for each question, such as `RIGHT`
    misconceptions: str  # a line for each question, mostly empty

    def cells(self) -> Iterator[tuple[str, Cell]]:
        """Each with its question's id."""
        misconceptions = self.misconceptions.split(_LIST)
        for place, (question_id, mark) in enumerate(zip(self.questions, self.marks, strict=True)):
            correct, hint_used = mark in (RIGHT, HELPED), mark in (HELPED, WRONG_WITH_HINT)
            yield question_id, Cell(correct, misconceptions[place] or None, hint_used, self.version)


_A, _T = t.attempts, t.answers
_OWN, _OTHER_TRY = _A.alias("own"), _T.alias("other_try")
_LIST, _PART = "\n", "\t"  # no id holds either

_OTHER_RUN = (
    (_A.c.learner_id == _OWN.c.learner_id)
    & (_A.c.set_id == _OWN.c.set_id)
    & _A.c.exam_id.is_not_distinct_from(_OWN.c.exam_id)
    & (_A.c.run != _OWN.c.run)
    & COUNTING
)
_ANSWERED_BEFORE = (
    exists()
    .where(_OTHER_RUN, _OTHER_TRY.c.attempt_id == _A.c.id)
    .where(_OTHER_TRY.c.question_id == _T.c.question_id, _OTHER_TRY.c.try_number == 1)
    .where(tuple_(_OTHER_TRY.c.answered_at, _A.c.run) < tuple_(_T.c.answered_at, _OWN.c.run))
    .correlate(_OWN, _T)
)


def _constant(text: str) -> ColumnElement[str]:
    """SQLite would copy a parameter for each answer."""
    return literal_column(f"'{text}'", Text)


def _packed(scores: ColumnElement[bool]) -> ColumnElement[Any]:
    """The three lists are in step, since one pass over the answers makes them all."""
    nothing = _constant("")
    mark = case(
        (_T.c.hint_used, case((_T.c.correct, _constant(HELPED)), else_=_constant(WRONG_WITH_HINT))),
        (_T.c.correct, _constant(RIGHT)),
        else_=_constant(WRONG),
    )
    text: ColumnElement[str] = cast(func.count(), Text)
    lists = (_T.c.question_id, _LIST), (mark, ""), (func.coalesce(_T.c.misconception, nothing), _LIST)
    for values, separator in lists:
        joined: ColumnElement[Any] = func.aggregate_strings(values, separator).filter(scores)
        text = text + _PART + func.coalesce(joined, nothing)
    return select(text).where(_T.c.attempt_id == _OWN.c.id).scalar_subquery()


_IS_FIRST = _T.c.try_number == 1
_RUNS = (
    select(
        _OWN.c.learner_id,
        _OWN.c.version,
        case((exists().where(_OTHER_RUN), _packed(_IS_FIRST & ~_ANSWERED_BEFORE)), else_=_packed(_IS_FIRST)),
    )
    .join_from(t.members, _OWN, _OWN.c.learner_id == t.members.c.learner_id)
    .where(t.members.c.class_id == bindparam("class_id"), _OWN.c.set_id == bindparam("set_id"))
    .where(func.coalesce(_OWN.c.exam_id, 0) == bindparam("exam_id", type_=Number))
    .where(_OWN.c.exam_id.is_(None) | (_OWN.c.run == 1))
    .order_by(_OWN.c.started_at, _OWN.c.run)
)


def of_assignment(connection: Connection, assignment: Assignment) -> Iterator[tuple[int, Run]]:
    """Within the store: each with its learner's id, the first begun first."""
    which = {"class_id": assignment.class_id, "set_id": assignment.set_id, "exam_id": assignment.exam_id or 0}
    for learner_id, version, packed in connection.execute(_RUNS, which).all():
        tries, questions, marks, misconceptions = packed.split(_PART)
        yield learner_id, Run(version, int(tries), _ids(questions), marks, misconceptions)


@lru_cache(maxsize=128)
def _ids(packed: str) -> tuple[str, ...]:
    return tuple(packed.split(_LIST)) if packed else ()
