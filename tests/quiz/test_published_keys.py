"""A key is recorded with today's cards, and then checked against cards that play otherwise."""

import json
from dataclasses import replace

import pytest

from tests.support.puzzles import SURVIVAL
from webapp.cards import CATALOGUE
from webapp.i18n import Localized
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import load_question
from webapp.quiz.model import QuizSet
from webapp.quiz.published_keys import corrected_keys, record_keys

POSITION = {
    "id": "q",
    "board": {"attacker": [{"id": "a1"}], "defender": [{"id": "d1", "name": "Celtic Guardian"}]},
    "attack": {"by": "a1", "target": "d1"},
}
CAPTAIN = [{"id": "t1", "name": "Marauding Captain"}]


def question(**keys):
    return load_question(POSITION | keys, "wiki")


def changes(then, now):
    recorded = json.loads(json.dumps(record_keys(QuizSet("set", Localized("Set"), (then,)))))
    return [
        (each.old, each.new) for each in corrected_keys(QuizSet("set", Localized("Set"), (now,)), recorded)
    ]


def in_words(then, now, language="en"):
    return [tuple(key.render(language) for key in keys) for keys in changes(then, now)]


def with_idle_cards(question):
    return replace(question, catalogue=CATALOGUE.without_effects())


@pytest.mark.parametrize("set_id", bundled_sets())
def test_nothing_has_changed_about_a_set_that_was_just_published(set_id):
    quiz = bundled_sets()[set_id].quiz
    assert corrected_keys(quiz, json.loads(json.dumps(record_keys(quiz)))) == []


def test_a_key_that_only_the_engine_gives_is_not_recorded():
    link = {"by": "defender", "card": "Mirror Force", "intent": {}}
    asked = question(kind="predict", timeline=[{"chain": [link]}])
    plain = question(kind="build", tray=CAPTAIN, goal={"outcome": "replay"}, plain_moves=True)
    played = replace(plain, id="played", plain_moves=False)
    assert list(record_keys(QuizSet("set", Localized("Set"), (asked, plain, played)))) == ["played"]


def test_cards_to_tick_show_both_keys_in_both_languages():
    then = question(kind="windows", hand=[{"card": "Mirror Force"}, {"card": "Torrential Tribute"}])
    assert in_words(then, with_idle_cards(then)) == [("Mirror Force", "Mirror Force and Torrential Tribute")]
    assert in_words(then, with_idle_cards(then), "de")[0][0] == "Spiegelkraft"


def test_a_build_question_that_has_lost_its_solution_shows_it():
    then = question(kind="build", tray=CAPTAIN, goal={"options": ["cancel", "t1"]})
    assert in_words(then, with_idle_cards(then)) == [
        ("Marauding Captain arrives on the defender's side.", "No key")
    ]


def test_a_build_question_that_keeps_its_solution_shows_another_answer_that_is_graded_otherwise():
    tray = [{"id": "t0", "name": "Battle Ox"}, *CAPTAIN]
    then = question(kind="build", tray=tray, moves=2, goal={"options": ["cancel", "t0", "t1"]})
    ((old, new),) = in_words(then, replace(then, goal=replace(then.goal, options=None, outcome="replay")))
    assert (old.startswith("Wrong: "), new) == (True, old.replace("Wrong", "Right"))


def test_a_puzzle_shows_its_old_line_once_that_no_longer_wins():
    assert changes(SURVIVAL, SURVIVAL) == []
    defenceless = replace(SURVIVAL, cards=tuple(held for held in SURVIVAL.cards if held.by != SURVIVAL.side))
    ((old, new),) = in_words(SURVIVAL, defenceless)
    assert (
        any(held.card in old or held.brings.name in old for held in SURVIVAL.cards if held.brings),
        new,
    ) == (True, "No key")
