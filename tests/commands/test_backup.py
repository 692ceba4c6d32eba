import itertools
import threading
from contextlib import closing

import pytest
from click.testing import CliRunner

from tests.store.sample import contents, populate
from tests.store.school import answer, row_count
from tests.support.servers import PATIENCE
from webapp.cli import main
from webapp.store import backups, learners, open_database, snapshots
from webapp.store.opening import FILE_NAME


@pytest.fixture
def back_up(tmp_path, database_url):
    def run(file, *flags):
        arguments = ["backup", str(file), "--data", str(tmp_path / "data"), *flags]
        return CliRunner().invoke(main, arguments, env={"MAKIMODOSHI_DATABASE_URL": database_url})

    return run


def test_a_backup_is_private_and_brings_everything_back_into_sqlite(database, back_up, tmp_path):
    populate(database)
    file = tmp_path / "school.backup"
    assert back_up(file).exit_code == 0
    assert file.stat().st_mode & 0o077 == 0
    backups.restore(tmp_path / "new", None, file)
    with closing(open_database(tmp_path / "new", None)) as restored:
        assert contents(restored) == contents(database)


def test_a_backup_taken_during_answers_shows_one_moment(database, back_up, tmp_path):
    started, done = threading.Event(), threading.Event()

    def keep_answering():
        for number in itertools.takewhile(lambda _: not done.is_set(), itertools.count()):
            answer(database, learners.ensure(database, str(number)).id)
            started.set()

    writer = threading.Thread(target=keep_answering)
    writer.start()
    assert started.wait(PATIENCE)
    result = back_up(tmp_path / "live.backup")
    done.set()
    writer.join()
    assert result.exit_code == 0
    with snapshots.read_snapshot(tmp_path / "live.backup") as copy:
        assert (
            0 < row_count(copy, "attempts") == row_count(copy, "answers") >= row_count(copy, "learners") - 1
        )


def test_a_file_is_overwritten_only_when_asked(database, back_up, tmp_path):
    file = tmp_path / "notes"
    file.write_text("mine")
    result = back_up(file)
    assert (result.exit_code, file.read_text()) == (1, "mine") and "--replace" in result.output
    assert back_up(file, "--replace").exit_code == 0
    assert file.read_bytes() != b"mine"


def test_a_failed_backup_leaves_the_old_file_and_nothing_else(database, back_up, tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    file = tmp_path / "out" / "old.backup"
    file.parent.mkdir()
    file.write_text("old")
    monkeypatch.setattr(snapshots.os, "fsync", full)
    assert "No space left on device" in back_up(file, "--replace").output
    assert [(each.name, each.read_text()) for each in file.parent.iterdir()] == [("old.backup", "old")]


def test_while_a_backup_runs_no_file_holds_a_copy_that_a_kill_would_leave(
    database, back_up, tmp_path, monkeypatch
):
    def look_then_compress(*arguments, **options):
        seen.append(list(folder.iterdir()))
        return compress(*arguments, **options)

    seen, compress, folder = [], snapshots.gzip.GzipFile, tmp_path / "out"
    folder.mkdir()
    monkeypatch.setattr(snapshots.gzip, "GzipFile", look_then_compress)
    assert back_up(folder / "school.backup").exit_code == 0
    assert seen == [[]]
    assert [each.name for each in folder.iterdir()] == ["school.backup"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [(f"data/{FILE_NAME}", "the database itself"), (".", "not a file"), ("no/folder", "No such file")],
)
def test_a_wrong_target_is_named(database, back_up, tmp_path, name, cause):
    result = back_up(tmp_path / name, "--replace")
    assert result.exit_code == 1 and cause in result.output


def test_a_mistyped_data_folder_gives_no_empty_backup(back_up, tmp_path):
    assert "There is no Makimodoshi data" in back_up(tmp_path / "empty.backup").output
    assert list(tmp_path.iterdir()) == []
