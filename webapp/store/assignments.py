"""Sets that a class is asked to do: with feedback at once, or as an exam that is open until it is closed."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from . import tables as t
from .classes import own_class
from .columns import now
from .database import Database
from .errors import found
from .sets import assignable


class Assignment(NamedTuple):
    id: int
    class_id: int
    set_id: str
    exam: bool
    closed: bool  # only exams close
    withdrawn: bool  # hidden from learners; its results stay
    created_at: datetime
    set_deleted: bool
    version: str | None  # the latest published one, even of a deleted set; None for a bundled set

    @property
    def exam_id(self) -> int | None:
        """For `AttemptKey`."""
        return self.id if self.exam else None

    @property
    def is_open_exam(self) -> bool:
        return self.exam and not self.closed


_A = t.assignments
_VERSION = (
    select(t.publications.c.version)
    .where(t.publications.c.set_id == _A.c.set_id)
    .order_by(t.publications.c.number.desc())
    .limit(1)
)
_ASSIGNMENTS = (
    select(*_A.c[Assignment._fields[:-2]], t.sets.c.deleted_at.is_not(None), _VERSION.scalar_subquery())
    .outerjoin_from(_A, t.sets, t.sets.c.id == _A.c.set_id)
    .order_by(_A.c.id)
)
_OF_LEARNER = (
    _ASSIGNMENTS.join(t.members, t.members.c.class_id == _A.c.class_id)
    .where(t.members.c.learner_id == bindparam("learner_id"))
    .where(~_A.c.withdrawn, t.sets.c.deleted_at.is_(None))
)
_FOR_LEARNER = _OF_LEARNER.where(_A.c.id == bindparam("assignment_id"))
_OPEN_EXAM = _OF_LEARNER.where(_A.c.set_id == bindparam("set_id"), _A.c.exam, ~_A.c.closed)


def assign(
    db: Database, teacher_id: int, class_id: int, set_id: str, *, bundled: bool, exam: bool
) -> Assignment:
    """Assigns a bundled set, which the caller vouches for, or one that this teacher has published.

    Assigning it the same way again returns the same assignment, except that a closed exam is set afresh.
    """
    same = {"class_id": class_id, "set_id": set_id, "exam": exam, "closed": False}
    with db.write(lock=f"class {class_id}") as connection:
        own_class(connection, teacher_id, class_id)
        if not bundled:
            found(connection.scalar(assignable(teacher_id, set_id)))
        assignment_id = connection.scalar(
            update(_A).filter_by(**same).values(withdrawn=False).returning(_A.c.id)
        )
        if assignment_id is None:
            created = insert(_A).values(**same, withdrawn=False, created_at=now())
            assignment_id = connection.execute(created.returning(_A.c.id)).scalar_one()
        return own_assignment(connection, teacher_id, assignment_id)


def get(db: Database, teacher_id: int, assignment_id: int) -> Assignment:
    with db.read() as connection:
        return own_assignment(connection, teacher_id, assignment_id)


def of_class(db: Database, teacher_id: int, class_id: int) -> list[Assignment]:
    """Oldest first, withdrawn ones too."""
    with db.read() as connection:
        own_class(connection, teacher_id, class_id)
        return [
            Assignment._make(row) for row in connection.execute(_ASSIGNMENTS.where(_A.c.class_id == class_id))
        ]


def set_closed(db: Database, teacher_id: int, assignment_id: int, closed: bool) -> None:
    """Closes an exam or opens it again. Once closing has returned, no answer gets in."""
    with db.write() as connection:
        own_assignment(connection, teacher_id, assignment_id)
        connection.execute(update(_A).where(_A.c.id == assignment_id, _A.c.exam).values(closed=closed))


def set_withdrawn(db: Database, teacher_id: int, assignment_id: int, withdrawn: bool) -> None:
    """Takes an assignment off the learners' pages and the projector, or undoes that. No result is lost."""
    with db.write() as connection:
        own_assignment(connection, teacher_id, assignment_id)
        connection.execute(update(_A).where(_A.c.id == assignment_id).values(withdrawn=withdrawn))
        if withdrawn:
            connection.execute(delete(t.projections).where(t.projections.c.assignment_id == assignment_id))


def of_learner(db: Database, learner_id: int) -> list[Assignment]:
    """From all their classes, oldest first, without withdrawn ones and deleted sets."""
    with db.read() as connection:
        return [Assignment._make(row) for row in connection.execute(_OF_LEARNER, {"learner_id": learner_id})]


def for_learner(db: Database, learner_id: int, assignment_id: int) -> Assignment | None:
    """One of `of_learner`."""
    rows = db.look_up(_FOR_LEARNER, learner_id=learner_id, assignment_id=assignment_id)
    return Assignment._make(rows[0]) if rows else None


def open_exam(db: Database, learner_id: int, set_id: str) -> Assignment | None:
    """The exam that this learner is sitting on this set, if any; no page may then show them its keys."""
    rows = db.look_up(_OPEN_EXAM, learner_id=learner_id, set_id=set_id)
    return Assignment._make(rows[0]) if rows else None


def own_assignment(connection: Connection, teacher_id: int, assignment_id: int) -> Assignment:
    """Within the store: the check that comes first in whatever a teacher does to an assignment."""
    query = _ASSIGNMENTS.join(t.classes, t.classes.c.id == _A.c.class_id)
    query = query.where(_A.c.id == assignment_id, t.classes.c.teacher_id == teacher_id)
    return Assignment._make(found(connection.execute(query).first()))
