import pytest

from tests.support.duels import Table
from webapp.cards import find_effect, find_monster
from webapp.engine import Chain, IllegalStep, Leave, Link, Summon, Turn
from webapp.game import (
    ByHand,
    EditLink,
    Game,
    IllegalMove,
    OpenChain,
    RemoveLink,
    ReopenChain,
    ResolveChain,
    SwapLinks,
    SwitchRules,
)
from webapp.game.aiming import offers_at

OX = Summon("defender", find_monster("Battle Ox").monster("m1"))


def refusal(table, move):
    with pytest.raises(IllegalMove) as caught:
        table.game.play(move)
    return str(caught.value.message)


def after_a_replay(rules):
    return Table(rules=rules).by_hand(OX).choose("d1")


def test_a_switch_of_rule_set_takes_back_a_link_that_has_lost_its_moment():
    table = after_a_replay("goat").chain("Waboku").chain("Mirror Force").move(SwitchRules("wiki"))
    assert [link.card for link in table.game.chain] == ["Waboku"]
    assert table.resolve().verdict == "continues d1"


def test_a_link_cannot_be_given_a_closed_window():
    table = after_a_replay("wiki").move(OpenChain(), ByHand(Leave("a1")))
    with pytest.raises(IllegalStep, match="window_closed"):
        table.move(EditLink(0, "defender", when="attack_declared"))
    assert "not one" in refusal(table, EditLink(0, "defender", "Spiegelkraft"))


def test_another_player_plays_the_card_for_themselves_or_not_at_all():
    table = Table().chain("Call of the Haunted").move(EditLink(0, "attacker", "Call of the Haunted"))
    assert (table.resolve().verdict, table.defenders) == ("continues d1", ["Mystical Elf"])
    assert "who is attacked" in refusal(
        Table().chain("Mirror Force"), EditLink(0, "attacker", "Mirror Force")
    )
    wok = EditLink(0, "attacker", "Mystik Wok", costs=frozenset({0}))
    assert "cannot play Mystik Wok in that way" in refusal(Table().chain("Mystik Wok"), wok)


def test_nothing_slower_gets_on_top_of_a_counter_trap():
    assert "Spell Speed 2" in refusal(Table().chain("Negate Attack"), ByHand(OX))
    assert "Spell Speed 2" in refusal(Table().chain("Waboku").chain("Negate Attack"), SwapLinks(0))


def test_a_move_on_a_pending_monster_resolves_after_its_arrival():
    table = Table().chain("Call of the Haunted").move(ByHand(Leave("m1")))
    assert "not on the field when Chain Link 2 resolves" in refusal(table, SwapLinks(0))
    assert "not on the field when Chain Link 1 resolves" in refusal(table, RemoveLink(1))
    assert table.resolve().verdict == "replay monsters_changed: cancel d1"


def test_monsters_keep_their_ids_when_links_trade_places():
    table = Table().chain("Call of the Haunted").chain("Ojama Trio").move(SwapLinks(0)).resolve()
    assert table["m1"].name == "Blue-Eyes White Dragon"


def test_an_illegal_chain_from_a_link_opens_whole_and_can_be_mended():
    mirror = Link("defender", (Leave("a1"),), card="Mirror Force", when="attack_declared")
    links = (mirror, Link("defender", (Turn("d1", "set"),)))
    game = Game.of(after_a_replay("wiki").game.scenario, chain=links)
    assert game.chain == links
    with pytest.raises(IllegalMove):
        game.play(ResolveChain())
    assert game.play(RemoveLink(0)).play(ResolveChain()).board.find("d1").position == "set"


def test_a_link_without_intent_is_recognised_as_its_card():
    table = Table()
    table.game = Game.of(table.game.scenario, chain=[Link("defender", (Leave("a1"),), card="Mirror Force")])
    assert table.chain("Call of the Haunted", by="attacker").resolve().game.board.attacker == ()


def test_a_reopened_link_remembers_the_target_that_it_missed():
    table = Table().chain("Shrink").chain("Mystik Wok", by="attacker").resolve()
    assert table.move(ReopenChain(), RemoveLink(1)).resolve()["a1"].atk == 1250


@pytest.mark.parametrize(
    "trap", ["Call of the Haunted", "Gravity Bind", "Spellbinding Circle", "Skill Drain"]
)
@pytest.mark.parametrize("chained", [False, True])
def test_what_a_typhoon_destroyed_is_inferred_where_a_link_does_not_say(trap, chained):
    table = Table(["Jinzo #7", "Dark Magician"]).chain(trap)
    if not chained:
        table.resolve()
    scenario = table.play("Mystical Space Typhoon", f"Destroy {trap}", by="attacker").game.scenario
    bare = [Chain(tuple(link._replace(intent=None) for link in step.links)) for step in scenario.timeline]
    table.game = Game.of(scenario._replace(timeline=tuple(bare)))
    assert list(table.offers("Mystical Space Typhoon")) == ["Destroy a Set Spell or Trap"]


def test_a_typhoon_on_the_turn_players_side_is_the_turn_players():
    table = Table().chain("Call of the Haunted")
    first = offers_at(table.game, find_effect("Mystical Space Typhoon"), "attacker")[0]
    assert table.move(first.move).resolve().verdict == "continues d1"


@pytest.mark.parametrize(
    "card", ["Book of Moon", "Shrink", "Fiendish Chain", "Interdimensional Matter Transporter"]
)
def test_a_card_is_not_moved_on_to_another_monster(card):
    game = Table(["Cyber Dragon"], [("Kuriboh", {"position": "set"})]).game
    with pytest.raises(IllegalMove) as caught:
        offers_at(game, find_effect(card), "defender", "d1")
    assert str(caught.value.message).startswith(f"{card} cannot be played on Kuriboh. {card} needs a face-up")
