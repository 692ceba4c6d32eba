"""A ruling says what it leaves out, and offers the traits."""

import pytest

from tests.support.browsing import sandbox_path
from tests.support.clients import Duel, text_of

OX = {"name": "Battle Ox", "atk": 1700, "def": 1000}
BLOCKER = {
    "chain": [
        {
            "by": "defender",
            "effects": [{"do": "summon", "side": "defender", "monster": {"id": "m1", "name": "Zorblax"}}],
        }
    ]
}


def position(attacker=OX, defenders=(OX,), timeline=()):
    theirs = [{"id": f"d{number}", **monster} for number, monster in enumerate(defenders, 1)]
    board = {"attacker": [{"id": "a1", **attacker}], "defender": theirs}
    return sandbox_path({"board": board, "attack": {"by": "a1", "target": "d1"}, "timeline": list(timeline)})


@pytest.mark.parametrize(
    "monster",
    [OX, {}, {"name": "Zorblax", "frame": "normal"}, {"name": "Stardust Dragon"}, {"name": "Sheep Token"}],
)
def test_nothing_is_said_where_nothing_is_left_out(client, monster):
    assert "data-caveats" not in Duel(client, position(defenders=[monster])).html


@pytest.mark.parametrize(
    ("monster", "said"),
    [
        ({"name": "Zorblax", "frame": "xyz"}, "not played may change this: Zorblax"),
        ({"name": "Zorblax"}, "not played may change this: Zorblax"),
        ({"name": "Gogogo Golem"}, "not played may change this: Gogogo Golem"),
        ({"name": "Card Blocker"}, "Redirect the attack by hand"),
    ],
)
def test_unplayed_effects_are_named_also_where_the_position_is_posted(client, monster, said):
    path = position(defenders=[monster])
    duel = Duel(client, path)
    assert "data-caveats" in duel.html
    assert said in duel.text
    assert monster["name"] in duel.values("data-caveat")
    assert said in duel.act("share").text
    assert said in text_of(client.get(f"{path}&ask=1").text)


def test_a_card_played_in_part_says_so_once_it_is_used(client):
    duel = Duel(client, position({"name": "Cyber Dragon"}))
    assert "in its column" not in duel.text
    assert "in its column" in duel.act("play", card="Infinite Impermanence").text


def test_a_stated_trait_counts_from_the_start_even_for_a_monster_that_lost_its_battle(client):
    duel = Duel(client, position(defenders=[{"name": "Zorblax", "atk": 100}])).act("fight")
    assert duel.values("data-monster") == ["a1"]
    toggle = next(a for a in duel.act("traits", card="d1").actions if a.get("trait") == "indestructible")
    assert set(duel.act(**toggle).values("data-monster")) == {"a1", "d1"}
    assert duel.act("undo").values("data-monster") == ["a1"]


def test_a_summoned_monster_takes_a_trait_too(client):
    duel = Duel(client, position(timeline=[BLOCKER])).act(
        "restate", card="m1", trait="untargetable", holds=True
    )
    assert set(duel.values("data-option")) == {"d1", "cancel"}


def test_a_link_that_names_a_card_without_its_traits_is_mended_in_one_tap(client):
    duel = Duel(client, position({"name": "Jinzo #7"}, timeline=[BLOCKER]))
    assert "lacks traits that the cards give Jinzo #7" in duel.text
    assert "direct" not in duel.values("data-option")
    assert "direct" in duel.act("restate").values("data-option")
    assert "lacks traits" not in duel.text


def test_an_attack_that_the_missing_traits_forbid_is_refused_with_the_reason(client):
    duel = Duel(client, position(defenders=[OX, {"name": "Mekk-Knight Crusadia Avramax"}]))
    assert "lacks traits that the cards give Battle Ox" in duel.text
    refusal = duel.send("restate")
    assert (refusal.status_code // 100, "Battle Ox" in refusal.text) == (4, True)


@pytest.mark.parametrize("action", [{"card": "zz", "trait": "direct"}, {"card": "a1", "trait": "flies"}])
def test_a_garbled_trait_is_refused(duel, action):
    assert duel.send("restate", **action).status_code == 400


def test_assumed_materials_can_be_stated_and_changed(client):
    utopia = "Number 39: Utopia"
    duel = Duel(client, position(defenders=[{"name": utopia}]))
    assert utopia in duel.values("data-caveat")
    assert "2 materials" in duel.text
    duel.act(**next(action for action in duel.actions if action["do"] == "materials"))
    assert "2 materials" not in duel.act(**duel.actions[0]).text
    assert duel.act("play", card=utopia).values("data-outcome") == ["replay"], "it destroys itself"
    duel.act("undo").act("select", card="d1")
    duel.act(**next(each for each in duel.actions if each.get("count") == 1))
    assert duel.act("play", card=utopia).values("data-outcome") == ["stopped"]


def test_the_note_on_an_effect_that_must_be_used_has_a_button_for_it(client):
    duel = Duel(client, position(defenders=[{"name": "Number 39: Utopia", "materials": 0}]))
    button = {"do": "play", "card": "Number 39: Utopia"}
    assert button in duel.actions
    assert duel.act(**button).values("data-outcome") == ["replay"]
    assert button not in duel.actions
