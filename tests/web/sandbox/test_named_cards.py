"""A card is played where it was dropped, or refused with the reason."""

import json
import re

import pytest

from tests.support.browsing import sandbox_path
from tests.support.clients import Duel

pytestmark = pytest.mark.sqlite_only


def links_of(duel):
    timeline = json.loads(duel.state["scenario"]).get("timeline", ())
    return [link for step in timeline for link in step.get("chain", ())]


def drop_card(duel, card, zone, **place):
    return duel.send("drop", card=card, zone=zone, **{"from": "effect"}, **place)


def activate(duel, card, zone, **place):
    """Takes the first offer if the page asks."""
    duel.drop(card, zone, source="effect", **place)
    offers = [action for action in duel.actions if "offer" in action]
    return duel.act(**offers[0]) if offers else duel


def lit_zones(duel):
    cards = duel.act("tab", tab="effects").values("data-tray-card")
    return dict(zip(cards, duel.values("data-zones"), strict=True))


def test_a_card_belongs_to_the_side_that_it_is_dropped_on(duel):
    activate(duel.act("stack"), "Call of the Haunted", "defender")
    activate(duel, "Mystical Space Typhoon", "attacker").act("resolve")
    assert [link["by"] for link in links_of(duel)] == ["defender", "attacker"]
    assert duel.values("data-outcome") == ["continues"]


def test_scapegoat_is_not_handed_to_the_player_who_has_room(duel):
    duel.drop("Battle Ox", "defender").act("choose", option="d1")
    refused = drop_card(duel, "Scapegoat", "defender")
    assert (refused.status_code, "Scapegoat" in refused.text) == (422, True)
    assert lit_zones(duel)["Scapegoat"] == "attacker"


@pytest.mark.parametrize(
    "card", ["Book of Moon", "Shrink", "Fiendish Chain", "Interdimensional Matter Transporter"]
)
def test_a_card_dropped_on_a_set_monster_does_not_hit_another(client, card):
    board = {
        "attacker": [{"id": "a1", "name": "Jinzo #7", "atk": 500}],
        "defender": [{"id": "d1", "name": "Kuriboh", "atk": 300, "position": "set"}],
    }
    duel = Duel(client, sandbox_path({"board": board, "attack": {"by": "a1", "target": "d1"}}))
    refused = drop_card(duel, card, "defender", onto="d1", slot=1)
    assert (refused.status_code, card in refused.text) == (422, True)


def test_a_card_dropped_on_the_graveyard_is_not_activated(duel):
    refused = drop_card(duel, "Mirror Force", "graveyard")
    assert (refused.status_code, "drop it on a side" in refused.text) == (422, True)


def test_exactly_the_lit_sides_take_a_card(duel):
    zones, start = lit_zones(duel), duel.state
    assert (zones["Book of Moon"], zones["Torrential Tribute"]) == ("attacker defender", "")
    for card, lit in zones.items():
        for side, monster in (("attacker", "a1"), ("defender", "d1")):
            answers = []
            for place in ({}, {"onto": monster}):
                answers.append(drop_card(duel, card, side, **place).status_code)
                duel.state = start
            assert (200 in answers) == (side in lit), (card, side)


def test_every_offer_of_a_menu_has_a_name_of_its_own(duel):
    duel.drop("Battle Ox", "defender").drop("Battle Ox", "defender").act("choose", option="d1")
    for card in lit_zones(duel):
        offers = [
            each for each in duel.act("select", card=card, **{"from": "effect"}).actions if "offer" in each
        ]
        assert len({each["offer"] for each in offers}) == len(offers), card


@pytest.fixture
def direct_attack(client):
    board = {"attacker": [{"id": "a1", "name": "Battle Ox", "atk": 1700}], "defender": []}
    return Duel(client, sandbox_path({"board": board, "attack": {"by": "a1", "target": "direct"}}))


@pytest.mark.parametrize(("answer", "outcome"), [(0, "stopped"), (1, "stopped"), (2, "replay")])
def test_battle_fader_from_the_tray_asks_whether_it_uses_its_effect(direct_attack, answer, outcome):
    duel = direct_attack.drop("Battle Fader", "defender", slot=4)
    assert "Does it use its effect?" in duel.text
    assert links_of(duel) == []
    assert duel.act(**duel.actions[answer]).values("data-outcome") == [outcome]


def test_the_summon_button_asks_too(direct_attack):
    duel = direct_attack.act("select", card="Battle Fader", **{"from": "tray"})
    (summon,) = (action for action in duel.actions if action.get("effect", {}).get("side") == "defender")
    assert "Does it use its effect?" in duel.act(**summon).text


def test_it_says_why_the_effect_cannot_be_used_and_still_summons(duel):
    duel.drop("Battle Fader", "defender", slot=4)
    assert "It cannot use its effect now." in duel.text and "direct attack" in duel.text
    (plain,) = duel.actions
    assert duel.act(**plain).values("data-outcome") == ["replay"]
    assert links_of(duel)[0]["effects"][0]["monster"]["zone"] == 4


def test_nothing_is_asked_while_the_board_is_set_up(duel):
    assert "m1" in duel.act("arrange").drop("Battle Fader", "defender").values("data-monster")


def test_namesakes_in_any_spelling_and_nameless_monsters_can_be_told_apart(duel):
    for name in ("Keltischer Wächter", "keltischer wächter", "", ""):
        duel.submit("summon_typed", {"name": name, "side": "defender"})
    labels = re.findall(r"data-option=[^>]*>([^<]*)<", duel.html)
    assert len(set(labels)) == len(labels) == 6
    assert sum("Unnamed monster" in label for label in labels) == 2


def test_a_card_that_fetches_takes_any_fitting_monster_by_name(duel):
    call = {"card": "Call of the Haunted"}
    assert "cannot bring Sheep Token" in duel.send("bring", name="Sheep Token", **call).text
    assert "Which card is “Stardu”?" in duel.act("bring", name="Stardu", **call).text
    for label in ("Stardust Dragon", "defender|Revive Stardust Dragon"):
        duel.act(**next(action for action in duel.actions if label in action.values()))
    assert "Stardust Dragon arrives on the defender's side" in duel.text
