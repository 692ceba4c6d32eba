"""A card that is only described in the vocabulary plays, refuses and explains itself."""

from dataclasses import fields, is_dataclass

import pytest

from tests.support.duels import Table
from webapp.cards import Behaviour, find_effect
from webapp.cards.bundled import BEHAVIOURS
from webapp.cards.vocabulary import (
    OPPONENT_ATTACKS,
    OTHER_FACE_UP,
    AddAtk,
    All,
    Damage,
    Destroy,
    Monsters,
    PayLp,
    ReturnToHand,
    Target,
    Trap,
    TurnFaceDown,
)

STORM = Trap(when=OPPONENT_ATTACKS, on=All(Monsters(side="other", position="attack")), do=ReturnToHand())
BLAST = Trap(
    cost=PayLp(500), on=Target(Monsters(position="face_up", min_atk=2000)), do=(Destroy(), Damage(300))
)


@pytest.fixture
def described(monkeypatch):
    """Lets Waboku's name stand for another card."""

    def describe(ability):
        monkeypatch.setitem(BEHAVIOURS, "Waboku", Behaviour.of(ability))
        return "Waboku"

    return describe


def test_a_described_card_is_played_and_labelled(described):
    table = Table(["Dark Magician", "Battle Ox"])
    assert list(table.offers(described(BLAST))) == ["Destroy Dark Magician"]
    assert (table.play("Waboku")["a1"], tuple(table.ruling.state.lp)) == (None, (7700, 7500))


def test_its_refusals_follow_from_its_parts(described):
    assert Table(["Battle Ox"]).obstacle(described(BLAST)) == (
        "Waboku needs a face-up monster with at least 2000 ATK that it can target."
    )
    after_a_replay = Table().play("Call of the Haunted").choose("d1")
    assert "choosing a target in a replay is not one" in after_a_replay.obstacle(described(STORM))


@pytest.mark.parametrize(("action", "allowed"), [(AddAtk(-800), True), (TurnFaceDown(), False)])
def test_its_actions_say_whether_it_fits_the_damage_step(described, action, allowed):
    assert bool(Table().damage_step().offers(described(Trap(on=Target(OTHER_FACE_UP), do=action)))) == allowed


def test_its_summary_follows_from_its_parts():
    assert BLAST.summary().render("en") == (
        "It costs 500 LP. Destroy a face-up monster with at least 2000 ATK. Deal 300 damage."
    )
    assert find_effect("Sakuretsu Armor").summary.render("de") == (
        "Diese Karte antwortet auf eine Angriffsdeklaration. Das angreifende Monster zerstören."
    )


def leaves(part):
    if isinstance(part, tuple):
        return [leaf for inner in part for leaf in leaves(inner)]
    return (
        leaves(tuple(getattr(part, field.name) for field in fields(part))) if is_dataclass(part) else [part]
    )


def test_every_bundled_card_is_plain_data():
    kinds = {type(leaf) for behaviour in BEHAVIOURS.values() for leaf in leaves(behaviour)}
    assert kinds == {str, int, bool, type(None)}
