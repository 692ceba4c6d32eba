"""Which revision a database has, and bringing it up to date."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from .database import Database
from .engines import is_sqlite
from .errors import StoreError

MIGRATIONS = Path(__file__).parent / "migrations"

WAIT_FOR_OTHERS = 120  # seconds, for another server's migration
_LOCK = 0x4D414B494D4F  # any number that all servers agree on
_alembic = threading.Lock()  # Alembic keeps the running migration in a global


def latest_revision() -> str | None:
    return ScriptDirectory(MIGRATIONS).get_current_head()


def revision_of(connection: Connection, name: str) -> str | None:
    """The revision, or None for an empty database. Refuses a foreign or newer one, calling it `name`."""
    # Both in one look, because another server may be creating the tables right now.
    tables = inspect(connection).get_table_names()
    if "alembic_version" not in tables:
        if tables and is_sqlite(connection):
            raise StoreError(f"{name} is not a Makimodoshi database.")
        return None
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision not in {script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()}:
        raise StoreError(
            f"{name} is from a newer release of Makimodoshi (revision {revision}) and was left untouched. "
            "Upgrade Makimodoshi to use it."
        )
    return revision


def migrate(
    db: Database, name: str, to: str | None = None, before_change: Callable[[str], None] | None = None
) -> None:
    """Upgrades in one transaction. Of several servers that start at once, one does it and the others wait.

    `before_change` is given the old revision, once no other writer can get in.
    """
    target = to or latest_revision()
    with db.read() as connection:
        if revision_of(connection, name) == target:
            return
    with _alembic, _schema_change(db) as connection:
        revision = revision_of(connection, name)
        if revision == target:
            return
        if revision and before_change:
            before_change(revision)
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, to or "head")
        if is_sqlite(connection) and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise StoreError(
                f"Upgrading {name} would break references between its rows, so it was left as it is."
            )


@contextmanager
def _schema_change(db: Database) -> Iterator[Connection]:
    wait_ms = WAIT_FOR_OTHERS * 1000
    with db.read() as connection:
        connection.detach()  # its settings must not return to the pool
        if is_sqlite(connection):
            # SQLite alters a table by copying and dropping it, and the drop would cascade.
            steps = ["PRAGMA foreign_keys = OFF", f"PRAGMA busy_timeout = {wait_ms}", "BEGIN IMMEDIATE"]
        else:
            steps = [f"SET lock_timeout = {wait_ms}", "BEGIN", f"SELECT pg_advisory_xact_lock({_LOCK})"]
        for step in steps:
            connection.exec_driver_sql(step)
        yield connection
        connection.commit()
