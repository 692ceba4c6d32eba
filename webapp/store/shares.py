"""Sets that their owners share with colleagues. A colleague gets the published version, never the draft."""

from typing import NamedTuple

from sqlalchemy import Connection, Update, delete, func, insert, select, update

from . import tables as t
from .database import Database
from .errors import found
from .names import name_order
from .sets import PUBLIC, Publication, publication_in


class Colleague(NamedTuple):
    id: int
    name: str


class ReceivedShare(NamedTuple):
    owner: str
    published: Publication


_SH, _S = t.shares, t.sets


def share(db: Database, teacher_id: int, set_id: str, colleague_id: int) -> None:
    with db.write(lock=f"set {set_id!a}") as connection:
        _own_set(connection, teacher_id, set_id)
        row = {"set_id": set_id, "teacher_id": colleague_id}
        if not connection.execute(select(_SH).filter_by(**row)).first():
            connection.execute(insert(_SH), row)
        connection.execute(_their_assignments(colleague_id, set_id).values(last_shared=None))


def end(db: Database, teacher_id: int, set_id: str, colleague_id: int) -> None:
    """Ends a share, as its owner or as the colleague, whose assignments stay on the present version."""
    with db.write(lock=f"set {set_id!a}") as connection:
        if teacher_id != colleague_id:
            _own_set(connection, teacher_id, set_id)
        ended = end_in(connection, set_id, colleague_id)
        if teacher_id == colleague_id:
            found(ended)


def end_in(connection: Connection, set_id: str, colleague_id: int) -> str | None:
    """Does the work of `end` in the caller's transaction. Returns the set's id, if it was shared."""
    ending = delete(_SH).filter_by(set_id=set_id, teacher_id=colleague_id).returning(_SH.c.set_id)
    latest = select(func.max(t.publications.c.number)).filter_by(set_id=set_id).scalar_subquery()
    ended: str | None = connection.scalar(ending)
    if ended:
        connection.execute(_their_assignments(colleague_id, set_id).values(last_shared=latest))
    return ended


def colleagues(db: Database, teacher_id: int, set_id: str) -> list[Colleague]:
    """Those with whom this teacher shares the set, by name."""
    query = select(t.teachers.c.id, t.teachers.c.name).join_from(t.teachers, _SH)
    with db.read() as connection:
        _own_set(connection, teacher_id, set_id)
        rows = connection.execute(query.where(_SH.c.set_id == set_id))
        return sorted(map(Colleague._make, rows), key=lambda colleague: name_order(colleague.name))


def with_teacher(db: Database, teacher_id: int) -> list[ReceivedShare]:
    """What others share with this teacher, last published first. Deleted sets are left out."""
    query = (
        PUBLIC.add_columns(t.teachers.c.name)
        .join(t.teachers, t.teachers.c.id == _S.c.teacher_id)
        .join(_SH, _SH.c.set_id == _S.c.id)
        .where(_SH.c.teacher_id == teacher_id)
        .order_by(t.publications.c.published_at.desc())
    )
    return [ReceivedShare(row.name, publication_in(row)) for row in db.rows(query)]


def _own_set(connection: Connection, teacher_id: int, set_id: str) -> None:
    found(connection.scalar(select(_S.c.id).filter_by(id=set_id, teacher_id=teacher_id)))


def _their_assignments(colleague_id: int, set_id: str) -> Update:
    classes = select(t.classes.c.id).filter_by(teacher_id=colleague_id)
    return update(t.assignments).filter_by(set_id=set_id).where(t.assignments.c.class_id.in_(classes))
