"""Everything that `Game.play` takes. `Choose`, `DamageStep` and `Fight` come from the engine."""

from dataclasses import dataclass, field
from typing import NamedTuple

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
    | BattleMove
    | MainPhaseMove
    | SwitchRules
    | RemoveStep
    | OpenChain
    | ReopenChain
    | ResolveChain
    | ChainEdit
)


class Offer(NamedTuple):
    """One way to activate a card now."""

    move: Activate
    label: Text
    link: Link  # as it would resolve if nothing were chained to it

    @property
    def target(self) -> str | None:
        """The id of the monster that it is aimed at."""
        return next(iter(self.move.intent.targets), None)
