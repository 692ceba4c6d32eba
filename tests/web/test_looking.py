"""Visitors who only look leave nothing in the database."""

import pytest

from tests.support.clients import Duel
from tests.support.learning import COURSE_KINDS, answer, first_of_kind
from tests.support.teaching import stored_rows
from webapp.quiz import kinds
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.moves import move_limit


def bundled_questions():
    return (
        (question, f"/quizzes/{set_id}/1/{number}")
        for set_id, bundled in bundled_sets().items()
        for number, question in enumerate(bundled.quiz.questions, 1)
    )


@pytest.fixture
def looker(web_app, client):
    """A new visitor to a new trainer. The test fails if they have changed a row by its end."""
    db = web_app.extensions["database"]
    before = stored_rows(db)
    yield client
    assert stored_rows(db) == before


def test_playing_in_the_sandbox(looker):
    duel = Duel(looker, "/sandbox").drop("Battle Ox", "defender")
    assert duel.values("data-outcome") == ["replay"]
    duel.act("choose", option="cancel").act("more").act("undo").act("reset")


def test_opening_every_lesson_and_practice(looker):
    intros = [f"/quizzes/{set_id}" for set_id in bundled_sets()]
    for path in (*intros, *(first_of_kind(kind)[1] for kind in COURSE_KINDS), "/practice/next"):
        assert looker.get(path, follow_redirects=True).status_code == 200


def test_asking_for_a_hint(looker):
    question, path = next((question, path) for question, path in bundled_questions() if question.hint)
    assert str(question.hint) in Duel(looker, path).act("hint").text


def test_moving_cards_without_finishing_the_answer(looker):
    question, path = next(
        (question, path)
        for question, path in bundled_questions()
        if question.kind == "build" and move_limit(question) > 1
    )
    duel = Duel(looker, path).act("effect", effect=kinds.right_response(question)["moves"][0])
    assert not duel.state["answered"]
    duel.act("undo")


def test_the_first_answer_is_what_makes_a_learner(web_app, client):
    db, (question, path) = web_app.extensions["database"], first_of_kind("predict")
    answer(client, path, question)
    assert len(stored_rows(db)["learners"]) == 1
