"""The exams that are open on this server, in whichever class, and who else has their sets."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import bindparam, exists, select

from . import tables as t
from .assignments import ASSIGNMENT_COLUMNS, Assignment, as_assignment
from .database import Database


class SetVersion(NamedTuple):
    set_id: str
    version: str


class Given(NamedTuple):
    """An assignment with its class."""

    assignment: Assignment
    class_name: str
    teacher_id: int


_A, _P = t.assignments, t.publications
_LATER = _P.alias("later")
_IN_VIEW = ~_A.c.withdrawn & t.sets.c.deleted_at.is_(None)
_IS_OPEN = _A.c.exam & ~_A.c.closed
_OUTDATED_BEFORE = exists().where(
    _LATER.c.set_id == _P.c.set_id, _LATER.c.number > _P.c.number, _LATER.c.published_at < _A.c.created_at
)
_VERSIONS = (
    select(_P.c.set_id, _P.c.version)
    .distinct()
    .join_from(_A, t.sets, t.sets.c.id == _A.c.set_id)
    .join(_P, _P.c.set_id == _A.c.set_id)
    .where(_IN_VIEW, _IS_OPEN, ~_OUTDATED_BEFORE)
    .where(_A.c.last_shared.is_(None) | (_P.c.number <= _A.c.last_shared))
)
_VERSIONS_OF_ONE = _VERSIONS.where(_A.c.id == bindparam("exam_id"))
_ASSIGNED = (
    select(*ASSIGNMENT_COLUMNS)
    .outerjoin_from(_A, t.sets, t.sets.c.id == _A.c.set_id)
    .where(_IN_VIEW)
    .order_by(_A.c.id)
)
_AMONG = _ASSIGNED.where(_IS_OPEN, _A.c.id.in_(bindparam("ids", expanding=True)))
_WITH_KEYS = (
    _ASSIGNED.add_columns(t.classes.c.name.label("class_name"), t.classes.c.teacher_id)
    .join(t.classes, t.classes.c.id == _A.c.class_id)
    .where(~_IS_OPEN, t.sets.c.id.is_not(None))
)


def among(db: Database, exam_ids: Collection[int]) -> list[Assignment]:
    """Those of these exams that are open, oldest first."""
    return [as_assignment(row) for row in db.rows(_AMONG, ids=list(exam_ids))] if exam_ids else []


def versions_asked(db: Database, exam_id: int | None = None) -> list[SetVersion]:
    """The versions of teachers' sets that this open exam asks, or that any does.

    There are several if the set was published during the exam, since whoever has begun stays on theirs.
    """
    rows = db.rows(_VERSIONS) if exam_id is None else db.rows(_VERSIONS_OF_ONE, exam_id=exam_id)
    return [SetVersion(row.set_id, row.version) for row in rows]


def showing_keys(db: Database) -> list[Given]:
    """Every assignment of a teacher's set that shows its keys: with feedback at once, or as a closed exam."""
    return [Given(as_assignment(row), row.class_name, row.teacher_id) for row in db.rows(_WITH_KEYS)]
