"""The results of a whole class, read run by run.

The grid of a hall is read every two seconds, and a row for each answer would cost many times as much. So the
database joins a run's results into one text.
"""

from collections.abc import Iterator
from itertools import compress
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Text, bindparam, case, cast, func, literal_column, select

from . import tables as t
from .assignments import Assignment
from .columns import Number
from .tries import HAS_OTHER_RUNS, IS_FIRST_IN_RUN, IS_FIRST_TRY, RUN_COUNTS

RIGHT, HELPED, WRONG, WRONG_WITH_HINT = "rhwx"


class Misconceived(NamedTuple):
    version: str
    question_id: str
    misconception: str
    response: str  # as JSON


class PackedRun(NamedTuple):
    """The results that one run gives a learner: its first tries at questions that no run had before."""

    version: str
    tries: int  # all of them
    questions: tuple[str, ...]
    marks: str  # a letter for each question, such as `RIGHT`
    misconceptions: str  # a line for each question: mostly empty, else the id, a space and the response

    def misconceived(self) -> Iterator[Misconceived]:
        """The first tries that were stored with a misconception."""
        lines = self.misconceptions.split(_LIST) if self.misconceptions.strip() else []
        for question_id, line in compress(zip(self.questions, lines, strict=False), lines):
            yield Misconceived(self.version, question_id, *line.split(" ", 1))


_A, _T = t.attempts, t.answers
_LIST, _PART = "\n", "\t"  # neither an id nor stored JSON holds one


def _constant(text: str) -> ColumnElement[str]:
    # SQLite would copy a parameter for each answer.
    return literal_column(f"'{text}'", Text)


def _packed(scores: ColumnElement[bool]) -> ColumnElement[Any]:
    """A run's number of tries, and three lists that are in step, since one pass makes them all."""
    nothing = _constant("")
    mark = case(
        (_T.c.hint_used, case((_T.c.correct, _constant(HELPED)), else_=_constant(WRONG_WITH_HINT))),
        (_T.c.correct, _constant(RIGHT)),
        else_=_constant(WRONG),
    )
    text: ColumnElement[str] = cast(func.count(), Text)
    misconceived = cast(_T.c.misconception, Text) + _constant(" ") + cast(_T.c.response, Text)
    lists = (_T.c.question_id, _LIST), (mark, ""), (func.coalesce(misconceived, nothing), _LIST)
    for values, separator in lists:
        joined: ColumnElement[Any] = func.aggregate_strings(values, separator).filter(scores)
        text = text + _PART + func.coalesce(joined, nothing)
    return select(text).where(_T.c.attempt_id == _A.c.id).scalar_subquery()


_RUNS = (
    select(
        _A.c.learner_id,
        _A.c.version,
        case((HAS_OTHER_RUNS, _packed(IS_FIRST_TRY)), else_=_packed(IS_FIRST_IN_RUN)),
    )
    .join_from(t.members, _A, _A.c.learner_id == t.members.c.learner_id)
    .where(t.members.c.class_id == bindparam("class_id"), _A.c.set_id == bindparam("set_id"))
    .where(func.coalesce(_A.c.exam_id, 0) == bindparam("exam_id", type_=Number))
    .where(RUN_COUNTS)
    .order_by(_A.c.started_at, _A.c.run)
)


def of_assignment(connection: Connection, assignment: Assignment) -> Iterator[tuple[int, PackedRun]]:
    """The runs of the class's members, each with its learner's id, the first begun first."""
    which = {"class_id": assignment.class_id, "set_id": assignment.set_id, "exam_id": assignment.exam_id or 0}
    ids: dict[str, tuple[str, ...]] = {"": ()}  # many learners have answered the same questions
    for learner_id, version, packed in connection.execute(_RUNS, which).all():
        tries, questions, marks, misconceptions = packed.split(_PART)
        if questions not in ids:
            ids[questions] = tuple(questions.split(_LIST))
        yield learner_id, PackedRun(version, int(tries), ids[questions], marks, misconceptions)
