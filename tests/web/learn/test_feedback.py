from itertools import islice

import pytest

from tests.support.clients import Duel, text_of
from tests.support.learning import first_of_kind, give, lesson, response_to
from webapp.quiz import kinds
from webapp.quiz.bundled import bundled_sets
from webapp.ui.questions.short_feedback import short_feedback

FIRST = "/quizzes/first-steps/1/1"


def at_a_look(duel):
    return duel.html.split('id="feedback"')[1].split("<details")[0]


def lit(field):
    faces = [*(face for row in field.rows.values() for face in row.faces if face), *field.links]
    return [face for face in faces if "deciding" in getattr(face, "front", face).classes]


@pytest.mark.parametrize("kind", ["predict", "options", "build", "windows", "timing", "aftermath"])
def test_a_mistake_gets_the_result_the_right_answer_and_one_reason(client, kind):
    question, path = first_of_kind(kind)
    duel = give(Duel(client, path), response_to(question, right=False))
    look = at_a_look(duel)
    assert look.index('data-result="wrong"') < look.index("data-key") < look.index("data-why")
    assert look.count("data-why") == 1
    key = text_of(look[look.index("data-key") : look.index("data-why")])
    right = str(kinds.describe_response(question, kinds.right_response(question)))
    if kind == "predict":  # its key is the verdict itself
        assert duel.values("data-outcome") == list(kinds.right_response(question)["outcome"])
    else:
        assert all(part in key for part in right.split("; "))
    assert str(question.explanation) in duel.text
    assert str(question.explanation) not in text_of(look)


def test_the_reason_answers_the_mistake_and_its_card_is_lit(client):
    duel = Duel(client, FIRST).drop("t1", "attacker")
    assert "Only the defender's side counts." in text_of(at_a_look(duel))
    assert duel.html.count("decides the ruling</span>") == 1
    question = lesson().questions[0]
    gist = short_feedback(question, kinds.grade(question, response_to(question)))
    assert [face.id for face in lit(gist.field)] == ["t1"]


def test_a_wrong_prediction_is_not_the_heading_of_the_right_reason(client):
    duel = Duel(client, "/quizzes/first-steps/1/2").submit("answer", {"outcome": "continues"})
    assert "Why not “It continues”? Beaver Warrior returns to the hand." in text_of(at_a_look(duel))


def test_a_monster_that_has_left_lights_its_zone_and_the_card_that_took_it():
    question = lesson().questions[1]
    field = short_feedback(question, kinds.grade(question, response_to(question))).field
    assert field.vacated == ("defender", 1)
    assert lit(field) == list(field.links) != []


@pytest.mark.parametrize("set_id", bundled_sets())
def test_every_answer_in_the_course_has_a_short_reason_and_something_lit(set_id):
    for question in lesson(set_id).questions:
        for response in (
            response_to(question),
            *islice(kinds.kind_of(question).likely_responses(question), 4),
        ):
            gist = short_feedback(question, kinds.grade(question, response))
            assert 3 < len(str(gist.reason).split()) <= 50, question.id
            assert lit(gist.field) or gist.field.vacated, (question.id, response)


def test_a_replay_that_never_came_is_not_given_as_the_reason():
    questions = [each for set_id in bundled_sets() for each in lesson(set_id).questions]
    graded = [
        (question, kinds.grade(question, response))
        for question in questions
        if question.kind == "predict"
        for response in kinds.kind_of(question).likely_responses(question)
    ]
    assert "fought" in {grade.ruling.verdict.outcome for _, grade in graded}
    assert any("makes a replay due" in str(short_feedback(*each).reason) for each in graded)
    for question, grade in graded:
        if grade.ruling.verdict.outcome != "replay":
            assert "makes a replay due" not in str(short_feedback(question, grade).reason), question.id
