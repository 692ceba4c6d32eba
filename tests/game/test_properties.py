"""Seeded games of random moves on the simulator's positions."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from webapp.cards import EFFECT_CARDS, MONSTERS
from webapp.engine import RULES, SIDES, WINDOWS, Board, IllegalStep, Link, Summon, judge, read_scenario
from webapp.game import (
    AddLink,
    EditLink,
    Game,
    IllegalMove,
    MergeLinks,
    OpenChain,
    RemoveLink,
    ResolveChain,
    SwapLinks,
    SwitchRules,
    game_fields,
    possible_effects,
    read_fields,
)
from webapp.game.aiming import offers_at

CASES = (Path(__file__).parents[1] / "cases" / "simulator.jsonl").read_text(encoding="utf-8").splitlines()
GAMES = 60


def dealt(seed):
    """The start of a recorded scenario. Most monsters get a known name, to meet the cards' conditions."""
    random = Random(seed)
    scenario = read_scenario(json.loads(random.choice(CASES)))

    def named(monster):
        return monster._replace(name=random.choice(MONSTERS).name.en) if random.random() < 0.8 else monster

    board = Board(*(tuple(map(named, side)) for side in scenario.board))
    steps = random.choice([0, random.randint(0, len(scenario.timeline))])
    return random, Game.of(scenario._replace(board=board).until(steps))


def tray(random, game):
    return [random.choice(MONSTERS).monster(game.new_id(), zone=random.randint(1, 5))]


def any_edit(random, game):
    """Legal or not: any effects under any name, and any change to a link or to the rule set."""
    card = random.choice([None, "Unknown", random.choice(EFFECT_CARDS).name.en])
    effects = tuple(
        random.choices(list(possible_effects(game.board, tray(random, game))), k=random.randint(0, 3))
    )
    index, by, split = random.randrange(len(game.chain or "1")), random.choice(SIDES), random.randint(0, 1)
    own_card = game.chain[index].card if game.chain else None
    return random.choice(
        [
            AddLink(Link(by, effects[split:], effects[:split], card, negated=random.random() < 0.1)),
            EditLink(index, by, random.choice([card, own_card]), random.choice([None, None, *WINDOWS])),
            RemoveLink(index),
            SwapLinks(index),
            MergeLinks(index),
            SwitchRules(random.choice(RULES)),
        ]
    )


def random_games(seed):
    random, game = dealt(seed)
    for _ in range(25):
        roll = random.random()
        if roll < 0.3:
            with suppress(IllegalMove, IllegalStep):
                game = game.play(any_edit(random, game))
        elif roll < 0.5:
            game = game.play(ResolveChain() if game.chain else OpenChain())
        else:
            allow = random.sample(["summon", "leave", "control", "position", "grant"], 1)
            legal = list(game.legal_moves(tray(random, game), random.sample(EFFECT_CARDS, 8), allow))
            game = game.play(random.choice(legal)) if legal else game
        yield game


@pytest.mark.parametrize("seed", range(GAMES))
def test_every_offer_resolves_as_it_was_offered(seed):
    _, game = dealt(seed)
    ids = {monster.id for monster in game.setup.monsters}
    for card in EFFECT_CARDS:
        offers = game.offers(card)
        for by in SIDES:
            assert (game.obstacle(card, by) is None) == any(offer.move.by == by for offer in offers)
        assert len({offer.move for offer in offers}) == len(offers)
        for offer in offers:
            link = offer.link
            assert (link.card, link.when) == (card.name.en, card.when)
            assert "{" not in offer.label.render("de")
            assert offer.target is None or game.board.find(offer.target)
            assert not ids & {effect.monster.id for effect in link.effects if isinstance(effect, Summon)}
            assert game.play(offer.move).timeline[-1].links[0]._replace(negated=False) == link


@pytest.mark.parametrize("seed", range(GAMES))
def test_any_game_reached_is_legal_and_survives_the_codec(seed):
    for game in random_games(seed):
        again = read_fields(game_fields(game))
        assert (again, again.chain_fault, again.board) == (game, None, game.board)
        resolved = game.play(ResolveChain())
        assert again.play(ResolveChain()) == resolved
        assert judge(resolved.scenario) == resolved.ruling.verdict
        assert resolved.board == resolved.ruling.state.board


@pytest.mark.parametrize("seed", range(GAMES))
def test_a_card_put_down_is_played_exactly_there_or_refused(seed):
    _, game = dealt(seed)
    for card in EFFECT_CARDS:
        for side in SIDES:
            with suppress(IllegalMove):
                assert {offer.move.by for offer in offers_at(game, card, side)} == {side}
            for monster in game.board.side(side):
                with suppress(IllegalMove):
                    assert {offer.target for offer in offers_at(game, card, side, monster.id)} in (
                        {monster.id},
                        {None},
                    )
