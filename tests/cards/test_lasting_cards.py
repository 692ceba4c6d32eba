import pytest

from tests.support.duels import Table
from webapp.engine import Grant

TYPHOON = "Mystical Space Typhoon"


def test_destroying_call_of_the_haunted_takes_its_monster_along():
    table = Table().play("Call of the Haunted").choose("m1")
    table.play(TYPHOON, "Destroy Call of the Haunted", by="attacker")
    assert table.verdict == "replay monsters_changed: cancel d1"


def test_a_monster_turned_face_down_is_free_of_call_of_the_haunted():
    table = Table().play("Call of the Haunted").play("Book of Moon", "Turn Blue-Eyes White Dragon face-down")
    assert table.play(TYPHOON, "Destroy Call of the Haunted", by="attacker")["m1"].position == "set"


@pytest.mark.parametrize("trap", ["Call of the Haunted", "Gravity Bind", "Spellbinding Circle"])
def test_a_continuous_trap_destroyed_in_answer_does_nothing(trap):
    table = Table().chain(trap).chain(TYPHOON, f"Destroy {trap}", by="attacker").resolve()
    assert table.verdict == "continues d1"
    assert list(table.offers(TYPHOON)) == ["Destroy a Set Spell or Trap"]


def test_a_normal_trap_cannot_be_stopped_that_way():
    table = Table().chain("Mirror Force").chain(TYPHOON, by="attacker").resolve()
    assert table["a1"] is None


@pytest.mark.parametrize("remover", [TYPHOON, "Raigeki Break"])
@pytest.mark.parametrize("trap", ["Gravity Bind", "Spellbinding Circle", "Fiendish Chain"])
def test_destroying_a_trap_frees_the_monster_but_the_attack_stays_over(trap, remover):
    table = Table(["Cyber Dragon"], rules="tournament").play(trap)
    assert table["a1"].traits == {"cannot_attack"}
    table.play(remover, f"Destroy {trap}", by="attacker")
    assert (table["a1"].traits, table.verdict) == (set(), "stopped attacker_lost")
    assert f"Destroy {trap}" not in table.offers(remover, by="attacker")


def test_a_monster_held_twice_stays_held_when_one_trap_goes():
    table = Table().play("Spellbinding Circle").play("Gravity Bind")
    table.play(TYPHOON, "Destroy Spellbinding Circle", by="attacker")
    assert table["a1"].traits == {"cannot_attack"}
    assert table.play(TYPHOON, "Destroy Gravity Bind", by="attacker")["a1"].traits == set()


def test_a_trap_written_by_hand_is_undone_too():
    table = Table(["Nobody"]).by_hand(Grant("a1", "cannot_attack"), card="Schwerkraftbindung")
    assert table.play(TYPHOON, "Destroy Gravity Bind")["a1"].traits == set()


def test_destroying_skill_drain_gives_the_direct_attack_back():
    table = Table(["Jinzo #7"], target="direct").play("Skill Drain").choose("d1")
    table.play(TYPHOON, "Destroy Skill Drain", by="attacker")
    assert table.verdict == "replay direct_attack_gained: cancel d1 direct"


def test_gravity_bind_and_skill_drain_reach_later_arrivals():
    table = Table(["Baby Dragon", "Total Defense Shogun"]).play(
        "Mystik Wok", "Tribute Total Defense Shogun", by="attacker"
    )
    table.play("Gravity Bind").play("Skill Drain")
    table.play("Call of the Haunted", "Revive Total Defense Shogun", by="attacker")
    assert table["m1"].traits == {"cannot_attack"}
    assert table.obstacle("Bottomless Trap Hole") is None


def test_a_direct_attack_from_a_trap_survives_skill_drain_and_typhoon():
    table = Table(["Psychic Snail"]).play("Battle Teleportation", by="attacker").choose("direct")
    assert list(table.offers(TYPHOON)) == ["Destroy a Set Spell or Trap"]
    assert table.play("Skill Drain").verdict == "continues direct"


def test_typhoon_cannot_take_a_built_in_direct_attack():
    assert list(Table(["Jinzo #7"], target="direct").offers(TYPHOON)) == ["Destroy a Set Spell or Trap"]


def test_safe_zone_shields_its_monster_until_it_is_destroyed_itself():
    table = Table().chain("Mirror Force").chain("Safe Zone", "Shield Dark Magician", by="attacker").resolve()
    assert table.verdict == "continues d1"
    assert "Turn Dark Magician face-down" in Table().offers("Book of Moon")
    assert "Turn Dark Magician face-down" not in table.offers("Book of Moon")
    assert table.play(TYPHOON, "Destroy Safe Zone")["a1"] is None


def test_rise_to_full_height_covers_later_arrivals():
    table = Table().play("Rise to Full Height").play("Call of the Haunted")
    assert table.verdict == "replay monsters_changed: cancel d1"


def test_shadowslayer_gains_its_direct_attack_when_the_last_defender_is_turned():
    table = Table(["Shadowslayer"], rules="goat").play("Book of Moon", "Turn Mystical Elf face-down")
    assert table.verdict == "replay direct_attack_gained: cancel d1 direct"


def test_drillago_loses_its_direct_attack_when_a_defender_shrinks():
    table = Table([("Drillago", {"traits": ["direct"]})], ["Battle Ox"], "direct")
    assert (
        table.play("Shrink", "Halve the original ATK of Battle Ox").verdict
        == "replay direct_attack_lost: cancel d1"
    )


def test_cyber_tutu_loses_its_direct_attack_when_it_outgrows_a_defender():
    table = Table([("Cyber Tutu", {"traits": ["direct"]})], ["Battle Ox"], "direct")
    assert table.play("Rush Recklessly").verdict == "replay direct_attack_lost: cancel d1"


def test_yariza_loses_its_direct_attack_with_its_fellow_samurai():
    samurai = [("The Six Samurai - Yariza", {"traits": ["direct"]}), "The Six Samurai - Zanji"]
    table = Table(samurai, target="direct").play("Raigeki Break", "Destroy The Six Samurai - Zanji")
    assert table.verdict == "replay direct_attack_lost: cancel d1"


def test_marauding_captain_guards_other_warriors_while_it_is_there():
    table = Table(defender=["Celtic Guardian", "Marauding Captain"])
    table.play("Mystik Wok", "Tribute Marauding Captain").play(
        "Call of the Haunted", "Revive Marauding Captain"
    )
    assert table.verdict == "replay monsters_changed: cancel m1"
    table.play("Raigeki Break", "Destroy Marauding Captain (2)")
    assert table.verdict == "replay monsters_changed: cancel d1"
