"""A card or effect on its way through a chain, and the reason why one cannot be activated."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from webapp.engine import Effect, Intent, Link, Monster, Side, opposite
from webapp.i18n import Text

if TYPE_CHECKING:
    from .printed import EffectCard
    from .vocabulary import Ability, SpellOrTrap

Namer = Callable[[Monster], Text]  # what a monster on the field is called


class Refusal(Exception):
    """Why a card cannot be activated."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class NotKnown(Text):
    """A reason that lies with the trainer, and so is no ruling: the rules may well allow the card."""

    text: Text

    def __str__(self) -> str:
        return str(self.text)


class Activation(NamedTuple):
    """One way to activate a card, with all that its player has decided."""

    by: Side
    card: EffectCard
    ability: Ability
    source: str | None = None  # the monster on the field whose effect it is
    paid: tuple[Monster, ...] = ()  # the monsters given up as its cost
    cost: tuple[Effect, ...] = ()
    targets: tuple[str, ...] = ()  # the monsters that it names, whether or not it targets them
    spell_or_trap: SpellOrTrap | None = None  # the one that it names in their place
    brings: Monster | None = None  # from the hand or graveyard
    option: str | None = None  # such as the position of the monster that it summons
    new_ids: tuple[str, ...] = ()  # for the monsters that it summons
    lost: frozenset[str] = frozenset()  # monsters that it can no longer tell from others
    offered: bool = True  # not if another way comes to the same

    @property
    def opponent(self) -> Side:
        return opposite(self.by)

    @property
    def card_name(self) -> str:
        return self.card.name.en or ""

    @property
    def intent(self) -> Intent:
        """As scenarios store it: what is aimed at, then what is given up, then whose effect it is."""
        other = self.spell_or_trap
        mode = "/".join(filter(None, (self.ability.mode, other and other.mode, self.option)))
        paid = (monster.id for monster in self.paid if monster.id != self.source)
        named = (*self.targets, other.monster if other else None, *paid, self.source)
        return Intent(mode or None, tuple(filter(None, named)), self.brings)


class ChainLink(NamedTuple):
    """A link of the chain that is being built or resolved."""

    link: Link
    activation: Activation | None  # None for a link made by hand
    negated: Literal["activation", "effect"] | None = None  # by a link above it
    gone: bool = False  # its Spell or Trap has left the field
    resolved: bool = False

    @property
    def ability(self) -> Ability | None:
        return self.activation.ability if self.activation else None

    @property
    def was_face_up(self) -> bool:
        """Whether it is the effect of a Spell or Trap that was on the field already."""
        return bool(self.ability and self.ability.place == "in_play")

    @property
    def needs_its_card(self) -> bool:
        """Whether it does nothing if its Spell or Trap leaves before it resolves."""
        return self.was_face_up or bool(self.ability and self.ability.stays_on_field)

    @property
    def is_spell_or_trap_on_field(self) -> bool:
        ability = self.ability
        return bool(ability and ability.frame != "effect" and ability.place == "field" and not self.gone)


def widened(ways: Iterable[Activation], decide: Callable[[Activation], list[Activation]]) -> list[Activation]:
    """Each way with one more decision made. Raises the first `Refusal` if none is left."""
    found: list[Activation] = []
    refusals = []
    for way in ways:
        try:
            found += decide(way)
        except Refusal as refusal:
            refusals.append(refusal)
    if refusals and not found:
        raise refusals[0]
    return found
