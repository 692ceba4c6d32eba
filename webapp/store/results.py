"""What a class did with an assignment, for its teacher.

Every query walks from the class's members along indexes, so other classes' answers cost nothing.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam, func, select

from . import tables as t
from .assignments import Assignment, own_assignment
from .clocks import Clock, of_exam
from .database import Database
from .errors import found
from .members import Member, roster
from .packed_runs import PackedRun, of_assignment
from .projector import ResponseCount, counted
from .tries import IS_FIRST_TRY, RUN_COUNTS, Try, try_columns


class GridRow(NamedTuple):
    member: Member
    runs: list[PackedRun]
    clock: Clock | None = None  # in an exam with a time limit

    @property
    def tries(self) -> int:
        """How many tries there are, retries too. As long as this stays the same, so do the cells."""
        return sum([run.tries for run in self.runs])


class Grid(NamedTuple):
    assignment: Assignment
    rows: list[GridRow]  # every member, by name
    versions: list[str]  # those that the cells were answered on, the first used first


class MemberTry(NamedTuple):
    """One try by one member."""

    member: Member
    run: int
    version: str
    answer: Try
    is_first: bool  # whether it is the one in the grid


class FirstTries(NamedTuple):
    set_id: str
    version: str
    question_id: str
    answered: int
    right: int


_M, _A, _T = t.members, t.attempts, t.answers
_RECORD = (_A.c.run, _A.c.version, IS_FIRST_TRY, *try_columns(_T))


def grid(db: Database, teacher_id: int, assignment_id: int) -> Grid:
    """The first tries of every member of the class."""
    runs, versions = defaultdict(list), []
    with db.read() as connection:
        assignment = own_assignment(connection, teacher_id, assignment_id)
        members = roster(connection, assignment.class_id)
        clocks = of_exam(connection, assignment)
        for learner_id, run in of_assignment(connection, assignment):
            runs[learner_id].append(run)
            versions.append(run.version)
    unstarted = Clock(assignment.settings.minutes) if assignment.settings.minutes else None
    rows = [GridRow(m, runs[m.learner_id], clocks.get(m.learner_id, unstarted)) for m in members]
    return Grid(assignment, rows, list(dict.fromkeys(versions)))


def cell(
    db: Database, teacher_id: int, assignment_id: int, member_id: int, question_id: str
) -> list[MemberTry]:
    """Every try of one member at one question, in any run, oldest first."""
    with db.read() as connection:
        assignment = own_assignment(connection, teacher_id, assignment_id)
        member = found(next((m for m in roster(connection, assignment.class_id) if m.id == member_id), None))
        query = _answers(assignment).where(_M.c.id == member_id, _T.c.question_id == question_id, RUN_COUNTS)
        return _records(member, connection.execute(query.add_columns(*_RECORD)))


def records(db: Database, teacher_id: int, assignment_id: int) -> Iterator[MemberTry]:
    """Every try of every member, for an export: by name, then oldest first.

    They are read one member at a time, and no connection is held in between.
    """
    with db.read() as connection:
        assignment = own_assignment(connection, teacher_id, assignment_id)
        members = roster(connection, assignment.class_id)
    query = _answers(assignment).add_columns(*_RECORD).where(_M.c.id == bindparam("member_id"))
    return (record for each in members for record in _records(each, db.rows(query, member_id=each.id)))


def tally(
    db: Database, teacher_id: int, assignment_id: int, versions: Collection[str], question_id: str
) -> list[ResponseCount]:
    """The responses behind one column of the grid, the most frequent first.

    A response means something only on the board that it was given on, so name the versions that have it.
    """
    with db.read() as connection:
        query = (
            _answers(own_assignment(connection, teacher_id, assignment_id))
            .add_columns(_T.c.response, _T.c.correct)
            .where(_T.c.question_id == question_id, _A.c.version.in_(versions), IS_FIRST_TRY)
        )
        return counted(ResponseCount(row.response, row.correct, 1) for row in connection.execute(query))


def first_tries(db: Database, teacher_id: int) -> list[FirstTries]:
    """The cells of all this teacher's grids, counted by question. One that is in two grids counts once."""
    given = t.assignments
    in_a_grid = (
        select(_A.c.id)
        .join_from(t.classes, _M)
        .join(given, given.c.class_id == t.classes.c.id)
        .join(_A, (_A.c.learner_id == _M.c.learner_id) & (_A.c.set_id == given.c.set_id))
        .where(t.classes.c.teacher_id == teacher_id)
        .where((_A.c.exam_id == given.c.id) | (_A.c.exam_id.is_(None) & ~given.c.exam))
        .correlate(None)
    )
    question = _A.c.set_id, _A.c.version, _T.c.question_id
    counts = (
        select(*question, func.count().label("answered"), func.count().filter(_T.c.correct).label("right"))
        .join_from(_A, _T)
        .where(_A.c.id.in_(in_a_grid), IS_FIRST_TRY)
        .group_by(*question)
    )
    return [FirstTries(**row._mapping) for row in db.rows(counts)]


def _answers(assignment: Assignment) -> Select[Any]:
    return (
        select(_M.c.id)
        .join(_A, _A.c.learner_id == _M.c.learner_id)
        .join(_T)
        .where(_M.c.class_id == assignment.class_id, _A.c.set_id == assignment.set_id)
        .where(_A.c.exam_id == assignment.exam_id)
        .order_by(_T.c.answered_at, _A.c.run, _T.c.try_number, _T.c.question_id)
    )


def _records(member: Member, rows: Iterable[Sequence[Any]]) -> list[MemberTry]:
    # Unpacked, since an export has 100,000 rows and reading their columns by name takes far longer.
    return [MemberTry(member, run, version, Try(*answer), first) for _, run, version, first, *answer in rows]
