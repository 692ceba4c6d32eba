"""Learners have no account: whoever holds one of a learner's tokens is that learner.

A browser gets a token from `new_token` with its first page. Nothing is stored until `ensure` sees it.
"""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, union, update

from . import tables as t
from .columns import now
from .credentials import hashed
from .database import Database
from .errors import found
from .quotas import ARRIVALS


class Learner(NamedTuple):
    id: int
    rules: str | None  # the rule set picked for practice


BY_TOKEN = (
    select(t.learners.c.id, t.learners.c.rules)
    .join(t.learner_tokens)
    .where(t.learner_tokens.c.token_hash == bindparam("token_hash"))
)
_LOCK = select(t.learners.c.id).where(t.learners.c.id == bindparam("learner_id")).with_for_update()


def find(db: Database, token: str) -> Learner | None:
    """The learner who holds this token, if there is one."""
    with db.read() as connection:
        return holder(connection, token)


def ensure(db: Database, token: str, address: str = "") -> Learner:
    """The token's learner, created if need be. Call it just before a first write; a double tap makes one.

    Raises `OverLimit` if the network `address` has brought too many.
    """
    learner = find(db, token)
    if learner:
        return learner
    with db.write(lock=hashed(token)) as connection:
        return find_or_create(connection, token, address)


def prefer_rules(db: Database, learner_id: int, rules: str) -> None:
    with db.write() as connection:
        connection.execute(update(t.learners).where(t.learners.c.id == learner_id).values(rules=rules))


def keep_format(db: Database, learner_id: int, rules: str) -> None:
    """Notes the format that the learner plays, for the next device that they come to."""
    with db.write() as connection:
        connection.execute(update(t.learners).where(t.learners.c.id == learner_id).values(own_format=rules))


def kept_format(db: Database, learner_id: int) -> str | None:
    row = db.first(select(t.learners.c.own_format).where(t.learners.c.id == learner_id))
    return row.own_format if row else None


def last_answered(db: Database, learner_id: int) -> datetime | None:
    """When the learner last answered anything."""
    in_sets = select(func.max(t.answers.c.answered_at)).join(t.attempts).filter_by(learner_id=learner_id)
    in_practice = select(func.max(t.practice_answers.c.answered_at)).filter_by(learner_id=learner_id)
    with db.read() as connection:
        return max(filter(None, map(connection.scalar, (in_sets, in_practice))), default=None)


def erase(db: Database, learner_id: int) -> None:
    """Deletes the learner with every answer, link and place in a class.

    An exam that they had begun counts them, without a name, so that its teacher knows to expect them back.
    """
    exams = t.assignments
    started = select(t.clocks.c.exam_id).where(t.clocks.c.running_since.is_not(None))
    traces = (started, select(t.attempts.c.exam_id), select(t.exam_moves.c.exam_id))
    begun = union(*(each.filter_by(learner_id=learner_id) for each in traces))
    with db.write() as connection:
        counted = update(exams).values(erased_sittings=exams.c.erased_sittings + 1)
        connection.execute(counted.where(exams.c.id.in_(begun)))
        connection.execute(delete(t.learners).where(t.learners.c.id == learner_id))


def find_or_create(connection: Connection, token: str, address: str) -> Learner:
    """Does the work of `ensure` in the caller's transaction, whose lock must keep a double tap out."""
    learner = holder(connection, token)
    if learner is None:
        ARRIVALS.spend(connection, address)
        created = connection.execute(insert(t.learners).values(created_at=now()).returning(t.learners.c.id))
        learner = Learner(created.scalar_one(), None)
        add_token(connection, learner.id, token)
    return learner


def add_token(connection: Connection, learner_id: int, token: str) -> str:
    """Gives the learner this token, and returns it."""
    connection.execute(insert(t.learner_tokens).values(token_hash=hashed(token), learner_id=learner_id))
    return token


def lock_learner(connection: Connection, learner_id: int) -> None:
    """Makes other transactions on this learner wait. Raises `NotFound`."""
    found(connection.scalar(_LOCK, {"learner_id": learner_id}))


def holder(connection: Connection, token: str) -> Learner | None:
    """Does the work of `find` on the caller's connection."""
    row = connection.execute(BY_TOKEN, {"token_hash": hashed(token)}).first()
    return Learner(row.id, row.rules) if row else None
