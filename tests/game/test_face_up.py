"""Spells and Traps that were face-up before the attack."""

import pytest

from webapp.cards import find_effect, find_monster
from webapp.engine import Board, IllegalStep, Intent, Monster
from webapp.game import Activate, Declare, Game, LayFaceUp, game_fields, read_fields
from webapp.game.caveats import caveats_of

OX = find_monster("Battle Ox").monster("d1")
SKATER = Monster("a1", "Sky Skater", 1500, traits=frozenset({"direct"}))
NEGATION = Activate("defender", "Infinite Impermanence", Intent(targets=("a1",)))


def declared(attacker, card, target):
    game = Game.setting_up(Board((attacker,), (OX,)), "edison").play(card).play(Declare("a1", target))
    return read_fields(game_fields(game))


def after_typhoon(game):
    offers = game.offers(find_effect("Mystical Space Typhoon"), "attacker")
    return game.play(next(o.move for o in offers if o.move.intent.mode.startswith("field")))


@pytest.mark.parametrize(
    "card, words", [("Call of the Haunted", None), ("Borrowed Time", "continuous_trap target bound")]
)
def test_a_monster_goes_with_its_card_and_the_declaration_can_be_answered(card, words):
    game = declared(SKATER, LayFaceUp("defender", card, Intent(targets=("d1",)), words), "d1")
    assert not game.obstacle(find_effect("Mirror Force"), "defender")
    assert after_typhoon(game).ruling.verdict.options == ("cancel", "direct")


def test_skill_drain_takes_a_trait_until_it_leaves():
    drain = LayFaceUp("defender", "Skill Drain")
    with pytest.raises(IllegalStep, match="no_direct_attack"):
        declared(SKATER, drain, "direct")
    assert after_typhoon(declared(SKATER, drain, "d1")).ruling.verdict.cause == "direct_attack_gained"
    assert not caveats_of(declared(find_monster("Jinzo #7").monster("a1"), drain, "d1")).lacks_traits


@pytest.mark.parametrize(
    "name, outcome", [("Sky Skater", "continues"), ("Amphibious Bugroth MK-3", "replay")]
)
def test_negation_takes_only_a_monsters_own_direct_attack(name, outcome):
    sea = LayFaceUp("attacker", "Umi", Intent(targets=("a1",)), "continuous_trap target attacks_directly")
    game = declared(Monster("a1", name), sea, "direct")
    assert game.play(NEGATION).ruling.verdict.outcome == outcome
    assert after_typhoon(game).ruling.verdict.cause == "direct_attack_lost"
