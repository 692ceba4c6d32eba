"""Hypothesis strategies for legal scenarios, and for data that only resembles one."""

import json
from contextlib import suppress
from copy import deepcopy
from pathlib import Path

from hypothesis import strategies as st

from tests.support.damage import places
from webapp.engine import (
    POSITIONS,
    RULES,
    SIDES,
    TRAITS,
    Attack,
    Board,
    Chain,
    Choose,
    DamageStep,
    IllegalStep,
    Link,
    Monster,
    Scenario,
    play,
)
from webapp.game import possible_effects


def _cases(folder):
    paths = sorted((Path(__file__).parents[1] / folder).glob("*.jsonl"))
    return [json.loads(line) for path in paths for line in path.read_text(encoding="utf-8").splitlines()]


CASES, PHASE_CASES = _cases("cases"), _cases("cases/phases")
LEGAL_CASES = [case for case in CASES if not case["expect"].get("error")]


def _monster(random, monster_id):
    traits = frozenset(trait for trait in TRAITS if random.random() < 0.1)
    position = random.choice((*POSITIONS, "attack", "attack"))
    atk, def_ = random.randrange(4) * 500, random.randrange(4) * 500
    return Monster(monster_id, atk=atk, def_=def_, position=position, traits=traits)


def _declared(random):
    while True:
        board = Board(
            tuple(_monster(random, f"a{n}") for n in range(random.randint(1, 3))),
            tuple(_monster(random, f"d{n}") for n in range(random.randint(0, 4))),
        )
        attack = Attack("a0", random.choice(board.targets_for(board.attacker[0]) or ["direct"]))
        with suppress(IllegalStep):
            return play(Scenario(board, attack, (), random.choice(RULES))).scenario


def _chain(random, board):
    links = []
    for _ in range(random.randint(1, 3)):
        moves = list(possible_effects(board, [_monster(random, f"m{random.randrange(4)}")]))
        kind = random.choice(sorted({move.do for move in moves}) + ["summon", "leave", "grant"] * 2)
        effect = random.choice([move for move in moves if move.do == kind] or moves)
        part = "cost" if random.random() < 0.15 else "effects"
        links.append(Link(random.choice(SIDES), **{part: (effect,)}, negated=random.random() < 0.1))
    return Chain(tuple(links))


def _scenario(random):
    scenario = _declared(random)
    for _ in range(random.randint(0, 5)):
        state = play(scenario).state
        if state.verdict.options and random.random() < 0.5:
            step = Choose(random.choice(state.verdict.options))
        else:
            step = DamageStep() if random.random() < 0.2 else _chain(random, state.board)
        with suppress(IllegalStep):
            scenario = play(scenario.then(step)).scenario
    return scenario


scenarios = st.randoms(use_true_random=True).map(_scenario)

_WORDS = [
    "a1",
    "d1",
    "direct",
    "cancel",
    "summon",
    "defender",
    "set",
    "goat",
    "targeted",
    "\0",
    "\ud800",
    "<b>",
]
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.sampled_from(_WORDS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["id", "do", "x"]), inner),
    max_leaves=5,
)


@st.composite
def damaged(draw, originals):
    """One of the originals with a value replaced or removed."""
    data = deepcopy(originals[draw(st.integers(0, len(originals) - 1))])
    found = list(places(data))
    holder, key = found[draw(st.integers(0, len(found) - 1))]
    if draw(st.integers(0, 4)):
        holder[key] = draw(json_values)
    else:
        del holder[key]
    return data


def as_chain(effect):
    return Chain((Link("defender", (effect,)),))
