"""Learners in classes, each under a name. A learner may be in several classes."""

from collections.abc import Collection
from datetime import datetime
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from sqlalchemy import Connection, Text, bindparam, cast, delete, func, insert, literal_column, select, update

from webapp.i18n import msg

from . import tables as t
from .assignments import Assignment
from .classes import has_code, lock_class, own_class
from .columns import moment, now
from .credentials import hashed
from .database import Database
from .errors import found
from .learners import find_or_create
from .names import NameTaken, clean_name, look_alike, name_key, name_order
from .quotas import CLASSES_JOINED


class Member(NamedTuple):
    id: int
    learner_id: int
    name: str
    joined_at: datetime
    class_id: int
    class_name: str
    admitted_at: datetime | None  # to the exams that had opened before they joined
    held_at: datetime | None  # see `hold`


_M = t.members
MEMBERS = select(
    *_M.c["id", "learner_id", "name", "joined_at", "class_id", "admitted_at", "held_at"],
    t.classes.c.name.label("class_name"),
).join_from(_M, t.classes)
_OF_LEARNER = MEMBERS.where(_M.c.learner_id == bindparam("learner_id")).order_by(_M.c.id.desc())
_ID, _LEARNER_ID, _JOINED_AT = (cast(column, Text) for column in _M.c["id", "learner_id", "joined_at"])
_ADMITTED_AT, _HELD_AT = (
    cast(func.coalesce(each, literal_column("0")), Text) for each in _M.c["admitted_at", "held_at"]
)
_LINE = _ID + " " + _LEARNER_ID + " " + _JOINED_AT + " " + _ADMITTED_AT + " " + _HELD_AT + " " + _M.c.name
# As one text, so that a poll pays little for a class that has not changed. No name holds a line break.
_ROSTER = select(func.aggregate_strings(_LINE, "\n")).where(_M.c.class_id == t.classes.c.id).scalar_subquery()
_OF_CLASS = select(t.classes.c.id, t.classes.c.name, _ROSTER.label("lines")).where(
    t.classes.c.id == bindparam("class_id")
)


def join(db: Database, token: str, code: str, name: str, address: str = "") -> Member:
    """Puts the browser's learner into the class, creating them if need be. A member stays as they are.

    Raises `NotFound` for the code, `BadName`, `NameTaken` or `OverLimit`, and has then created nothing.
    """
    with db.write(lock=hashed(token)) as connection:
        class_id = found(connection.scalar(select(t.classes.c.id).where(has_code(code))))
        learner = find_or_create(connection, token, address)
        mine = MEMBERS.where(_M.c.class_id == class_id, _M.c.learner_id == learner.id)
        if connection.execute(mine).first() is None:
            CLASSES_JOINED.spend(connection, learner.id)
            values = _free_name(connection, class_id, learner.id, name)
            connection.execute(
                insert(_M).values(class_id=class_id, learner_id=learner.id, joined_at=now(), **values)
            )
        return Member(**connection.execute(mine).one()._mapping)


def of_learner(db: Database, learner_id: int) -> list[Member]:
    """The learner's classes, the last joined first."""
    return [Member(**row._mapping) for row in db.rows(_OF_LEARNER, learner_id=learner_id)]


def learner_of(db: Database, member_id: int) -> int | None:
    """The id of the member's learner, or None if they are no longer in their class."""
    return next((row.learner_id for row in db.rows(select(_M.c.learner_id).filter_by(id=member_id))), None)


def of_class(db: Database, teacher_id: int, class_id: int) -> list[Member]:
    """The members of the teacher's class, sorted by name."""
    with db.read() as connection:
        own_class(connection, teacher_id, class_id)
        return roster(connection, class_id)


def get(db: Database, teacher_id: int, member_id: int) -> Member:
    with db.read() as connection:
        return own_member(connection, teacher_id, member_id)


def rename(db: Database, teacher_id: int, member_id: int, name: str) -> Member:
    """Gives the member another name. Raises `BadName` or `NameTaken`."""
    with db.write() as connection:
        member = own_member(connection, teacher_id, member_id)
        values = _free_name(connection, member.class_id, member.learner_id, name)
        connection.execute(update(_M).where(_M.c.id == member_id).values(values))
        return member._replace(name=values["name"])


def remove(db: Database, teacher_id: int, member_id: int) -> Member:
    """Takes the learner out of the class and its results. Their answers return if they join again."""
    with db.write() as connection:
        member = own_member(connection, teacher_id, member_id)
        connection.execute(delete(_M).where(_M.c.id == member_id))
        return member


def admit(db: Database, teacher_id: int, class_id: int, member_ids: Collection[int]) -> None:
    """Lets these members into the exams that had opened before they joined or were held."""
    with db.write() as connection:
        own_class(connection, teacher_id, class_id)
        present = connection.scalars(select(_M.c.id).filter_by(class_id=class_id))
        chosen = update(_M).where(_M.c.id.in_([each for each in present if each in member_ids]))
        connection.execute(chosen.where(_M.c.admitted_at.is_(None)).values(admitted_at=now()))
        connection.execute(chosen.values(held_at=None))


def hold(db: Database, learner_id: int, exam: Assignment, since: datetime) -> bool:
    """Has the member wait for the teacher, unless the teacher has let them in since then."""
    unchecked = _M.c.admitted_at.is_(None) | (_M.c.admitted_at < max(since, exam.created_at))
    member = update(_M).where(unchecked).filter_by(learner_id=learner_id, class_id=exam.class_id)
    with db.write() as connection:
        return connection.scalar(member.values(held_at=now()).returning(_M.c.id)) is not None


def roster(connection: Connection, class_id: int) -> list[Member]:
    """The class's members, sorted by name."""
    row = found(connection.execute(_OF_CLASS, {"class_id": class_id}).first())
    return list(_by_name(row.id, row.name, row.lines))


# The key is the whole roster, so nothing here can go stale. A member takes less than a kilobyte.
@cached(LRUCache(8 * 2**20, getsizeof=lambda members: 1024 * (len(members) + 1)), lock=Lock())
def _by_name(class_id: int, class_name: str, lines: str | None) -> tuple[Member, ...]:
    fields = (line.split(" ", 5) for line in lines.split("\n")) if lines else ()
    members = (
        Member(
            int(id_),
            int(learner_id),
            name,
            moment(int(joined_at)),
            class_id,
            class_name,
            *(None if each == "0" else moment(int(each)) for each in (admitted_at, held_at)),
        )
        for id_, learner_id, joined_at, admitted_at, held_at, name in fields
    )
    # Sorted here, because the two databases collate differently.
    return tuple(sorted(members, key=lambda member: (name_order(member.name), member.name, member.id)))


def own_member(connection: Connection, teacher_id: int, member_id: int) -> Member:
    """The member of one of the teacher's classes. Raises `NotFound` for anybody else."""
    query = MEMBERS.where(_M.c.id == member_id, t.classes.c.teacher_id == teacher_id)
    return Member(**found(connection.execute(query).first())._mapping)


def _free_name(connection: Connection, class_id: int, learner_id: int, typed: str) -> dict[str, str]:
    name = clean_name(typed)
    lock_class(connection, class_id)  # two people may send the same name at once
    others = select(_M.c.name).where(_M.c.class_id == class_id, _M.c.learner_id != learner_id)
    if taken := next((other for other in connection.scalars(others).all() if look_alike(name, other)), None):
        raise NameTaken(
            msg(
                "Someone in this class is already called {name}. Add an initial or pick another name.",
                name=taken,
            )
        )
    return {"name": name, "name_key": name_key(name)}
