"""Teachers' accounts, and the one-time invitations that create them."""

from datetime import timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, delete, exists, insert, select, update

from webapp.i18n import msg

from . import tables as t
from .columns import now
from .credentials import hash_password, hashed, matches, new_token
from .database import Database
from .errors import NotFound, found
from .names import NameTaken, clean_name, look_alike, name_key, name_order

INVITATION_LIFE = timedelta(days=7)


class Teacher(NamedTuple):
    id: int
    name: str
    session_stamp: str  # keep it in the session beside the id; a new password changes it


_COLUMNS = (t.teachers.c.id, t.teachers.c.name, t.teachers.c.session_stamp)
_ANY_TEACHER = select(t.teachers.c.id).limit(1)


def any_exist(db: Database) -> bool:
    return db.first(_ANY_TEACHER) is not None


def names(db: Database) -> list[str]:
    return sorted((row.name for row in db.rows(select(t.teachers.c.name))), key=name_order)


def first_invitation(db: Database) -> str | None:
    """The token for the link printed at start, or None once there is a teacher.

    Each start makes its own. They all work, on every server, until one of them is used.
    """
    with db.write(lock="teachers") as connection:
        return None if connection.scalar(_ANY_TEACHER) else _new_invitation(connection, None)


def invite(db: Database, teacher_id: int) -> str:
    """A token with which one more teacher can sign up, within `INVITATION_LIFE`."""
    with db.write() as connection:
        return _new_invitation(connection, teacher_id)


def is_invited(db: Database, token: str) -> bool:
    """Whether the invitation is still open. Asking does not use it up."""
    with db.read() as connection:
        return _is_invited(connection, token)


def sign_up(db: Database, token: str, name: str, password: str) -> Teacher:
    """Uses the invitation up; raises `NotFound` if it is unknown, used or expired.

    After `BadName`, `NameTaken` or `WeakPassword` the invitation still works.
    """
    name, password_hash = clean_name(name), hash_password(password)
    with db.write(lock="teachers") as connection:
        if not _is_invited(connection, token):
            raise NotFound
        if any(look_alike(name, other) for other in connection.scalars(select(t.teachers.c.name)).all()):
            raise NameTaken(msg("There is already a teacher called {name}. Pick another name.", name=name))
        used = (t.invitations.c.token_hash == hashed(token)) | t.invitations.c.invited_by.is_(None)
        connection.execute(delete(t.invitations).where(used))
        created = insert(t.teachers).values(
            name=name,
            name_key=name_key(name),
            password_hash=password_hash,
            session_stamp=new_token(),
            created_at=now(),
        )
        return _teacher(connection.execute(created.returning(*_COLUMNS)).one())


def log_in(db: Database, name: str, password: str) -> Teacher | None:
    row = _account(db, name)
    right = matches(row.password_hash if row else None, password)
    return _teacher(row) if row and right else None


def in_session(db: Database, teacher_id: int, session_stamp: str, session_id: str) -> Teacher | None:
    """The session's teacher, or None once their password has changed or the session was ended."""
    ended = exists().where(t.sign_outs.c.session_hash == hashed(session_id))
    query = select(*_COLUMNS).where(
        t.teachers.c.id == teacher_id, t.teachers.c.session_stamp == session_stamp
    )
    row = db.first(query.where(~ended))
    return _teacher(row) if row else None


def end_session(db: Database, session_id: str, life: timedelta) -> None:
    """Marks the session as ended for `life`, by when it has run out anyway."""
    ended, session_hash = t.sign_outs, hashed(session_id)
    with db.write(lock=session_hash) as connection:
        connection.execute(
            delete(ended).where((ended.c.expires_at <= now()) | (ended.c.session_hash == session_hash))
        )
        connection.execute(insert(ended).values(session_hash=session_hash, expires_at=now() + life))


def named(db: Database, name: str) -> Teacher | None:
    row = _account(db, name)
    return _teacher(row) if row else None


def set_password(db: Database, teacher_id: int, password: str) -> Teacher:
    """Ends the teacher's sessions and open invitations, and returns the new stamp. Raises `WeakPassword`."""
    change = update(t.teachers).where(t.teachers.c.id == teacher_id)
    change = change.values(password_hash=hash_password(password), session_stamp=new_token())
    with db.write() as connection:
        connection.execute(delete(t.invitations).where(t.invitations.c.invited_by == teacher_id))
        return _teacher(found(connection.execute(change.returning(*_COLUMNS)).first()))


def _teacher(row: Row[*tuple[Any, ...]]) -> Teacher:
    return Teacher(row.id, row.name, row.session_stamp)


def _account(db: Database, name: str) -> Row[*tuple[Any, ...]] | None:
    """Of several accounts with the name's key, the one that is spelt as typed, or else the oldest."""
    query = select(t.teachers.c.password_hash, *_COLUMNS).filter_by(name_key=name_key(name))
    alike = db.rows(query.order_by(t.teachers.c.id))
    return min(alike, key=lambda row: row.name.casefold() != name.strip().casefold(), default=None)


def _new_invitation(connection: Connection, invited_by: int | None) -> str:
    token = new_token()
    connection.execute(delete(t.invitations).where(t.invitations.c.expires_at <= now()))
    values = {"token_hash": hashed(token), "invited_by": invited_by, "expires_at": now() + INVITATION_LIFE}
    connection.execute(insert(t.invitations), values)
    return token


def _is_invited(connection: Connection, token: str) -> bool:
    valid = exists().where(t.invitations.c.token_hash == hashed(token), t.invitations.c.expires_at > now())
    return bool(connection.scalar(select(valid)))
