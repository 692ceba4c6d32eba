import pytest

from webapp.quiz.bundled import bundled_sets
from webapp.store import attempts, sets
from webapp.store.attempts import AttemptKey
from webapp.store.tries import Graded

LESSON = bundled_sets()["first-steps"]


@pytest.fixture
def write_set(db):
    """Stores a set of the first lesson's first questions, and returns its id."""

    def write(teacher, title="My five", published=True):
        document = {"format": 2, "title": title, "questions": LESSON.written["questions"][:5]}
        own = sets.create(db, teacher.teacher.id, document)
        if published:
            sets.publish(db, teacher.teacher.id, own.id, own.revision, document)
        return own.id

    return write


@pytest.fixture
def answer(db):
    """Stores first tries at the first lesson's first questions."""

    def store(learner_id, *results, exam_id=None):
        key = AttemptKey("first-steps", exam_id=exam_id)
        for question, correct in zip(LESSON.quiz.questions, results, strict=False):
            graded = Graded({}, correct, ())
            attempts.record(
                db, learner_id, key, question.id, 1, graded, version=LESSON.hash, document=LESSON.document
            )

    return store
