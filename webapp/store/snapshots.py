"""The backup file: a SQLite database, compressed with gzip, whose checksum also shows any damage."""

import gzip
import os
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile, mkstemp

from sqlalchemy import Connection, MetaData, insert, select

from . import schema
from .database import Database
from .engines import describe, is_sqlite, sqlite_engine
from .errors import StoreError

_GZIP = b"\x1f\x8b"
_SQLITE = b"SQLite format 3\0"


def write_snapshot(db: Database, file: Path) -> None:
    """Saves one moment of the database, at whatever revision it has. `file` appears whole or not at all."""
    with _scratch(file.parent) as plain, plain.open("rb") as rows, TemporaryFile(dir=file.parent) as packed:
        if is_sqlite(db.engine):
            _copy_sqlite(db, plain)
        else:
            _copy_postgres(db, plain)
        with gzip.GzipFile("", "wb", compresslevel=6, fileobj=packed) as compressor:
            shutil.copyfileobj(rows, compressor)
        packed.seek(0)
        with _scratch(file.parent) as whole:
            with whole.open("wb") as target:
                shutil.copyfileobj(packed, target)
                target.flush()
                os.fsync(target.fileno())
            whole.replace(file)


@contextmanager
def read_snapshot(file: Path) -> Iterator[Database]:
    """A checked scratch copy of a backup or of a plain SQLite database, migrated to this release."""
    with TemporaryDirectory(prefix="makimodoshi-") as folder:
        plain = Path(folder, "plain")
        try:
            _unpack(file, plain)
            _check_pages(plain)
        except (EOFError, zlib.error, gzip.BadGzipFile, sqlite3.DatabaseError) as error:
            raise StoreError(f"{file} is damaged or incomplete. Nothing was changed.") from error
        with closing(Database(sqlite_engine(plain))) as copy:
            with copy.read() as connection:
                if schema.revision_of(connection, str(file)) is None:
                    raise _no_backup(file)
            schema.migrate(copy, str(file))
            yield copy


def copy_rows(source: Connection, target: Connection) -> None:
    """Copies every row between two databases of the same revision, which need not be the latest."""
    reflected = MetaData()
    reflected.reflect(target)
    for table in reflected.sorted_tables:
        if table.name != "alembic_version":
            with source.execute(select(table).execution_options(yield_per=500)) as rows:
                for batch in rows.mappings().partitions():
                    target.execute(insert(table), [dict(row) for row in batch])


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    """An empty file that only its owner can read."""
    descriptor, name = mkstemp(prefix=".makimodoshi-", dir=folder)
    os.close(descriptor)
    try:
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def _nameless(plain: Path) -> Iterator[Connection]:
    """A connection to the file, whose name is gone before any data gets in. So a kill leaves no copy."""
    with closing(Database(sqlite_engine(plain))) as copy, copy.read() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode = OFF")
        with suppress(PermissionError):  # Windows cannot delete an open file
            plain.unlink()
        yield connection


def _copy_sqlite(db: Database, plain: Path) -> None:
    with db.read() as source, _nameless(plain) as target:
        source.connection.backup(target.connection.driver_connection)


def _copy_postgres(db: Database, plain: Path) -> None:
    with db.read() as source:
        source.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        with closing(Database(sqlite_engine(plain))) as empty:
            schema.migrate(empty, "The backup", to=schema.revision_of(source, describe(db.engine)))
        with _nameless(plain) as target:
            target.exec_driver_sql("BEGIN")
            copy_rows(source, target)
            target.commit()


def _unpack(file: Path, plain: Path) -> None:
    with file.open("rb") as raw, plain.open("wb") as target:
        source = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(_GZIP) else raw
        if source.read(len(_SQLITE)) != _SQLITE:
            raise _no_backup(file)
        target.write(_SQLITE)
        shutil.copyfileobj(source, target)


def _check_pages(plain: Path) -> None:
    with closing(sqlite3.connect(plain)) as connection:
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok" or connection.execute("PRAGMA foreign_key_check").fetchone():
            raise sqlite3.DatabaseError(verdict)


def _no_backup(file: Path) -> StoreError:
    return StoreError(f"{file} is not a Makimodoshi backup. Nothing was changed.")
