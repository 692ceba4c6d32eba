"""Saving everything to one file, and bringing it back into SQLite or PostgreSQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, Table, delete, exc, exists, func, select

from . import tables as t
from .engines import describe, is_sqlite
from .errors import StoreError, StoreUnavailable, cause_of
from .opening import FILE_NAME, open_database, open_existing
from .snapshots import copy_rows, read_snapshot, write_snapshot


class Contents(NamedTuple):
    teachers: int
    sets: int
    classes: int
    learners: int
    answers: int


_FILLED_BY_STARTING = (t.settings, t.invitations, t.sent_forms, t.counts, t.jobs, t.deck_stamps)


def back_up(data_dir: Path, url: str | None, file: Path, *, replace: bool = False) -> None:
    """Saves the database as it is, even while servers run. Raises `StoreError`."""
    with _explained(f"The backup cannot be written to {file}"):
        if file.resolve() in {(data_dir / f"{FILE_NAME}{end}").resolve() for end in ("", "-wal", "-shm")}:
            raise StoreError(f"{file} is the database itself. Choose another name for the backup.")
        if file.exists() and not file.is_file():
            raise StoreError(f"{file} is not a file. Name the file to write, such as makimodoshi.backup.")
        if file.exists() and not replace:
            raise StoreError(f"{file} exists already. Choose another name, or add --replace to overwrite it.")
        with closing(open_existing(data_dir, url)) as db:
            write_snapshot(db, file)


def restore(data_dir: Path, url: str | None, file: Path, *, replace: bool = False) -> Contents:
    """Restores a backup of this or an earlier release, whole or not at all. Raises `StoreError`."""
    with (
        _explained(f"Nothing was restored from {file}"),
        read_snapshot(file) as backup,
        closing(open_database(data_dir, url)) as db,
        backup.read() as source,
        db.write() as target,
    ):
        if not is_sqlite(target):
            target.exec_driver_sql(f"LOCK {', '.join(t.metadata.tables)} IN EXCLUSIVE MODE")
        if not replace and _is_in_use(target):
            raise StoreError(
                f"{describe(db.engine)} already holds data. Add --replace to erase it and restore the backup."
            )
        for table in reversed(t.metadata.sorted_tables):
            target.execute(delete(table))
        copy_rows(source, target)
        if not is_sqlite(target):
            _advance_sequences(target)
        return _contents(target)


def _is_in_use(connection: Connection) -> bool:
    tables = (table for table in t.metadata.sorted_tables if table not in _FILLED_BY_STARTING)
    return any(connection.scalar(select(exists().select_from(table))) for table in tables)


def _advance_sequences(connection: Connection) -> None:
    """Moves the id sequences past the restored rows, and never back, as a rollback cannot undo that."""
    for table in t.metadata.sorted_tables:
        if (column := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            highest = func.greatest(func.max(column), func.nextval(sequence))
            connection.execute(select(func.setval(sequence, highest)))


def _contents(connection: Connection) -> Contents:
    def count(table: Table) -> int:
        return connection.scalar(select(func.count()).select_from(table)) or 0

    return Contents(
        teachers=count(t.teachers),
        sets=count(t.sets),
        classes=count(t.classes),
        learners=count(t.learners),
        answers=count(t.answers) + count(t.practice_answers),
    )


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (StoreUnavailable, exc.DBAPIError, sqlite3.Error, OSError) as error:
        raise StoreError(f"{failure}: {cause_of(error)}.") from None
