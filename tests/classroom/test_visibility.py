from tests.store.school import Room
from webapp.classroom.versions import Version
from webapp.classroom.visibility import key_withheld, open_exam_on, viewer_of
from webapp.quiz.bundled import bundled_sets
from webapp.store import assignments, projector, sets

LESSON, OTHER = bundled_sets()["first-steps"], bundled_sets()["chains"]
FIRST, SECOND = LESSON.quiz.questions[:2]


def withheld(db, question=FIRST, token="Ana", set_id="first-steps"):
    return key_withheld(viewer_of(db, token), question, set_id)


def project(room, question=FIRST):
    lesson = room.assign("first-steps")
    where = room.db, room.teacher.id, lesson.id
    return projector.show(*where, question.id, version=LESSON.hash, document=LESSON.document)


def test_an_exam_withholds_the_keys_of_its_set_while_it_is_open(db, room):
    room.join("Ana", "Ana")
    assert withheld(db) is None
    exam = room.assign("first-steps", exam=True)
    assert withheld(db).exam_id == exam.id
    assert withheld(db, OTHER.quiz.questions[0], set_id="chains") is None
    for change in (assignments.set_closed, assignments.set_withdrawn):
        change(db, room.teacher.id, exam.id, True)
        assert withheld(db) is None
        change(db, room.teacher.id, exam.id, False)
        assert withheld(db).exam_id == exam.id


def test_an_exam_on_a_deleted_set_is_nobodys(db, room):
    room.join("Ana", "Ana")
    own = sets.create(db, room.teacher.id, LESSON.written)
    sets.publish(db, room.teacher.id, own.id, own.revision, LESSON.written)
    exam = room.assign(own.id, exam=True, bundled=False)
    assert viewer_of(db, "Ana").exams == (exam,)
    sets.delete(db, room.teacher.id, own.id)
    assert viewer_of(db, "Ana").exams == ()


def test_a_vote_withholds_its_one_question_until_the_reveal(db, room):
    room.join("Ana", "Ana")
    project(room)
    for phase, is_withheld in (("question", True), ("tally", True), ("reveal", False)):
        projector.set_phase(db, room.teacher.id, room.group.id, phase)
        assert bool(withheld(db)) == is_withheld
        assert withheld(db, SECOND) is None


def test_every_class_of_a_learner_counts_and_an_exam_comes_before_a_vote(db, room):
    other = Room(db, room.teacher, "8a")
    room.join("Ana", "Ana"), other.join("Ana", "Ana"), room.join("Bo", "Bo")
    shown = project(room)
    exams = other.assign("chains", exam=True), other.assign("first-steps", exam=True)
    viewer = viewer_of(db, "Ana")
    assert (viewer.exams, viewer.projections) == (exams, (shown,))
    assert open_exam_on(db, viewer, Version(LESSON.hash, LESSON.quiz)) == exams[1]
    assert withheld(db).exam_id == exams[1].id
    assert withheld(db, token="Bo").exam_id is None


def test_the_visited_exam_is_open_exactly_when_its_keys_are_withheld(db, room):
    room.join("Ana", "Ana")
    exam = room.assign("first-steps", exam=True)
    assignments.set_closed(db, room.teacher.id, exam.id, True)
    before = viewer_of(db, "Ana", visiting=exam.id)
    assignments.set_closed(db, room.teacher.id, exam.id, False)
    after = viewer_of(db, "Ana", visiting=exam.id)
    assert (before.visiting.closed, before.exams) == (True, ())
    assert after.exams == (after.visiting,) == (exam,)
