import re
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine, event, make_url

from tests.store.school import answer, row_count
from webapp.store import (
    StoreError,
    StoreUnavailable,
    backups,
    engines,
    learners,
    open_database,
    schema,
    tables,
)
from webapp.store.opening import FILE_NAME
from webapp.store.tries import Graded

NEXT_REVISION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{head}"

def upgrade():
    with op.batch_alter_table("learners", recreate="{recreate}") as learners:
        learners.add_column(sa.Column("colour", sa.Text))
    {then}
"""


@pytest.fixture
def release_next(tmp_path, monkeypatch):
    def release(then="", recreate="always"):
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        script = NEXT_REVISION.format(head=schema.latest_revision(), then=then, recreate=recreate)
        (folder / "versions" / "next.py").write_text(script)
        monkeypatch.setattr(schema, "MIGRATIONS", folder)

    return release


def refusal(data_dir, url=None):
    with pytest.raises(StoreError) as raised:
        open_database(data_dir, url)
    assert "\n" not in str(raised.value)
    return str(raised.value)


def test_the_migrations_make_the_tables(db):
    with db.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []


def test_the_migrations_also_agree_on_what_alembic_does_not_compare(tmp_path):
    def definitions(engine):
        with engine.connect() as connection:
            rows = connection.exec_driver_sql("SELECT name, sql FROM sqlite_master WHERE sql NOT NULL").all()
        engine.dispose()
        # SQLite quotes the name of a table that was altered, and adds a column to the end of a line.
        parts = re.compile(r"\n|, (?![^(\n]*\))")
        return {
            name: {part.strip(", \t") for part in parts.split(sql.replace('"', "").removesuffix(")"))} - {""}
            for name, sql in rows
        }

    declared = create_engine("sqlite://")
    tables.metadata.create_all(declared)
    migrated = definitions(open_database(tmp_path, None).engine)
    del migrated["alembic_version"]
    assert migrated == definitions(declared)


def test_servers_that_start_at_once_share_one_schema_and_one_key(tmp_path, database_url):
    code = (
        "import pathlib, sys; from webapp.store import open_database; print(flush=True); input();"
        "print(open_database(pathlib.Path(sys.argv[1]), sys.argv[2] or None).secret_key())"
    )
    command = [sys.executable, "-c", code, tmp_path / "new", database_url or ""]
    servers = [
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) for _ in range(3)
    ]
    for server in servers:
        server.stdout.readline()
    for server in servers:
        server.stdin.write(b"\n")
    keys = {server.communicate()[0].strip() for server in servers}
    assert [len(key) for key in keys] == [64]


def test_sqlite_is_durable_and_private(tmp_path):
    with closing(open_database(tmp_path / "a ?#% b", None)) as db, db.read() as connection:
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas] == ["wal", 2, 1]
    assert (tmp_path / "a ?#% b" / FILE_NAME).stat().st_mode & 0o077 == 0


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert f"{tmp_path / 'file' / 'data'} cannot be written" in refusal(tmp_path / "file" / "data")


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("Dear diary" * 100)
    assert "not a database" in refusal(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "Dear diary" * 100


def test_another_programs_database_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    assert "not a Makimodoshi database" in refusal(tmp_path)


@pytest.mark.parametrize("state", ["closed", "killed", "rollback journal"])
def test_a_newer_sqlite_file_is_refused_byte_for_byte_untouched(tmp_path, state):
    open_database(tmp_path / "live", None).close()
    with closing(sqlite3.connect(tmp_path / "live" / FILE_NAME, isolation_level=None)) as connection:
        if state == "rollback journal":
            connection.execute("PRAGMA journal_mode = DELETE")
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
        shutil.copytree(tmp_path / "live", tmp_path / "killed")
    folder = tmp_path / ("killed" if state == "killed" else "live")

    def files():
        return {file.name: file.read_bytes() for file in folder.iterdir() if not file.name.endswith("-shm")}

    before = files()
    assert "newer release" in refusal(folder)
    assert files() == before


def test_a_newer_database_is_refused(db, tmp_path, database_url):
    with db.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    assert "newer release" in refusal(tmp_path / "data", database_url)


def test_a_migration_backs_sqlite_up_first_and_keeps_every_row(tmp_path, release_next, monkeypatch):
    with closing(open_database(tmp_path, None)) as db:
        answer(db, learners.ensure(db, "phone").id)
    assert not list(tmp_path.glob("*.backup"))
    release_next()
    for _start in range(2):
        with closing(open_database(tmp_path, None)) as db, db.read() as connection:
            assert connection.exec_driver_sql("SELECT colour FROM learners").all() == [(None,)]
            assert row_count(db, "answers") == 1
    (backup,) = tmp_path.glob("before-upgrade-*.backup")
    assert backups.restore(tmp_path / "by next release", None, backup).answers == 1
    monkeypatch.undo()
    assert backups.restore(tmp_path / "by this release", None, backup).answers == 1


def test_a_failed_migration_changes_nothing(db, tmp_path, database_url, release_next):
    learners.ensure(db, "phone")
    release_next(then='op.execute("SELECT * FROM missing")', recreate="auto")
    assert "missing" in refusal(tmp_path / "data", database_url)
    with db.read() as connection:
        assert "colour" not in connection.exec_driver_sql("SELECT * FROM learners").one()._fields


@pytest.mark.parametrize(
    "url",
    [
        "hunter2",
        "mysql://me:hunter2@127.0.0.1/db",
        "postgres://me:x@hunter2@127.0.0.1/db",
        "postgres://me:hunter2/db",
    ],
)
def test_a_malformed_url_is_not_quoted(tmp_path, url):
    message = refusal(tmp_path, url)
    assert "must look like" in message and "hunter2" not in message


@pytest.fixture
def dead_url():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"postgres://me:hunter2@127.0.0.1:{reserved.getsockname()[1]}/db?password=hunter2"


def test_an_unreachable_server_is_named_without_its_password(tmp_path, dead_url):
    pytest.importorskip("psycopg")
    message = refusal(tmp_path, dead_url)
    assert "127.0.0.1" in message and "hunter2" not in message


def test_a_missing_driver_is_named(tmp_path, dead_url, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "makimodoshi[postgres]" in refusal(tmp_path, dead_url)


def test_a_full_disk_is_reported_and_the_retry_works(tmp_path):
    with closing(open_database(tmp_path, None)) as db:
        learner, large = learners.ensure(db, "phone").id, Graded({"moves": "x" * 50_000}, True)
        pages = 1
        event.listen(db.engine, "checkout", lambda c, *_: c.execute(f"PRAGMA max_page_count = {pages}"))
        with pytest.raises(StoreUnavailable, match="full"):
            answer(db, learner, graded=large)
        assert row_count(db, "attempts") == 0
        pages = 10_000
        assert answer(db, learner, graded=large).correct


def test_a_held_lock_is_reported_and_the_retry_works(tmp_path, monkeypatch):
    monkeypatch.setattr(engines, "WAIT_SECONDS", 0.05)
    with closing(open_database(tmp_path, None)) as db:
        with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            db.ping()
            with pytest.raises(StoreUnavailable, match="locked"):
                learners.ensure(db, "phone")
        assert learners.ensure(db, "phone")


@pytest.mark.postgres_only
def test_postgres_is_used_again_after_it_was_away(db, database_server, database_url, dead_url, learner):
    import psycopg

    away = True

    @event.listens_for(db.engine, "do_connect")
    def connect(_dialect, _record, _arguments, _options):
        return psycopg.connect(dead_url) if away else None

    with psycopg.connect(database_server, autocommit=True) as server:
        ours = [make_url(database_url).query["application_name"]]
        server.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = %s", ours
        )
    with pytest.raises(StoreUnavailable):
        db.ping()
    with pytest.raises(StoreUnavailable):
        answer(db, learner)
    away = False
    assert answer(db, learner).correct


def test_an_sqlite_that_is_too_old_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StoreError, match=r"needs SQLite 3\.35"):
        open_database(tmp_path, None)
