"""ATK in layers, and what ends with a monster's stay."""

import pytest

from tests.support.duels import Table
from webapp.cards import find_monster
from webapp.engine import Fight, Stats, Summon, Turn
from webapp.game import ByHand, Declare

BORRELSWORD, UTOPIA, DROPLET = "Borrelsword Dragon", "Number 39: Utopia", "Forbidden Droplet"
ME = {"by": "attacker"}


def turned_down_and_up(table, name):
    return table.play("Book of Moon", f"Turn {name} face-down").by_hand(Turn("a1", "attack"))


def test_shrink_replaces_an_atk_that_borrelsword_has_halved():
    table = Table([BORRELSWORD], ["Blue-Eyes White Dragon"])
    table.play(BORRELSWORD, "Take half the ATK of Blue-Eyes White Dragon", **ME).play("Shrink", **ME)
    assert (table["a1"].atk, table["d1"].atk) == (4500, 1500)


def test_shrink_halves_a_doubled_utopia_beneath_the_doubling():
    table = Table([UTOPIA], ["Kuriboh"]).play(UTOPIA, **ME).play("Double or Nothing!", **ME)
    assert table.move(Declare("a1", "d1")).damage_step().play("Shrink")["a1"].atk == 2500
    assert table.move(Fight())["a1"].atk == 1250


@pytest.mark.parametrize(
    ("cards", "atk"),
    [
        (["Rush Recklessly", DROPLET], 1400),
        ([DROPLET, "Rush Recklessly"], 1750),
        (["Shrink", DROPLET], 525),
        (["Rush Recklessly", DROPLET, "Shrink"], 1050),
        ([DROPLET, "Rush Recklessly", "Shrink"], 1750),
    ],
)
def test_the_order_of_the_layers_counts(cards, atk):
    table = Table(["Cyber Dragon"])
    for card in cards:
        table.play(card)
    assert table["a1"].atk == atk


def test_a_gain_first_makes_up_for_what_fell_below_zero():
    table = Table(["Kuriboh"], ["Amazoness Swords Woman"]).play("Amazoness Archers")
    assert (table["a1"].atk, table.play("Rush Recklessly")["a1"].atk) == (0, 500)


@pytest.mark.parametrize(
    "card", ["Rush Recklessly", "Shrink", "Forbidden Chalice", DROPLET, "Amazoness Archers"]
)
def test_turning_face_down_ends_what_was_applied(card):
    table = Table(["Jinzo #7"], ["Amazoness Swords Woman"])
    printed = table["a1"]
    assert table.play(card)["a1"] != printed
    assert turned_down_and_up(table, "Jinzo #7")["a1"] == printed


def test_a_change_by_hand_ends_there_too():
    table = Table().move(ByHand(Stats("a1", 100)))
    assert table.play("Rush Recklessly")["a1"].atk == 800
    assert turned_down_and_up(table, "Dark Magician")["a1"].atk == 2500


def test_qliphort_shell_is_back_at_its_printed_numbers_once_it_was_face_down():
    table = Table().move(ByHand(Summon("defender", find_monster("Qliphort Shell").monster("x"))))
    assert table.game.duel.level_of(table["x"]) == 4
    table.play("Book of Moon", "Turn Qliphort Shell face-down")
    assert (table["x"].atk, table.game.duel.level_of(table["x"])) == (2800, 8)


def test_tragoedia_gets_its_atk_and_def_back_with_its_effects():
    table = Table(["Battle Ox"], [], "direct").move(Fight())
    table.play("Tragoedia", "Summon it in defense position (hand: 2, 1200 ATK/DEF)").play("Skill Drain")
    assert (table["m1"].atk, table["m1"].def_) == (0, 0)
    table.play("Mystical Space Typhoon", "Destroy Skill Drain")
    assert (table["m1"].atk, table["m1"].def_) == (1200, 1200)
