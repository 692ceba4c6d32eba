import pytest

from tests.support.duels import Table
from webapp.engine import ChangeLp, Fight, IllegalStep, Monster, Summon
from webapp.game import (
    ByHand,
    ChangePosition,
    Declare,
    EnterMainPhase2,
    Game,
    IllegalMove,
    SwitchRules,
    game_fields,
    read_fields,
)

ARRIVAL = Summon("defender", Monster("x", atk=0))
TWO = ["Dark Magician", "Battle Ox"]


def test_a_second_attack_follows_the_battle():
    table = Table(TWO).move(Fight(), Declare("a2", "direct"), Fight())
    assert (table.ruling.state.lp, table.game.overview.may_attack) == ((8000, 4600), ())


def test_a_monster_destroyed_in_battle_takes_its_effects_along_and_undo_brings_both_back():
    table = Table(TWO, ["Marauding Captain", ("Celtic Guardian", {"traits": ["untargetable"]})])
    before = table.game
    assert table.move(Fight()).game.targets_for(table["a2"]) == ["d2"]
    assert "Revive Marauding Captain" in table.offers("Call of the Haunted")
    assert table.game.undo() == before


def test_a_monster_that_cancelled_is_turned_under_goat_only():
    table = (
        Table(rules="goat").by_hand(ARRIVAL).choose("cancel").move(EnterMainPhase2(), ChangePosition("a1"))
    )
    assert table["a1"].position == "defense"
    with pytest.raises(IllegalMove):
        table.move(ChangePosition("a1"))
    assert table.move(SwitchRules("edison"))["a1"].position == "attack"
    with pytest.raises(IllegalStep, match="has_attacked"):
        table.move(ChangePosition("a1"))


def test_under_goat_a_cancel_only_puts_off_an_attack_that_is_owed():
    table = (
        Table([("Battle Ox", {"traits": ["must_attack"]})], rules="goat").by_hand(ARRIVAL).choose("cancel")
    )
    with pytest.raises(IllegalMove):
        table.move(EnterMainPhase2())


def test_decoy_dragon_goes_straight_to_damage_calculation():
    table = Table(defender=["Decoy Dragon"]).play("Decoy Dragon")
    assert (table.ruling.verdict.destroyed, table.ruling.state.lp) == (("a1",), (7500, 8000))
    assert table.obstacle("Shift")


def test_magic_cylinder_deals_the_attackers_present_atk():
    table = Table().chain("Magic Cylinder").chain("Rush Recklessly").resolve()
    assert table.ruling.state.lp == (8000 - 3200, 8000)


def test_waboku_spares_lp_and_monsters_that_come_later():
    table = Table(TWO).play("Waboku").by_hand(ARRIVAL).choose("x").move(Fight())
    assert (table.ruling.verdict.destroyed, table.ruling.state.lp) == ((), (8000, 8000))


def test_threatening_roar_lets_this_attack_go_on_and_bars_the_next():
    assert Table(TWO).play("Threatening Roar").move(Fight()).game.overview.may_attack == ()
    assert Table(rules="goat").play("Threatening Roar").by_hand(ARRIVAL).ruling.verdict.options == ("cancel",)


def test_cards_cost_and_give_lp():
    assert Table().play("Skill Drain").play("Mystik Wok").ruling.state.lp == (8000, 9000)
    assert "more than 1000 LP" in Table().by_hand(ChangeLp("defender", -7000)).obstacle("Skill Drain")


def test_nothing_is_played_once_the_duel_is_over():
    table = Table()
    table.move(ByHand(ChangeLp("attacker", -8000)))
    assert (table.verdict, list(table.game.legal_moves())) == ("stopped duel_over", [])
    with pytest.raises(IllegalStep, match="duel_is_over"):
        table.by_hand(ARRIVAL)


def test_starting_lp_are_set_up_and_survive_the_codec():
    game = Game.setting_up(Table().game.setup).play(ByHand(ChangeLp("defender", -7000)))
    assert (
        read_fields(game_fields(game)).play(Declare("a1", "d1")).play(Fight()).overview.winner == "attacker"
    )
