"""A scenario: a board, a declared attack, and the steps that follow."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from .board import Board, Monster, Side
from .effects import Effect
from .phase import STARTING_LP, LifePoints
from .rulesets import Rules

Window = Literal["attack_declared", "targeted"]
WINDOWS: tuple[Window, ...] = get_args(Window)

MAX_STEPS = 50
MAX_LINKS = 16
MAX_FACE_UP = 16
MAX_BYTES = 64 * 1024
MAX_DEPTH = 20
MAX_POINTS = 999_999
MAX_LEVEL = 13
MAX_LINK_RATING = 8
MAX_MATERIALS = 20


class Attack(NamedTuple):
    by: str
    target: str  # a monster's id, or "direct"


class Intent(NamedTuple):
    """What a player meant by a named card. The rule looks at the link's effects alone."""

    mode: str | None = None  # which of its effects, if it has several
    targets: tuple[str, ...] = ()  # the ids of the monsters chosen, the one it is aimed at first
    brings: Monster | None = None  # the monster that it fetches from the hand or graveyard


class Link(NamedTuple):
    by: Side
    effects: tuple[Effect, ...] = ()
    cost: tuple[Effect, ...] = ()
    card: str | None = None
    negated: bool = False
    when: Window | None = None
    intent: Intent | None = None
    described: str | None = None  # what a player said that the card does, in the words of `cards.described`


@dataclass(frozen=True, slots=True)
class Chain:
    links: tuple[Link, ...]  # Chain Link 1 first


@dataclass(frozen=True, slots=True)
class Choose:
    option: str  # a monster's id, "direct" or "cancel"


@dataclass(frozen=True, slots=True)
class DamageStep:
    pass


@dataclass(frozen=True, slots=True)
class Fight:
    """The format's `battle`."""


Step = Chain | Choose | DamageStep | Fight | Attack


class Scenario(NamedTuple):
    board: Board
    attack: Attack
    timeline: tuple[Step, ...] = ()
    rules: Rules = "wiki"
    lp: LifePoints = STARTING_LP
    # Spells and Traps from before the attack. The board shows their effects, so the rule passes them over.
    face_up: tuple[Link, ...] = ()

    @property
    def links(self) -> tuple[Link, ...]:
        """Those of all its chains, in the order written."""
        return tuple([link for step in self.timeline if isinstance(step, Chain) for link in step.links])

    def then(self, *steps: Step) -> "Scenario":
        return self._replace(timeline=self.timeline + steps)

    def until(self, step: int) -> "Scenario":
        """The scenario before the step with this index; -1 undoes the last step."""
        return self._replace(timeline=self.timeline[:step])

    def under(self, rules: Rules) -> "Scenario":
        return self._replace(rules=rules)
