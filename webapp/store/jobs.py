"""How far long work has come and how it ended, for whichever server is asked about it."""

from datetime import timedelta
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from webapp.i18n import LANGUAGES, Localized, Text, msg

from . import tables as t
from .columns import now
from .database import Database

# A running job reports every second. After this long without a word, its server is taken to be gone.
SILENCE = timedelta(seconds=20)
BROKEN_OFF = msg("The server stopped before it had finished. Please try again.")
_LIFE = timedelta(days=1)

_J = t.jobs


class JobStatus(NamedTuple):
    state: Literal["running", "done", "failed"]
    done: int = 0
    total: int | None = None
    failure: Text | None = None


def begin(db: Database, key: str) -> bool:
    """Begins a job, which the caller must `advance` and `end`, or returns False if it is running already."""
    with db.write(lock=f"job {key}") as connection:
        if (job := _get(connection, key)) and job.state == "running":
            return False
        connection.execute(delete(_J).where((_J.c.key == key) | (_J.c.reported_at < now() - _LIFE)))
        connection.execute(insert(_J).values(key=key, state="running", done=0, failure={}, reported_at=now()))
        return True


def advance(db: Database, key: str, done: int, total: int | None) -> None:
    _report(db, key, done=done, total=total)


def end(db: Database, key: str, failure: Text | None = None) -> None:
    worded = {language: failure.render(language) for language in LANGUAGES} if failure else {}
    _report(db, key, state="failed" if failure else "done", failure=worded)


def dismiss_failure(db: Database, key: str) -> None:
    with db.write(lock=f"job {key}") as connection:
        if (job := _get(connection, key)) and job.failure:
            connection.execute(delete(_J).where(_J.c.key == key))


def get(db: Database, key: str) -> JobStatus | None:
    with db.read() as connection:
        return _get(connection, key)


def _get(connection: Connection, key: str) -> JobStatus | None:
    row = connection.execute(select(_J).where(_J.c.key == key)).first()
    if row is None:
        return None
    if row.state == "running" and row.reported_at < now() - SILENCE:
        return JobStatus("failed", row.done, row.total, BROKEN_OFF)
    return JobStatus(row.state, row.done, row.total, Localized(**row.failure) if row.failure else None)


def _report(db: Database, key: str, **values: object) -> None:
    with db.write() as connection:
        connection.execute(update(_J).where(_J.c.key == key).values(reported_at=now(), **values))
