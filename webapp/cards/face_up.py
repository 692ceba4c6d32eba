"""Spells and Traps that were face-up before the attack. The set-up already shows what they do."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from webapp.engine import TRAITS, Board, Grant, Link, Monster, Revoke, Side, Trait

from .duel import Duel, Lasting
from .vocabulary import Bond, Give, Rule

if TYPE_CHECKING:
    from .catalogue import Catalogue

# What a card that is not bundled does is the mode of its intent: a trait that it gives, or this.
BOND = "bond"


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
    for rule in _rules(duel.catalogue, link, monster):
        if monster or rule.to:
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
    if ability := catalogue.ability(link):
        return [action for action in ability.actions if isinstance(action, Rule) and ability.stays_on_field]
    mode = link.intent and link.intent.mode
    trait: Trait | None = next((trait for trait in TRAITS if trait == mode), None)
    if trait is None:
        return [Bond()] if mode == BOND else []
    behaviour = catalogue.behaviour(monster.name) if monster else None
    return [_MeetsCondition(trait) if behaviour and trait in behaviour.conditional_traits else Give(trait)]
