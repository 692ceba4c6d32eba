"""Sets that a class is asked to do: with feedback at once, or as an exam that is open until it is closed."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from webapp.i18n import msg
from webapp.quiz.scoring import PASS_MARK
from webapp.refusals import Refused

from . import tables as t
from .classes import own_class
from .columns import now
from .database import Database
from .errors import found
from .sets import assignable


class Terms(NamedTuple):
    """How an exam is sat."""

    name: str = ""  # in place of the set's title
    pass_mark: int = PASS_MARK
    minutes: int | None = None  # for each learner, from their own start
    shuffled: bool = False


USUAL_TERMS = Terms()


class Assignment(NamedTuple):
    id: int
    class_id: int
    set_id: str
    exam: bool
    closed: bool  # only exams close
    withdrawn: bool  # hidden from learners; its results stay
    created_at: datetime
    name: str
    pass_mark: int
    minutes: int | None
    shuffled: bool
    closed_at: datetime | None  # unknown for exams that the first release closed
    number: int  # 2 for the class's second exam on this set under this name
    set_deleted: bool
    version: str | None  # the latest published, or shared, even of a deleted set; None for a bundled set

    @property
    def terms(self) -> Terms:
        return Terms(self.name, self.pass_mark, self.minutes, self.shuffled)

    @property
    def exam_id(self) -> int | None:
        """For `AttemptKey`."""
        return self.id if self.exam else None

    @property
    def is_open_exam(self) -> bool:
        return self.exam and not self.closed

    def closed_before(self, joined_at: datetime) -> bool:
        """Whoever joined after the closing never had this exam."""
        return self.closed and self.closed_at is not None and self.closed_at < joined_at


_A = t.assignments
_VERSION = (
    select(t.publications.c.version)
    .where(t.publications.c.set_id == _A.c.set_id)
    .where(_A.c.last_shared.is_(None) | (t.publications.c.number == _A.c.last_shared))
    .order_by(t.publications.c.number.desc())
    .limit(1)
)
_ALIKE = _A.alias("alike")
_NUMBER = select(func.count()).where(
    _ALIKE.c.id <= _A.c.id, *(_ALIKE.c[key] == _A.c[key] for key in ("class_id", "set_id", "exam", "name"))
)
_ASSIGNMENTS = (
    select(*_A.c[Assignment._fields[:-3]], _NUMBER.scalar_subquery())
    .add_columns(t.sets.c.deleted_at.is_not(None), _VERSION.scalar_subquery())
    .outerjoin_from(_A, t.sets, t.sets.c.id == _A.c.set_id)
    .order_by(_A.c.id)
)
_OF_LEARNER = (
    _ASSIGNMENTS.join(t.members, t.members.c.class_id == _A.c.class_id)
    .where(t.members.c.learner_id == bindparam("learner_id"))
    .where(~_A.c.withdrawn, t.sets.c.deleted_at.is_(None))
)
_TO_SIT = _OF_LEARNER.where((_A.c.id == bindparam("assignment_id")) | (_A.c.exam & ~_A.c.closed))
_OPEN_EXAM = _OF_LEARNER.where(_A.c.set_id == bindparam("set_id"), _A.c.exam, ~_A.c.closed)


def assign(
    db: Database,
    teacher_id: int,
    class_id: int,
    set_id: str,
    *,
    bundled: bool,
    exam: bool,
    terms: Terms = USUAL_TERMS,
) -> Assignment:
    """Assigns a bundled set, which the caller vouches for, or a published one that is theirs to use.

    Assigning it the same way again returns the same assignment, except that a closed exam is set afresh.
    Raises `Refused` if that exam is under way on other terms.
    """
    same = {"class_id": class_id, "set_id": set_id, "exam": exam, "closed": False}
    with db.write(lock=f"class {class_id}") as connection:
        own_class(connection, teacher_id, class_id)
        if not bundled:
            found(connection.scalar(assignable(teacher_id, set_id)))
        under_way = select(*_A.c[Terms._fields]).filter_by(**same, withdrawn=False)
        if any(Terms(*row) != terms for row in connection.execute(under_way).all()):
            raise Refused(
                msg(
                    "This class already has an open exam on this set. Close it first, or change its settings."
                )
            )
        values = {**terms._asdict(), "withdrawn": False}
        assignment_id = connection.scalar(update(_A).filter_by(**same).values(values).returning(_A.c.id))
        if assignment_id is None:
            created = insert(_A).values(**same, **values, created_at=now())
            assignment_id = connection.execute(created.returning(_A.c.id)).scalar_one()
        assignment = own_assignment(connection, teacher_id, assignment_id)
        _clear_projector_for(connection, assignment)
        return assignment


def set_terms(db: Database, teacher_id: int, assignment_id: int, terms: Terms) -> None:
    with db.write() as connection:
        own_assignment(connection, teacher_id, assignment_id)
        connection.execute(update(_A).where(_A.c.id == assignment_id, _A.c.exam).values(terms._asdict()))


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
        assignment = own_assignment(connection, teacher_id, assignment_id)
        changed = update(_A).where(_A.c.id == assignment_id, _A.c.exam, _A.c.closed != closed)
        connection.execute(changed.values(closed=closed, closed_at=now() if closed else None))
        # If it was open until now, the first release may have left a question beneath it.
        _clear_projector_for(connection, assignment._replace(closed=assignment.closed and closed))


def set_withdrawn(db: Database, teacher_id: int, assignment_id: int, withdrawn: bool) -> None:
    """Takes an assignment off the learners' pages and the projector, or undoes that. No result is lost."""
    with db.write() as connection:
        assignment = own_assignment(connection, teacher_id, assignment_id)
        connection.execute(update(_A).where(_A.c.id == assignment_id).values(withdrawn=withdrawn))
        _clear_projector_for(connection, assignment._replace(withdrawn=withdrawn))
        if withdrawn:
            connection.execute(delete(t.projections).where(t.projections.c.assignment_id == assignment_id))


def of_learner(db: Database, learner_id: int) -> list[Assignment]:
    """From all their classes, oldest first, without withdrawn ones and deleted sets."""
    with db.read() as connection:
        return [Assignment._make(row) for row in connection.execute(_OF_LEARNER, {"learner_id": learner_id})]


def with_open_exams(db: Database, learner_id: int, assignment_id: int | None) -> list[Assignment]:
    """Those `of_learner` that are this one, or an open exam."""
    rows = db.look_up(_TO_SIT, learner_id=learner_id, assignment_id=assignment_id or 0)
    return [Assignment._make(row) for row in rows]


def open_exam(db: Database, learner_id: int, set_id: str) -> Assignment | None:
    """The exam that this learner is sitting on this set, if any; no page may then show them its keys."""
    rows = db.look_up(_OPEN_EXAM, learner_id=learner_id, set_id=set_id)
    return Assignment._make(rows[0]) if rows else None


def own_assignment(connection: Connection, teacher_id: int, assignment_id: int) -> Assignment:
    """Within the store: the check that comes first in whatever a teacher does to an assignment."""
    query = _ASSIGNMENTS.join(t.classes, t.classes.c.id == _A.c.class_id)
    query = query.where(_A.c.id == assignment_id, t.classes.c.teacher_id == teacher_id)
    return Assignment._make(found(connection.execute(query).first()))


def _clear_projector_for(connection: Connection, assignment: Assignment) -> None:
    """An exam that opens ends the class's question on its set."""
    if assignment.is_open_exam and not assignment.withdrawn:
        on_the_set = select(_A.c.id).filter_by(class_id=assignment.class_id, set_id=assignment.set_id)
        connection.execute(delete(t.projections).where(t.projections.c.assignment_id.in_(on_the_set)))
