"""Everything that `Game.play` takes. `Choose`, `DamageStep` and `Fight` come from the engine."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from webapp.cards.activation import Activation
from webapp.cards.duel import Duel
from webapp.cards.vocabulary import Ability
from webapp.engine import Choose, DamageStep, Effect, Fight, Intent, Link, Rules, Side, Window
from webapp.i18n import Text


class IllegalMove(ValueError):
    """The cards or the state of the game do not allow a move. The engine has its own `ScenarioError`."""

    def __init__(self, message: Text) -> None:
        super().__init__(message)
        self.message = message


@dataclass(frozen=True, slots=True)
class ByHand:
    """One effect, by no card in particular. Before the attack, it changes the set-up or its LP."""

    effect: Effect
    by: Side = "defender"


@dataclass(frozen=True, slots=True)
class Activate:
    by: Side
    card: str
    intent: Intent = field(default_factory=Intent)
    described: str | None = None  # the stored form of a `Description`, for a card that plays as that says
    negated: bool = False  # by a card that the trainer does not play; its cost is still paid


@dataclass(frozen=True, slots=True)
class LayFaceUp:
    """A Spell or Trap is face-up before the attack. Its intent names the monster that it applies to."""

    by: Side
    card: str | None
    intent: Intent = field(default_factory=Intent)
    described: str | None = None


@dataclass(frozen=True, slots=True)
class Declare:
    by: str
    target: str


@dataclass(frozen=True, slots=True)
class EnterMainPhase2:
    pass


@dataclass(frozen=True, slots=True)
class ChangePosition:
    """The turn player turns a monster without a card, in Main Phase 2."""

    monster: str


@dataclass(frozen=True, slots=True)
class SwitchRules:
    """Takes back the steps and open links that the new rule set does not allow."""

    rules: Rules


@dataclass(frozen=True, slots=True)
class RemoveStep:
    index: int


@dataclass(frozen=True, slots=True)
class OpenChain:
    """From now on, moves become links of one chain instead of resolving at once."""


@dataclass(frozen=True, slots=True)
class ReopenChain:
    """The last step, a chain, becomes the open one again."""


@dataclass(frozen=True, slots=True)
class ResolveChain:
    """Closes the open chain. One without links leaves no step."""


@dataclass(frozen=True, slots=True)
class AddLink:
    link: Link


@dataclass(frozen=True, slots=True)
class EditLink:
    index: int
    by: Side
    card: str | None = None
    when: Window | None = None
    negated: bool = False
    costs: frozenset[int] = frozenset()  # which of the link's cost and effects, counted together, are costs


@dataclass(frozen=True, slots=True)
class RemoveLink:
    index: int


@dataclass(frozen=True, slots=True)
class SwapLinks:
    lower: int  # trades places with the link above it


@dataclass(frozen=True, slots=True)
class MergeLinks:
    lower: int  # takes in the link above it


ChainEdit = AddLink | EditLink | RemoveLink | SwapLinks | MergeLinks
BattleMove = Declare | Choose | DamageStep | Fight
MainPhaseMove = EnterMainPhase2 | ChangePosition
GameMove = (
    ByHand
    | Activate
    | LayFaceUp
    | BattleMove
    | MainPhaseMove
    | SwitchRules
    | RemoveStep
    | OpenChain
    | ReopenChain
    | ResolveChain
    | ChainEdit
)


@dataclass(frozen=True)
class Offer:
    """One way to activate a card now."""

    move: Activate
    label: Text
    _use: Activation = field(compare=False, repr=False)
    _duel: Duel = field(compare=False, repr=False)
    _link: Callable[[], Link] = field(compare=False, repr=False)

    @cached_property
    def link(self) -> Link:
        """As it would resolve if nothing were chained to it."""
        return self._link()

    @property
    def ability(self) -> Ability:
        return self._use.ability

    @property
    def target(self) -> str | None:
        """The id of the monster that it is aimed at."""
        return next(iter(self.move.intent.targets), None)

    @property
    def announced(self) -> Intent:
        """The intent without what is picked only on resolution."""
        return self.ability.announced(self._use)

    @property
    def assumed(self) -> bool:
        """Whether it brings a monster that is not known to be in the hand or graveyard."""
        fetch = self.ability.fetch
        return fetch is not None and fetch.is_assumed(self._duel, self._use)

    @property
    def requirement(self) -> Text | None:
        """What the card asks of the monster that it is aimed at."""
        use = self._use
        aimed = use.ability.on and (use.targets or use.spell_or_trap or not use.source)
        return use.ability.requirement(use.card.name) if aimed else None
