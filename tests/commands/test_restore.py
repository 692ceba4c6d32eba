import gzip
from contextlib import closing

import pytest
from click.testing import CliRunner

from tests.store.sample import contents, populate
from tests.store.school import Room, answer, new_teacher, row_count
from webapp.cli import main
from webapp.store import backups, learners, open_database, snapshots, teachers


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A backup of SQLite, and what it holds."""
    folder = tmp_path_factory.mktemp("saved")
    with closing(open_database(folder, None)) as db:
        populate(db)
        backups.back_up(folder, None, folder / "school.backup")
        return folder / "school.backup", contents(db)


@pytest.fixture
def restore(tmp_path, database_url):
    def run(file, *flags):
        arguments = ["restore", str(file), "--data", str(tmp_path / "data"), *flags]
        return CliRunner().invoke(main, arguments, env={"MAKIMODOSHI_DATABASE_URL": database_url})

    return run


def test_a_started_but_unused_database_counts_as_empty_and_works_on(database, restore, saved):
    database.secret_key()
    first_link = teachers.first_invitation(database)
    assert "teachers: 2, sets: 2, classes: 1, learners: 2, answers: 25" in restore(saved[0]).output
    assert contents(database) == saved[1]
    assert not teachers.is_invited(database, first_link)

    room = Room(database, new_teacher(database, "Third", teachers.named(database, "Ms Ito")))
    room.assign()
    assert answer(database, room.join("New").learner_id).correct


def test_data_is_replaced_only_when_asked(database, restore, saved):
    learners.ensure(database, "phone")
    result = restore(saved[0])
    assert result.exit_code == 1 and "--replace" in result.output
    assert learners.find(database, "phone")
    assert restore(saved[0], "--replace").exit_code == 0
    assert learners.find(database, "phone") is None
    assert contents(database) == saved[1]


def test_a_restore_that_fails_halfway_changes_nothing(database, restore, saved, monkeypatch):
    def fail_late(source, target):
        snapshots.copy_rows(source, target)
        raise OSError(28, "No space left on device")

    learners.ensure(database, "phone")
    monkeypatch.setattr(backups, "copy_rows", fail_late)
    assert "Nothing was restored" in restore(saved[0], "--replace").output
    assert learners.find(database, "phone")
    assert row_count(database, "teachers") == 0


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "not a Makimodoshi backup"),
        (lambda data: b"title: A quiz", "not a Makimodoshi backup"),
        (lambda data: gzip.compress(b"something else"), "not a Makimodoshi backup"),
        (lambda data: data[:-100], "damaged"),
        (lambda data: data[:2000] + bytes([data[2000] ^ 1]) + data[2001:], "damaged"),
        (lambda data: gzip.decompress(data)[:20_000], "damaged"),
    ],
)
def test_a_wrong_file_is_named_and_creates_nothing(restore, saved, tmp_path, spoil, cause):
    (tmp_path / "bad").write_bytes(spoil(saved[0].read_bytes()))
    result = restore(tmp_path / "bad", "--replace")
    assert result.exit_code == 1 and cause in result.output
    assert not (tmp_path / "data").exists()


def test_a_missing_file_is_named(restore, tmp_path):
    assert "No such file" in restore(tmp_path / "missing").output


def test_a_backup_from_a_newer_release_is_refused(restore, tmp_path):
    with closing(open_database(tmp_path / "newer", None)) as db:
        with db.write() as connection:
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
        snapshots.write_snapshot(db, tmp_path / "newer.backup")
    assert "newer release" in restore(tmp_path / "newer.backup").output
