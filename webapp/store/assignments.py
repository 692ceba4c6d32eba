"""Sets that a class is asked to do: with feedback at once, or as an exam that is open until it is closed."""

from dataclasses import asdict, replace
from datetime import datetime
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from sqlalchemy import Connection, Row, bindparam, delete, func, insert, select, update

from webapp.i18n import msg
from webapp.quiz.exam_settings import ExamSettings
from webapp.refusals import Refused

from . import tables as t
from .classes import lock_class, own_class
from .columns import now
from .database import Database
from .errors import found
from .names import MAX_CLASS_NAME, clean_name
from .sets import assignable

if TYPE_CHECKING:
    from .members import Member


class Joiner(Protocol):
    """When a member came into their class, and when the teacher let them into its open exams."""

    @property
    def joined_at(self) -> datetime: ...

    @property
    def admitted_at(self) -> datetime | None: ...

    @property
    def held_at(self) -> datetime | None: ...


class Assignment(NamedTuple):
    id: int
    class_id: int
    set_id: str
    exam: bool
    closed: bool  # only exams close
    withdrawn: bool  # hidden from learners; its results stay
    created_at: datetime
    closed_at: datetime | None  # unknown for exams that the first release closed
    left_waiting: tuple[int, ...]  # the ids of the members who were still held when it was closed
    settings: ExamSettings
    number: int  # 2 for the class's second exam on this set under this name
    set_deleted: bool
    version: str | None  # the latest published, or shared, even of a deleted set; None for a bundled set

    @property
    def exam_id(self) -> int | None:
        """The id under which its attempts are kept, or None if they are the learners' ordinary ones."""
        return self.id if self.exam else None

    @property
    def is_open_exam(self) -> bool:
        return self.exam and not self.closed

    @property
    def is_running(self) -> bool:
        """Whether it is an open exam that has not been withdrawn."""
        return self.is_open_exam and not self.withdrawn

    @property
    def can_be_sat(self) -> bool:
        """Whether it is an open exam that learners see."""
        return self.is_running and not self.set_deleted

    def keeps_waiting(self, member: Joiner) -> bool:
        """Whether the member joined or was held after this exam had opened, and has yet to be let in."""
        is_held = member.held_at is not None and member.held_at >= self.created_at
        return self.is_open_exam and (is_held or self._open_to(member) is None)

    def missed_by(self, member: "Member") -> bool:
        """Whether this exam was closed before the member had joined and been let in."""
        since = self._open_to(member)
        came_later = since is None or (self.closed_at is not None and self.closed_at < since)
        return self.closed and (came_later or member.id in self.left_waiting)

    def _open_to(self, member: Joiner) -> datetime | None:
        return member.joined_at if member.joined_at <= self.created_at else member.admitted_at


class AlreadyOpen(Refused):
    def __init__(self) -> None:
        super().__init__(
            msg("This class already has an open exam on this set. Close it first, or change its settings.")
        )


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
# For a query that has joined `sets`. `as_assignment` reads its rows.
ASSIGNMENT_COLUMNS = (
    *_A.c["id", "class_id", "set_id", "exam", "closed", "withdrawn", "created_at", "closed_at"],
    *_A.c["left_waiting", "name", "settings"],
    _NUMBER.scalar_subquery().label("number"),
    t.sets.c.deleted_at.is_not(None).label("set_deleted"),
    _VERSION.scalar_subquery().label("version"),
)
_ASSIGNMENTS = (
    select(*ASSIGNMENT_COLUMNS).outerjoin_from(_A, t.sets, t.sets.c.id == _A.c.set_id).order_by(_A.c.id)
)
_OF_LEARNER = (
    _ASSIGNMENTS.join(t.members, t.members.c.class_id == _A.c.class_id)
    .where(t.members.c.learner_id == bindparam("learner_id"))
    .where(~_A.c.withdrawn, t.sets.c.deleted_at.is_(None))
)
_OWN = _ASSIGNMENTS.join(t.classes, t.classes.c.id == _A.c.class_id).where(
    _A.c.id == bindparam("assignment_id"), t.classes.c.teacher_id == bindparam("teacher_id")
)


def assign(
    db: Database,
    teacher_id: int,
    class_id: int,
    set_id: str,
    *,
    bundled: bool,
    exam: bool,
    settings: ExamSettings | None = None,
) -> Assignment:
    """Assigns a bundled set, which the caller vouches for, or a published one that is theirs to use.

    Assigning it the same way again returns the same assignment, except that an exam that is closed or
    withdrawn is set afresh. Raises `Refused` if that exam is under way with other settings.
    """
    settings = _cleaned(settings or ExamSettings())
    same = {"class_id": class_id, "set_id": set_id, "exam": exam, "closed": False}
    if exam:
        same["withdrawn"] = False
    with db.write() as connection:
        own_class(connection, teacher_id, class_id)
        lock_class(connection, class_id)
        if not bundled:
            found(connection.scalar(assignable(teacher_id, set_id)))
        under_way = _ASSIGNMENTS.where(~_A.c.withdrawn, *(_A.c[key] == value for key, value in same.items()))
        if any(as_assignment(row).settings != settings for row in connection.execute(under_way).all()):
            raise AlreadyOpen
        values = {**_as_columns(settings), "withdrawn": False}
        assignment_id = connection.scalar(update(_A).filter_by(**same).values(values).returning(_A.c.id))
        if assignment_id is None:
            created = insert(_A).values(**same | values, created_at=now())
            assignment_id = connection.execute(created.returning(_A.c.id)).scalar_one()
        assignment = own_assignment(connection, teacher_id, assignment_id)
        _clear_projector_for(connection, assignment)
        return assignment


def change_settings(db: Database, teacher_id: int, exam_id: int, settings: ExamSettings) -> Assignment:
    """Changes an exam's settings, and returns the exam with them. Raises `BadName`."""
    values = _as_columns(_cleaned(settings))
    with db.write() as connection:
        own_assignment(connection, teacher_id, exam_id)
        connection.execute(update(_A).where(_A.c.id == exam_id, _A.c.exam).values(values))
        return own_assignment(connection, teacher_id, exam_id)


def get(db: Database, teacher_id: int, assignment_id: int) -> Assignment:
    with db.read() as connection:
        return own_assignment(connection, teacher_id, assignment_id)


def of_class(db: Database, teacher_id: int, class_id: int) -> list[Assignment]:
    """The class's assignments, oldest first, withdrawn ones too."""
    with db.read() as connection:
        own_class(connection, teacher_id, class_id)
        return [
            as_assignment(row) for row in connection.execute(_ASSIGNMENTS.where(_A.c.class_id == class_id))
        ]


def set_closed(db: Database, teacher_id: int, assignment_id: int, closed: bool) -> None:
    """Closes an exam or opens it again. Once closing has returned, no answer gets in.

    Raises `AlreadyOpen`.
    """
    with db.write() as connection:
        assignment = own_assignment(connection, teacher_id, assignment_id)
        if assignment.closed:
            _check_only_open_exam(connection, assignment._replace(closed=closed))
        changed = update(_A).where(_A.c.id == assignment_id, _A.c.exam, _A.c.closed != closed)
        # Noted with the exam, since a member's hold ends when they are let into a later one.
        held = _held_in(connection, assignment) if closed else []
        connection.execute(
            changed.values(closed=closed, closed_at=now() if closed else None, left_waiting=held)
        )
        _clear_projector_for(connection, assignment._replace(closed=closed))


def set_withdrawn(db: Database, teacher_id: int, assignment_id: int, withdrawn: bool) -> Assignment:
    """Takes an assignment off the learners' pages and the projector, or undoes that. No result is lost.

    Raises `AlreadyOpen`.
    """
    with db.write() as connection:
        assignment = own_assignment(connection, teacher_id, assignment_id)._replace(withdrawn=withdrawn)
        _check_only_open_exam(connection, assignment)
        connection.execute(update(_A).where(_A.c.id == assignment_id).values(withdrawn=withdrawn))
        _clear_projector_for(connection, assignment)
        if withdrawn:
            connection.execute(delete(t.projections).where(t.projections.c.assignment_id == assignment_id))
        return assignment


def erased_sittings(db: Database, exam_ids: list[int]) -> int:
    """How many learners began one of these exams and then deleted their data."""
    return sum(
        row.erased_sittings for row in db.rows(select(_A.c.erased_sittings).where(_A.c.id.in_(exam_ids)))
    )


def of_learner(db: Database, learner_id: int) -> list[Assignment]:
    """The assignments of all their classes, oldest first, without withdrawn ones and deleted sets."""
    return [as_assignment(row) for row in db.rows(_OF_LEARNER, learner_id=learner_id)]


def own_assignment(connection: Connection, teacher_id: int, assignment_id: int) -> Assignment:
    """The teacher's assignment. Raises `NotFound` for anybody else's."""
    which = {"teacher_id": teacher_id, "assignment_id": assignment_id}
    return as_assignment(found(connection.execute(_OWN, which).first()))


def as_assignment(row: Row[*tuple[Any, ...]]) -> Assignment:
    return Assignment(
        id=row.id,
        class_id=row.class_id,
        set_id=row.set_id,
        exam=row.exam,
        closed=row.closed,
        withdrawn=row.withdrawn,
        created_at=row.created_at,
        closed_at=row.closed_at,
        left_waiting=row.left_waiting,
        settings=ExamSettings(name=row.name, **row.settings),
        number=row.number,
        set_deleted=row.set_deleted,
        version=row.version,
    )


def _cleaned(settings: ExamSettings) -> ExamSettings:
    return replace(settings, name=settings.name and clean_name(settings.name, MAX_CLASS_NAME))


def _as_columns(settings: ExamSettings) -> dict[str, object]:
    values = asdict(settings)
    return {"name": values.pop("name"), "settings": values}  # queries number the exams of one name


def _held_in(connection: Connection, exam: Assignment) -> list[int]:
    held = (
        select(t.members.c.id).filter_by(class_id=exam.class_id).where(t.members.c.held_at >= exam.created_at)
    )
    return sorted(connection.scalars(held))


def _check_only_open_exam(connection: Connection, exam: Assignment) -> None:
    """Raises `AlreadyOpen` if this would be the class's second open exam on its set."""
    if exam.is_running:
        lock_class(connection, exam.class_id)
        alike = select(_A.c.id).filter_by(class_id=exam.class_id, set_id=exam.set_id, exam=True)
        if connection.scalar(alike.where(~_A.c.closed, ~_A.c.withdrawn, _A.c.id != exam.id)):
            raise AlreadyOpen


def _clear_projector_for(connection: Connection, assignment: Assignment) -> None:
    """Ends the class's question on the set, if the assignment is an open exam."""
    if assignment.is_running:
        on_the_set = select(_A.c.id).filter_by(class_id=assignment.class_id, set_id=assignment.set_id)
        connection.execute(delete(t.projections).where(t.projections.c.assignment_id.in_(on_the_set)))
