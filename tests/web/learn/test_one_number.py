"""Pages that show the same result agree."""

import pytest
from sqlalchemy import update

from tests.support.clients import Duel, text_of
from tests.support.learning import answer, give, lesson, play_through, response_to
from tests.support.teaching import assign, join, new_class, path_in, set_closed
from webapp.quiz import kinds
from webapp.quiz.practice import generate
from webapp.store import tables

FIRST = "/quizzes/first-steps/1/1"


def test_two_of_three_is_the_same_percentage_for_learner_and_teacher(web_app, teacher, publish):
    quiz, group = publish({"id": "a"}, {"id": "b"}, {"id": "c"}), new_class(teacher)
    ana, task = join(web_app, group, "Ana"), assign(teacher, group, quiz.id)
    play_through(ana, f"/assignments/{task.id}", quiz, wrong=[3])
    assert "66 %" in ana.get(f"/assignments/{task.id}/1").text
    assert "66 %" in teacher.get(f"/teach/assignments/{task.id}/results").text


def test_a_second_run_hides_no_score(web_app, teacher):
    group = new_class(teacher)
    ana, task = join(web_app, group, "Ana"), assign(teacher, group)
    play_through(ana, f"/assignments/{task.id}", lesson(), wrong=[1, 2, 3, 4])
    answer(ana, f"/assignments/{task.id}/2/1", lesson().questions[0])
    assert "Best so far: 66 % · 1 of 12 answered" in text_of(ana.get("/").text)
    assert "8 of 12 right. Best so far: 66 %" in text_of(ana.get(f"/class/{group.id}").text)
    assert "8/12" in teacher.get(f"/teach/assignments/{task.id}/results").text


def test_an_exam_on_two_combined_devices_shows_the_answer_that_counts(web_app, teacher):
    group = new_class(teacher)
    exam, phone, laptop = assign(teacher, group, exam=True), *(join(web_app, group, n) for n in ("A", "B"))
    run = f"/assignments/{exam.id}/1"
    answer(phone, f"{run}/2", lesson().questions[1], right=False)
    answer(laptop, f"{run}/2", lesson().questions[1])
    phone.post(path_in(laptop.post("/progress/link", follow_redirects=True).text, "/me/"))
    set_closed(teacher, exam)
    assert 'data-score="0/12"' in phone.get(run).text
    assert Duel(phone, f"{run}/2").values("data-result") == ["wrong"]


def test_a_wrong_move_counts_against_the_topic_that_was_asked(client):
    dealt = ((seed, generate("rule_sets", "wiki", seed)) for seed in range(200))
    builds = (each for each in dealt if each[1].kind == "build")
    for seed, question in (next(builds) for _ in range(3)):
        answer(client, f"/practice/rule_sets/wiki/{seed}", question, right=False)
    assert "Where the rule sets differ Needs practice · 0 of 3 right" in text_of(client.get("/progress").text)


def test_one_right_answer_needs_no_practice(client):
    answer(client, FIRST, lesson().questions[0])
    page = client.get("/progress").text
    assert "A good start" in page
    assert "Needs practice" not in page


def test_the_authors_explanation_stays_with_the_solution_that_it_explains(web_app):
    question = lesson().questions[0]
    by_cause = {
        kinds.grade(question, each).ruling.verdict.cause: each
        for each in kinds.kind_of(question).likely_responses(question)
        if kinds.grade(question, each).correct
    }
    for cause, in_view in (("monsters_changed", True), ("attacker_lost", False)):
        duel = give(Duel(web_app.test_client(), FIRST), by_cause[cause])
        assert duel.values("data-result") == ["right"]
        about_this_answer, _, about_another = duel.text.partition("Show another solution")
        assert str(question.explanation) in (about_this_answer if in_view else about_another)
        assert str(question.explanation) not in (about_another if in_view else about_this_answer)


@pytest.mark.parametrize(
    ("right_today", "stored", "said"),
    [
        (False, {"correct": True}, "still counts as right"),
        (True, {"correct": False}, "still counts as wrong"),
        (True, {"response": {"outcome": ["no longer offered"]}}, "still counts as right"),
    ],
)
def test_a_review_says_when_todays_ruling_differs_from_the_stored_grade(
    client, db, right_today, stored, said
):
    page = "/quizzes/first-steps/1/2"
    give(Duel(client, page), response_to(lesson().questions[1], right_today))
    assert "corrected since" not in client.get(page).text
    with db.write() as connection:
        connection.execute(update(tables.answers).values(stored))
    assert said in client.get(page).text
    assert "corrected since" in client.get(page).text
