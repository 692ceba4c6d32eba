"""One effect that can be activated, put together from a timing, a cost, a selection and actions."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, ClassVar, Literal

from webapp.engine import CardFrame, Intent, Monster
from webapp.i18n import Text, joined, listed, msg

from ..activation import Activation, Namer, Refusal, widened
from ..printed import EXTRA_DECK_FRAMES
from .actions import AtkChange, CardAction, Destroy, Excluded, NegateLink, Removal, SendToGraveyard
from .conditions import Condition, NoOtherSummons, ThereIs
from .costs import Cost, Detach, Tribute
from .selections import All, Chosen, Selection
from .summons import ReplaceFromHand, Summon, SummonFrom, SummonNamed, SummonThis
from .timings import ANY_TIME, Timing

if TYPE_CHECKING:
    from ..duel import Duel

_EXCLUDED: dict[Excluded, tuple[tuple[CardFrame, ...], Text]] = {
    "token": (("token",), msg("tokens")),
    "link": (("link",), msg("Link Monsters")),
    "extra_deck": (EXTRA_DECK_FRAMES, msg("Extra Deck monsters")),
}


@dataclass(frozen=True, kw_only=True)
class Ability:
    when: Timing = ANY_TIME
    needs: Condition | tuple[Condition, ...] = ()
    cost: Cost | None = None
    on: Selection | None = None
    do: CardAction | tuple[CardAction, ...] = ()
    # Once a turn for each copy, or for each player; "activation" is given back if that is negated.
    once: Literal["copy", "name", "activation", "battle"] | None = None
    # Who may not chain to it. "monsters" bars the other player's monster effects.
    unanswerable_by: Literal["opponent", "kind_paid", "anyone"] | None = None
    # Where the card is when it is activated. "in_play": a Spell or Trap that is face-up already.
    place: Literal["field", "hand", "graveyard", "in_play"] = "field"
    mandatory: bool = False
    mode: str | None = None  # tells a card's effects apart in an intent

    kind: ClassVar[Text]
    frame: ClassVar[Literal["spell", "trap", "effect"]]
    speed: ClassVar[int] = 2
    stays_on_field: ClassVar[bool] = False

    @cached_property
    def actions(self) -> tuple[CardAction, ...]:
        return self.do if isinstance(self.do, tuple) else (self.do,)

    @cached_property
    def conditions(self) -> tuple[Condition, ...]:
        return self.needs if isinstance(self.needs, tuple) else (self.needs,)

    @property
    def has_source(self) -> bool:
        """Whether it is the effect of a face-up monster, whose id then ends the intent's targets."""
        return self.frame == "effect" and self.place == "field"

    @property
    def is_triggered(self) -> bool:
        """In the Battle Phase, Spell Speed 1 can be used in no other way."""
        return self.speed == 1

    @cached_property
    def negates(self) -> Literal["activation", "effect"] | None:
        """What it negates of the link below."""
        return next((action.what for action in self.actions if isinstance(action, NegateLink)), None)

    @cached_property
    def in_damage_step(self) -> bool:
        """Only effects that belong there, change ATK or negate an activation can be activated there."""
        changes_atk = self.when == ANY_TIME and self._has(AtkChange)
        return changes_atk or self.when.stage is not None or self.negates == "activation"

    @cached_property
    def summons(self) -> bool:
        return self._has(Summon)

    @cached_property
    def fetch(self) -> SummonFrom | None:
        """The action by which it brings a monster from the hand or graveyard."""
        return next((action for action in self.actions if isinstance(action, SummonFrom)), None)

    @cached_property
    def summons_itself(self) -> bool:
        return self._has(SummonThis) or any(summon.what == "this" for summon in self._named_summons)

    @property
    def takes_a_monster(self) -> bool:
        """Whether its player says which monster it brings."""
        return bool(self.fetch or self._named_summons)

    @cached_property
    def _named_summons(self) -> list[SummonNamed]:
        return [action for action in self.actions if isinstance(action, SummonNamed)]

    @cached_property
    def bars_summons(self) -> bool:
        return NoOtherSummons() in self.conditions

    @cached_property
    def destroys(self) -> bool | None:
        """Whether monsters that leave by it are destroyed; None if only those are that a trap takes along."""
        if self._has(Destroy):
            return True
        return False if self._has(SendToGraveyard) or self.summons else None

    @cached_property
    def removes(self) -> bool:
        return self._has(Removal)

    @cached_property
    def only_removes(self) -> bool:
        """Whether it still works on a monster that has been turned face-down in answer."""
        return all(isinstance(action, Removal | ReplaceFromHand) for action in self.actions)

    @property
    def costs_a_monster(self) -> bool:
        return isinstance(self.cost, Tribute)

    @property
    def detaches(self) -> int:
        return self.cost.materials if isinstance(self.cost, Detach) else 0

    @cached_property
    def is_remembered(self) -> bool:
        """Whether it leaves something behind that its link's effects do not show."""
        picks = self.on is not None and (self.on.spells_and_traps or isinstance(self.on, Chosen))
        return picks or self.stays_on_field or any(action.remembered for action in self.actions)

    def ways(self, duel: Duel, use: Activation) -> list[Activation]:
        """Every way to activate it, given that a card of its kind could be now. Raises `Refusal`."""
        if not self.when.is_now(duel, use):
            raise Refusal(self.when.refusal(duel, use))
        for condition in self.conditions:
            if not condition.holds(duel, use.by, use.source):
                raise Refusal(condition.text(use.card.name))
        return widened(self.cost.options(duel, use) if self.cost else [use], partial(self._once_paid, duel))

    def works_on(self, duel: Duel, use: Activation, monster: Monster) -> bool:
        """Whether the actions up to a summon can be done to the monster."""
        if self._excluded and duel.catalogue.frame_of(monster) in self._excluded:
            return False
        return all(action.works_on(duel, use, monster) for action in self._on_selection)

    def can_follow(self, summon: CardAction, duel: Duel, use: Activation, monster: Monster) -> bool:
        """Whether the actions after that summon could be done to this monster."""
        later = self.actions[self.actions.index(summon) + 1 :]
        return all(action.works_on(duel, use, monster) for action in later)

    def presumed_special_summoned(self, duel: Duel, use: Activation) -> list[Monster]:
        """The monsters that it needs to have been Special Summoned, where the board does not tell."""
        needed = []
        for condition in self.conditions:
            if isinstance(condition, ThereIs) and condition.which.special_summoned:
                needed += condition.which.found(duel, use.by, use.source)
        if self.on and self.on.which and self.on.which.special_summoned:
            needed += filter(None, map(duel.board.find, use.targets))
        return [
            monster
            for monster in needed
            if duel.catalogue.frame_of(monster) not in (*EXTRA_DECK_FRAMES, "ritual", "token")
            and monster.id not in duel.state.phase.summoned
        ]

    def announced(self, use: Activation) -> Intent:
        """What the other player learns on activation: the intent without what is picked on resolution."""
        use = use._replace(
            option=None, brings=use.brings if self.fetch and self.fetch.place != "hand" else None
        )
        if self.on is None or isinstance(self.on, Chosen):
            paid_for = str(len(use.targets)) if self.on and self.on.count == "any" else None
            use = use._replace(targets=(), spell_or_trap=None, option=paid_for)
        return use.intent

    def requirement(self, card: Text) -> Text:
        """What its selection asks of the field."""
        assert self.on, "only a selection asks for monsters"
        which = self.on.which
        monsters = which.phrase() if which and isinstance(self.on, All) else self.on.phrase()
        if self.on.targets and which and which.is_one_monster:
            sentences = [msg("{card} must be able to target {monster}.", card=card, monster=monsters)]
        elif self.on.targets:
            sentences = [msg("{card} needs {monsters} that it can target.", card=card, monsters=monsters)]
        else:
            sentences = [msg("{card} needs {monsters}.", card=card, monsters=monsters)]
        if kinds := [_EXCLUDED[kind][1] for action in self._on_selection for kind in action.excludes]:
            sentences.append(msg("It does not work on {kinds}.", kinds=listed(kinds, "or")))
        return joined((*sentences, *filter(None, (action.proviso for action in self._on_selection))))

    def label(self, duel: Duel, use: Activation, name: Namer) -> Text:
        """What the button for this way of activating it says."""
        subject = self.on.named(duel, use, name) if self.on else use.card.name
        leading = next((action for action in self.actions if not action.regardless), self.actions[0])
        label = leading.label(subject, duel, use, name)
        for summon in (each for each in self._named_summons if each is not leading):
            label = joined((label, summon.label(subject, duel, use, name)), " + ")
        for monster in use.paid if self.on or self.summons else ():
            label = msg("{action}, giving up {monster}", action=label, monster=name(monster))
        for monster in self.presumed_special_summoned(duel, use):
            label = msg("{action} (if {monster} was Special Summoned)", action=label, monster=name(monster))
        return _Capitalized(label)

    def summary(self) -> Text:
        """All of it in a few sentences."""
        card = msg("This card")
        when = None if isinstance(self, ContinuousSpell) else self.when.text(card)
        sentences = [when, *(condition.text(card) for condition in self.conditions)]
        if self.cost:
            sentences.append(msg("It costs {cost}.", cost=self.cost.text()))
        subject = self.on.phrase() if self.on else msg("that monster")
        for action in self.actions:
            sentences.append(joined((_Capitalized(action.text(subject)), "."), ""))
            several = isinstance(self.on, All) and not (self.on.which and self.on.which.is_one_monster)
            if action.text(subject) != action.text(card):  # the subject has been named
                subject = msg("those monsters") if several else msg("that monster")
        return joined(filter(None, sentences))

    def _once_paid(self, duel: Duel, use: Activation) -> list[Activation]:
        paid = duel.after(use.cost, destroying=False) if use.paid else duel
        ways = self.on.options(paid, use) if self.on else [use]
        for action in self.actions:
            ways = widened(ways, partial(action.options, paid))
        return ways

    @cached_property
    def _on_selection(self) -> tuple[CardAction, ...]:
        summons = (
            i for i, each in enumerate(self.actions) if isinstance(each, Summon) and not each.regardless
        )
        return self.actions[: next(summons, len(self.actions)) + 1]

    @cached_property
    def _excluded(self) -> frozenset[CardFrame]:
        kinds = (kind for action in self._on_selection for kind in action.excludes)
        return frozenset(frame for kind in kinds for frame in _EXCLUDED[kind][0])

    def _has(self, kind: type[CardAction]) -> bool:
        return any(isinstance(action, kind) for action in self.actions)


@dataclass(frozen=True, slots=True)
class _Capitalized(Text):
    """German puts the object first, which may begin with an article."""

    command: Text

    def __str__(self) -> str:
        words = str(self.command)
        return f"{words[:1].upper()}{words[1:]}"


class QuickPlay(Ability):
    kind, frame = msg("Quick-Play Spell"), "spell"


class SlowSpell(Ability):
    """Any Spell but a Quick-Play one. In the Battle Phase, only an effect that is triggered can be used."""

    kind, frame, speed = msg("Spell"), "spell", 1


class ContinuousSpell(SlowSpell):
    """Any Spell that has been face-up since before the battle."""

    stays_on_field = True


class Trap(Ability):
    kind, frame = msg("Normal Trap"), "trap"


class ContinuousTrap(Ability):
    """It does nothing if it leaves before it resolves, and what it applies ends when it leaves."""

    kind, frame, stays_on_field = msg("Continuous Trap"), "trap", True


class CounterTrap(Ability):
    kind, frame, speed = msg("Counter Trap"), "trap", 3


class Trigger(Ability):
    kind, frame, speed = msg("Monster effect"), "effect", 1


class QuickEffect(Ability):
    kind, frame = msg("Quick Effect"), "effect"
