"""How SQLite and PostgreSQL are connected to. Both drivers run in autocommit; `Database.write` says BEGIN."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url

from .errors import StoreError

WAIT_SECONDS = 5

_POOL = {"pool_size": 8, "max_overflow": 8, "pool_timeout": WAIT_SECONDS, "pool_use_lifo": True}
# A small page cache (in kB): every other connection's write empties it, but its memory stays taken.
_PRAGMAS = ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON", "cache_size = -256")
_NETWORK = {"connect_timeout": str(WAIT_SECONDS), "tcp_user_timeout": "10000", "keepalives_idle": "10"}


def is_sqlite(database: Engine | Connection) -> bool:
    return database.dialect.name == "sqlite"


def is_missing_parent(error: Exception) -> bool:
    """Whether a foreign key failed, as when a learner is deleted while their answer is on its way."""
    cause = getattr(error, "orig", None)
    return (
        getattr(cause, "sqlstate", None) == "23503"
        or getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY
    )


def is_busy(error: Exception) -> bool:
    """Whether waiting for a lock or for a connection timed out."""
    cause = getattr(error, "orig", None)
    # SQLite's extended codes, such as the one for a recovery after a restart, keep the plain one in a byte.
    return (
        isinstance(error, exc.TimeoutError)
        or getattr(cause, "sqlstate", None) == "55P03"
        or getattr(cause, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
    )


def sqlite_engine(path: Path, read_only: bool = False) -> Engine:
    if sqlite3.sqlite_version_info < (3, 35):  # for RETURNING
        raise StoreError(
            f"Makimodoshi needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}. "
            "Install a newer Python or system."
        )

    def connect() -> sqlite3.Connection:
        address = f"{path.absolute().as_uri()}?mode={'ro' if read_only else 'rw'}"
        connection = sqlite3.connect(
            address, uri=True, timeout=WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        return connection

    return create_engine(
        URL.create("sqlite", database=str(path)), creator=connect, hide_parameters=True, **_POOL
    )


def use_write_ahead_log(path: Path) -> None:
    deadline = time.monotonic() + WAIT_SECONDS
    with closing(sqlite3.connect(path, timeout=WAIT_SECONDS)) as connection:
        while True:
            try:
                connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                # When two servers switch at once, SQLite fails one of them without waiting.
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)


def postgres_engine(url: str) -> Engine:
    address = _postgres_url(url)
    network = {key: value for key, value in _NETWORK.items() if key not in address.query}
    try:
        engine = create_engine(
            address,
            connect_args={"autocommit": True, "client_encoding": "utf8", **network},
            pool_pre_ping=True,
            hide_parameters=True,
            **_POOL,
        )
    except ImportError:
        raise StoreError("PostgreSQL needs its driver: install makimodoshi[postgres].") from None

    @event.listens_for(engine, "connect")
    def limit_waiting(connection: Any, _record: object) -> None:
        connection.execute(f"SET lock_timeout = '{WAIT_SECONDS}s'")

    return engine


def _postgres_url(url: str) -> URL:
    # The message never quotes the URL: in one that does not parse, the password could be anywhere.
    malformed = StoreError(
        "MAKIMODOSHI_DATABASE_URL must look like postgresql://user:password@host/database, "
        "with an @ in the password written as %40."
    )
    try:
        address = make_url(url)
    except (exc.ArgumentError, ValueError):
        raise malformed from None
    if address.get_backend_name() not in ("postgres", "postgresql") or "@" in (address.host or ""):
        raise malformed
    return address.set(drivername="postgresql+psycopg")


def describe(engine: Engine) -> str:
    """Where the database is, without its password."""
    url = engine.url
    if is_sqlite(engine):
        return str(url.database)
    return URL.create("postgresql", host=url.host, port=url.port, database=url.database).render_as_string()
