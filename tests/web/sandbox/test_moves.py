import json

import pytest

from tests.support.browsing import sandbox_path
from tests.support.clients import Duel, text_of
from tests.support.sharing import shared
from webapp.cards import EFFECT_CARDS

pytestmark = pytest.mark.sqlite_only


def scenario_of(duel):
    return json.loads(duel.state["scenario"])


def effect(duel, kind, **keys):
    return duel.act("effect", effect={"do": kind, **keys})


def test_opens_on_a_ready_attack(duel):
    assert duel.values("data-outcome") == ["continues"]
    assert duel.values("data-zone") == ["defender", "attacker", "graveyard"]


def test_a_drop_gives_the_verdict_its_reason_and_the_options(duel):
    duel.drop("Battle Ox", "defender", slot=5)
    assert duel.values("data-outcome") == ["replay"]
    assert duel.values("data-option") == ["d1", "m1", "cancel"]
    assert "Battle Ox arrives on the defender's side" in duel.text
    assert scenario_of(duel)["timeline"][0]["chain"][0]["effects"][0]["monster"]["zone"] == 5


def test_a_move_without_a_replay_gets_its_reason(duel):
    assert "Only the defender's side counts" in duel.drop("Battle Ox", "attacker").text


def test_a_second_drop_puts_the_replay_off(duel):
    duel.drop("Battle Ox", "defender").drop("d1", "graveyard", source="field")
    assert "The replay had to wait" in duel.text
    assert duel.values("data-option") == ["m1", "cancel"]


def test_after_a_choice_goat_differs(duel):
    duel.drop("Battle Ox", "defender").act("choose", option="m1")
    assert "Goat rules: The choice is a new declaration" in duel.text
    assert duel.send("play", card="Mirror Force").status_code == 422


def test_the_damage_step_shows_the_battle(duel):
    duel.act("damage_step")
    assert "Battle: Celtic Guardian is destroyed. The defender takes 1100 damage." in duel.text
    assert duel.text.count("LP 8000") == 2, "LP fall only when the battle is fought"


def test_a_monster_is_dragged_to_an_extra_monster_zone_where_the_rules_have_them(duel):
    drop = {"from": "field", "card": "d1", "zone": "extra", "slot": 2}
    assert "Extra Monster Zone" not in duel.html
    assert duel.send("drop", **drop).status_code == 422
    assert "Extra Monster Zone" in duel.act("rules", fields={"rules": ["tournament"]}).html
    duel.act("drop", **drop)
    assert '<div class="slot defender">' in duel.html
    assert duel.send("drop", **drop | {"card": "a1"}).status_code == 422


@pytest.mark.parametrize(
    ("do", "action", "reason"),
    [
        ("drop", {"from": "tray", "card": "Battle Ox", "zone": "graveyard"}, "Only a monster on the field"),
        ("drop", {"from": "field", "card": "gone", "zone": "graveyard"}, "gone is not on the field"),
        ("choose", {"option": "d1"}, "There is no replay"),
        ("play", {"card": "Torrential Tribute"}, "Torrential Tribute"),
        ("effect", {"effect": {"do": "redirect", "monster": "a1"}}, "Dark Magician is not the defender's"),
        ("effect", {"effect": {"do": "stats", "monster": "a1"}, "fields": {"atk": ["many"]}}, "whole number"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(duel, do, action, reason):
    response = duel.send(do, **action)
    assert (response.status_code, response.mimetype) == (422, "text/plain")
    assert reason in response.text


def test_a_sixth_monster_and_a_fifty_first_step_are_refused(duel):
    for _ in range(4):
        duel.drop("Battle Ox", "defender", slot=1)
    assert "side is full" in duel.send("drop", card="Kuriboh", zone="defender", **{"from": "tray"}).text
    for atk in range(46):
        effect(duel, "stats", monster="a1", atk=atk)
    assert "at most 50 steps" in duel.send("effect", effect={"do": "negate_attack"}).text


def test_a_card_dropped_on_a_monster_is_aimed_at_it(duel):
    duel.drop("Book of Moon", "attacker", source="effect", onto="a1")
    assert duel.values("data-outcome") == ["stopped"]


def test_a_card_with_several_ways_asks_which(client, duel):
    assert "Turn player" in Duel(client, "/sandbox").drop("Call of the Haunted", "attacker", "effect").text
    duel.drop("Call of the Haunted", "defender", source="effect")
    assert "Turn player" not in duel.text
    assert "timeline" not in scenario_of(duel)
    way = json.loads(duel.html.split("data-action='")[1].split("'")[0])
    assert duel.act(**way).values("data-outcome") == ["replay"]


@pytest.mark.parametrize("card", EFFECT_CARDS, ids=lambda card: card.name.en)
def test_every_effect_card_has_a_panel(duel, card):
    assert str(card.summary) in duel.act("select", card=card.name.en, **{"from": "effect"}).text


def test_arranging_a_board_and_declaring_an_attack(duel):
    duel.act("arrange").act("clear").drop("Jinzo #7", "attacker")
    duel.submit("summon_typed", {"name": "Mine", "atk": "0", "side": "defender", "traits": ["untargetable"]})
    assert duel.values("data-outcome") == []
    assert (
        "Mine cannot be chosen"
        in duel.send("drop", card="m1", zone="defender", onto="m2", **{"from": "field"}).text
    )
    duel.submit("declare", {"by": "m1", "target": "direct"})
    assert duel.values("data-outcome") == ["continues"]
    assert scenario_of(duel)["board"]["defender"] == [
        {"id": "m2", "name": "Mine", "atk": 0, "zone": 1, "traits": ["untargetable"]}
    ]


def test_a_stacked_chain_with_a_cost_and_a_negated_link(duel):
    duel.act("stack").drop("d1", "graveyard", source="field").drop("Battle Ox", "defender")
    assert duel.values("data-outcome") == []
    duel.act("merge_link", below=0).act("link_form", link=0)
    duel.submit("edit_link", {"by": "defender", "card": "Trick", "cost": "0", "negated": "on"}, link=0)
    duel.act("resolve")
    assert duel.values("data-option") == ["direct", "cancel"]
    (link,) = scenario_of(duel)["timeline"][0]["chain"]
    assert (link["card"], link["negated"], link["cost"][0]["do"]) == ("Trick", True, "leave")


def test_undo_walks_back_through_every_kind_of_change(duel):
    moves = [
        lambda: duel.drop("a1", "graveyard", source="field"),
        lambda: duel.act("choose", option="cancel"),
        lambda: duel.submit("rules", {"rules": "tournament"}),
        lambda: duel.act("reset"),
        lambda: duel.act("stack"),
        lambda: duel.drop("Battle Ox", "defender"),
        lambda: duel.act("resolve"),
        lambda: duel.act("arrange"),
        lambda: duel.drop("Kuriboh", "attacker"),
    ]
    states = []
    for move in moves:
        states.append(duel.state)
        move()
    for earlier in reversed(states):
        assert duel.act("undo").state == earlier


def test_switching_rules_judges_again_and_says_what_it_took_back(duel):
    duel.drop("a1", "graveyard", source="field")
    assert "Today's tournament rules: The attack stops without a replay" in duel.text
    assert "Goat and Edison: The attack stops without a replay" in duel.text
    duel.act("choose", option="cancel").submit("rules", {"rules": "tournament"})
    assert duel.values("data-outcome") == ["stopped"]
    assert "Tournament rules do not allow everything, so this was taken back" in duel.text


def test_the_link_holds_the_whole_position(client, duel):
    duel.submit("rules", {"rules": "goat"}).drop("Jinzo #7", "defender").act("stack").drop(
        "Kuriboh", "attacker"
    )
    link = shared(duel.act("share").html)["long"]
    opened = Duel(client, link).state
    assert (opened["scenario"], opened["stack"]) == (duel.state["scenario"], duel.state["stack"])


def test_names_and_ids_stay_text(client):
    nasty = "<img src=x>'\"{0}{}"
    board = {"attacker": [{"id": "a"}], "defender": [{"id": nasty, "name": nasty, "attribute": nasty}]}
    duel = Duel(client, sandbox_path({"board": board, "attack": {"by": "a", "target": nasty}}))
    for html in (duel.html, duel.drop("Kuriboh", "defender").html, duel.act("select", card=nasty).html):
        assert "<img src=x" not in html
        assert nasty in text_of(html)


def test_the_battle_counts_waboku(duel):
    duel.drop("Waboku", "defender", source="effect")
    assert "No monster is destroyed. Nobody takes damage." in duel.text


def test_monsters_guard_each_other_while_the_board_is_set_up(duel):
    attack = {"card": "a1", "zone": "defender", "onto": "d1", "from": "field"}
    duel.act("arrange").drop("Marauding Captain", "defender")
    assert "Celtic Guardian cannot be chosen" in duel.send("drop", **attack).text
    assert duel.drop("m1", "graveyard", source="field").act("drop", **attack).values("data-outcome")


def test_a_protected_old_target_is_explained(duel):
    duel.drop("Marauding Captain", "defender")
    assert duel.values("data-option") == ["m1", "cancel"]
    assert "the attack on it cannot be continued" in duel.text
