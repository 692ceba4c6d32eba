"""What a player pays to activate a card. It is gone even if the card is negated."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from webapp.engine import ChangeLp, Leave, Monster
from webapp.i18n import Text, msg, nmsg

from ..activation import Activation, Refusal
from .monsters import Monsters

if TYPE_CHECKING:
    from ..duel import Duel


@dataclass(frozen=True)
class Cost:
    def options(self, duel: Duel, use: Activation) -> list[Activation]:
        """Each way to pay. Raises `Refusal`."""
        return [use]

    def text(self) -> Text:
        raise NotImplementedError


@dataclass(frozen=True)
class Discard(Cost):
    """Hands are not modelled, so a card is taken to be there."""

    def text(self) -> Text:
        return msg("a card from the hand")


@dataclass(frozen=True)
class PayLp(Cost):
    points: int

    def options(self, duel: Duel, use: Activation) -> list[Activation]:
        if duel.state.lp.of(use.by) <= self.points:
            raise Refusal(
                msg("{card} needs more than {lp} LP to pay its cost.", card=use.card.name, lp=self.points)
            )
        return [use._replace(cost=(ChangeLp(use.by, -self.points),))]

    def text(self) -> Text:
        return msg("{lp} LP", lp=self.points)


@dataclass(frozen=True)
class PayHalfLp(Cost):
    def options(self, duel: Duel, use: Activation) -> list[Activation]:
        half = duel.state.lp.of(use.by) // 2
        return [use._replace(cost=(ChangeLp(use.by, -half),)) if half else use]

    def text(self) -> Text:
        return msg("half its player's LP")


@dataclass(frozen=True)
class Detach(Cost):
    materials: int = 1

    def options(self, duel: Duel, use: Activation) -> list[Activation]:
        if use.source and duel.materials(use.source) < self.materials:
            raise Refusal(
                nmsg(
                    "{card} has no material left to detach.",
                    "{card} needs {count} materials to detach.",
                    self.materials,
                    card=use.card.name,
                )
            )
        return [use]

    def text(self) -> Text:
        return nmsg("{count} material", "{count} materials", self.materials)


@dataclass(frozen=True)
class Tribute(Cost):
    which: Monsters

    def options(self, duel: Duel, use: Activation) -> list[Activation]:
        found = [
            monster for monster in self.which.found(duel, use.by, use.source) if self.takes(duel, monster)
        ]
        if not found:
            raise Refusal(
                msg("{card} needs {monsters} as its cost.", card=use.card.name, monsters=self.text())
            )
        return [use._replace(paid=(monster,), cost=(Leave(monster.id),)) for monster in found]

    def takes(self, duel: Duel, monster: Monster) -> bool:
        return True

    def text(self) -> Text:
        return self.which.phrase()


@dataclass(frozen=True)
class SendAsCost(Tribute):
    """The monster must reach the graveyard, which a token cannot."""

    def takes(self, duel: Duel, monster: Monster) -> bool:
        return duel.destination(monster, "graveyard") == "graveyard"
