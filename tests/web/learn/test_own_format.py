import json
from urllib.parse import urlencode

import pytest

from tests.support.clients import Duel, text_of
from tests.support.learning import answer, lesson

QUESTION = "Which format do you play?"


def choose(client, rules):
    return client.post("/format", data={"rules": rules})


def sandbox_rules(client, path="/sandbox"):
    return json.loads(Duel(client, path).state["scenario"]).get("rules", "wiki")


@pytest.mark.parametrize("rules", ["wiki", "edison"])
def test_the_format_is_asked_on_the_start_page_alone_until_it_is_answered(client, rules):
    pages = ["/", "/practice", "/rule", "/quizzes/first-steps/1"]
    assert [path for path in pages if QUESTION in client.get(path).text] == ["/"]
    assert "Your format:" in choose(client, rules).text
    assert QUESTION not in client.get("/").text


def test_the_sandbox_and_practice_follow_the_format(client):
    assert sandbox_rules(client) == "wiki"
    assert "/wiki/" in client.get("/practice/next").location
    choose(client, "edison")
    assert sandbox_rules(client) == "edison"
    assert "/edison/" in client.get("/practice/next").location
    assert "/goat/" in client.get("/practice/next?rules=goat").location
    assert "Your format: Edison (2010)" in text_of(client.get("/").text)


def test_a_shared_position_keeps_its_own_rules(client):
    scenario = Duel(client, "/sandbox").state["scenario"]
    choose(client, "goat")
    assert sandbox_rules(client, "/sandbox?" + urlencode({"scenario": scenario})) == "wiki"


def test_the_next_learner_on_a_device_is_asked_anew(client):
    answer(client, "/quizzes/first-steps/1/1", lesson().questions[0])
    choose(client, "goat")
    client.post("/progress/switch")
    assert QUESTION in client.get("/").text


def test_an_unknown_format_is_refused_and_the_old_one_kept(client):
    choose(client, "goat")
    assert choose(client, "speed").status_code == 400
    assert sandbox_rules(client) == "goat"


def answered(client, set_id, question_id):
    questions = lesson(set_id).questions
    index = [question.id for question in questions].index(question_id)
    return answer(client, f"/quizzes/{set_id}/1/{index + 1}", questions[index])


def test_feedback_begins_with_what_the_own_format_rules_otherwise(client):
    choose(client, "goat")
    duel = answered(client, "battle-phase", "next-in-line")
    assert "Your format (Goat) rules otherwise." in duel.text
    assert "The answer there: Battle Ox and Summoned Skull." in duel.text
    assert duel.html.index("data-own-format") < duel.html.index('class="marks"')
    assert "Goat rules:" not in duel.text


@pytest.mark.parametrize("rules", [None, "tournament", "edison"])
def test_another_formats_difference_stays_a_footnote(client, rules):
    if rules:
        choose(client, rules)
    duel = answered(client, "battle-phase", "next-in-line")
    assert "data-own-format" not in duel.html
    assert "Goat rules:" in duel.text


def test_only_a_question_on_which_rule_sets_differ_is_labelled(client):
    assert Duel(client, "/quizzes/first-steps/1/2").values("data-rules") == []
    assert Duel(client, "/quizzes/three-rule-sets/1/1").values("data-rules") == ["goat"]
