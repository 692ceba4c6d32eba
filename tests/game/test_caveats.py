"""What the trainer assumes, or sources dispute, is said beside the verdict that depends on it."""

import pytest

from tests.support.duels import Table
from webapp.cards import find_monster
from webapp.engine import Chain, Fight, Intent, Leave, Link, Summon
from webapp.game import Declare, Game
from webapp.game.caveats import cards_not_wholly_played, caveats_of

UTOPIA, MIRRORJADE = "Number 39: Utopia", "Mirrorjade the Iceblade Dragon"
ME = {"by": "attacker"}


def asura(rules):
    return Table(["Asura Priest"], rules=rules).play("Magic Cylinder")


def mirrorjade(*attackers):
    return Table(attackers, [MIRRORJADE]).chain(MIRRORJADE).play("Mystik Wok", **ME)


def druiswurm(attacker):
    table = Table([attacker], ["Bystial Druiswurm"]).move(Fight())
    return table.play("Bystial Druiswurm", list(table.offers("Bystial Druiswurm"))[-1])


def armor(chained):
    return Table(["Cyber Dragon"]).chain("Sakuretsu Armor").play(chained)


def doubled():
    table = Table().play("Magic Cylinder").play("Double or Nothing!", **ME)
    return table.move(Declare("a1", "d1")).damage_step()


# The card, words of its caveat, a table that has the caveat, and a like one that has not.
CAVEATS = [
    ("Asura Priest", "sources disagree", lambda: asura("edison"), lambda: asura("tournament")),
    (
        "Absolute End",
        "Sources disagree",
        lambda: Table(rules="tournament").play("Absolute End"),
        lambda: Table(rules="edison").play("Absolute End"),
    ),
    (UTOPIA, "start with 2", lambda: Table([UTOPIA]), lambda: Table([(UTOPIA, {"materials": 2})])),
    (
        UTOPIA,
        "must use its effect",
        lambda: Table(defender=[(UTOPIA, {"materials": 0})]),
        lambda: Table(defender=[(UTOPIA, {"materials": 1})]).play(UTOPIA),
    ),
    (
        "Decoy Dragon",
        "must use its effect",
        lambda: Table(defender=["Decoy Dragon"]).move(Fight()),
        lambda: Table(defender=["Decoy Dragon"]).play("Decoy Dragon"),
    ),
    (
        MIRRORJADE,
        "has picked another",
        lambda: mirrorjade("Battle Ox", "Kuriboh"),
        lambda: mirrorjade("Battle Ox"),
    ),
    (
        "Bystial Druiswurm",
        "taken to be Special Summoned",
        lambda: druiswurm("Blue-Eyes White Dragon"),
        lambda: druiswurm("Borrelsword Dragon"),
    ),
    (
        "Gravity Bind",
        "no stated Level",
        lambda: Table(["Nobody"]).play("Gravity Bind"),
        lambda: Table([("Nobody", {"level": 3})]).play("Gravity Bind"),
    ),
    (
        "Ojama Token",
        "counts as destroyed",
        lambda: Table(defender=["Ojama Token"]).by_hand(Leave("d1")),
        lambda: Table(defender=["Ojama Token"]).play("Raigeki Break", **ME),
    ),
    ("Sakuretsu Armor", "no longer attack", lambda: armor("Fiendish Chain"), lambda: armor("Waboku")),
    ("Shrink", "doubled ATK", lambda: doubled().play("Shrink"), lambda: Table().damage_step().play("Shrink")),
    ("A Hero Emerges", "random pick", lambda: Table().play("A Hero Emerges"), lambda: Table().play("Waboku")),
    ("Drillago", "no Set Spell or Trap", lambda: Table(["Drillago"]), lambda: Table(["Shadowslayer"])),
]


def said(table, card, words):
    return [
        caveat for caveat in caveats_of(table.game).each if caveat.card == card and words in str(caveat.text)
    ]


@pytest.mark.parametrize(("card", "words", "with_it", "without_it"), CAVEATS)
def test_a_caveat_stands_where_it_applies_and_only_there(card, words, with_it, without_it):
    table = with_it()
    assert len(said(table, card, words)) == 1
    assert card in cards_not_wholly_played(table.game)
    assert not said(without_it(), card, words)


def test_an_assumption_of_an_earlier_attack_counts_for_the_game_but_not_for_this_verdict():
    table = Table(["Dark Magician", "Battle Ox"]).play("Absolute End").move(Fight(), Declare("a2", "direct"))
    assert (caveats_of(table.game).each, cards_not_wholly_played(table.game)) == ([], ["Absolute End"])


def test_a_note_says_what_shift_did_to_a_card_and_doubts_nothing():
    table = Table(defender=["Battle Ox", "Mystical Elf"]).play("Waboku")
    table.chain("Book of Moon", "Turn Battle Ox face-down", **ME).play("Shift")
    assert said(table, None, "Shift moves Book of Moon from Battle Ox to Mystical Elf.")
    assert cards_not_wholly_played(table.game) == []


@pytest.mark.parametrize(("trap", "tokens"), [("Waboku", 1), ("Skill Drain", 0)])
def test_gorz_promises_a_token_only_if_one_comes_and_else_a_note_says_why(trap, tokens):
    table = Table(defender=[], target="direct").play(trap, **ME).move(Fight())
    gorz = "Gorz the Emissary of Darkness"
    assert ["without a token" in label for label in table.offers(gorz)] == (
        [False] * 4 if tokens else [True] * 2
    )
    assert len(table.play(gorz).defenders) == 1 + tokens
    assert len(said(table, None, "No token comes")) == 1 - tokens


def test_an_effect_that_must_be_used_is_due_until_its_moment_has_passed():
    table = Table(defender=[(UTOPIA, {"materials": 0})])
    assert [card.name.en for card in caveats_of(table.game).due] == [UTOPIA]
    assert caveats_of(table.play("Waboku").game).due == []


@pytest.mark.parametrize("intent", [None, Intent("attack/attack")])
def test_a_token_that_a_link_spells_out_gets_no_note_that_denies_it(intent):
    table = Table(defender=[], target="direct").play("Skill Drain", **ME).move(Fight())
    names = ("Gorz the Emissary of Darkness", "Emissary of Darkness Token")
    summons = tuple(Summon("defender", find_monster(name).monster(name)) for name in names)
    link = Link("defender", summons, card=names[0], intent=intent)
    table.game = Game.of(table.game.scenario.then(Chain((link,))))
    assert table.defenders == list(names)
    assert not said(table, None, "No token comes")
