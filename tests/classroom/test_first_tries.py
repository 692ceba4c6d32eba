from collections import Counter
from random import Random

from tests.store.school import RIGHT, WRONG, Room, answer
from tests.support.grids import cells_of
from webapp.classroom.gradebook import gradebook_of
from webapp.classroom.tasks import tasks_of
from webapp.classroom.visibility import viewer_of
from webapp.quiz.bundled import bundled_sets
from webapp.store import results
from webapp.store.attempts import AttemptKey

LESSON = bundled_sets()["first-steps"]
IDS = [question.id for question in LESSON.quiz.questions[:5]]


def test_every_page_takes_the_same_try_for_the_first(db, room):
    """Learners answer three runs in any order, with retries. The set is assigned in two of their classes."""
    random, first = Random(1), {}
    lesson, second_class = room.assign("first-steps"), Room(db, room.teacher, "8a")
    second_class.assign("first-steps")
    members = [room.join(name, name) for name in ("Ana", "Bo", "Cy", "Di")]
    for member in members:
        second_class.join(member.name, member.name)
        later = random.sample([(run, id_) for run in (1, 2, 3) for id_ in IDS[1:]], 7)
        for run, id_ in [(1, IDS[0]), (2, IDS[0]), (3, IDS[0]), *later]:
            for number in (1, 2):
                graded = random.choice((RIGHT, WRONG))._replace(hint_used=False, misconception=None)
                key = AttemptKey("first-steps", run)
                answer(db, member.learner_id, id_, graded, number, key, LESSON.document)
                first.setdefault((member.name, id_), graded.correct)
    where = db, room.teacher.id, lesson.id
    right_by_name = Counter(name for (name, _), correct in first.items() if correct)
    right_by_id = Counter(id_ for (_, id_), correct in first.items() if correct)

    book = gradebook_of(*where)
    cells = {(row.member.name, id_): cell for row in book.rows for id_, cell in cells_of(row.stored).items()}
    assert {key: cell.correct for key, cell in cells.items()} == first
    exported = [each for each in results.records(*where) if each.is_first]
    assert sorted(((e.member.name, e.answer.question_id), e.answer.correct) for e in exported) == sorted(
        first.items()
    )
    for member in members:
        [task] = tasks_of(db, viewer_of(db, member.name), member)
        assert task.first_tries.right == right_by_name[member.name]
    for id_ in IDS:
        counts = results.tally(*where, [LESSON.hash], id_)
        assert sum(each.learners for each in counts if each.correct) == right_by_id[id_]
    in_bank = results.first_tries(db, room.teacher.id)
    assert Counter({each.question_id: each.right for each in in_bank}) == right_by_id
    assert sum(each.answered for each in in_bank) == len(first)
