"""An open chain is checked whole after every change."""

import json
from urllib.parse import quote

import pytest

from tests.support.browsing import sandbox_path
from tests.support.clients import Duel


def chain_of(duel):
    return json.loads(duel.state["stack"])


def edit(duel, link, **fields):
    return duel.send("edit_link", link=link, fields={name: [value] for name, value in fields.items()})


@pytest.fixture
def after_goat_replay(duel):
    return duel.submit("rules", {"rules": "goat"}).drop("Battle Ox", "defender").act("choose", option="d1")


def test_a_switch_of_rules_takes_back_an_open_link_and_says_so(after_goat_replay):
    duel = after_goat_replay.act("stack").act("play", card="Mirror Force")
    stacked = duel.state
    duel.submit("rules", {"rules": "wiki"})
    assert "Mirror Force needs an attack declaration, and choosing a target" in duel.text
    assert "taken back. Undo restores it. Mirror Force" in duel.text
    assert "Mirror Force" not in duel.state["stack"]
    assert duel.act("undo").state == stacked


def test_a_link_cannot_be_given_a_closed_window(duel):
    duel.drop("Battle Ox", "defender").act("choose", option="d1").act("stack").act("add_link")
    refused = edit(duel, 0, by="defender", when="attack_declared")
    assert (refused.status_code, "declar" in refused.text) == (422, True)


def test_a_link_with_an_illegal_open_chain_opens_whole_and_can_be_mended(client, after_goat_replay):
    scenario = json.loads(after_goat_replay.state["scenario"]) | {"rules": "wiki"}
    link = {"by": "defender", "card": "Mirror Force", "when": "attack_declared"}
    stack = [link | {"effects": [{"do": "leave", "monster": "a1"}]}]
    duel = Duel(client, f"{sandbox_path(scenario)}&stack={quote(json.dumps(stack))}")
    assert "data-chain-fault" in duel.html
    assert "This chain cannot be resolved." in duel.text
    assert [each["card"] for each in chain_of(duel)] == ["Mirror Force"]
    assert duel.send("resolve").status_code == 422
    assert "cannot be resolved" not in duel.act("remove_link", link=0).text


def test_another_player_does_not_keep_the_old_players_effect(duel):
    duel.act("stack").drop("Scapegoat", "defender", source="effect")
    assert edit(duel, 0, by="attacker", card="Scapegoat").status_code == 200
    assert {effect["side"] for effect in chain_of(duel)[0]["effects"]} == {"attacker"}


def test_mirror_force_cannot_be_given_to_the_turn_player(duel):
    duel.act("stack").act("play", card="Mirror Force")
    refused = edit(duel, 0, by="attacker", card="Mirror Force", when="attack_declared")
    assert (refused.status_code, "Mirror Force" in refused.text) == (422, True)


def test_nothing_slower_gets_on_top_of_a_counter_trap(duel):
    duel.act("stack").act("play", card="Waboku").act("play", card="Negate Attack")
    for refused in (
        duel.send("lower_link", below=0),
        duel.send("drop", card="Battle Ox", zone="defender", **{"from": "tray"}),
    ):
        assert (refused.status_code, "Spell Speed" in refused.text) == (422, True)


def test_a_move_on_a_dotted_monster_goes_beneath_the_link_that_brings_it(duel):
    brought = duel.act("stack").drop("Battle Ox", "defender").state
    duel.drop("m1", "graveyard", source="field")
    assert "your move is now Chain Link 1" in duel.text
    assert [link["effects"][0]["do"] for link in chain_of(duel)] == ["leave", "summon"]
    assert duel.act("resolve").values("data-option") == ["d1", "cancel"]
    assert duel.act("undo").act("undo").state == brought


def test_the_form_names_a_card_in_the_pages_language_and_keeps_it_the_same_card(client):
    duel = Duel(client, "/sandbox?lang=de").act("stack").act("play", card="Mirror Force")
    stacked = chain_of(duel)
    assert "Spiegelkraft" in duel.act("link_form", link=0).values("value")
    edit(duel, 0, by="defender", card="Spiegelkraft", when="attack_declared")
    assert chain_of(duel) == stacked
