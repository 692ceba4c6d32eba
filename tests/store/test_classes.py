import pytest

from tests.store.school import LESSON, Room, answer, at_once, new_teacher, row_count
from webapp.store import (
    NotFound,
    assignments,
    classes,
    handing_back,
    members,
    progress,
    projector,
    results,
    sets,
)
from webapp.store.attempts import AttemptKey
from webapp.store.names import BadName, NameTaken


def test_a_code_is_found_as_people_type_it(db, room):
    code = room.group.code
    assert classes.with_code(db, f" {code[:3].lower()}-{code[3:]} ") == room.group
    assert classes.with_code(db, "000000") is None
    with pytest.raises(NotFound):
        members.join(db, "phone", "000000", "Ana")


def test_a_code_in_use_is_not_given_out_again(db, room, monkeypatch):
    monkeypatch.setattr(classes, "_new_code", iter([room.group.code, "AAAAAA"]).__next__)
    assert classes.create(db, room.teacher.id, "8a").code == "AAAAAA"


@pytest.mark.parametrize(
    "twin", ["jörg weiß", " JÖRG  WEISS ", "JörgWeiß", "Jo\u0308rg\u200b Weiß", "Ｊörg\u00a0Weiß"]
)
def test_a_duplicate_name_is_caught_and_creates_nothing(db, room, twin):
    room.join("Jörg Weiß")
    with pytest.raises(NameTaken, match="already called Jörg Weiß"):
        room.join(twin)
    assert row_count(db, "learners") == 1


@pytest.mark.parametrize("name", ["", " \t", "\u200d\0", "x" * 41])
def test_a_name_is_neither_empty_nor_endless(room, name):
    with pytest.raises(BadName):
        room.join(name)


def test_a_double_tap_joins_once_and_two_people_cannot_share_a_name(db, room):
    first, second = at_once(*[lambda: room.join("Ana", "phone")] * 2)
    assert first == second
    outcomes = at_once(*[lambda: room.join("Bo")] * 4)
    assert sum(isinstance(outcome, NameTaken) for outcome in outcomes) == 3
    assert classes.get(db, room.teacher.id, room.group.id).size == 2


def test_a_teacher_renames_removes_and_hands_back_a_link(db, room):
    teacher, ana, bo = room.teacher.id, room.join("ana"), room.join("Bo")
    assert [m.name for m in members.of_class(db, teacher, room.group.id)] == ["ana", "Bo"]
    assert members.rename(db, teacher, ana.id, " Ana ").name == "Ana"
    assert [m.name for m in members.of_class(db, teacher, room.group.id)] == ["Ana", "Bo"]
    with pytest.raises(NameTaken):
        members.rename(db, teacher, ana.id, "bo")
    assert handing_back.find(db, handing_back.new_link(db, teacher, ana.id)).id == ana.id
    members.remove(db, teacher, bo.id)
    room.join("Zoe"), room.join("Özil")
    classes.rename(db, teacher, room.group.id, "8b")
    listed = members.of_class(db, teacher, room.group.id)
    assert [(m.name, m.class_name) for m in listed] == [("Ana", "8b"), ("Özil", "8b"), ("Zoe", "8b")]


def test_assigning_twice_is_once_but_a_closed_exam_can_be_set_again(db, room):
    lesson, exam = room.assign(), room.assign(exam=True)
    learner = room.join("Ana").learner_id
    assignments.set_withdrawn(db, room.teacher.id, lesson.id, True)
    assert assignments.of_learner(db, learner) == [exam]
    assert (room.assign(), room.assign(exam=True)) == (lesson, exam)
    assert assignments.of_learner(db, learner) == [lesson, exam]
    assignments.set_closed(db, room.teacher.id, exam.id, True)
    assert room.assign(exam=True).id != exam.id


def test_deleting_a_class_deletes_its_names_and_exams_and_leaves_learners_their_lessons(db, room, learner):
    room.join("Ana", "phone"), Room(db, room.teacher, "Club").join("Ana", "phone")
    answer(db, learner, key=AttemptKey("done alone"))
    assignments.set_withdrawn(db, room.teacher.id, room.assign("done alone").id, True)
    room.assign("lesson")
    answer(db, learner)
    answer(db, learner, key=AttemptKey("exam", 1, room.assign("exam", exam=True).id))

    classes.delete(db, room.teacher.id, room.group.id)

    assert {score.key.set_id for score in progress.scores(db, learner)} == {"done alone", "lesson"}
    assert (row_count(db, "answers"), row_count(db, "members")) == (2, 1)


def test_a_teacher_finds_and_changes_nothing_of_another(db, room):
    stranger = Room(db, new_teacher(db, "Mr Bo", room.teacher))
    own = sets.create(db, room.teacher.id, LESSON).id
    version = sets.publish(db, room.teacher.id, own, 1, LESSON).version
    group, member, assigned = room.group.id, room.join("Ana").id, room.assign(own, bundled=False).id
    projector.show(db, room.teacher.id, assigned, "q1", version=version)
    calls = [
        *((f, own) for f in (sets.get, sets.delete, sets.undelete)),
        *((f, own, 1, LESSON) for f in (sets.save_draft, sets.publish)),
        (sets.set_listed, own, True),
        *((f, group) for f in (classes.get, classes.delete, members.of_class, assignments.of_class)),
        *((f, group) for f in (projector.of_class, projector.tally, projector.stop)),
        (classes.rename, group, "Mine"),
        (projector.set_phase, group, "reveal"),
        *((f, member) for f in (members.get, members.remove, handing_back.new_link)),
        (members.admit, group, [member]),
        (members.rename, member, "Mine"),
        *((f, assigned) for f in (assignments.get, results.grid, results.records)),
        *((f, assigned, True) for f in (assignments.set_closed, assignments.set_withdrawn)),
        (results.cell, assigned, member, "q1"),
        (results.cell, stranger.assign().id, member, "q1"),
        (results.tally, assigned, version, "q1"),
        (lambda *who: projector.show(*who, assigned, "q1", version=version),),
        (lambda *who: assignments.assign(*who, group, "lesson", bundled=True, exam=False),),
        (lambda *who: assignments.assign(*who, stranger.group.id, own, bundled=False, exam=False),),
    ]
    for function, *arguments in calls:
        with pytest.raises(NotFound):
            function(db, stranger.teacher.id, *arguments)
    assert sets.of_teacher(db, stranger.teacher.id) == sets.publications(db, stranger.teacher.id, own) == []
    assert classes.of_teacher(db, stranger.teacher.id) == [stranger.group]
