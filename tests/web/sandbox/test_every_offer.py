"""Whatever the game offers for a card can be reached on the board, by a tap and by a drag."""

import pytest

from tests.support.browsing import sandbox_path
from tests.support.clients import Duel
from webapp.cards import CATALOGUE, EFFECT_CARDS
from webapp.engine import SIDES
from webapp.game import game_fields, read_fields

pytestmark = pytest.mark.sqlite_only

MONSTERS = {"a1": "Dark Magician", "a2": "Battle Ox", "d1": "Celtic Guardian", "d2": "Celtic Guardian"}
# Who plays which card on which monster, to open a chain.
OPENINGS = {
    "the declaration": None,
    "a card on the defender's monster": ("attacker", "Book of Moon", "d1"),
    "a Continuous Trap": ("defender", "Safe Zone", "d1"),
}


def opened(client, opening):
    board = {
        side: [
            CATALOGUE.complete({"id": id_, "name": name})
            for id_, name in MONSTERS.items()
            if id_[0] == side[0]
        ]
        for side in SIDES
    }
    duel = Duel(client, sandbox_path({"board": board, "attack": {"by": "a1", "target": "d1"}})).act("stack")
    if opening:
        by, card, target = opening
        game = read_fields(duel.state)
        offer = next(each for each in game.offers(CATALOGUE.effect(card), by) if each.target == target)
        duel.state |= game_fields(game.play(offer.move))
    return duel


@pytest.mark.parametrize("opening", OPENINGS.values(), ids=OPENINGS)
def test_every_offer_is_reached(client, opening):
    duel = opened(client, opening)
    start, game = duel.state, read_fields(duel.state)
    places = [{"zone": side} for side in SIDES]
    places += [{"zone": side, "onto": each.id} for side in SIDES for each in game.board.side(side)]
    played, reached = {}, 0

    def chains_after(do, **action):
        """The open chains that an action leads to, at once or through the buttons of its menu."""
        duel.state = start
        if duel.send(do, **action).status_code != 200:
            return set()
        if duel.state["stack"] != start["stack"]:
            return {duel.state["stack"]}
        buttons = [each for each in duel.actions if each.get("offer")]
        for button in buttons:
            if (key := (button["card"], button["offer"])) not in played:
                played[key] = chains_after(**button)
        return set().union(*(played[button["card"], button["offer"]] for button in buttons))

    for card in EFFECT_CARDS:
        offered = {game_fields(game.play(offer.move))["stack"] for offer in game.offers(card)}
        if offered:
            held = {"card": card.name.en, "from": "effect"}
            assert chains_after("select", **held) == offered, card.name.en
            assert set().union(*(chains_after("drop", **held, **at) for at in places)) == offered, (
                card.name.en
            )
            reached += len(offered)
    assert reached > 50
