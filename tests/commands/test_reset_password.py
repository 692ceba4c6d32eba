import pytest
from click.testing import CliRunner

from tests.store.school import PASSWORD, new_teacher
from webapp.cli import main
from webapp.store import teachers


@pytest.fixture
def reset(tmp_path, database_url):
    def run(name, password="brand new one"):
        return CliRunner().invoke(
            main,
            ["reset-password", name, "--data", str(tmp_path / "data")],
            input=f"{password}\n" * 2,
            env={"MAKIMODOSHI_DATABASE_URL": database_url},
        )

    return run


def test_the_new_password_works_and_old_sessions_end(database, reset):
    teacher = new_teacher(database)
    result = reset("ms ito")
    assert result.exit_code == 0 and "brand new one" not in result.output
    assert teachers.log_in(database, "Ms Ito", "brand new one").id == teacher.id
    assert teachers.in_session(database, teacher.id, teacher.session_stamp, "a session") is None


def test_a_short_password_changes_nothing(database, reset):
    teacher = new_teacher(database)
    result = reset("Ms Ito", "short")
    assert result.exit_code == 1 and "at least 8 characters" in result.output
    assert teachers.log_in(database, "Ms Ito", PASSWORD) == teacher


def test_an_unknown_name_lists_the_teachers(database, reset):
    assert "no teacher yet" in reset("Bo").output
    new_teacher(database)
    assert "The teachers are: Ms Ito." in reset("Bo").output


def test_a_mistyped_data_folder_is_not_created(reset, tmp_path):
    assert "There is no Makimodoshi data" in reset("Bo").output
    assert not (tmp_path / "data").exists()
