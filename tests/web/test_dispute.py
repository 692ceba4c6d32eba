"""The form that settles a dispute, on a server without a card list."""

import re
from urllib.parse import urlencode

import pytest

from tests.support.clients import Duel, attribute_values, text_of

PLAIN = {"rules": "tournament", "attacker": "Dark Magician", "target": "Battle Ox"}
REVIVAL = {"card1": "Call of the Haunted", "card1-brings": "Stardust Dragon"}
CALL_ON_TARGET = {"defenders1": "Call of the Haunted"}
TYPHOON = {"card1": "Mystical Space Typhoon", "card1-by": "attacker"}
SLOW_SPELL = {"card1": "Qqq", "card1-is-about": "Qqq", "card1-is-shown": "0", "card1-is-kind": "spell"}


class Page:
    def __init__(self, client, fields):
        self.html = client.get(f"/dispute?{urlencode(fields)}").text
        self.ruling = text_of(self.html.partition('id="ruling"')[2])

    def values(self, attribute):
        return attribute_values(self.html, attribute)

    @property
    def verdict(self):
        return [*self.values("data-outcome"), *self.values("data-option")]


@pytest.fixture
def form(client):
    return lambda fields: Page(client, PLAIN | fields)


@pytest.mark.parametrize(
    "fields, verdict",
    [
        ({}, ["continues"]),
        (REVIVAL, ["replay", "d1", "m1", "cancel"]),
        (REVIVAL | {"choice2": "cancel"}, ["cancelled"]),
        (REVIVAL | {"card2": "Mirror Force", "card2-when": "chained", "card2-by": "defender"}, ["stopped"]),
        ({"target": "", "card1": "Metal Reflect Slime"}, ["replay", "m1", "cancel"]),
        ({"card1": "Buch des Mondes", "card1-way": "use/a1"}, ["stopped"]),
        (
            CALL_ON_TARGET | TYPHOON | {"card1-way": "field/defender/Call of the Haunted/d1"},
            ["replay", "direct", "cancel"],
        ),
        ({"target": "", "card1": "Gorz the Emissary of Darkness", "card1-way": "attack/attack"}, ["fought"]),
        ({"attacker": "Qqq Zzz", "target": "Www Vvv"}, ["continues"]),
    ],
)
def test_the_verdict(form, fields, verdict):
    assert form(fields).verdict == verdict


@pytest.mark.parametrize(
    "fields, question",
    [
        ({"attacker": ""}, "Which monster attacks?"),
        ({"attacker": "Dark Magi"}, "Which card is “Dark Magi”?"),
        ({"card1": "Book of Moon"}, "What was it used for?"),
        ({"card1": "Call of the Haunted"}, "Which monster does it bring?"),
        (REVIVAL | {"card2": "Mirror Force"}, "When was it activated?"),
        (REVIVAL | {"card2": "Mirror Force", "card2-when": "later"}, "What was chosen in the replay?"),
        ({"target": "", "defenders1": "Kuriboh"}, "attack directly past monsters?"),
        ({"defenders1": "Qqq Zzz", "defenders1-own": "trap"}, "What does it do here?"),
        ({"defenders1": "Waboku"}, "does not stay on the field"),
        ({f"defenders{n}": "Kuriboh" for n in range(1, 6)}, "side is full"),
        # The answers were given for another card.
        ({"card1": "Shrink", "card1-for": "Book of Moon", "card1-way": "use/a1"}, "What was it used for?"),
    ],
)
def test_nothing_is_ruled_while_something_is_unsaid(form, fields, question):
    page = form(fields)
    assert question in page.ruling
    assert page.verdict == []


@pytest.mark.parametrize(
    "fields, reason",
    [
        (REVIVAL | {"choice2": "m1", "card2": "Mirror Force"}, "choosing a target in a replay is not one"),
        ({"card1": "Book of Moon", "card1-step": "damage_step"}, "cannot be activated in the Damage Step"),
        (REVIVAL | {"card1-brings": "Sheep Token"}, "cannot bring Sheep Token"),
        ({"card1": "Battle Ox"}, "no effect that can be activated"),
        (SLOW_SPELL, "cannot be activated in the Battle Phase"),
        ({"defenders1": "Gravity Bind"}, "Dark Magician cannot attack"),
        (
            {"attacker": "Jinzo #7", "target": "", "defenders1": "Skill Drain", "defenders2": "Kuriboh"},
            "directly",
        ),
    ],
)
def test_a_move_that_is_not_allowed_is_answered_with_the_reason(form, fields, reason):
    page = form(fields)
    assert "data-not-allowed" in page.html
    assert reason in page.ruling


def test_what_the_trainer_does_not_know_is_not_called_forbidden(form):
    page = form({"card1": "Super Polymerization"})
    assert "The trainer cannot play Super Polymerization here" in page.ruling
    assert "cannot be activated" not in page.ruling


@pytest.mark.parametrize("source, outcome", [("own", "replay"), ("other", "continues")])
def test_negation_ends_only_a_direct_attack_by_the_monsters_own_effect(form, source, outcome):
    fields = {"attacker": "Qqq Zzz", "target": "", "defenders1": "Kuriboh", "card1": "Infinite Impermanence"}
    assert form(fields | {"attacker-direct": source}).verdict[0] == outcome


def test_a_doubtful_name_is_offered_and_never_replaced(form):
    assert "Dark Magician" in form({"attacker": "Dark Magi"}).values("data-suggestion")
    own = form({"attacker": "Dark Magi", "attacker-own": "card"})
    assert "Dark Magi attacks Battle Ox" in own.ruling


def test_answers_outlast_a_name_that_is_being_corrected(form):
    page = form(REVIVAL | {"attacker": "Dark Ma", "choice2": "m1"})
    kept = re.findall(r'type="hidden"[^>]* name="([^"]+)" value="([^"]+)"', page.html)
    assert {("card1-brings", "Stardust Dragon"), ("choice2", "m1")} <= set(kept)


def test_only_a_format_that_was_picked_is_remembered(client):
    client.post("/dispute", data={"rules": "goat", "shown": "goat"})
    assert "Which format do you play?" in client.get("/dispute").text
    client.post("/dispute", data={"rules": "edison", "shown": ""})
    assert "Your format: Edison" in client.get("/dispute").text
    assert '"rules":"edison"' in Duel(client, "/sandbox").state["scenario"]


def test_the_sandbox_and_the_link_that_asks_get_the_whole_position(client, form):
    page = form(CALL_ON_TARGET | {"rules": "goat"})
    path = next(link for link in page.values("href") if link.startswith("/sandbox?"))
    duel = Duel(client, path).act("select", card="Mystical Space Typhoon", **{"from": "effect"})
    assert "Destroy Call of the Haunted" in duel.text
    fought = form({"rules": "goat", "card1": "Waboku", "card1-step": "after_battle"})
    for link in (path, next(link for link in fought.values("href") if link.startswith("/sandbox?"))):
        assert text_of(client.get(f"{link}&ask=1").text).count("Goat") == 1


@pytest.mark.parametrize("typed", ["<kbd>x</kbd>", "\x00", "\u202e", "x" * 5000, " ", "direct"])
def test_any_text_stays_text(client, typed):
    for name in (
        "attacker",
        "target",
        "defenders1",
        "card1",
        "card1-brings",
        "choice2",
        "card1-way",
        "rules",
    ):
        response = client.get(f"/dispute?{urlencode(PLAIN | REVIVAL | {name: typed})}")
        assert response.status_code == 200
        assert "<kbd>" not in response.text
