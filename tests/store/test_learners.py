import pytest

from tests.store.school import MENDED, RIGHT, WRONG, Room, answer, at_once, row_count
from webapp.store import attempts, learners, links, members, practice, progress
from webapp.store.attempts import AttemptKey
from webapp.store.merging import Classmates


def test_looking_creates_nothing_and_a_double_tap_one_learner(db):
    assert learners.find(db, "phone") is None
    assert row_count(db, "learners") == 0
    assert at_once(*[lambda: learners.ensure(db, "phone")] * 6) == [learners.find(db, "phone")] * 6
    assert row_count(db, "learners") == 1


def test_a_link_carries_the_learner_to_another_device_and_is_stored_hashed(db, learner):
    learners.prefer_rules(db, learner, "goat")
    link = links.new_link(db, learner)
    assert links.open_link(db, "guess", "laptop", merge=True) is None
    assert links.open_link(db, link, "laptop", merge=False) == (learner, "goat")
    assert links.open_link(db, link, "laptop", merge=True) == learners.find(db, "laptop") == (learner, "goat")
    with db.read() as connection:
        assert link not in str(connection.exec_driver_sql("SELECT * FROM learner_tokens").all())


def test_merging_keeps_every_answer_and_each_run_its_score(db, learner):
    other = learners.ensure(db, "laptop").id
    others_link = links.new_link(db, other)
    learners.prefer_rules(db, other, "goat")
    answer(db, other, "q1", WRONG)
    answer(db, learner, "q1", RIGHT)
    answer(db, learner, "q2", RIGHT)
    answer(db, other, "q3", RIGHT)
    answer(db, other, key=AttemptKey("second"))
    practice.record(db, learner, "7", 1, WRONG, {})
    practice.record(db, other, "7", 1, RIGHT, {})

    learner, rules = links.open_link(db, links.new_link(db, learner), "laptop", merge=True)

    assert learners.find(db, "phone") == (learner, rules) == (learner, "goat")
    runs = [each for each in progress.scores(db, learner) if each.key.set_id == "lesson"]
    assert [(each.key.run, each.answered, each.correct) for each in runs] == [(1, 2, 1), (2, 2, 2)]
    assert attempts.latest(db, learner, "second")
    assert [each.correct for each in practice.get(db, learner, "7").tries] == [False, True]
    assert learners.find(db, others_link).id == learner
    assert row_count(db, "learners") == 1


def test_merging_keeps_runs_on_different_versions_apart(db, learner):
    other = learners.ensure(db, "laptop").id
    answer(db, learner)
    for run in (1, 2):
        answer(db, other, key=AttemptKey("lesson", run), document=MENDED)
    links.open_link(db, "phone", "laptop", merge=True)
    assert [(each.key.run, each.answered) for each in progress.scores(db, learner)] == [
        (1, 1),
        (2, 1),
        (3, 1),
    ]


def test_merging_keeps_the_places_in_classes_and_refuses_classmates(db, room):
    room.join("Ana", "phone")
    room.join("Bo", "tablet")
    with pytest.raises(Classmates):
        links.open_link(db, "phone", "tablet", merge=True)
    Room(db, room.teacher, "Club").join("A.", "laptop")
    learner = links.open_link(db, "phone", "laptop", merge=True)
    assert [(m.class_name, m.name) for m in members.of_learner(db, learner.id)] == [
        ("Club", "A."),
        ("7b", "Ana"),
    ]


def test_switching_without_merging_leaves_the_other_learner_alone(db, learner):
    other = learners.ensure(db, "laptop").id
    answer(db, other)
    assert links.open_link(db, "phone", "laptop", merge=False).id == learner
    assert attempts.latest(db, learner, "lesson") is None
    assert attempts.latest(db, other, "lesson")


def test_erasing_leaves_nothing_of_the_learner(db, room):
    learner = room.join("Ana").learner_id
    answer(db, learner)
    practice.record(db, learner, "7", 1, RIGHT, {})
    learners.erase(db, learner)
    tables = ("learners", "learner_tokens", "members", "attempts", "answers", "practice_answers")
    assert {row_count(db, table) for table in tables} == {0}
    assert learners.ensure(db, "next").id != learner
