"""What must be so for a card to be activated, or for a continuous effect to apply."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from webapp.engine import Side, opposite
from webapp.i18n import Text, msg

from .monsters import Monsters

if TYPE_CHECKING:
    from ..duel import Duel


@dataclass(frozen=True)
class Condition:
    def holds(self, duel: Duel, by: Side, source: str | None) -> bool:
        raise NotImplementedError

    def text(self, card: Text) -> Text:
        """The condition as a sentence, for a refusal and for the card's summary."""
        return msg("{card} cannot be activated now.", card=card)


@dataclass(frozen=True)
class Defending(Condition):
    def holds(self, duel: Duel, by: Side, source: str | None) -> bool:
        return by == "defender"

    def text(self, card: Text) -> Text:
        return msg("{card} is for the player who is attacked.", card=card)


@dataclass(frozen=True)
class TurnPlayer(Condition):
    def holds(self, duel: Duel, by: Side, source: str | None) -> bool:
        return by == "attacker"

    def text(self, card: Text) -> Text:
        return msg("{card} is for the turn player.", card=card)


@dataclass(frozen=True)
class AnswersOpponent(Condition):
    def holds(self, duel: Duel, by: Side, source: str | None) -> bool:
        return bool(duel.chain) and duel.chain[-1].link.by != by

    def text(self, card: Text) -> Text:
        return msg("{card} answers only the other player's link.", card=card)


@dataclass(frozen=True)
class BattlePhase(Condition):
    def holds(self, duel: Duel, by: Side, source: str | None) -> bool:
        return not duel.state.phase.ended

    def text(self, card: Text) -> Text:
        return msg("{card} works only until the Battle Phase has ended.", card=card)


@dataclass(frozen=True)
class AttackUnderWay(Condition):
    so: bool = True

    def holds(self, duel: Duel, by: Side, source: str | None) -> bool:
        return bool(duel.attacking) == self.so

    def text(self, card: Text) -> Text:
        if self.so:
            return msg("{card} answers an attack, and this one is over.", card=card)
        return msg("{card} does that only between attacks.", card=card)


@dataclass(frozen=True)
class ThereIs(Condition):
    which: Monsters
    only_one: bool = False
    at_least: int = 1

    def holds(self, duel: Duel, by: Side, source: str | None) -> bool:
        found = self.which.found(duel, by, source)
        return len(found) == 1 if self.only_one else len(found) >= self.at_least

    def text(self, card: Text) -> Text:
        if self.only_one:
            return msg("{card} needs {monsters}, and exactly one.", card=card, monsters=self.which.phrase())
        return msg("{card} needs {monsters}.", card=card, monsters=self.which.phrase(self.at_least))


@dataclass(frozen=True)
class OpponentHasOnly(Condition):
    which: Monsters

    def holds(self, duel: Duel, by: Side, source: str | None) -> bool:
        found = self.which.found(duel, by, source)
        return all(monster in found for monster in duel.board.side(opposite(by)))


@dataclass(frozen=True)
class NoSpellOrTrap(Condition):
    """Only face-up ones can be checked, since the board shows no Set ones."""

    side: Literal["own", "other"]

    def holds(self, duel: Duel, by: Side, source: str | None) -> bool:
        return not duel.has_trap(by if self.side == "own" else opposite(by))


@dataclass(frozen=True)
class EmptyField(Condition):
    def holds(self, duel: Duel, by: Side, source: str | None) -> bool:
        return not (duel.board.side(by) or duel.has_trap(by) or by in duel.set_traps)

    def text(self, card: Text) -> Text:
        return msg("{card} needs its player to control no cards.", card=card)


@dataclass(frozen=True)
class NoMaterials(Condition):
    def holds(self, duel: Duel, by: Side, source: str | None) -> bool:
        return source is not None and duel.materials(source) <= 0

    def text(self, card: Text) -> Text:
        return msg("{card} does that only when it has no material.", card=card)


@dataclass(frozen=True)
class NotRevived(Condition):
    """No other card has brought this monster back."""

    def holds(self, duel: Duel, by: Side, source: str | None) -> bool:
        return source is not None and not duel.arrivals[source].fetched


@dataclass(frozen=True)
class NoOtherSummons(Condition):
    """Its player has not summoned this turn, and may not once the card is activated."""

    def holds(self, duel: Duel, by: Side, source: str | None) -> bool:
        return by not in duel.summoners

    def text(self, card: Text) -> Text:
        return msg("{card} cannot be activated in a turn in which its player has summoned.", card=card)
