from tests.support.duels import Table
from webapp.engine import Leave, Link, Monster, Revoke, Summon
from webapp.game import AddLink, EditLink, OpenChain


def test_costs_show_while_the_stack_is_open_and_effects_do_not():
    table = Table().chain("Call of the Haunted").chain("Mystik Wok")
    assert [monster.id for monster in table.game.board.defender] == table.game.pending == ["m1"]
    assert table.verdict == "continues d1"


def test_mirror_force_takes_whoever_is_in_attack_position_by_then():
    table = Table().chain("Mirror Force").chain("Call of the Haunted", by="attacker")
    table.chain("Book of Moon", "Turn Dark Magician face-down", by="attacker").resolve()
    assert table.links[0].effects == (Leave("m1"),)


def test_an_effect_whose_monster_is_gone_fizzles():
    table = Table().chain("Shrink").chain("Mystik Wok", by="attacker").resolve()
    assert table.links[0].effects == ()


def test_sakuretsu_armor_misses_a_monster_that_no_longer_attacks():
    table = Table().chain("Sakuretsu Armor").chain("Book of Moon", "Turn Dark Magician face-down")
    assert table.resolve()["a1"].position == "set"


def test_boosts_on_one_chain_add_up():
    assert Table().chain("Rush Recklessly").chain("Rush Recklessly").resolve()["a1"].atk == 3900


def test_scapegoat_brings_all_four_tokens_or_none():
    table = Table().chain("Scapegoat").chain("Ojama Trio", by="attacker").resolve()
    assert table.defenders == ["Mystical Elf"] + ["Ojama Token"] * 3


def test_a_scapegoat_chained_to_its_players_own_summon_spoils_it():
    table = Table(defender=[], target="direct").chain("Call of the Haunted").chain("Scapegoat").resolve()
    assert table.defenders == ["Sheep Token"] * 4


def test_relieve_monster_brings_nothing_without_its_target():
    assert Table().chain("Relieve Monster").chain("Mystik Wok").resolve().defenders == []


def test_a_negated_link_pays_its_cost_and_does_nothing():
    table = Table().chain("Enemy Controller", "Take Dark Magician, giving up Mystical Elf")
    table.move(EditLink(0, "defender", "Enemy Controller", negated=True, costs=frozenset({0})))
    assert table.resolve().verdict == "replay monsters_changed: cancel direct"
    assert table.links[0].negated


def test_skill_drain_negates_decoy_dragon():
    table = (
        Table(defender=["Decoy Dragon"]).chain("Decoy Dragon").chain("Skill Drain", by="attacker").resolve()
    )
    assert (table.verdict, table.links[0].negated) == ("continues d1", True)


def test_a_summon_whose_zone_is_taken_takes_a_free_one():
    table = Table()
    table.move(*(AddLink(Link("defender", (Summon("defender", Monster(id_, zone=3)),))) for id_ in "xy"))
    assert (table.resolve()["y"].zone, table["x"].zone) == (3, 2)


def test_a_known_name_on_other_effects_keeps_those_effects():
    table = Table()
    table.move(AddLink(Link("defender", (Leave("d1"),), card="Mirror Force")))
    assert table.resolve().links[0].effects == (Leave("d1"),)


def test_an_empty_chain_leaves_no_step():
    assert Table().move(OpenChain()).resolve().game == Table().game


def test_an_offered_link_shows_what_follows_from_its_cost():
    table = Table(defender=["Marauding Captain", ("Celtic Guardian", {"traits": ["untargetable"]})])
    link = table.offers("Mystik Wok")["Tribute Marauding Captain"].link
    assert link.cost == (Leave("d1"), Revoke("d2", "untargetable"))
    assert table.play("Mystik Wok", "Tribute Marauding Captain").links == (link,)
