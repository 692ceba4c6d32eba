"""Answers that were legal when they were stored, and are not after a card's correction."""

import pytest

from tests.support.learning import COURSE_KINDS, first_of_kind
from tests.support.puzzles import SURVIVAL
from webapp.quiz.files import pinned, question_document
from webapp.quiz.kinds import KINDS
from webapp.store import attempts
from webapp.store.attempts import AttemptKey
from webapp.store.tries import Graded

NOTE = "no longer allows"


@pytest.mark.parametrize("correct", [True, False])
@pytest.mark.parametrize("kind", [*COURSE_KINDS, "duel"])
def test_the_teachers_pages_open_and_the_grade_stands(new_course, kind, correct):
    question = SURVIVAL if kind == "duel" else first_of_kind(kind)[0]
    course = new_course(
        document=pinned({"format": 2, "title": "Old", "questions": [question_document(question)]})
    )
    member = course.join("Ann").member
    response = {field.name: ["gone"] for field in KINDS[kind].fields(question)}
    response = response or {"moves": [{"do": "leave", "monster": "gone"}]}
    key, graded = AttemptKey(course.own.id), Graded(response, correct, ())
    attempts.record(course.db, member.learner_id, key, question.id, 1, graded, version=course.version)

    query = f"?question={question.id}&version={course.version}"
    cell = course.get(f"results/{member.id}{query}").text
    assert NOTE in cell
    assert f"still counts as {'right' if correct else 'wrong'}" in cell
    assert NOTE in course.get(f"results/question{query}").text
    assert NOTE in course.get("answers.csv").data.decode("utf-16")
    assert f"Ann\t{int(correct)}\t1" in course.get("results.csv").data.decode("utf-16").replace('"', "")
    assert course.get("results").status_code == 200


def test_a_question_that_has_lost_its_solution_still_opens(new_course):
    question = question_document(first_of_kind("build")[0]) | {"id": "q", "goal": {"target": "gone"}}
    course = new_course(document={"title": "Old", "questions": [question]})
    member = course.join("Ann").member
    graded = Graded({"moves": [{"do": "leave", "monster": "gone"}]}, True, ())
    attempts.record(
        course.db, member.learner_id, AttemptKey(course.own.id), "q", 1, graded, version=course.version
    )
    for page in (member.id, "question"):
        assert NOTE in course.get(f"results/{page}?question=q&version={course.version}").text
