"""Seeded games of random cards on the simulator's positions."""

import json
from pathlib import Path
from random import Random

import pytest

from webapp.cards import (
    EFFECT_CARDS,
    MONSTERS,
    after_costs,
    legal_moves,
    new_id,
    obstacle,
    plays,
    resolve,
)
from webapp.cards.history import duel_after
from webapp.engine import SIDES, Board, Choose, Link, Summon, link_data, play, read_link, read_scenario

CASES = (Path(__file__).parents[1] / "cases" / "simulator.jsonl").read_text(encoding="utf-8").splitlines()
GAMES = 60


def position(seed):
    """The start of a recorded scenario. Most monsters get a known name, to meet the cards' conditions."""
    random = Random(seed)
    scenario = read_scenario(json.loads(random.choice(CASES)))

    def named(monster):
        return monster._replace(name=random.choice(MONSTERS).name.en) if random.random() < 0.8 else monster

    board = Board(*(tuple(map(named, side)) for side in scenario.board))
    steps = random.choice([0, random.randint(0, len(scenario.timeline))])
    return random, play(scenario._replace(board=board).until(steps))


def made_by_hand(random, ruling, stack):
    """Any effect, as a cost or not, at times under a known card's name."""
    tray = [random.choice(MONSTERS).monster(new_id(ruling.scenario, stack), zone=random.randint(1, 5))]
    moves = list(legal_moves(after_costs(ruling, stack), tray))
    effects = tuple(random.choices(moves, k=random.randint(0, 3)))
    card = random.choice([None, "Unknown", random.choice(EFFECT_CARDS).name.en])
    split = random.randint(0, 1)
    return Link(random.choice(SIDES), effects[split:], effects[:split], card, negated=random.random() < 0.1)


@pytest.mark.parametrize("seed", range(GAMES))
def test_every_play_offered_resolves_legally(seed):
    _, ruling = position(seed)
    ids = {monster.id for monster in ruling.scenario.board.monsters}
    for card in EFFECT_CARDS:
        offered = plays(card, ruling)
        for by in SIDES:
            assert (obstacle(card, ruling, by=by) is None) == any(one.link.by == by for one in offered)
        for link, label, target in offered:
            assert (link.card, link.when) == (card.name.en, card.when)
            assert read_link(link_data(link)) == link
            assert "{" not in label.render("de")
            assert target is None or ruling.state.board.find(target)
            assert not ids & {effect.monster.id for effect in link.effects if isinstance(effect, Summon)}
            chain = resolve(ruling, [link])
            assert chain.links[0]._replace(negated=False) == link
            play(ruling.scenario.then(chain))


@pytest.mark.parametrize("seed", range(GAMES))
def test_random_stacks_resolve_legally(seed):
    random, ruling = position(seed)
    for _ in range(6):
        stack = []
        for _ in range(random.randint(1, 5)):
            card = random.choice(EFFECT_CARDS)
            offered = plays(card, ruling, stack)
            assert (obstacle(card, ruling, stack) is None) == bool(offered)
            stack.append(random.choice(offered).link if offered else made_by_hand(random, ruling, stack))
        ruling = play(ruling.scenario.then(resolve(ruling, stack)))
        assert duel_after(ruling.scenario).board == ruling.state.board
        if ruling.verdict.options and random.random() < 0.5:
            ruling = play(ruling.scenario.then(Choose(random.choice(ruling.verdict.options))))
