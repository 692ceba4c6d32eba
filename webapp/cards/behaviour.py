"""The terms in which each card's behaviour is written."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from webapp.engine import (
    MAX_POINTS,
    Battle,
    Destination,
    Effect,
    Intent,
    Leave,
    Link,
    Monster,
    Ruling,
    Side,
    Stats,
    Trait,
    Window,
    opposite,
)
from webapp.i18n import Text

from .duel import Duel, Stays
from .printed import EffectCard, find_effect


class Activation(NamedTuple):
    """A player is about to put a card on the chain."""

    card: EffectCard
    by: Side
    ruling: Ruling
    below: Sequence[Link]  # the chain so far, Chain Link 1 first
    duel: Duel  # once the costs of those links are paid
    name: Callable[[Monster], Text]  # of a monster on the field
    free_ids: Sequence[str]  # for the monsters that the card brings
    wanted: Monster | None = None  # the one that the player asks it to bring
    source: str | None = None  # for an effect `on_field`, the monster that has it

    @property
    def user(self) -> Monster:
        assert self.source, "only an effect `on_field` has a monster"
        return self.duel.board.locate(self.source)[1]

    @property
    def battling(self) -> tuple[Monster | None, Monster | None]:
        """This player's monster in the present attack, and the other player's."""
        pair = self.duel.board.find(self.duel.attacking), self.attack_target
        return (None, None) if pair[0] is None else pair if self.by == "attacker" else pair[::-1]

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

    def can_redirect_to(self, monster: Monster) -> bool:
        state = self.duel.state
        return bool(state.attacker and monster.id in state.phase.targets_for(state.board, state.attacker))

    def is_this_card(self, monster: Monster) -> bool:
        return find_effect(monster.name) is self.card

    def targets(self, side: Side | None = None, *, face_up: bool = False) -> Iterator[Monster]:
        """The monsters that this card may target, the opponent's first."""
        for monster in self.duel.board.side(side) if side else self.opposing + self.own:
            if not (face_up and monster.position == "set") and self.duel.can_target(monster, self.by):
                yield monster


# A link's effects, from the duel as it is when its turn comes. Those that are impossible by then are dropped.
Resolution = Callable[[Duel], Iterable[Effect]]


class Use(NamedTuple):
    """One way to activate a card. No two of a player's have the same `intent`."""

    label: Text
    resolution: Resolution = lambda _: ()
    targets: tuple[str, ...] = ()
    cost: tuple[Effect, ...] = ()
    mode: str | None = None
    brings: Monster | None = None
    source: str | None = None  # the monster on the field whose effect this is

    @property
    def intent(self) -> Intent:
        return Intent(self.mode, self.targets, self.brings)


# Yields every use of the card, and returns what the card needs, to be said when no use fits.
Uses = Generator[Use, None, Text | None]


class Standing(NamedTuple):
    """A continuous effect's word on one trait of one monster."""

    monster: str
    trait: Trait
    holds: bool = True


@dataclass(frozen=True, slots=True)
class Behaviour:
    """All that one card does. With several effects to activate, this is the first."""

    uses: Callable[[Activation], Uses] | None = None
    others: Mapping[str | None, "Behaviour"] = field(default_factory=dict)  # by the `mode` of their intents
    speed: int | None = None  # if not the card's
    when: Window | None = None  # if not the card's
    on_field: bool = False  # the effect of a face-up monster, whose id ends the intent's targets
    # Once a turn for each copy, once a turn for each player, or once for each copy in each attack.
    once_per: Literal["copy", "name", "attack"] | None = None
    detaches: int = 0  # Xyz materials; below 0, it attaches them
    main_phase_only: bool = False
    negates: bool = False  # the link below it
    # Given its link, whether that player may not answer it with a card of that frame, or by hand.
    bars_answer: Callable[[Link, Side, str | None], bool] = lambda _link, _by, _frame: False
    threatens: bool = False  # it would destroy a card on the field
    from_graveyard: bool = False  # an effect of a Spell or Trap, and not its activation
    clears_traps: bool = False
    eludes_targeting: bool = False  # by the other player, unless another card brought it
    defender_only: bool = False
    in_damage_step: bool = False
    in_damage_calculation: bool = False  # from then on it is too late for other changes of ATK
    answers_a_summon: bool = False
    from_hand: bool = False  # a monster that acts while it is not on the field
    summons: bool = False
    destroys_traps: bool = False  # its `mode` then names the trap; see `traps.py`
    destroys: tuple[Destination, ...] = ("graveyard",)  # where the monsters that it destroys go
    stays: Stays | None = None
    # A monster's continuous effect, which applies while it is face-up and its effects are on.
    standing: Callable[[Duel, Side, Monster], Iterable[Standing]] = lambda _duel, _side, _monster: ()
    # Its own effects under a condition that is not modelled, so they count where a board states them.
    stated_traits: frozenset[Trait] = frozenset()
    special_summoned: Callable[[Monster], Monster] = lambda monster: monster
    # What its own effect added to the ATK that it arrived with; that is undone while its effects are off.
    own_atk_change: Callable[[Monster], int] = lambda _arrived: 0
    battle_caveat: Callable[[Battle, Monster], Text | None] = lambda _battle, _monster: None


def fixed(*effects: Effect) -> Resolution:
    """Effects that do not depend on what is chained to the card."""
    return lambda _: effects


def destroy(duel: Duel, by: Side, monsters: Iterable[Monster], to: Destination = "graveyard") -> list[Effect]:
    return [Leave(monster.id, to) for monster in monsters if not duel.shielded(monster.id, by)]


def add_atk(monster: Monster, points: int) -> Stats:
    """An unknown ATK stays unknown."""
    return Stats(monster.id, None if monster.atk is None else max(0, min(monster.atk + points, MAX_POINTS)))
