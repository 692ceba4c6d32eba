"""A teacher's classes, and the codes by which learners find them."""

import secrets
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, func, insert, select, update
from sqlalchemy import delete as delete_from

from . import tables as t
from .columns import now
from .database import Database
from .errors import found
from .names import MAX_CLASS_NAME, clean_name, name_key

CODE_LETTERS = "ACDEFGHJKMNPQRTUVWXY34679"  # none that reads as another: 0 O, 1 I L, 2 Z, 5 S, 8 B
CODE_LENGTH = 6


class Class(NamedTuple):
    id: int
    name: str
    code: str
    created_at: datetime
    size: int


_C = t.classes
_SIZE = select(func.count()).where(t.members.c.class_id == _C.c.id).scalar_subquery()
_CLASSES = select(_C.c.id, _C.c.name, _C.c.code, _C.c.created_at, _SIZE.label("size"))
_OWN = _CLASSES.where(_C.c.id == bindparam("class_id"), _C.c.teacher_id == bindparam("teacher_id"))


def create(db: Database, teacher_id: int, name: str) -> Class:
    """A new class with a code of its own. Raises `BadName`."""
    name = clean_name(name, MAX_CLASS_NAME)
    with db.write(lock="class codes") as connection:
        code = _new_code()
        while connection.scalar(select(_C.c.id).where(has_code(code))):
            code = _new_code()
        created = insert(_C).values(teacher_id=teacher_id, name=name, code=code, created_at=now())
        return own_class(connection, teacher_id, connection.execute(created.returning(_C.c.id)).scalar_one())


def get(db: Database, teacher_id: int, class_id: int) -> Class:
    with db.read() as connection:
        return own_class(connection, teacher_id, class_id)


def of_teacher(db: Database, teacher_id: int) -> list[Class]:
    """The teacher's classes, newest first."""
    query = _CLASSES.where(_C.c.teacher_id == teacher_id).order_by(_C.c.id.desc())
    return [Class(**row._mapping) for row in db.rows(query)]


def with_code(db: Database, code: str) -> Class | None:
    """The class that a learner is about to join."""
    row = db.first(_CLASSES.where(has_code(code)))
    return Class(**row._mapping) if row else None


def code_of(db: Database, class_id: int) -> str:
    """The class's code, for a caller who knows the viewer to be a member."""
    return str(found(db.first(select(_C.c.code).where(_C.c.id == class_id))).code)


def rename(db: Database, teacher_id: int, class_id: int, name: str) -> None:
    """Gives the class another name. Raises `BadName`."""
    with db.write() as connection:
        own_class(connection, teacher_id, class_id)
        connection.execute(
            update(_C).where(_C.c.id == class_id).values(name=clean_name(name, MAX_CLASS_NAME))
        )


def delete(db: Database, teacher_id: int, class_id: int) -> None:
    """Deletes the class with its names and its exams, for good. Runs outside exams are the learners' own."""
    with db.write() as connection:
        own_class(connection, teacher_id, class_id)
        connection.execute(delete_from(_C).where(_C.c.id == class_id))


def own_class(connection: Connection, teacher_id: int, class_id: int) -> Class:
    """The teacher's class. Raises `NotFound` for anybody else's."""
    row = found(connection.execute(_OWN, {"teacher_id": teacher_id, "class_id": class_id}).first())
    return Class(**row._mapping)


def has_code(typed: str) -> ColumnElement[bool]:
    """Matches the class with this code, whatever its letter case, spaces and hyphens."""
    return _C.c.code == name_key(typed).replace("-", "").upper()


def _new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def lock_class(connection: Connection, class_id: int) -> None:
    """Makes other transactions that lock this class wait."""
    connection.execute(
        select(t.classes.c.id).where(t.classes.c.id == class_id).with_for_update(key_share=True)
    )
