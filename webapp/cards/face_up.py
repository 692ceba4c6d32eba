"""Spells and Traps that were face-up before the attack. The set-up already shows what they do."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from webapp.engine import Board, Grant, Link, Monster, Revoke, Side

from .duel import Duel, Lasting
from .vocabulary import ContinuousSpell, Give, NegateTraps, Rule

if TYPE_CHECKING:
    from .catalogue import Catalogue


@dataclass(frozen=True)
class _MeetsCondition(Give):
    """The trait is the monster's own effect, which needs this card, as The Legendary Fisherman needs Umi."""

    def applies(self, duel: Duel, by: Side, monster_id: str | None) -> bool:
        return not duel.silenced(monster_id)


def with_face_up(duel: Duel, link: Link) -> Duel:
    """With the card's rules in force. A link without a card leaves nothing that could be destroyed."""
    monster = duel.board.find(next(iter(link.intent.targets if link.intent else ()), None))
    known = duel.catalogue.effect(link.card)
    card = Lasting((known.name.en if known else link.card) or "", link.by, None, monster and monster.id, True)
    if isinstance(duel.catalogue.ability(link), ContinuousSpell):
        duel = duel._replace(face_up_spells=duel.face_up_spells | {card.card})
    for rule in _rules(duel.catalogue, link, monster):
        if monster or rule.to or isinstance(rule, NegateTraps):
            duel = duel.keeping(card._replace(rule=rule))
    return duel.keeping(card) if link.card else duel


def without_face_up(board: Board, links: Iterable[Link]) -> Board:
    """The board with the traits that its monsters had before these cards."""
    for effect in reversed([effect for link in links for effect in link.effects]):
        if isinstance(effect, Grant | Revoke) and board.find(effect.monster):
            reverse = Revoke if isinstance(effect, Grant) else Grant
            board = reverse(effect.monster, effect.trait).apply(board)
    return board


def _rules(catalogue: Catalogue, link: Link, monster: Monster | None) -> list[Rule]:
    ability, behaviour = catalogue.ability(link), catalogue.behaviour(monster and monster.name)
    actions = ability.actions if ability and ability.stays_on_field else ()
    conditional = behaviour.conditional_traits if behaviour and link.described else ()
    return [
        _MeetsCondition(rule.trait) if isinstance(rule, Give) and rule.trait in conditional else rule
        for rule in actions
        if isinstance(rule, Rule)
    ]
