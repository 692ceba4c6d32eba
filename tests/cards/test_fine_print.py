"""Clauses of the real cards that are easy to miss."""

import pytest

from tests.support.duels import Table
from webapp.cards import CATALOGUE, find_effect, find_monster, with_standing_traits
from webapp.cards.reserves import _STAND_INS
from webapp.engine import Leave, Summon
from webapp.game import ByHand
from webapp.game.caveats import battle_caveats
from webapp.quiz.files import format_1

FISHERMAN = ("The Legendary Fisherman", {"traits": ["untargetable"]})
DRILLAGO = ("Drillago", {"traits": ["direct"]})


def summon(name, id_="x"):
    return Summon("defender", find_monster(name).monster(id_))


def test_the_legendary_fisherman_does_not_prevent_a_direct_attack():
    table = Table(defender=["Mystical Elf", FISHERMAN]).by_hand(Leave("d1"))
    assert table.verdict == "replay monsters_changed: cancel direct"
    assert table.by_hand(summon("Battle Ox")).verdict == "replay monsters_changed: cancel x"


def test_a_fisherman_guarded_only_by_the_captain_is_a_target_again_without_it():
    table = Table(defender=["The Legendary Fisherman"]).by_hand(summon("Marauding Captain"))
    assert table.by_hand(Leave("x")).verdict == "replay monsters_changed: cancel d1"


def test_two_marauding_captains_leave_only_cancelling():
    table = Table(defender=["Marauding Captain"]).by_hand(summon("Marauding Captain"))
    assert table.verdict == "replay monsters_changed: cancel"


def test_a_first_board_gets_the_traits_that_its_monsters_give_each_other():
    board = Table(defender=["Celtic Guardian", "Marauding Captain"]).game.setup
    assert with_standing_traits(board, CATALOGUE).find("d1").traits == {"untargetable"}
    assert with_standing_traits(board, CATALOGUE.without_effects()) == board


def test_a_face_up_trap_of_the_defenders_ends_drillagos_direct_attack():
    table = Table([DRILLAGO], ["Battle Ox"], "direct").play("Call of the Haunted")
    assert table.verdict == "replay monsters_changed: cancel d1 m1"
    assert (
        "direct"
        not in table.play("Compulsory Evacuation Device", "Return Blue-Eyes White Dragon to the hand").verdict
    )
    table.play("Mystical Space Typhoon", "Destroy Call of the Haunted", by="attacker")
    assert table.verdict == "replay monsters_changed: cancel d1 direct"


def test_threatening_roar_is_for_the_opponents_turn():
    assert "who is attacked" in Table().obstacle("Threatening Roar", by="attacker")


@pytest.mark.parametrize(
    ("name", "revived"),
    [
        ("Odd-Eyes Pendulum Dragon", False),
        ("Qliphort Shell", False),
        ("Masked HERO Anki", False),
        ("Cyber Barrier Dragon", False),
        ("Blue-Eyes Alternative White Dragon", True),
        ("Red-Eyes Alternative Black Dragon", True),
        ("Superheavy Samurai Stealth Ninja", True),
        ("Battle Fader", True),
    ],
)
def test_what_call_of_the_haunted_revives(name, revived):
    table = Table(defender=[name]).by_hand(Leave("d1"))
    assert (f"Revive {name}" in table.offers("Call of the Haunted")) == revived


def test_a_battle_fader_that_summoned_itself_is_banished_when_it_leaves():
    table = Table(defender=[], target="direct").play("Battle Fader").by_hand(Leave("m1"))
    assert table.links[0].effects == (Leave("m1", "banished"),)
    assert "Revive Battle Fader" not in table.offers("Call of the Haunted")
    never_summoned = Table(defender=["Battle Fader"]).by_hand(Leave("d1"))
    assert "Revive Battle Fader" in never_summoned.offers("Call of the Haunted")


def test_qliphort_shell_is_special_summoned_at_1800_and_level_4():
    table = Table().move(ByHand(summon("Qliphort Shell")))
    assert (table["x"].atk, table["x"].level) == (1800, 4)
    assert table.play("Shrink", "Halve the original ATK of Qliphort Shell", by="attacker")["x"].atk == 900


def test_qliphort_shell_has_2800_atk_for_good_once_its_effects_were_off():
    table = Table().move(ByHand(summon("Qliphort Shell"))).play("Skill Drain")
    assert table["x"].atk == table.move(ByHand(summon("Qliphort Shell", "y")))["y"].atk == 2800
    assert table.play("Mystical Space Typhoon", "Destroy Skill Drain")["x"].atk == 2800


@pytest.mark.parametrize("name", ["Masked HERO Anki", "Superheavy Samurai Stealth Ninja"])
def test_relieve_monster_cannot_return_an_extra_deck_monster(name):
    assert "Extra Deck monsters" in Table(defender=[name]).obstacle("Relieve Monster")


@pytest.mark.parametrize(
    ("attacker", "target", "caveat"),
    [
        (("Superheavy Samurai Stealth Ninja", {"position": "defense"}), "d1", "with its DEF"),
        ("Masked HERO Anki", "direct", "half the damage"),
    ],
)
def test_a_battle_says_what_it_leaves_out(attacker, target, caveat):
    assert caveat in str(battle_caveats(Table([attacker], target=target).game)[0])
    assert not battle_caveats(Table([attacker if isinstance(attacker, str) else attacker[0]]).game)


def test_bone_tower_beside_a_zombie_is_untargetable_and_the_attack_on_it_may_go_on():
    table = Table(defender=["Soul-Absorbing Bone Tower"]).by_hand(summon("Soul-Absorbing Bone Tower"))
    assert table["d1"].traits == {"untargetable"}


def test_a_card_brings_the_monster_that_is_asked_for_if_it_can():
    def labels(name):
        offers = Table().game.offers(find_effect("Call of the Haunted"), "defender", summon(name).monster)
        return [str(offer.label) for offer in offers]

    assert "Revive Kuriboh" in labels("Kuriboh")
    assert "Revive Masked HERO Anki" not in labels("Masked HERO Anki")


def test_the_stand_ins_are_all_known_to_format_1():
    assert len(_STAND_INS) == 75
    assert all(format_1.CARDS.monster(monster.name) for monster in _STAND_INS)
