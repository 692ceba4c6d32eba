"""The staples: when they may act, what they cost, and what follows."""

import pytest

from tests.support.duels import Table
from webapp.cards import find_effect
from webapp.engine import Fight, Leave, Link
from webapp.game import AddLink, Declare, EnterMainPhase2, OpenChain, RemoveLink, ReopenChain
from webapp.game.caveats import battle_caveats

GORZ, KALUT = "Gorz the Emissary of Darkness", "Blackwing - Kalut the Moon Shadow"
SOLDIER, SHURA = "Black Luster Soldier - Envoy of the Beginning", "Blackwing - Shura the Blue Flame"
KNIGHT, BORRELSWORD, UTOPIA = "S:P Little Knight", "Borrelsword Dragon", "Number 39: Utopia"
HARBINGER, AVRAMAX = "Number 38: Hope Harbinger Dragon Titanic Galaxy", "Mekk-Knight Crusadia Avramax"
FENRIR, MIRRORJADE = "Kashtira Fenrir", "Mirrorjade the Iceblade Dragon"
ENFORCER, ZEUS = "Destiny HERO - Destroyer Phoenix Enforcer", "Divine Arsenal AA-ZEUS - Sky Thunder"
TWO = ["Dark Magician", "Battle Ox"]
ME = {"by": "attacker"}


def lp(table):
    return tuple(table.ruling.state.lp)


def test_gorz_comes_after_the_hit_and_faces_the_second_attacker():
    table = Table(TWO, [], "direct")
    assert "too early" in table.obstacle(GORZ)
    table.move(Fight()).play(GORZ, "Summon it in attack position, the token in defense position")
    assert (table.verdict, table["m2"].atk, table["m2"].def_) == ("fought direct", 2500, 2500)
    assert table.game.targets_for(table["a2"]) == ["m1", "m2"]
    assert table.obstacle("Torrential Tribute", **ME)
    assert table.obstacle("Tragoedia")


def test_gorz_needs_a_field_that_was_and_is_empty():
    assert Table(defender=["Battle Ox"]).move(Fight()).obstacle(GORZ)
    assert Table(["Baby Dragon"], [], "direct").play("Gravity Bind").move(Fight()).obstacle(GORZ)


def test_gorz_is_not_too_early_after_a_battle_without_damage():
    assert "too early" not in Table(TWO, [], "direct").play("Waboku").move(Fight()).obstacle(GORZ)


def test_only_a_negation_answers_what_a_battle_triggers():
    table = Table(TWO, [], "direct").move(Fight()).chain(GORZ)
    assert "Damage Step" in table.obstacle("Book of Moon", **ME)
    assert table.obstacle("Solemn Judgment", **ME)


def test_tragoedia_answers_either_players_battle_damage_and_only_at_once():
    table = Table(["Battle Ox"], ["Dark Magician"]).move(Fight())
    assert table.obstacle("Tragoedia")
    table.play("Tragoedia", "Summon it in attack position (hand: 3, 1800 ATK/DEF)", **ME)
    assert table["m1"].atk == 1800
    assert table.play("Skill Drain")["m1"].atk == 0
    assert Table(TWO, [], "direct").move(Fight()).play("Waboku").obstacle("Tragoedia")


def test_kalut_and_honest_wait_for_the_damage_step_and_resolve_in_chain_order():
    table = Table([SHURA], ["Mystical Elf"])
    assert "only in the Damage Step" in table.obstacle(KALUT, **ME)
    table.damage_step()
    assert table.obstacle(KALUT)
    assert table.obstacle("Honest", **ME)
    table.chain("Honest").chain(KALUT, **ME).chain(KALUT, **ME).resolve()
    assert (table["a1"].atk, table["d1"].atk) == (4600, 5400)
    assert Table(["Blue-Eyes White Dragon"], [], "direct").damage_step().obstacle("Honest", **ME)


def test_stardust_negates_mirror_force_and_its_leaving_is_no_replay():
    table = Table(["Dark Magician", "Stardust Dragon"]).chain("Mirror Force").play("Stardust Dragon", **ME)
    assert (table.verdict, table["a2"], table.links[0].negated) == ("continues d1", None, True)
    assert not table.move(ReopenChain(), RemoveLink(1)).resolve().game.board.attacker


def test_stardust_answers_only_destruction_and_destroys_the_monster_behind_it():
    assert Table(["Stardust Dragon"]).chain("Dimensional Prison").obstacle("Stardust Dragon", **ME)
    table = Table(["Dark Magician", "Stardust Dragon"], [ENFORCER]).chain(ENFORCER)
    assert table.play("Stardust Dragon", **ME).verdict == "replay monsters_changed: cancel direct"


@pytest.mark.parametrize(("card", "works"), [("Skill Drain", True), ("Infinite Impermanence", False)])
def test_stardust_escapes_only_a_continuous_negation(card, works):
    table = Table(["Dark Magician", "Stardust Dragon"]).play(card)
    table.chain("Raigeki Break", "Destroy Dark Magician").play("Stardust Dragon", **ME)
    assert bool(table["a1"]) == works


def test_stardust_negates_a_stardust_that_would_destroy_a_card_on_the_field():
    stardust = "Stardust Dragon"
    table = Table(["Dark Magician", stardust, stardust], ["Mystical Elf", stardust], rules="edison")
    table.chain("Mirror Force")
    table.chain(stardust, **ME).chain(stardust)
    # The defender's would destroy a dragon that has left the field already.
    assert "would destroy a card" in table.obstacle(stardust, **ME)
    assert table.resolve().verdict == "stopped attacker_lost"


def test_solemn_judgment_costs_half_and_can_be_negated_in_turn():
    table = Table()
    assert table.obstacle("Solemn Judgment", **ME)
    table.chain("Mirror Force").chain("Solemn Judgment", **ME).play("Solemn Judgment")
    assert ([link.negated for link in table.links], lp(table)) == ([False, True, False], (4000, 4000))
    assert table["a1"] is None


@pytest.mark.parametrize("card", ["Necro Gardna", "Rise to Full Height"])
def test_solemn_judgment_does_not_answer_an_effect_from_the_graveyard(card):
    assert Table().chain(card).obstacle("Solemn Judgment", **ME)


def test_necro_gardna_negates_this_attack_or_else_the_next_one_only():
    assert Table().damage_step().obstacle("Necro Gardna")
    table = Table([*TWO, "Baby Dragon"]).play("Necro Gardna")
    assert table.verdict == "stopped attack_negated"
    before = table.play("Necro Gardna", "At the next declaration: Negate the attack").game
    assert table.move(Declare("a2", "d1")).verdict == "stopped attack_negated"
    assert table.game.undo() == before
    assert table.move(Declare("a3", "d1")).verdict == "continues d1"


def test_black_luster_soldier_attacks_again_only_in_a_row():
    def after_a_win():
        table = Table([SOLDIER, "Battle Ox"], ["Kuriboh", "Baby Dragon"])
        assert table.obstacle(SOLDIER, **ME)
        return table.move(Fight()).play("Tragoedia").play(SOLDIER, **ME)

    assert after_a_win().move(Declare("a1", "d2"), Fight()).obstacle(SOLDIER, **ME)
    table = after_a_win().move(Declare("a2", "d2"), Fight())
    assert not table.game.targets_for(table["a1"])
    table = after_a_win().move(Declare("a2", "d2")).play("Call of the Haunted").choose("cancel")
    assert not table.game.targets_for(table["a1"])


def test_printed_traits_and_costs():
    table = Table(["Asura Priest"], ["Kuriboh", "Baby Dragon"]).move(Fight())
    assert table.game.targets_for(table["a1"]) == ["d2"]
    assert lp(Table(["Dark Elf"])) == (7000, 8000)
    assert Table(defender=["Patrician of Darkness"]).play("Scapegoat").ruling.verdict.chooser == "defender"
    table = Table(["Sky Striker Ace - Hayate"], target="direct").play("Infinite Impermanence")
    assert table.verdict == "replay direct_attack_lost: cancel d1"


def test_icarus_attack_causes_a_replay_by_its_cost_even_when_negated():
    assert Table().obstacle("Icarus Attack")
    table = Table(TWO, ["Mystical Elf", SHURA])
    table.chain("Icarus Attack", f"Destroy Dark Magician and Battle Ox, giving up {SHURA}")
    assert table.play("Solemn Judgment", **ME).verdict == "replay monsters_changed: cancel d1"


def test_metal_reflect_slime_is_a_monster_and_a_trap():
    table = Table().play("Metal Reflect Slime")
    assert (table.verdict, table["m1"].def_) == ("replay monsters_changed: cancel d1 m1", 3000)
    assert table.play("Mystical Space Typhoon", "Destroy Metal Reflect Slime", **ME)["m1"] is None


def test_a_trap_monster_that_is_turned_face_down_leaves_the_monster_zone():
    table = Table(TWO, [], "direct").play("Metal Reflect Slime").choose("m1")
    table.play("Book of Moon", "Turn Metal Reflect Slime face-down", **ME)
    assert table.verdict == "replay monsters_changed: cancel direct"


def test_magical_arm_shield_forces_a_battle_and_gives_a_survivor_back():
    assert Table().obstacle("Magical Arm Shield")
    table = Table(["Battle Ox", "Dark Magician"]).play("Magical Arm Shield")
    assert (table.verdict, lp(table), table["a1"]) == ("fought a2", (7200, 8000), None)
    assert table.move(EnterMainPhase2()).defenders == ["Mystical Elf"]


def test_absolute_end_makes_this_attack_and_later_ones_direct():
    table = Table(TWO, rules="edison").play("Absolute End")
    assert table.verdict == "continues direct"
    assert table.move(Fight()).game.targets_for(table["a2"]) == ["direct"]


def test_amazoness_archers_leave_no_way_to_cancel():
    assert Table().obstacle("Amazoness Archers")
    table = Table(
        ["Dark Magician", ("Battle Ox", {"position": "set"})], ["Amazoness Swords Woman"], rules="edison"
    )
    table.play("Amazoness Archers").play("Call of the Haunted")
    assert (table.verdict, table["a2"].position, table["a2"].atk) == (
        "replay monsters_changed: d1 m1",
        "attack",
        1200,
    )


def test_little_knight_answers_an_effect_once_and_never_a_declaration():
    table = Table(TWO, [KNIGHT, KNIGHT], rules="tournament")
    assert "declaration is neither" in table.obstacle(KNIGHT)
    assert Table(defender=[KNIGHT]).chain("Waboku").obstacle(KNIGHT)
    table.chain("Waboku", **ME).play(KNIGHT)
    assert (table.verdict, table["d1"]) == ("stopped attacker_lost", None)
    assert "already used" in table.chain("Waboku", **ME).obstacle(KNIGHT)


def test_little_knight_banishes_both_or_neither():
    table = Table(defender=[KNIGHT]).chain("Waboku", **ME).chain(KNIGHT)
    assert table.play("Raigeki Break", f"Destroy {KNIGHT}", **ME)["a1"]


@pytest.mark.parametrize("card", ["I:P Masquerena", "Nibiru, the Primal Being", "Accesscode Talker"])
def test_main_phase_cards_say_so(card):
    assert f"{card} works only in the Main Phase" in Table(defender=[card]).obstacle(card)


@pytest.mark.parametrize(("card", "atk"), [("Infinite Impermanence", 2300), ("Forbidden Droplet", 2650)])
def test_accesscode_with_its_effects_off(card, atk):
    assert Table([("Accesscode Talker", {"atk": 5300})]).play(card)["a1"].atk == atk


def test_borrelsword_has_two_effects_each_once_and_cannot_be_answered():
    table = Table([BORRELSWORD], ["Battle Ox"], rules="tournament")
    table.chain(BORRELSWORD, "Take half the ATK of Battle Ox", **ME).chain(BORRELSWORD, **ME)
    assert "does not allow" in table.obstacle("Mirror Force")
    table.resolve().play("Call of the Haunted").choose("cancel")
    assert (table["a1"].atk, table["d1"].atk, table["d1"].position) == (3850, 850, "defense")
    assert "already used" in table.move(Declare("a1", "m1")).obstacle(BORRELSWORD, **ME)


@pytest.mark.parametrize("through_damage_step", [False, True])
def test_utopia_negates_itself_and_returns_doubled_for_one_battle(through_damage_step):
    table = Table([UTOPIA], ["Blue-Eyes White Dragon"])
    assert table.obstacle("Double or Nothing!", **ME)
    table.play(UTOPIA, **ME).play("Double or Nothing!", **ME).move(Declare("a1", "d1"))
    assert "doubles" in str(battle_caveats(table.game)[0])
    if through_damage_step:
        assert table.damage_step()["a1"].atk == 5000
    assert (lp(table.move(Fight())), table["a1"].atk) == ((8000, 6000), 2500)


def test_utopia_runs_out_of_materials():
    table = Table([*TWO, "Baby Dragon"], [UTOPIA]).play(UTOPIA).move(Declare("a2", "d1")).play(UTOPIA)
    assert list(table.move(Declare("a3", "d1")).offers(UTOPIA)) == [f"Destroy {UTOPIA}"]
    assert table.play(UTOPIA).verdict == "replay monsters_changed: cancel direct"


def test_number_38_steps_in_negates_spells_and_avenges():
    assert Table(defender=["Kuriboh", HARBINGER]).play(HARBINGER).verdict == "fought d2"
    refusal = Table(defender=[HARBINGER]).chain("Waboku", **ME).obstacle(HARBINGER)
    assert "negates a Spell only" in refusal and "The trigger effects of" in refusal
    assert "Spell Speed 1" in Table(defender=["Decoy Dragon"]).chain("Waboku").obstacle("Decoy Dragon")
    assert "Spell Speed 1" not in refusal  # the card's first effect is a Quick Effect
    table = Table(defender=[HARBINGER]).chain("Book of Moon", **ME).play(HARBINGER)
    assert (table["d1"].position, table.game.duel.materials("d1")) == ("attack", 3)
    table = Table(["Blue-Eyes White Dragon"], [UTOPIA, HARBINGER]).move(Fight()).play(HARBINGER)
    assert table["d2"].atk == 5500


def test_windstorm_needs_a_monster_that_can_be_turned():
    assert "does not work on Link Monsters" in Table([BORRELSWORD]).obstacle("Windstorm of Etaqua")
    table = Table([BORRELSWORD, "Battle Ox"]).play("Windstorm of Etaqua")
    assert (table["a1"].position, table["a2"].position) == ("attack", "defense")


def test_fenrir_banishes_at_its_declaration_or_after_a_monster_effect_once():
    table = Table([FENRIR], TWO).play(FENRIR, **ME)
    assert table.verdict == "replay monsters_changed: cancel d2"
    assert "already used" in str(table.play("Bystial Magnamhut").game.obstacle(find_effect(FENRIR)))
    table = Table([FENRIR]).play("Waboku")
    assert table.obstacle(FENRIR, **ME)
    assert table.play("Bystial Magnamhut").play(FENRIR, "Banish Bystial Magnamhut", **ME)["m1"] is None


def test_the_turn_players_trigger_goes_first():
    assert "before the defender's" in Table([FENRIR], [UTOPIA]).chain(UTOPIA).obstacle(FENRIR, **ME)


def test_bystials_cause_a_replay_once_and_druiswurm_takes_a_foe_along():
    table = Table([BORRELSWORD]).play("Bystial Druiswurm")
    assert table.verdict == "replay monsters_changed: cancel d1 m1"
    assert table.obstacle("Bystial Druiswurm")
    assert table.choose("m1").move(Fight()).play("Bystial Druiswurm")["a1"] is None
    assert Table().damage_step().obstacle("Bystial Magnamhut")


def test_avramax_draws_attacks_eludes_targeting_and_gains_for_one_battle():
    table = Table([AVRAMAX], [MIRRORJADE])
    assert table.obstacle("Dimensional Prison")
    assert table.obstacle(AVRAMAX, **ME)
    assert f"Banish {AVRAMAX}" in table.offers(MIRRORJADE)
    assert table.damage_step().play(AVRAMAX, **ME).obstacle(AVRAMAX, **ME)
    assert (lp(table.move(Fight())), table["a1"].atk) == ((8000, 5000), 3000)
    assert (
        Table(defender=[AVRAMAX]).play("Call of the Haunted").verdict == "replay monsters_changed: cancel d1"
    )


@pytest.mark.parametrize("card", ["Forbidden Droplet", "Honest", "Shrink"])
def test_avramax_acts_too_late_for_other_changes_of_atk(card):
    table = Table([AVRAMAX, "Battle Ox"], ["Blue-Eyes White Dragon", "Mystical Elf"]).damage_step()
    assert not table.obstacle(card)
    assert "damage calculation" in table.chain(AVRAMAX, **ME).obstacle(card)
    assert "damage calculation" in table.resolve().obstacle(card)
    assert not table.move(Fight(), Declare("a2", "d2")).damage_step().obstacle(card)


def test_avramax_answers_avramax():
    table = Table([AVRAMAX], [AVRAMAX]).damage_step().chain(AVRAMAX, **ME).play(AVRAMAX)
    assert (table["a1"].atk, table["d1"].atk) == (9000, 6000)


def test_avramax_strikes_back_only_when_the_other_player_removes_it():
    assert Table([AVRAMAX]).play("Mirror Force").play(AVRAMAX, **ME).defenders == []
    assert Table([AVRAMAX]).play("Mystik Wok", **ME).obstacle(AVRAMAX, **ME)


def test_quick_removal():
    table = Table(TWO, [MIRRORJADE], rules="tournament").play(MIRRORJADE)
    assert (table.verdict, bool(table.obstacle(MIRRORJADE))) == ("stopped attacker_lost", True)
    table = Table(TWO, [ENFORCER]).play(ENFORCER, f"Destroy Battle Ox and {ENFORCER}")
    assert table.verdict == "replay monsters_changed: cancel direct"
    table = Table([ZEUS]).play("Gravity Bind").play(ZEUS, **ME)
    assert (table.verdict, dict(table.game.duel.lasting)) == ("replay monsters_changed: cancel direct", {})


def test_droplet_paid_with_a_monster_bars_monster_effects_and_causes_a_replay():
    table = Table([BORRELSWORD], TWO).chain(
        "Forbidden Droplet", f"Switch off {BORRELSWORD}, giving up Battle Ox"
    )
    assert "does not allow" in table.obstacle(BORRELSWORD, **ME)
    table.resolve()
    assert (table.verdict, table["a1"].atk, table["a1"].traits) == (
        "replay monsters_changed: cancel d1",
        1500,
        set(),
    )


def test_super_polymerization_cannot_be_answered():
    table = Table(["Dark Magician", "Summoned Skull"], rules="tournament").chain("Super Polymerization")
    assert table.obstacle("Solemn Judgment", **ME)
    assert (table.resolve().verdict, table["m1"].name) == (
        "stopped attacker_lost",
        "Starving Venom Fusion Dragon",
    )


def test_a_link_made_by_hand_can_be_answered():
    table = Table(["Dark Magician", "Stardust Dragon"]).move(
        OpenChain(), AddLink(Link("defender", (Leave("a1"),)))
    )
    assert table.play("Stardust Dragon", **ME).verdict == "continues d1"
