from webapp.classroom.versions import current_version, quiz_of
from webapp.quiz.bundled import bundled_sets
from webapp.store import sets

WRITTEN = bundled_sets()["first-steps"].written


def publish(db, teacher_id, set_id, title):
    document = {**WRITTEN, "title": title}
    revision = sets.save_draft(db, teacher_id, set_id, sets.get(db, teacher_id, set_id).revision, document)
    return sets.publish(db, teacher_id, set_id, revision, document).version


def test_a_set_that_was_loaded_once_is_never_taken_for_a_later_version_or_a_copy(db, room):
    teacher_id = room.teacher.id
    one, copy = (sets.create(db, teacher_id, WRITTEN).id for _ in range(2))
    earlier = publish(db, teacher_id, one, "Earlier")
    assert str(current_version(db, one).quiz.title) == "Earlier"
    publish(db, teacher_id, one, "Later")
    assert str(current_version(db, one).quiz.title) == "Later"
    assert str(quiz_of(db, earlier, one).title) == "Earlier"
    assert publish(db, teacher_id, copy, "Earlier") == earlier
    assert current_version(db, copy).quiz.id == copy
