"""The terms in which each card's rule is written."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from webapp.engine import Destination, Effect, Leave, Link, Monster, Ruling, Side, opposite
from webapp.i18n import Localized, Text

from ..printed import MONSTERS, EffectCard, card_name, find_monster
from .duel import Duel
from .ids import new_ids

_SUMMONABLE = tuple(
    card.monster("") for card in MONSTERS if card.frame != "token" and not card.summon_restricted
)


class Activation(NamedTuple):
    """A player is about to put a card on the stack. `duel` is the state once the stack's costs are paid."""

    card: EffectCard
    by: Side
    ruling: Ruling
    stack: Sequence[Link]
    duel: Duel

    @property
    def opponent(self) -> Side:
        return opposite(self.by)

    @property
    def own(self) -> tuple[Monster, ...]:
        return self.duel.board.side(self.by)

    @property
    def opposing(self) -> tuple[Monster, ...]:
        return self.duel.board.side(self.opponent)

    @property
    def attack_target(self) -> Monster | None:
        return self.duel.on("defender", self.ruling.state.target)

    def targets(self, side: Side | None = None, *, face_up: bool = False) -> Iterator[Monster]:
        """The monsters that this card may target, the opponent's first."""
        for monster in self.duel.board.side(side) if side else self.opposing + self.own:
            if not (face_up and monster.position == "set") and not self.duel.shielded(monster.id, self.by):
                yield monster

    def with_new_ids(self, *monsters: Monster) -> list[Monster]:
        ids = new_ids(self.ruling.scenario, self.stack)
        return [monster._replace(id=next(ids)) for monster in monsters]

    def reserves(
        self,
        place: Destination,
        fits: Callable[[Monster], bool] = lambda _: True,
        limit: int = 3,
    ) -> Iterator[Monster]:
        """Monsters in the player's hand or graveyard: those that really went there, then a few assumed."""
        gone = [gone.monster for gone in self.duel.departed if (gone.owner, gone.place) == (self.by, place)]
        real = [monster for monster in map(off_field, gone) if monster and fits(monster)]
        yield from real
        in_sight = {monster.name for monster in (*real, *self.duel.board.monsters)}
        assumed = chain(
            (monster for monster in _SUMMONABLE if monster.name not in in_sight),
            (monster for monster in _SUMMONABLE if monster.name in in_sight and monster not in real),
        )
        yield from islice(filter(fits, assumed), max(1, limit - len(real)))


Resolution = Callable[[Duel], Iterable[Effect]]


class Way(NamedTuple):
    """One way to activate a card. `resolution` gives its effects from the duel as it is by then."""

    label: Text
    resolution: Resolution
    target: str | None = None
    cost: tuple[Effect, ...] = ()
    source: str | None = None  # the monster on the field whose effect this is


# A rule yields every way to activate its card, and returns the reason to give if there was none.
Ways = Generator[Way, None, Text | None]


class Rule(NamedTuple):
    ways: Callable[[Activation], Ways]
    defender_only: bool = False
    summons: bool = False
    in_damage_step: bool = False
    answers_a_summon: bool = False


def name_of(monster: Monster) -> Text:
    return card_name(monster.name) if monster.name else Localized(monster.id)


def off_field(monster: Monster) -> Monster | None:
    """The monster as it would come back, or None if no card here can bring it back."""
    card = find_monster(monster.name)
    if card is None:
        return monster._replace(zone=None, position="attack")
    return None if card.frame == "token" or card.summon_restricted else card.monster("")


def just(*effects: Effect) -> Resolution:
    """Effects that depend on nothing; those that have become impossible are dropped later."""
    return lambda _: effects


def destroy(duel: Duel, by: Side, monsters: Iterable[Monster], to: Destination = "graveyard") -> list[Effect]:
    return [Leave(monster.id, to) for monster in monsters if not duel.shielded(monster.id, by)]
