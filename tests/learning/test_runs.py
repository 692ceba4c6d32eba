import pytest

from tests.store.school import row_count
from tests.support.learning import lesson, response_to
from webapp.classroom.visibility import AfterTheExam, viewer_of
from webapp.learning import course, runs
from webapp.learning.devices import Device
from webapp.quiz.answers import Answer, BadResponse
from webapp.quiz.bundled import lessons
from webapp.refusals import Refused
from webapp.store import NotFound, assignments

QUIZ = lesson()
PHONE = Device("phone", "192.0.2.1")


def at_lesson(db):
    return runs.visit_set(db, viewer_of(db, PHONE.token), QUIZ.id)


def at_assignment(db, assignment):
    return runs.visit_assignment(db, viewer_of(db, PHONE.token, visiting=assignment.id))


def answer(db, visit, number, right=True, run=1, try_number=1):
    place = runs.run_numbered(db, visit, run).place(number)
    return runs.record_answer(db, PHONE, place, Answer(try_number, response_to(place.question, right), False))


def test_a_run_opens_with_its_intro_and_then_goes_on_at_the_first_gap(db):
    assert runs.latest_run(db, at_lesson(db)).opens_with_intro
    for number in (1, 3):
        answer(db, at_lesson(db), number)
    run = runs.latest_run(db, at_lesson(db))
    assert (run.opens_with_intro, run.next_question) == (False, 2)
    assert runs.upcoming(db, run.place(1)).number == 2
    assert runs.upcoming(db, run.place(2)) is None


def test_only_the_run_after_the_last_can_be_begun(db):
    def open_runs():
        return [number for number in range(4) if runs.run_numbered(db, at_lesson(db), number)]

    assert open_runs() == [1]
    answer(db, at_lesson(db), 1)
    assert open_runs() == [1, 2]


def test_the_first_try_scores_and_the_last_is_shown(db):
    wrong = answer(db, at_lesson(db), 2, right=False)
    assert answer(db, at_lesson(db), 2) == wrong
    right = answer(db, at_lesson(db), 2, try_number=2)
    run = runs.latest_run(db, at_lesson(db))
    result = runs.result_of(db, run)
    assert run.try_to_show(QUIZ.questions[1]).response == right != wrong
    assert (result.score, result.passed) == ((1, 0, 12), False)
    assert result.missed_concepts


def test_an_answer_that_cannot_be_graded_makes_no_learner(db):
    place = runs.latest_run(db, at_lesson(db)).place(2)
    with pytest.raises(BadResponse):
        runs.record_answer(db, PHONE, place, Answer(1, {"outcome": ["perhaps"]}, False))
    assert row_count(db, "learners") == 0
    answer(db, at_lesson(db), 2)
    assert row_count(db, "learners") == 1


def test_a_page_answers_only_the_question_and_version_that_it_shows(db):
    visit = at_lesson(db)

    def place(number=1, version_hash=visit.current.hash, question_id=QUIZ.questions[0].id):
        return runs.place_on_page(db, visit, 1, number, version_hash=version_hash, question_id=question_id)

    assert place().question == QUIZ.questions[0]
    for stale in ({"number": 2}, {"version_hash": "another"}):
        with pytest.raises(Refused):
            place(**stale)
    with pytest.raises(NotFound):
        place(number=13)


def test_an_open_exam_holds_back_its_set_its_result_and_its_boards(db, room):
    room.join("Ana", PHONE.token)
    exam = room.assign(QUIZ.id, exam=True)
    with pytest.raises(AfterTheExam) as barred:
        at_lesson(db)
    assert barred.value.own_exam == exam

    def held_back():
        run = runs.latest_run(db, at_assignment(db, exam))
        on_the_path = course.progress_of(db, run.visit.viewer).lessons[1]
        return [runs.result_of(db, run).withheld, on_the_path.in_exam, not run.guide, not run.demo]

    assert all(held_back())
    assignments.set_closed(db, room.teacher.id, exam.id, True)
    assert not any(held_back())


def test_the_next_lesson_is_an_unfinished_one_or_the_first_not_passed(db):
    def next_lesson():
        return course.progress_of(db, viewer_of(db, PHONE.token)).next_lesson.quiz

    first, second, third, fourth, *_ = lessons()
    assert next_lesson() == first
    for number in range(1, len(QUIZ.questions) + 1):
        answer(db, at_lesson(db), number)
    assert (QUIZ, next_lesson()) == (second, third)
    answer(db, runs.visit_set(db, viewer_of(db, PHONE.token), fourth.id), 1)
    assert next_lesson() == fourth
