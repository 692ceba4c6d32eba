"""Counts towards limits. Each starts with the first thing counted, and runs out after a fixed time."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, Executable, bindparam, case, delete, select
from sqlalchemy.dialects import postgresql, sqlite

from . import tables as t
from .columns import now


class Count(NamedTuple):
    tries: int
    ends_at: datetime


_C = t.counts
_RUN_OUT = _C.c.ends_at <= bindparam("now")
# Waiting for a row that another transaction is starting anew could end in a deadlock.
_SWEEP = delete(_C).where(_C.c.key.in_(select(_C.c.key).where(_RUN_OUT).with_for_update(skip_locked=True)))


def _adding(new: sqlite.Insert | postgresql.Insert) -> Executable:
    raised = {
        "tries": case((_RUN_OUT, 0), else_=_C.c.tries) + new.excluded.tries,
        "ends_at": case((_RUN_OUT, new.excluded.ends_at), else_=_C.c.ends_at),
    }
    return new.on_conflict_do_update(index_elements=[_C.c.key], set_=raised).returning(*_C.c[Count._fields])


_ADD = {"sqlite": _adding(sqlite.insert(_C)), "postgresql": _adding(postgresql.insert(_C))}


def count(connection: Connection, key: str, lasting: timedelta, amount: int = 1) -> Count:
    """Within the store: adds to a count. Other transactions on the same key wait for this one."""
    moment = now()
    values = {"key": key, "tries": amount, "ends_at": moment + lasting, "now": moment}
    counted = Count(*connection.execute(_ADD[connection.dialect.name], values).one())
    if counted.tries == amount:
        connection.execute(_SWEEP, {"now": moment})
    return counted
