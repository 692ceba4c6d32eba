"""Each card played alone, with the engine's verdict."""

from pathlib import Path

import pytest

from tests.support.duels import Table
from webapp.cards import EFFECT_CARDS

ARRIVED = "replay monsters_changed: cancel d1 m1"
REPLACED = "replay monsters_changed: cancel m1"
EMPTIED = "replay monsters_changed: cancel direct"
LOST = "replay attacker_lost: cancel"
GOES_ON = "continues d1"
TWO = {"defender": ["Mystical Elf", "Battle Ox"]}
JINZO = {"attacker": ["Jinzo #7"], "target": "direct"}
NO_LONGER_DIRECT = "replay direct_attack_lost: cancel d1"

# The card, the button that the defender presses, the table, and the verdict.
BY_DEFENDER = [
    ("Call of the Haunted", "Revive Blue-Eyes White Dragon", {}, ARRIVED),
    ("Scapegoat", "Summon 4 Sheep Tokens", {}, f"{ARRIVED} m2 m3 m4"),
    ("Ojama Trio", "Give the other side 3 Ojama Tokens", {}, GOES_ON),
    ("A Rival Appears!", "Summon Red-Eyes Black Dragon, in attack position", {}, ARRIVED),
    ("A Hero Emerges", "Summon Summoned Skull, in attack position", {}, ARRIVED),
    ("Magical Hats", "Hide Mystical Elf", {}, f"{ARRIVED} m2"),
    ("Relieve Monster", "Trade Mystical Elf for Battle Ox, in attack position", {}, REPLACED),
    (
        "Beast Soul Swap",
        "Return and summon Silver Fang, in attack position",
        {"defender": ["Silver Fang"]},
        REPLACED,
    ),
    ("Cunning of the Six Samurai", None, {"defender": ["The Six Samurai - Yaichi"]}, REPLACED),
    ("Mirror Force", "Destroy all monsters in attack position on the other side", {}, LOST),
    ("Sakuretsu Armor", "Destroy Dark Magician", {}, LOST),
    ("Dimensional Prison", "Banish Dark Magician", {"rules": "tournament"}, "stopped attacker_lost"),
    ("Compulsory Evacuation Device", "Return Mystical Elf to the hand", {}, EMPTIED),
    ("Interdimensional Matter Transporter", "Banish Mystical Elf", {}, EMPTIED),
    ("Raigeki Break", "Destroy Battle Ox", TWO, "replay monsters_changed: cancel d1"),
    ("Mystik Wok", "Tribute Mystical Elf", {}, EMPTIED),
    ("Book of Moon", "Turn Mystical Elf face-down", {}, GOES_ON),
    ("Book of Moon", "Turn Dark Magician face-down", {}, "stopped attacker_turned"),
    ("Enemy Controller", "Turn Dark Magician", {}, "stopped attacker_turned"),
    ("Enemy Controller", "Take Dark Magician, giving up Mystical Elf", {}, LOST),
    ("Windstorm of Etaqua", None, {}, "stopped attacker_turned"),
    ("Windstorm of Etaqua", None, {"attacker": ["Total Defense Shogun"]}, GOES_ON),
    ("Shrink", "Halve the original ATK of Dark Magician", {}, GOES_ON),
    ("Rush Recklessly", "Give Mystical Elf 700 ATK", {}, GOES_ON),
    ("Forbidden Chalice", "Give Jinzo #7 400 ATK", JINZO, NO_LONGER_DIRECT),
    ("Skill Drain", None, JINZO, NO_LONGER_DIRECT),
    (
        "Mystical Space Typhoon",
        "Destroy the card that lets Amphibious Bugroth MK-3 attack directly",
        {"attacker": [("Amphibious Bugroth MK-3", {"traits": ["direct"]})], "target": "direct"},
        NO_LONGER_DIRECT,
    ),
    ("Spellbinding Circle", "Hold Dark Magician", {}, LOST),
    ("Fiendish Chain", "Hold Cyber Dragon", {"attacker": ["Cyber Dragon"]}, LOST),
    ("Gravity Bind", None, {}, LOST),
    ("Gravity Bind", None, {"attacker": ["Baby Dragon"]}, GOES_ON),
    ("Negate Attack", None, {}, "stopped attack_negated"),
    ("Magic Cylinder", None, {}, "stopped attack_negated"),
    ("Threatening Roar", None, {}, GOES_ON),
    ("Waboku", None, {}, GOES_ON),
    ("Shift", "Move the attack to Battle Ox", TWO, "continues d2"),
    ("Rise to Full Height", "Allow attacks on Battle Ox only", TWO, "replay target_unattackable: cancel d2"),
    ("Rise to Full Height", "Allow attacks on Mystical Elf only", JINZO, NO_LONGER_DIRECT),
    (
        "Crystal Beast Amber Mammoth",
        None,
        {"defender": ["Crystal Beast Ruby Carbuncle", "Crystal Beast Amber Mammoth"]},
        "continues d2",
    ),
    (
        "Decoy Dragon",
        "Revive Blue-Eyes White Dragon, in attack position",
        {"defender": ["Decoy Dragon"]},
        "fought m1",
    ),
    ("Vengeful Shinobi", "Draw a card", {"defender": ["Vengeful Shinobi"]}, GOES_ON),
    ("Battle Fader", None, {"defender": [], "target": "direct"}, "stopped battle_phase_ended"),
]
BY_TURN_PLAYER = [
    ("Call of the Haunted", None, {}, GOES_ON),
    ("Ojama Trio", None, {}, f"{ARRIVED} m2 m3"),
    ("Safe Zone", None, {"defender": [], "target": "direct"}, "replay direct_attack_lost: cancel"),
    (
        "Battle Teleportation",
        "Let Psychic Snail attack directly",
        {"attacker": ["Psychic Snail"]},
        "replay direct_attack_gained: cancel d1 direct",
    ),
]
# After the defender has revived Blue-Eyes White Dragon.
ON_A_SUMMON = [
    ("Torrential Tribute", LOST, []),
    ("Bottomless Trap Hole", "replay monsters_changed: cancel d1", ["Mystical Elf"]),
]


@pytest.mark.parametrize(("card", "label", "table", "verdict"), BY_DEFENDER)
def test_played_by_the_defender(card, label, table, verdict):
    assert Table(**table).play(card, label).verdict == verdict


@pytest.mark.parametrize(("card", "label", "table", "verdict"), BY_TURN_PLAYER)
def test_played_by_the_turn_player(card, label, table, verdict):
    assert Table(**table).play(card, label, by="attacker").verdict == verdict


@pytest.mark.parametrize(("card", "verdict", "defenders"), ON_A_SUMMON)
def test_played_in_answer_to_a_summon(card, verdict, defenders):
    table = Table().play("Call of the Haunted").play(card, by="attacker")
    assert (table.verdict, table.defenders) == (verdict, defenders)


def test_no_card_is_missing_here():
    tested = {row[0] for row in BY_DEFENDER + BY_TURN_PLAYER + ON_A_SUMMON}
    staples = Path(__file__).with_name("test_staples.py").read_text(encoding="utf-8")
    assert not [
        name for card in EFFECT_CARDS if (name := card.name.en) not in tested and f'"{name}"' not in staples
    ]


def test_mirror_force_spares_monsters_in_defense():
    table = Table(["Dark Magician", "Battle Ox", ("Kuriboh", {"position": "defense"})]).play("Mirror Force")
    assert [monster.id for monster in table.ruling.state.board.attacker] == ["a3"]


def test_shrink_halves_the_original_atk_once_and_keeps_a_boost():
    table = Table().play("Rush Recklessly").play("Shrink")
    assert table["a1"].atk == 1250 + 700
    assert table.play("Shrink")["a1"].atk == 1250 + 700


def test_an_unknown_atk_stays_unknown():
    assert Table(["Nobody"]).play("Rush Recklessly").play("Shrink")["a1"].atk is None


def test_monsters_that_really_left_are_offered_first_and_come_back_as_printed():
    table = Table(defender=[("Battle Ox", {"atk": 50, "position": "set"})]).play("Mystik Wok")
    assert next(iter(table.offers("Call of the Haunted"))) == "Revive Battle Ox"
    assert "Revive Battle Ox" not in table.offers("Call of the Haunted", by="attacker")
    table.play("Call of the Haunted")
    assert (table["m1"].atk, table["m1"].position) == (1700, "attack")
    assert "Revive Battle Ox" not in table.offers("Call of the Haunted")


def test_tokens_and_banished_monsters_are_not_revived():
    table = Table(defender=["Sheep Token", "Battle Ox"]).play("Raigeki Break", "Destroy Sheep Token")
    table.play("Interdimensional Matter Transporter")
    assert not {"Revive Sheep Token", "Revive Battle Ox"} & set(table.offers("Call of the Haunted"))
