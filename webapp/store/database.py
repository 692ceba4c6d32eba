"""An open database: its connections and transactions."""

import secrets
import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from operator import attrgetter
from typing import Any

from cachetools import TTLCache, cachedmethod
from sqlalchemy import Connection, Engine, Executable, Row, exc, func, insert, select

from . import tables as t
from .engines import WAIT_SECONDS, is_busy, is_missing_parent, is_sqlite
from .errors import NotFound, StoreBusy, StoreUnavailable, cause_of

_MISTAKES = (exc.IntegrityError, exc.ProgrammingError, exc.DataError)
_BYTES = {
    "sqlite": "SELECT (page_count - freelist_count) * page_size "
    "FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
    "postgresql": "SELECT pg_database_size(current_database())",
}
_SIZE_SECONDS = 5


class Database:
    """The database that all threads of a process share. Open it after forking, not before.

    `rows`, `first`, `read` and `write` are for the modules of this package.
    """

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._sqlite = is_sqlite(engine)
        self._writer = threading.Lock()
        self._commits = 0
        self._size: TTLCache[object, float] = TTLCache(1, _SIZE_SECONDS)
        self._size_lock = threading.Lock()

    def close(self) -> None:
        self.engine.dispose()

    def ping(self) -> None:
        """Raises `StoreUnavailable` unless the tables can be read."""
        self.first(select(t.settings.c.name).limit(1))

    @cachedmethod(attrgetter("_size"), lock=attrgetter("_size_lock"))
    def megabytes(self) -> float:
        """What the data took a few seconds ago. SQLite's free pages do not count."""
        with self.read() as connection:
            return float(connection.exec_driver_sql(_BYTES[connection.dialect.name]).scalar_one()) / 1e6

    def secret_key(self) -> str:
        """The key that every server signs with, generated on first use."""
        stored = select(t.settings.c.value).where(t.settings.c.name == "secret_key")
        with self.write(lock="secret key") as connection:
            key: str | None = connection.scalar(stored)
            if key is None:
                key = secrets.token_hex(32)
                connection.execute(insert(t.settings).values(name="secret_key", value=key))
            return key

    def rows(self, query: Executable, **values: Any) -> Sequence[Row[Any]]:
        """The rows of one query, with `values` for its named parameters."""
        with self.read() as connection:
            return connection.execute(query, values).all()

    def first(self, query: Executable, **values: Any) -> Row[Any] | None:
        """The first row of one query, if it has any."""
        with self.read() as connection:
            return connection.execute(query, values).first()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A connection outside any transaction: each statement sees what is committed by then."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except (exc.DBAPIError, exc.TimeoutError) as error:
            if is_missing_parent(error):
                raise NotFound from error
            if isinstance(error, _MISTAKES):
                raise
            raise (StoreBusy if is_busy(error) else StoreUnavailable)(cause_of(error)) from error

    @contextmanager
    def write(self, lock: str | None = None) -> Iterator[Connection]:
        """A transaction. Those that name the same `lock` run one after the other, across all servers."""
        if self._sqlite:
            self._wait_to_write()
        try:
            with self.read() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if self._sqlite else "BEGIN")
                if lock and not self._sqlite:
                    connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(lock.encode()))))
                yield connection
                connection.commit()
                self._commits += 1
        finally:
            if self._sqlite:
                self._writer.release()

    def _wait_to_write(self) -> None:
        """SQLite takes one writer at a time, and its busy handler polls; a lock hands over at once.

        On an overloaded machine the line is slow, so only one that stands still is given up.
        """
        commits = None
        while commits != self._commits:
            commits = self._commits
            if self._writer.acquire(timeout=WAIT_SECONDS):
                return
        raise StoreBusy("database is locked")
