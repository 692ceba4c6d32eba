import pytest

from tests.store.school import LESSON, MENDED, RIGHT, WRONG, answer, at_once, row_count
from webapp.quiz.files import content_hash
from webapp.store import (
    NotFound,
    assignments,
    attempts,
    learners,
    practice,
    progress,
    summaries,
    versions,
    viewers,
)
from webapp.store.attempts import AttemptKey, ExamClosed, OtherVersion
from webapp.store.tries import Graded, OutOfTurn

KEY = AttemptKey("lesson")


def test_the_first_answer_creates_the_attempt_and_stores_its_version(db, learner):
    assert attempts.get(db, learner, KEY) is None
    stored = answer(db, learner, graded=WRONG)
    attempt = attempts.get(db, learner, KEY)
    assert attempt.tries == (stored,)
    assert stored[2:-1] == WRONG
    assert versions.document(db, attempt.version) == LESSON


def test_a_try_sent_twice_returns_the_one_that_came_first(db, learner):
    first = answer(db, learner, graded=WRONG)
    assert answer(db, learner, graded=RIGHT) == first
    second = answer(db, learner, number=2)
    assert answer(db, learner, graded=WRONG, number=2) == second
    attempt = attempts.get(db, learner, KEY)
    assert attempt.tries_at("q1") == (first, second)
    assert attempt.scoring_tries() == {"q1": first}


def test_simultaneous_answers_make_one_attempt_and_agree(db, learner):
    stored = at_once(*(lambda g=g: answer(db, learner, graded=g) for g in [RIGHT, WRONG] * 4))
    assert stored == [*attempts.get(db, learner, KEY).tries] * 8
    stored = at_once(*(lambda g=g: answer(db, learner, "q2", g) for g in [RIGHT, WRONG] * 4))
    assert stored == [*attempts.get(db, learner, KEY).tries_at("q2")] * 8
    assert row_count(db, "attempts") == 1


@pytest.mark.parametrize(("run", "number"), [(1, 2), (1, 0), (1, 10**30), (2, 1), (0, 1), (10**30, 1)])
def test_no_try_or_run_can_be_skipped(db, learner, run, number):
    with pytest.raises(OutOfTurn):
        answer(db, learner, number=number, key=AttemptKey("lesson", run))
    assert row_count(db, "attempts") == 0


def test_an_attempt_stays_on_its_version_and_a_new_run_takes_the_new_one(db, learner):
    answer(db, learner)
    with pytest.raises(OtherVersion):
        answer(db, learner, "q2", document=MENDED)
    answer(db, learner, graded=WRONG, key=AttemptKey("lesson", 2), document=MENDED)
    latest = attempts.latest(db, learner, "lesson")
    assert (latest.key.run, latest.version) == (2, content_hash(MENDED))
    assert [(s.key.run, s.answered, s.correct) for s in progress.scores(db, learner)] == [
        (1, 1, 1),
        (2, 1, 0),
    ]


def test_any_text_can_be_stored_or_looked_up(db, learner):
    odd = "\0'; -- \ud800 ß🃏"
    answer(db, learner, graded=Graded({"z": odd, "a": 1}, False))
    assert list(attempts.get(db, learner, KEY).tries[0].response.items()) == [("z", odd), ("a", 1)]
    assert attempts.latest(db, learner, odd, exam_id=10**30) is None
    assert learners.find(db, odd) is None


def test_an_answer_from_a_deleted_learner_is_not_found(db, learner):
    learners.erase(db, learner)
    with pytest.raises(NotFound):
        answer(db, learner)


def test_an_exam_shows_nothing_until_it_closes_and_takes_nothing_after(db, room):
    learner, exam = room.join("Ana", "Ana").learner_id, room.assign(exam=True)
    key = AttemptKey("lesson", 1, exam.exam_id)
    stored = answer(db, learner, key=key)
    assert attempts.latest(db, learner, "lesson") is None
    assert viewers.with_token(db, "Ana").exams == (exam,)
    assert summaries.of_learner(db, learner).memories == {}
    assert [(s.answered, s.correct) for s in progress.scores(db, learner)] == [(1, None)]

    assignments.set_closed(db, room.teacher.id, exam.id, True)
    with pytest.raises(ExamClosed):
        answer(db, learner, "q2", key=key)
    assert answer(db, learner, key=key) == stored
    assert viewers.with_token(db, "Ana").exams == ()
    assert summaries.of_learner(db, learner).memories["options"].card.last_review == stored.answered_at
    assert [(s.answered, s.correct) for s in progress.scores(db, learner)] == [(1, 1)]


def test_an_exam_takes_one_try_one_run_and_members_only(db, room, learner):
    member, exam = room.join("Ana").learner_id, room.assign(exam=True)
    key = AttemptKey("lesson", 1, exam.id)
    answer(db, member, key=key)
    with pytest.raises(OutOfTurn):
        answer(db, member, number=2, key=key)
    with pytest.raises(OutOfTurn):
        answer(db, member, key=key._replace(run=2))
    with pytest.raises(NotFound):
        answer(db, learner, key=key)
    with pytest.raises(NotFound):
        answer(db, member, key=key._replace(set_id="other"))


def test_no_answer_gets_in_after_closing_has_returned(db, room):
    learner, exam = room.join("Ana", "Ana").learner_id, room.assign(exam=True)
    key = AttemptKey("lesson", 1, exam.id)

    def close():
        assignments.set_closed(db, room.teacher.id, exam.id, True)
        return row_count(db, "answers")

    at_closing, *outcomes = at_once(
        close, *(lambda n=n: answer(db, learner, f"q{n}", key=key) for n in range(8))
    )
    accepted = [outcome for outcome in outcomes if not isinstance(outcome, ExamClosed)]
    assert at_closing == row_count(db, "answers") == len(accepted)


def test_practice_keeps_its_question_and_counts_first_tries_once(db, learner):
    question = {"kind": "predict"}
    assert practice.get(db, learner, "options:wiki:7") is None
    first, again = at_once(*[lambda: practice.record(db, learner, "options:wiki:7", 1, WRONG, question)] * 2)
    second = practice.record(db, learner, "options:wiki:7", 2, RIGHT, question)
    answer(db, learner)
    assert first == again
    assert practice.get(db, learner, "options:wiki:7") == (question, (first, second))
    trace = summaries.of_learner(db, learner).memories["options"]
    assert (trace.seen, trace.right, trace.streak) == (2, 1, 1)
