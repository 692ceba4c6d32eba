import json
import re
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.clients import Duel, attribute_values, text_of
from tests.support.damage import fuzzing
from tests.support.learning import COURSE_KINDS, answer, first_of_kind, give, lesson, response_to, secrets_in
from webapp.quiz import kinds
from webapp.quiz.bundled import bundled_sets

FIRST = "/quizzes/first-steps/1/1"


def actions(duel):
    return [json.loads(action) for action in re.findall("data-action='([^']*)'", duel.html)]


@pytest.mark.parametrize("set_id", bundled_sets())
@pytest.mark.sqlite_only
def test_every_question_keeps_its_key_until_graded_and_can_be_failed_and_solved(client, set_id):
    for number, question in enumerate(lesson(set_id).questions, 1):
        duel = Duel(client, f"/quizzes/{set_id}/1/{number}")
        assert secrets_in(duel.html, question) == []
        assert text_of(str(kinds.task(question, on_board=True))) in duel.text
        assert duel.values("data-rules") == ([question.scenario.rules] if kinds.rules_label(question) else [])
        assert give(duel, response_to(question, right=False)).values("data-result") == ["wrong"]
        assert {"sandbox link", "rule link"} <= set(secrets_in(duel.html, question))
        assert secrets_in(duel.act("retry").html, question) == []
        assert give(duel, response_to(question)).values("data-result") == ["right"]


@pytest.mark.parametrize("kind", COURSE_KINDS)
@pytest.mark.parametrize("action", ["choose", "back", "step_through"])
def test_claiming_to_have_answered_reveals_nothing(client, rows, kind, action):
    question, path = first_of_kind(kind)
    duel = Duel(client, path)
    duel.state.update(answered="1", response=json.dumps(response_to(question)))
    refused = duel.send(action, option="cancel")
    assert (refused.status_code, refused.text) == (
        422,
        "The ruling is shown once your answer has been graded.",
    )
    assert rows("answers") == 0


def test_a_drop_gets_the_verdict_its_reason_and_the_options(client):
    duel = Duel(client, FIRST).drop("t1", "defender", slot=4)
    assert duel.values("data-outcome") == ["replay"]
    assert duel.values("data-option") == ["d1", "t1", "cancel"]
    assert "Battle Ox arrives on the defender's side" in duel.text
    assert "/rule#monsters-changed" in duel.values("href")
    link = next(href for href in duel.values("href") if href.startswith("/sandbox?"))
    assert Duel(client, link).values("data-option") == ["d1", "t1", "cancel"]


def test_picking_an_option_shows_what_follows_and_stores_nothing_more(client, rows):
    duel = Duel(client, FIRST).drop("t1", "defender").act("choose", option="t1")
    assert duel.values("data-outcome") == ["continues"]
    assert "Battle Ox is destroyed" in duel.text
    assert "Goat rules:" in duel.text
    assert duel.act("back").act("choose", option="cancel").values("data-outcome") == ["cancelled"]
    assert duel.send("choose", option="direct").status_code == 422
    assert "data-autoplay" in duel.act("step_through").html
    assert rows("answers") == 1


def test_moves_short_of_the_limit_show_the_board_alone_until_done(client, publish, rows):
    quiz = publish({"moves": 3})
    duel = Duel(client, f"/quizzes/{quiz.id}")
    assert duel.send("done").text == "Make at least one move first."
    duel.drop("t1", "attacker").act("undo").drop("t1", "defender")
    assert (duel.values("data-tray-card"), rows("answers")) == ([], 0)
    assert "t1" in duel.values("data-monster")
    assert secrets_in(duel.html, quiz.questions[0]) == []
    assert duel.act("done").values("data-result") == ["right"]


def test_moves_that_cannot_be_dragged_are_offered_as_buttons(client, publish):
    quiz = publish({"allow": ["position", "negate_attack"], "goal": {"outcome": "stopped"}})
    duel = Duel(client, f"/quizzes/{quiz.id}")
    assert {"do": "effect", "effect": {"do": "negate_attack"}} in actions(duel)
    duel.act("select", card="a1", **{"from": "field"})
    assert duel.act(**actions(duel)[0]).values("data-outcome") == ["stopped"]


def test_illegal_moves_are_refused_with_their_reason(client, rows):
    duel = Duel(client, FIRST)
    foreign = {"do": "summon", "side": "defender", "monster": {"id": "x"}}
    assert "not in the tray" in duel.send("effect", effect=foreign).text
    assert "not allowed" in duel.send("drop", card="d1", zone="attacker", **{"from": "field"}).text
    assert rows("answers") == 0
    duel.drop("t1", "defender")
    assert "is answered" in duel.send("drop", card="d1", zone="graveyard", **{"from": "field"}).text


def test_a_wrong_answer_names_the_misconception_and_shows_a_solution(client):
    duel = Duel(client, FIRST).drop("t1", "attacker")
    assert duel.values("data-outcome") == ["continues"]
    assert len(duel.values("data-misconception")) == 1
    assert "A right answer" in duel.text


def test_a_hint_is_sent_only_when_asked_for_and_is_noted(client):
    duel, hint = Duel(client, FIRST), str(lesson().questions[0].hint)
    assert hint not in duel.text
    assert hint in duel.act("hint").text
    duel.drop("t1", "defender")
    assert "Right, with a hint" in client.get("/quizzes/first-steps/1").text


def test_a_card_on_a_timeline_tells_what_it_is(client):
    duel = Duel(client, "/quizzes/first-steps/1/2").act("inspect", card="d1", frame=0)
    assert "Beaver Warrior ATK 1200" in duel.text


@pytest.mark.parametrize(
    ("source", "linked"),
    [
        ("https://example.org/a?b=1", True),
        ("javascript:alert(1)", False),
        ("http://[", False),
        ("A <b>", False),
    ],
)
def test_only_web_addresses_are_linked_as_sources(client, publish, source, linked):
    quiz = publish({"source": source, "prompt": "<script>", "explanation": "<script>"}, title="<script>")
    answer(client, f"/quizzes/{quiz.id}", quiz.questions[0])
    html = client.get(f"/quizzes/{quiz.id}/1/1").text
    assert source in unescape(html)
    assert (source in attribute_values(html, "href")) == linked
    assert "<script>" not in html


def test_cached_feedback_keeps_to_the_language(client):
    answer(client, FIRST, lesson().questions[0])
    assert "Read the rule" in client.get(FIRST).text
    german = client.get(FIRST + "?lang=de").text
    assert "Regel nachlesen" in german
    assert "Read the rule" not in german


_WORDS = st.sampled_from(
    ["t1", "d1", "a1", "defender", "graveyard", "tray", "cancel", "replay", "leave", "stats", "\0"]
)
_KEYS = st.sampled_from(
    ["do", "moves", "monster", "side", "card", "zone", "effect", "fields", "outcome", "frame", "option"]
)
_DATA = st.recursive(
    _WORDS | st.integers() | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner),
    max_leaves=6,
)
_DO = [
    "answer",
    "done",
    "drop",
    "effect",
    "undo",
    "select",
    "inspect",
    "hint",
    "retry",
    "choose",
    "back",
    "x",
]


@fuzzing(100)
@given(
    number=st.integers(1, 2),
    do=st.sampled_from(_DO),
    action=st.dictionaries(_KEYS, _DATA, max_size=3),
    response=st.just({}) | _DATA,
    try_number=st.sampled_from(["1", "1", "2", "0", "9" * 30, "²"]),
    answered=st.sampled_from(["", "1"]),
)
def test_nonsense_is_refused_not_fatal(client, number, do, action, response, try_number, answered):
    form = {
        "version": bundled_sets()["first-steps"].hash,
        "action": json.dumps({**action, "do": do}),
        "response": json.dumps(response),
        "try": try_number,
        "answered": answered,
    }
    assert client.post(f"/quizzes/first-steps/1/{number}", data=form).status_code in (200, 400, 422)


def test_feedback_says_nothing_twice(client):
    question, path = first_of_kind("timing")
    html = answer(client, path, question, right=False).html
    look, rest = html.split('class="rest"')
    paragraphs = re.findall("(?s)data-why.*?</b>(.*?)</p>", look) + re.findall("<p>(.*?)</p>", rest)
    paragraphs += re.findall("<small>(.*?)</small>", rest.split("Step by step")[0])
    paragraphs = [paragraph.strip() for paragraph in paragraphs]
    assert len(set(paragraphs)) == len(paragraphs) > 1
