import re

import pytest

from tests.support.clients import Duel, attribute_values
from tests.support.learning import answer, give, lesson, play_through, response_to, secrets_in
from tests.support.teaching import assign, join, set_closed

QUIZ = lesson()


@pytest.fixture
def learner(web_app, group):
    return join(web_app, group, "Ana")


@pytest.fixture
def exam(teacher, group):
    return assign(teacher, group, exam=True)


def test_an_assignment_is_for_its_class_alone(client, exam):
    assert "Join its class first" in client.get(f"/assignments/{exam.id}").text
    assert client.post(f"/assignments/{exam.id}/1/1").status_code == 404


def test_an_assignment_with_feedback_shares_the_learners_progress(teacher, group, learner):
    answer(learner, "/quizzes/first-steps/1/1", QUIZ.questions[0])
    base = f"/assignments/{assign(teacher, group).id}"
    assert learner.get(base).location == f"{base}/1/2"
    assert answer(learner, base, QUIZ.questions[1]).values("data-result") == ["right"]


def test_outside_an_exam_the_set_has_a_board_to_try_and_hints(teacher, group, learner):
    base = f"/assignments/{assign(teacher, group).id}"
    assert "data-duel" in learner.get(base).text
    assert "Hint" in Duel(learner, f"{base}/1/1").text


def test_an_open_exam_gives_nothing_away(learner, exam):
    base = f"/assignments/{exam.id}"
    assert "data-duel" not in learner.get(base).text
    for number, question in enumerate(QUIZ.questions, 1):
        duel = Duel(learner, f"{base}/1/{number}")
        assert "Hint" not in duel.text
        give(duel, response_to(question, right=number % 2))
        for html in (duel.html, learner.get(f"{base}/1/{number}").text):
            assert attribute_values(html, "data-result") == ["saved"]
            assert secrets_in(html, question) == []
        for action in ("hint", "retry", "choose", "back", "step_through"):
            assert duel.send(action, option="cancel").status_code == 422
    assert "12 of 12 answered" in learner.get(base, follow_redirects=True).text


@pytest.mark.parametrize("page", ["/", "/progress", "/practice", "/assignments/{id}/1"])
def test_pages_are_the_same_however_an_open_exam_went(web_app, group, exam, page):
    def seen_by(name, wrong):
        learner = join(web_app, group, name)
        play_through(learner, f"/assignments/{exam.id}", QUIZ, wrong)
        html = re.sub(
            '<(input type="hidden"|meta name="learner-mark")[^>]*>',
            "",
            learner.get(page.format(id=exam.id)).text,
        )
        return html.replace(learner.token, "").replace(name, "")

    assert seen_by("Ana", ()) == seen_by("Ben", range(1, 13))


def test_in_an_exam_the_last_move_can_be_undone(learner, exam, rows):
    duel = Duel(learner, f"/assignments/{exam.id}/1/1").drop("t1", "attacker")
    assert "used all your moves" in duel.send("drop", card="d1", zone="graveyard", **{"from": "field"}).text
    duel.act("undo").drop("t1", "defender")
    assert rows("answers") == 0
    duel.act("done")
    duel.state.update({"try": "2"})
    assert duel.send("done").status_code == 422
    assert rows("answers") == 1


def test_an_open_exam_closes_every_other_way_to_its_set(teacher, group, learner):
    play_through(learner, "/quizzes/first-steps", QUIZ)
    stale, homework = Duel(learner, "/quizzes/first-steps/2/1"), assign(teacher, group)
    exam = assign(teacher, group, exam=True)
    for path in ("/quizzes/first-steps", "/quizzes/first-steps/1/1", f"/assignments/{homework.id}/1"):
        assert learner.get(path).location == f"/assignments/{exam.id}"
    assert stale.send("drop", card="t1", zone="defender", **{"from": "tray"}).status_code == 403
    assert "100 %" not in learner.get("/").text
    set_closed(teacher, exam)
    assert "100 %" in learner.get("/").text


def test_closing_an_exam_opens_its_review(teacher, learner, exam, rows):
    base = f"/assignments/{exam.id}"
    answer(learner, f"{base}/1/1", QUIZ.questions[0])
    answer(learner, f"{base}/1/2", QUIZ.questions[1], right=False)
    late = Duel(learner, f"{base}/1/3").drop("t1", "defender")
    set_closed(teacher, exam)
    assert "has been closed" in late.send("done").text
    assert attribute_values(learner.get(base, follow_redirects=True).text, "data-score") == ["1/12"]
    pages = [Duel(learner, f"{base}/1/{number}") for number in (1, 2, 3)]
    assert [page.values("data-result") for page in pages] == [["right"], ["wrong"], ["key"]]
    assert pages[1].send("retry").status_code == 422
    assert pages[2].act("choose", option="cancel").values("data-outcome") == ["cancelled"]
    assert rows("answers") == 2
