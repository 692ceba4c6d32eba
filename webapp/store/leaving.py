"""What each teacher owns, and what becomes of it when their account is removed."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, ScalarSelect, Table, delete, exists, func, select, update

from webapp.i18n import listed, msg
from webapp.refusals import Refused

from . import shares
from . import tables as t
from .database import Database
from .names import name_order


class Account(NamedTuple):
    id: int
    name: str
    created_at: datetime
    classes: int
    sets: int  # those in the bin too


def accounts(db: Database) -> list[Account]:
    """Every teacher, sorted by name."""

    def owned(table: Table) -> ScalarSelect[int]:
        return select(func.count()).where(table.c.teacher_id == t.teachers.c.id).scalar_subquery()

    query = select(*t.teachers.c["id", "name", "created_at"], owned(t.classes), owned(t.sets))
    return sorted(map(Account._make, db.rows(query)), key=lambda account: name_order(account.name))


def hand_over(db: Database, teacher_id: int, heir_id: int) -> None:
    """Gives the teacher's classes and sets to a colleague, and removes the account."""
    with db.write(lock="teachers") as connection:
        # Sets of third teachers were not shared with the heir, so their assignments stay as they are now.
        for set_id in connection.scalars(select(t.shares.c.set_id).filter_by(teacher_id=teacher_id)).all():
            shares.end_in(connection, set_id, teacher_id)
        for table in (t.classes, t.sets):
            connection.execute(update(table).filter_by(teacher_id=teacher_id).values(teacher_id=heir_id))
        own = select(t.sets.c.id).filter_by(teacher_id=heir_id)
        connection.execute(delete(t.shares).filter_by(teacher_id=heir_id).where(t.shares.c.set_id.in_(own)))
        theirs = own.union(select(t.shares.c.set_id).filter_by(teacher_id=heir_id))
        classes = select(t.classes.c.id).filter_by(teacher_id=heir_id)
        following = update(t.assignments).where(
            t.assignments.c.class_id.in_(classes), t.assignments.c.set_id.in_(theirs)
        )
        connection.execute(following.values(last_shared=None))
        connection.execute(delete(t.teachers).filter_by(id=teacher_id))


def erase(db: Database, teacher_id: int) -> None:
    """Removes the account with its classes and sets. Raises `Refused` if a colleague uses a set."""
    with db.write(lock="teachers") as connection:
        if colleagues := _relying_on(connection, teacher_id):
            raise Refused(
                msg(
                    "Nothing was deleted: classes of {names} use these sets. Hand them over instead.",
                    names=listed(colleagues),
                )
            )
        published = select(t.publications.c.version).join(t.sets).filter_by(teacher_id=teacher_id)
        versions = connection.scalars(published).all()
        connection.execute(delete(t.teachers).filter_by(id=teacher_id))
        # A learner's own run keeps the version that it answered.
        unused = (
            ~exists().where(key.parent == t.versions.c.hash)
            for table in t.metadata.sorted_tables
            for key in table.foreign_keys
            if key.references(t.versions)
        )
        connection.execute(delete(t.versions).where(t.versions.c.hash.in_(versions), *unused))


def _relying_on(connection: Connection, teacher_id: int) -> list[str]:
    """The other teachers who have assigned one of this teacher's sets."""
    sets = select(t.sets.c.id).filter_by(teacher_id=teacher_id)
    query = select(t.teachers.c.name).select_from(t.teachers.join(t.classes).join(t.assignments)).distinct()
    names = connection.scalars(query.where(t.assignments.c.set_id.in_(sets), t.teachers.c.id != teacher_id))
    return sorted(names, key=name_order)
