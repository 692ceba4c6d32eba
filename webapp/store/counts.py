"""Counts that all servers share. Each starts with the first thing counted, and runs out after a set time."""

from datetime import datetime, timedelta
from typing import NamedTuple

from limits.storage import Storage
from sqlalchemy import Connection, Executable, bindparam, case, delete, select
from sqlalchemy.dialects import postgresql, sqlite

from . import tables as t
from .columns import now
from .database import Database
from .errors import StoreUnavailable


class Count(NamedTuple):
    tries: int
    ends_at: datetime


_C = t.counts
_RUN_OUT = _C.c.ends_at <= bindparam("now")
# Waiting for a row that another transaction is starting anew could end in a deadlock.
_SWEEP = delete(_C).where(_C.c.key.in_(select(_C.c.key).where(_RUN_OUT).with_for_update(skip_locked=True)))
_WINDOW = select(_C.c.tries, _C.c.ends_at).where(
    _C.c.key == bindparam("key"), _C.c.ends_at > bindparam("now")
)


def _adding(new: sqlite.Insert | postgresql.Insert) -> Executable:
    raised = {
        "tries": case((_RUN_OUT, 0), else_=_C.c.tries) + new.excluded.tries,
        "ends_at": case((_RUN_OUT, new.excluded.ends_at), else_=_C.c.ends_at),
    }
    return new.on_conflict_do_update(index_elements=[_C.c.key], set_=raised).returning(*_C.c[Count._fields])


_ADD = {"sqlite": _adding(sqlite.insert(_C)), "postgresql": _adding(postgresql.insert(_C))}


def count(connection: Connection, key: str, lasting: timedelta, amount: int = 1) -> Count:
    """Adds to a count. Other transactions on the same key wait for this one."""
    moment = now()
    values = {"key": key, "tries": amount, "ends_at": moment + lasting, "now": moment}
    counted = Count(*connection.execute(_ADD[connection.dialect.name], values).one())
    if counted.tries == amount:
        connection.execute(_SWEEP, {"now": moment})
    return counted


class GuessCounts(Storage):
    """The counts of wrong guesses, as a storage for the library `limits`."""

    STORAGE_SCHEME = None

    def __init__(self, db: Database) -> None:
        super().__init__(wrap_exceptions=True)
        self._db = db

    @property
    def base_exceptions(self) -> type[Exception]:
        return StoreUnavailable

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        with self._db.write() as connection:
            return count(connection, key, timedelta(seconds=expiry), amount).tries

    def get(self, key: str) -> int:
        row = self._db.first(_WINDOW, key=key, now=now())
        return row.tries if row else 0

    def get_expiry(self, key: str) -> float:
        row = self._db.first(_WINDOW, key=key, now=now())
        return (row.ends_at if row else now()).timestamp()

    def check(self) -> bool:
        self._db.ping()
        return True

    def reset(self) -> int:
        with self._db.write() as connection:
            return connection.execute(delete(_C)).rowcount

    def clear(self, key: str) -> None:
        with self._db.write() as connection:
            connection.execute(delete(_C).where(_C.c.key == key))
