"""Disputes that turn on a sentence which forbids, negates or withstands a card."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.support.card_lists import write_json, yugi_card, yugi_monster
from tests.web.test_dispute import PLAIN, Page
from webapp.cardlist.files import read_file
from webapp.game import read_fields
from webapp.store import cards
from webapp.ui.diagram import as_text
from webapp.ui.diagram.picture import picture_svg

MONSTERS = {
    "Jammer": "Traps, and what they do on the field, cannot be activated.",
    "Bully": "If this card attacks, your opponent cannot activate Spells or Traps until the battle is over.",
    "Anvil": "Cannot be destroyed by your opponent's card effects.",
    "Ghost": "This card is unaffected by Trap effects.",
    "Hermit": "This card is unaffected by the effects of other monsters.",
    "Shade": "Your opponent cannot target this card with Spell or Trap effects.",
    "Moth": "If your opponent declares an attack: You can flutter. "
    "If your opponent declares a direct attack: You can Special Summon this card from your hand.",
    "Officer": "While you control a second monster, your opponent cannot target this card for attacks.",
    "Censor": "Negate all Trap effects while it stands guard.",
    "Idol": "Other monsters cannot attack while it watches.",
    "Decoy": "Your opponent cannot target any other monster for attacks.",
    "Wisp": "Once an effect has resolved that targets this card, destroy it.",
}
TRAPS = {
    "Edict": ("Continuous", "Negate all other Trap effects while this is face-up."),
    "Truce": ("Continuous", "No monster of your opponent may declare an attack."),
    "Pyre": ("Normal", "If your opponent declares an attack: Destroy the attacker, then toss a coin."),
    "Noose": ("Normal", "On your opponent's turn: Target a monster; destroy it."),
}
FORCE, BOOK = {"card1": "Mirror Force"}, {"card1": "Book of Moon", "card1-way": "use/a1"}
OFFICER = {"target": "Officer"}


@pytest.fixture
def form(web_app, client, tmp_path):
    entries = [
        yugi_monster(number, name, name, "Fiend / Effect", level=4) | {"text": {"en": text}}
        for number, (name, text) in enumerate(MONSTERS.items(), 1)
    ] + [
        yugi_card(number, name, name, "Trap", kind) | {"text": {"en": text}}
        for number, (name, (kind, text)) in enumerate(TRAPS.items(), 50)
    ]
    entries.append(yugi_card(98, "Blades", "Klingen", "Spell", "Continuous"))
    entries.append(yugi_monster(99, "Giant", "Riese", "Fiend / Normal", level=11))
    cards.add(web_app.extensions["database"], [read_file(write_json(tmp_path / "c.json", entries), "c.json")])
    return lambda fields: Page(client, PLAIN | fields)


def open_question(page):
    assert page.verdict == []
    return next(name for name in reversed(page.values("name")) if f'id="{name}:yes"' in page.html)


@pytest.mark.parametrize(
    "fields, if_yes",
    [
        ({"attacker": "Jammer"} | FORCE, "Mirror Force cannot be activated"),
        ({"attacker": "Bully"} | BOOK, "Book of Moon cannot be activated"),
        ({"attacker": "Shade"} | BOOK, "Book of Moon cannot target Shade"),
        ({"attackers1": "Edict", "attackers1-does": "nothing"} | FORCE, "Mirror Force is negated"),
        ({"attacker": "Anvil"} | FORCE, "The attack continues"),
        ({"attacker": "Ghost"} | FORCE, "The attack continues"),
    ],
)
def test_it_is_asked_before_anything_is_ruled(form, fields, if_yes):
    question = open_question(form(fields))
    assert form(fields | {question: "no"}).verdict == ["stopped"]
    page = form(fields | {question: "yes"})
    assert (if_yes in page.ruling, page.verdict) == (True, ["continues"])


@pytest.mark.parametrize(
    "fields",
    [
        {"attacker": "Jammer"} | BOOK,
        {"attackers1": "Bully"} | FORCE,
        {"attacker": "Shade"} | FORCE,
        {"attacker": "Anvil"} | BOOK,
        {"attacker": "Hermit"} | FORCE,
        {"attacker": "Jammer", "defenders1": "Skill Drain"} | FORCE,
    ],
)
def test_it_is_not_asked_where_it_cannot_matter(form, fields):
    assert form(fields).verdict == ["stopped"]


def test_a_target_may_be_protected_from_the_start_or_since_a_card(form):
    fields = OFFICER | {"card1": "Scapegoat"}
    question = open_question(form(fields))
    assert "cannot be declared" in form(fields | {question: "yes"}).ruling
    assert "d1" in form(fields | {question: "no"}).verdict
    assert form(fields | {question: "since"}).verdict == ["replay", "m1", "m2", "m3", "m4", "cancel"]
    assert form(fields | {question: "since", "choice2": "m1"}).verdict == ["continues"]


def test_a_face_up_card_is_quoted_and_may_hold_a_whole_side(form):
    assert TRAPS["Truce"][1] in form({"defenders1": "Truce", "defenders1-does": "nothing"}).ruling
    held = form({"defenders1": "Truce", "defenders1-does": "all other cannot_attack"})
    assert "cannot be declared" in held.ruling
    assert held.values("data-caveat") == ["Truce"]


def described(name, kind, when, does, on, offer):
    panel = {"about": name, "shown": "0", "kind": kind, "when": when, "do0": does, "on": on, "offer": offer}
    return {"card1": name} | {f"card1-is-{key}": value for key, value in panel.items()}


def test_a_partial_reading_is_ruled_only_once_its_player_has_checked_the_rest(form):
    fields = described("Pyre", "trap", "opponent_attacks", "destroy", "attacker", "defender|")
    page = form(fields)
    assert (page.verdict, "card1-is-offer" in page.values("name")) == ([], False)
    assert "only a part of its text: Pyre" in form(fields | {"card1-is-checked": "on"}).ruling
    changed = form(fields | {"card1-is-do0": "banish"})
    assert (changed.verdict, "only a part" in changed.ruling) == (["stopped"], False)


def test_what_is_shared_says_that_only_a_part_was_played(form):
    fields = described("Pyre", "trap", "opponent_attacks", "destroy", "attacker", "defender|")
    link = next(to for to in form(fields | {"card1-is-checked": "on"}).values("href") if "/sandbox?" in to)
    game = read_fields(dict(parse_qsl(urlsplit(link).query)))
    assert "only a part" in as_text(game) and "only a part" in picture_svg(game)


@pytest.mark.parametrize("rules, is_old", [("tournament", False), ("goat", True), ("edison", True)])
def test_an_older_format_is_told_that_the_text_is_todays(form, rules, is_old):
    fields = described("Noose", "trap", "", "destroy", "target", "attacker||d1") | {"rules": rules}
    assert ("are today's" in form(fields).ruling) == is_old
    as_read = {"rules": rules, "card1": "Noose", "card1-by": "attacker"}
    assert ("cannot be activated" in form(as_read).ruling) == (not is_old)
    held = fields | {"card1-by": "attacker", "card1-is-limits": "opponents_turn", "card1-is-checked": "on"}
    assert "cannot be activated" in form(held).ruling


@pytest.mark.parametrize("name, is_negated", [("Truce", True), ("Blades", False)])
def test_a_described_face_up_trap_is_negated_but_no_spell(form, name, is_negated):
    page = form(EDICT | {"defenders1": name, "defenders1-does": "all other cannot_attack"})
    assert page.verdict == (["continues"] if is_negated else [])


@pytest.mark.parametrize("card", ["Forbidden Chalice", "Book of Moon"])
def test_a_monster_negates_face_up_traps_while_its_effect_applies(form, card):
    fields = {"attackers1": "Censor", "defenders1": "Gravity Bind"}
    fields[open_question(form(fields))] = "yes"
    assert form(fields).verdict == ["continues"]
    assert form(fields | {"card1": card, "card1-way": "use/a2"}).verdict == ["stopped"]


@pytest.mark.parametrize("fields", [{"defenders1": "Idol"}, {"target": "Idol"}, {"defenders1": "Decoy"}])
def test_another_monster_may_forbid_the_attack(form, fields):
    question = open_question(form(fields))
    assert form(fields | {question: "no"}).verdict == ["continues"]
    assert "cannot be declared" in form(fields | {question: "yes"}).ruling


@pytest.mark.parametrize("fields", [{"attacker": "Idol"}, {"target": "Decoy"}, {"attackers1": "Decoy"}])
def test_a_monster_does_not_forbid_its_own_battle(form, fields):
    assert form(fields).verdict == ["continues"]


def test_a_monster_may_destroy_itself_once_it_was_targeted(form):
    fields = {"target": "Wisp", "card1": "Rush Recklessly", "card1-way": "use/d1"}
    fields[open_question(form(fields))] = "yes"
    assert form(fields).verdict == ["replay", "direct", "cancel"]
    assert form(fields | {"choice2": "cancel"}).verdict == ["cancelled"]
    assert form(fields | {"card1-step": "damage_step"}).verdict == ["stopped"]
    assert form(fields | {"card1": "Book of Moon"}).verdict == ["continues"]


def test_a_card_is_not_refused_while_another_of_its_effects_is_unread(form):
    page = form({"card1": "Moth"})
    assert (page.verdict, "cannot be activated" in page.ruling) == ([], False)
    assert "data-unread" in page.html


def test_a_negated_card_pays_its_cost(form):
    fields = {"attackers1": "Edict", "attackers1-does": "nothing", "card1": "Scapegoat"}
    fields |= {"card2": "Solemn Judgment", "card2-when": "chained", "card2-by": "attacker"}
    page = form(fields | {open_question(form(fields)): "yes"})
    assert page.verdict[0] == "replay"
    assert "4000" in page.html


EDICT = {"attackers1": "Edict", "attackers1-does": "negate_traps"}
ON_EDICT = {"": "Mystical Space Typhoon", "-by": "defender", "-way": "field/attacker/Edict"}


@pytest.mark.parametrize(
    "fields, number",
    [(FORCE | {"card2-when": "chained"}, 2), ({"defenders1": "Gravity Bind"}, 1)],
)
def test_traps_are_negated_only_while_the_card_that_does_it_is_there(form, fields, number):
    assert form(EDICT | fields).verdict == ["continues"]
    typhoon = {f"card{number}{key}": value for key, value in ON_EDICT.items()}
    assert form(EDICT | fields | typhoon).verdict == ["stopped"]


def test_the_story_goes_on_after_a_refused_card(form):
    fields = {"card1": "Battle Fader", "card2": "Torrential Tribute", "card3": "Mirror Force"}
    page = form(fields)
    assert (page.ruling.count("cannot be activated"), page.verdict) == (2, ["stopped"])


def test_a_protection_is_told_by_its_monster(form):
    page = form({"attacker": "Anvil", "attacker-survives_effects": "yes"} | FORCE)
    assert "As you described it, Anvil is protected" in page.ruling


@pytest.mark.parametrize("face_up", [False, True])
def test_the_effect_of_a_face_up_card_needs_that_card(form, face_up):
    fields = described("Truce", "trap in_play", "", "negate_attack", "", "defender|")
    fields |= {"defenders1": "Truce", "defenders1-does": "nothing"} if face_up else {}
    assert form(fields).verdict == ["stopped"]
    typhoon = {"card2": "Mystical Space Typhoon", "card2-when": "chained", "card2-by": "attacker"}
    way = "field/defender/Truce" if face_up else "chain/defender/Truce"
    page = form(fields | typhoon | {"card2-way": way})
    assert (page.verdict, "destroys Truce" in page.ruling) == (["continues"], True)


def test_a_rival_of_any_level_can_be_named(form):
    fields = {"attacker": "Giant", "card1": "A Rival Appears!", "card1-by": "defender"}
    assert "Which monster does it bring?" in form(fields).ruling
    assert "What was it used for?" in form(fields | {"card1-brings": "Giant"}).ruling
    assert "cannot be activated" in form(fields | {"card1-brings": "Kuriboh"}).ruling
