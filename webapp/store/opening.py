"""Opening the database on start, with one clear line for whatever stands in the way."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from sqlalchemy import exc

from . import schema
from .columns import now
from .database import Database
from .engines import describe, postgres_engine, sqlite_engine, use_write_ahead_log
from .errors import StoreError, StoreUnavailable, cause_of
from .snapshots import write_snapshot

FILE_NAME = "makimodoshi.sqlite3"


def open_database(data_dir: Path, url: str | None) -> Database:
    """PostgreSQL at `url`, or else SQLite in `data_dir`, created or migrated. Raises `StoreError`."""
    path = data_dir / FILE_NAME
    db = Database(postgres_engine(url) if url else sqlite_engine(path))

    def back_up(revision: str) -> None:
        write_snapshot(db, data_dir / f"before-upgrade-{revision}-{now():%Y%m%d-%H%M%S}.backup")

    with _explained(db):
        if not url:
            _prepare_file(path)
        schema.migrate(db, describe(db.engine), before_change=None if url else back_up)
    return db


def open_existing(data_dir: Path, url: str | None) -> Database:
    """The database as it is, neither created nor migrated. Raises `StoreError`."""
    path = data_dir / FILE_NAME
    db = Database(postgres_engine(url) if url else sqlite_engine(path))
    with _explained(db):
        revision = _revision(db) if url else _file_revision(path)
        if revision is None:
            raise StoreError(
                f"There is no Makimodoshi data at {describe(db.engine)}. "
                "Check --data and MAKIMODOSHI_DATABASE_URL."
            )
    return db


def _prepare_file(path: Path) -> None:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        TemporaryFile(dir=path.parent).close()
        if not path.exists():
            path.touch(mode=0o600)
    except OSError as error:
        raise StoreError(
            f"The data folder {path.parent} cannot be written ({cause_of(error)}). "
            "Choose another with --data."
        ) from None
    _file_revision(path)
    use_write_ahead_log(path)
    with closing(sqlite3.connect(path, timeout=schema.WAIT_FOR_OTHERS, isolation_level=None)) as connection:
        # SQLite opens a write-protected file without a word; the first answer would be the one to find out.
        connection.executescript("BEGIN IMMEDIATE; PRAGMA user_version = 0; ROLLBACK")


def _file_revision(path: Path) -> str | None:
    """The file's revision, read without folding a left-over log into it as a writer would."""
    if not path.exists():
        return None
    with closing(Database(sqlite_engine(path, read_only=Path(f"{path}-wal").exists()))) as db:
        return _revision(db)


def _revision(db: Database) -> str | None:
    with db.read() as connection:
        return schema.revision_of(connection, describe(db.engine))


@contextmanager
def _explained(db: Database) -> Iterator[None]:
    try:
        yield
    except StoreError:
        db.close()
        raise
    except (StoreUnavailable, exc.DBAPIError, sqlite3.Error, OSError) as error:
        db.close()
        raise StoreError(f"The database {describe(db.engine)} cannot be used: {cause_of(error)}.") from None
