import json

import pytest

from webapp.quiz.bundled import bundled_sets, written_puzzles
from webapp.quiz.files import load_question
from webapp.quiz.likeness import is_public, likeness_of

TOKEN = {"name": "Sheep Token", "position": "defense"}
QUESTION = {
    "id": "q1",
    "kind": "predict",
    "board": {
        "attacker": [{"id": "a1", "name": "Dark Magician"}],
        "defender": [{"id": "d1", **TOKEN}, {"id": "d2", **TOKEN}, {"id": "d3", "name": "Battle Ox"}],
    },
    "attack": {"by": "a1", "target": "d1"},
    "timeline": [{"chain": [{"by": "defender", "effects": [{"do": "leave", "monster": "d2"}]}]}],
}


def likeness(document, rules="wiki"):
    return likeness_of(load_question(document, rules))


def respelled(document, *swaps):
    text = json.dumps(document)
    for old, new in swaps:
        text = text.replace(f'"{old}"', f'"{new}"')
    return json.loads(text)


def in_disguise(question):
    """Under other ids and words, and with each side written backwards."""
    ids = [monster["id"] for side in question["board"].values() for monster in side]
    copy = respelled(question, *((each, f"x-{each[::-1]}") for each in ids))
    board = {side: monsters[::-1] for side, monsters in copy["board"].items()}
    return copy | {"id": "other", "prompt": "Other words", "hint": "More", "board": board}


def test_wording_ids_and_order_make_no_difference():
    puzzles = written_puzzles(2)
    sets = [*((each.written, each.quiz.rules) for each in bundled_sets().values()), (puzzles, "wiki")]
    for written, rules in sets:
        for question in written["questions"]:
            assert likeness(in_disguise(question), rules) == likeness(question, rules), question["id"]
            assert is_public(load_question(in_disguise(question), rules))
    assert not is_public(load_question(QUESTION, "wiki"))


def test_two_tokens_may_change_places_but_the_target_is_not_its_twin():
    assert likeness(respelled(QUESTION, ("d1", "x"), ("d2", "d1"), ("x", "d2"))) == likeness(QUESTION)
    assert (
        likeness(QUESTION | {"attack": {"by": "a1", "target": "d2"}}).position != likeness(QUESTION).position
    )


@pytest.mark.parametrize("change", [{"kind": "options"}, {"rules": "goat"}])
def test_another_question_on_the_position_still_gives_it_away(change):
    one, other = likeness(QUESTION), likeness(QUESTION | change)
    assert (one.position == other.position, one == other) == (True, False)


def test_other_monsters_steps_or_goals_make_another_position():
    build = QUESTION | {"kind": "build", "timeline": []}
    variants = [
        QUESTION,
        QUESTION | {"timeline": []},
        respelled(QUESTION, ("Battle Ox", "Mystical Elf")),
        build | {"goal": {"outcome": "replay"}},
        build | {"goal": {"outcome": "continues"}},
    ]
    assert len({likeness(each).position for each in variants}) == len(variants)
