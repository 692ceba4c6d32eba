"""What the trainer assumes, or sources dispute, is said beside the verdict that depends on it."""

import pytest

from tests.support.duels import Table
from webapp.engine import Fight, Leave
from webapp.game import Declare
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
