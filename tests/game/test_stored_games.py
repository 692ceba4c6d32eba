"""Random games as release 0.2.0 wrote them into links, each before and after its last chain resolved."""

import json
from pathlib import Path

import pytest

from tests.support.duels import Table
from webapp.engine import Attack, Board, Chain, Intent, Link, Scenario, Stats, Turn
from webapp.game import Game, ResolveChain, game_data, read_game

GAMES = [
    json.loads(line)
    for line in Path(__file__).with_name("written_by_0.2.0.jsonl").read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize("stored", GAMES)
def test_resolved_links_are_taken_at_their_word(stored):
    game = read_game(stored["resolved"])
    field = [
        sorted(
            [m.id, m.position, *((None, []) if m.position == "set" else (m.atk, sorted(m.traits)))]
            for m in side
        )
        for side in game.board
    ]
    assert (field, list(game.ruling.state.lp)) == (stored["field"], stored["lp"])
    assert game_data(game) == stored["resolved"]


@pytest.mark.parametrize("stored", GAMES)
def test_an_open_chain_opens_with_every_link_as_it_was_meant(stored):
    game = read_game(stored["open"])
    meant = [(link["by"], link["card"], link["intent"]) for link in stored["open"]["stack"]]
    assert [(link["by"], link["card"], link["intent"]) for link in game_data(game)["stack"]] == meant
    assert len(game.play(ResolveChain()).last_chain) == len(meant)


def test_an_open_chain_that_a_corrected_card_refuses_still_opens():
    fenrir = {"by": "attacker", "card": "Kashtira Fenrir", "intent": {"targets": ["d1", "a1"]}}
    game = read_game(game_data(Table(["Kashtira Fenrir"], ["Sheep Token"]).game) | {"stack": [fenrir]})
    assert game_data(game)["stack"] == [fenrir]
    assert "does not work on tokens" in str(game.chain_fault.message)


def test_later_cards_build_on_the_atk_that_a_stored_link_states():
    def link(card, *effects):
        return Chain((Link("defender", effects, card=card, intent=Intent(targets=("a1",))),))

    table = Table()
    steps = (
        link("Rush Recklessly", Stats("a1", 3200)),
        link("Book of Moon", Turn("a1", "set")),  # 0.2.0 let the 700 ATK stay
        Chain((Link("attacker", (Turn("a1", "attack"),)),)),
    )
    table.game = Game.of(Scenario(Board(*table.game.setup), Attack("a1", "d1"), steps))
    assert table["a1"].atk == 3200
    assert table.play("Rush Recklessly")["a1"].atk == 3900
