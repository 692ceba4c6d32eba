"""The panel in which a player says what a card does, and what the cards' texts add to a verdict."""

import json
import re

import pytest

from tests.support.browsing import sandbox_path
from tests.support.card_lists import write_json, yugi_card, yugi_monster
from tests.support.clients import Duel, attribute_values
from webapp.cardlist.files import read_file
from webapp.cards.described import WORDS
from webapp.store import cards
from webapp.ui.describing import choices

GUST = "Discard 1 card, then target 1 monster your opponent controls; return that target to the hand."
SQUALL = "When an opponent's monster declares an attack: Banish all your opponent's Attack Position monsters."
LURKER = "When an opponent's monster declares an attack: You can Special Summon this card from your hand."
SWIMMER = 'While "Puddle" is on the field, this card can attack directly.'
WARD = "This card is unaffected by Traps that an opposing Newt has Set."


@pytest.fixture(autouse=True)
def listed(web_app, tmp_path):
    entries = [
        yugi_card(1, "Gust", "Bö", "Trap", "Normal") | {"text": {"en": GUST}},
        yugi_card(2, "Squall", "Sturm", "Trap", "Normal") | {"text": {"en": SQUALL}},
        yugi_card(3, "Blank", "Leer", "Trap", "Counter"),
        yugi_monster(4, "Lurker", "Lauerer", "Fiend / Effect", level=1) | {"text": {"en": LURKER}},
        yugi_monster(5, "Swimmer", "Schwimmer", "Aqua / Effect", level=3)
        | {"text": {"en": f"{SWIMMER} {WARD}"}},
    ]
    cards.add(web_app.extensions["database"], [read_file(write_json(tmp_path / "c.json", entries), "c.json")])


def position(attacker="Dark Magician", timeline=()):
    board = {
        "attacker": [{"id": "a1", "name": attacker, "atk": 2500}],
        "defender": [
            {"id": "d1", "name": "Battle Ox", "atk": 1700},
            {"id": "d2", "name": "Mystical Elf", "atk": 800},
        ],
    }
    return sandbox_path({"board": board, "attack": {"by": "a1", "target": "d1"}, "timeline": list(timeline)})


def change(duel, **changes):
    """Sends the panel's form as a browser would, with these controls changed."""
    form = duel.html.partition("data-sends-changes")[2]
    fields = dict(re.findall(r'<input[^>]* name="(card-[\w-]+)"[^>]* value="([^"]*)"', form))
    for name, options in re.findall(r'<select[^>]* name="([\w-]+)"(.*?)</select>', form, re.DOTALL):
        fields[name] = (
            re.search(r'value="([^"]*)" selected', options) or re.search('value="(.*?)"', options)
        )[1]
    fields |= {f"card-{name.replace('_', '-')}": value for name, value in changes.items()}
    return duel.submit("describe", fields, card=duel.values("data-describing")[0])


def described(duel):
    return json.loads(duel.state["scenario"])["timeline"][-1]["chain"][0]["described"]


def test_a_card_that_was_read_takes_one_tap_and_keeps_its_caveat(client):
    duel = Duel(client, position()).drop("Gust", "defender", source="effect", onto="d1")
    assert GUST in duel.text
    assert "timeline" not in duel.state["scenario"], "nothing is played unconfirmed"
    change(duel, offer="attacker||d1")
    assert (duel.values("data-outcome"), duel.values("data-caveat")) == (["replay"], ["Gust"])
    assert "Discard" not in duel.state["scenario"]
    assert "Gust" in duel.act("choose", option="d2").act("fight").values("data-caveat")


def test_the_link_that_asks_says_it_once(client):
    duel = change(Duel(client, position()).act("describe", card="Squall"), offer="defender|")
    page = client.get("/sandbox", query_string={"scenario": duel.state["scenario"], "ask": "1"}).text
    assert attribute_values(page, "data-caveat") == ["Squall"]
    assert "data-question" in page


def test_no_guess_is_marked_on_a_card_of_which_nothing_was_said(client):
    page = client.get(position(timeline=[{"chain": [{"by": "defender", "card": "Squall"}]}]) + "&ask=1").text
    assert attribute_values(page, "data-caveat") == ["Squall"]
    assert "data-question" not in page


def test_a_closed_window_is_said_in_the_panel(client):
    duel = Duel(client, position()).drop("d1", "graveyard", source="field").act("choose", option="d2")
    change(duel.act("describe", card="Squall"), offer="defender|")
    assert "choosing a target in a replay is not one" in duel.text
    assert "Squall" not in duel.state["scenario"]


def test_a_name_that_is_in_no_list_is_described_step_by_step(client):
    duel = Duel(client, position()).act("search", q="<b>Qqq")
    duel.act(**next(action for action in duel.actions if action["do"] == "describe"))
    assert "Say what kind of card it is" in duel.text
    assert "Say what the card does" in change(duel, kind="quick_play", about="<b>Qqq").text
    assert "Type the amount" in change(duel, do0="lose_atk", about="<b>Qqq").text
    assert "whole number" in change(duel, do0_number="-5", about="<b>Qqq").text
    change(duel, do0_number="900", about="<b>Qqq", offer="defender||a1")
    assert described(duel) == "quick_play target lose_atk=900"
    assert "<b>Qqq" not in duel.html


def test_a_listed_card_keeps_its_printed_kind(client):
    duel = change(
        Duel(client, position()).act("describe", card="Blank"), kind="quick_play", do0="negate_attack"
    )
    assert "Say what kind" in duel.text
    assert described(change(duel, kind="counter_trap", offer="defender|")) == "counter_trap negate_attack"


def test_a_monster_from_the_hand_is_asked_about_and_brings_its_numbers(client):
    duel = Duel(client, position()).drop("Lurker", "defender")
    change(
        duel.act(**next(action for action in duel.actions if action["do"] == "describe")), offer="defender|"
    )
    assert duel.values("data-outcome") == ["replay"]
    assert '"name":"Lurker","atk":1600' in duel.state["scenario"]
    assert LURKER not in duel.text, "that sentence has been played"


def test_an_empty_link_that_is_given_a_name_asks_what_the_card_does(client):
    duel = Duel(client, position()).act("stack").act("add_link")
    duel.submit("edit_link", {"by": "defender", "card": "Sturm"}, link=0)
    assert (duel.values("data-describing"), duel.state["stack"]) == (["Squall"], "[]")


def test_a_trait_is_asked_about_only_where_the_verdict_turns_on_it(client):
    duel = Duel(client, position("Swimmer"))
    assert (duel.values("data-trait-question"), duel.values("data-caveat")) == ([], ["Swimmer"])
    assert WARD in duel.text
    duel.drop("d1", "graveyard", source="field")
    assert duel.values("data-trait-question") == ["direct"]
    for holds in (True, False):
        duel.act(**next(action for action in duel.actions if action["do"] == "restate"))
        assert ("direct" in duel.values("data-option")) == holds


def test_the_panel_offers_every_timing_cost_and_action():
    actions = {word for group in choices.ACTIONS.values() for word in group}
    assert (set(choices.TIMINGS), set(choices.COSTS), actions) == tuple(
        set(WORDS[part]) for part in ("when", "cost", "do")
    )
