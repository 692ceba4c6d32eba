"""The next question travels with an answer, wherever its own page would simply ask it."""

from tests.support.clients import Duel, attribute_values, split_upcoming
from tests.support.learning import answer, give, lesson, response_to, secrets_in
from tests.support.teaching import assign, join, new_class, set_closed
from webapp.learning import practice
from webapp.quiz.practice import generate

QUIZ = lesson()
BASE = "/quizzes/first-steps/1"


def test_a_lesson_is_played_through_on_one_page_without_a_key_ahead_of_time(client):
    duel = Duel(client, f"{BASE}/1")
    assert not duel.upcoming
    for number, question in enumerate(QUIZ.questions[1:], 2):
        assert give(duel, response_to(QUIZ.questions[number - 2])).values("data-result") == ["right"]
        assert attribute_values(duel.upcoming, "data-path") == [f"{BASE}/{number}"]
        assert secrets_in(duel.upcoming, question) == []
        assert duel.turn().html.strip() in client.get(f"{BASE}/{number}").text
    assert not give(duel, response_to(QUIZ.questions[-1])).upcoming


def test_an_answered_question_is_not_sent_ahead(client):
    first = answer(client, f"{BASE}/1", QUIZ.questions[0], right=False)
    assert first.upcoming == Duel(client, f"{BASE}/1").upcoming != ""
    answer(client, f"{BASE}/2", QUIZ.questions[1])
    assert not give(first.act("retry"), response_to(QUIZ.questions[0])).upcoming
    assert not Duel(client, f"{BASE}/1").upcoming


def test_a_question_under_vote_is_not_sent_ahead(web_app, teacher):
    group = new_class(teacher)
    learner, assignment = join(web_app, group, "Ana"), assign(teacher, group)
    assert answer(learner, f"{BASE}/1", QUIZ.questions[0]).upcoming
    Duel(teacher, f"/teach/assignments/{assignment.id}/projector").act("show", question=QUIZ.questions[1].id)
    assert not Duel(learner, f"{BASE}/1").upcoming


def test_an_exam_sends_its_next_question_only_while_it_is_open(web_app, teacher):
    group = new_class(teacher)
    learner, exam = join(web_app, group, "Ana"), assign(teacher, group, exam=True)
    path = f"/assignments/{exam.id}/1/1"
    duel = answer(learner, path, QUIZ.questions[0]).turn()
    assert duel.values("data-question") == [QUIZ.questions[1].id]
    assert "Hint" not in duel.text
    assert "Hint" in answer(web_app.test_client(), f"{BASE}/1", QUIZ.questions[0]).turn().text
    assert split_upcoming(learner.get(path).text)[1]
    set_closed(teacher, exam)
    assert split_upcoming(learner.get(path).text)[1] == ""


def test_practice_deals_ahead_from_the_answer_just_given(client, monkeypatch):
    seen = []

    def weakest(mastery, _seed):
        seen.extend(each.concept for each in mastery if each.status == "weak")
        return seen[0]

    monkeypatch.setattr(practice, "next_concept", weakest)
    question = generate("cancelling", "goat", 1)
    duel = answer(client, "/practice/cancelling/goat/1?mixed=1", question, right=False).turn()
    assert "cancelling" in seen
    seed = int(duel.url.removeprefix("/practice/cancelling/goat/").removesuffix("?mixed=1&number=2"))
    question = generate("cancelling", "goat", seed)
    assert secrets_in(duel.html, question) == []
    assert give(duel, response_to(question)).values("data-result") == ["right"]
