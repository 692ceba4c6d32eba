import pytest
from click.testing import CliRunner

from tests.store.school import LESSON, PASSWORD, Room, answer, new_teacher, row_count
from webapp.cli import main
from webapp.store import classes, sets, shares, teachers
from webapp.store.attempts import AttemptKey


@pytest.fixture
def run(tmp_path, database_url):
    def run_(*words):
        arguments = ["teachers", *words, "--data", str(tmp_path / "data")]
        return CliRunner().invoke(main, arguments, env={"MAKIMODOSHI_DATABASE_URL": database_url})

    return run_


@pytest.fixture
def room(database):
    """Ms Ito's class, with a set of her own assigned."""
    room = Room(database)
    room.set_id = published(database, room.teacher)
    room.assign(room.set_id, bundled=False)
    return room


def published(db, teacher, document=LESSON):
    stored = sets.create(db, teacher.id, document)
    sets.publish(db, teacher.id, stored.id, stored.revision, document)
    return stored.id


def last_shared(db):
    with db.read() as connection:
        return dict(connection.exec_driver_sql("SELECT set_id, last_shared FROM assignments").all())


def test_the_list_says_what_each_owns(database, run, room):
    new_teacher(database, "Bo", room.teacher)
    bo, ito = run().output.splitlines()
    assert bo.startswith("Bo (") and bo.endswith("classes: 0, sets: 0)")
    assert ito.startswith("Ms Ito (") and ito.endswith("classes: 1, sets: 1)")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ((), "--to OTHER"),
        (("--to", "ms ito"), "another teacher"),
        (("--to", "Nobody"), "No teacher is called Nobody"),
        (("--to", "Bo", "--delete"), "either"),
    ],
)
def test_nothing_is_removed_until_it_is_clear_what_becomes_of_the_work(database, run, room, flags, cause):
    result = run("remove", "Ms Ito", *flags)
    assert result.exit_code and cause in result.output
    assert teachers.log_in(database, "Ms Ito", PASSWORD)


def test_a_colleague_takes_over_classes_and_sets_but_no_third_teachers_share(database, run, room):
    bo, cy = (new_teacher(database, name, room.teacher) for name in ("Bo", "Cy"))
    bos, cys = published(database, bo), published(database, cy)
    for owner, set_id in ((bo, bos), (cy, cys)):
        shares.share(database, owner.id, set_id, room.teacher.id)
        room.assign(set_id, bundled=False)
    shares.share(database, room.teacher.id, room.set_id, bo.id)
    room.join("Aki")

    assert run("remove", "ms ito", "--to", "bo").exit_code == 0
    assert teachers.names(database) == ["Bo", "Cy"]
    assert [(each.name, each.size) for each in classes.of_teacher(database, bo.id)] == [("7b", 1)]
    assert {each.id for each in sets.of_teacher(database, bo.id)} == {room.set_id, bos}
    assert shares.with_teacher(database, bo.id) == []
    assert last_shared(database) == {room.set_id: None, bos: None, cys: 1}


def test_deleting_keeps_only_what_learners_answered_for_themselves(database, run, room):
    published(database, room.teacher, {**LESSON, "title": "Nobody answered this"})
    room.join("Aki", token="aki")
    answer(database, 1, key=AttemptKey(room.set_id))
    assert "No teacher is left" in run("remove", "Ms Ito", "--delete").output
    left = {
        table: row_count(database, table) for table in ("sets", "classes", "members", "versions", "answers")
    }
    assert left == {"sets": 0, "classes": 0, "members": 0, "versions": 1, "answers": 1}


def test_a_set_that_a_colleagues_class_uses_is_not_deleted(database, run, room):
    other = Room(database, new_teacher(database, "Bo", room.teacher))
    shares.share(database, room.teacher.id, room.set_id, other.teacher.id)
    other.assign(room.set_id, bundled=False)
    result = run("remove", "Ms Ito", "--delete")
    assert result.exit_code == 1 and "classes of Bo" in result.output
    assert sets.published(database, room.set_id)
