"""A quiz set as the program holds it: checked, and with the numbers of known cards filled in."""

import re
from dataclasses import dataclass, field

from webapp.cards import CATALOGUE, Catalogue
from webapp.engine import Cause, Monster, Outcome, Rules, Scenario, Side, Verdict, Window
from webapp.i18n import Localized
from webapp.wording import Names

MAX_QUESTIONS = 1000
MAX_MOVES = 3
_ENDED = re.compile(r"[.!?:…]\W*$")  # a quotation mark or a bracket may follow
MAX_HELD = 8  # cards in a puzzle, on both sides together
DEFAULT_ALLOW = ("summon", "leave")
# Marks on the fields of a question. Any field without one makes it another question when it changes.
WORDING = {"part": "wording"}  # never bears on the key
CARD_SETTING = {"part": "card setting"}  # bears on it only where a card has an effect


@dataclass(frozen=True, slots=True)
class Goal:
    """Some keys of a verdict; those left None may be anything. `options` and `windows` are sorted."""

    outcome: Outcome | None = None
    cause: Cause | None = None
    options: tuple[str, ...] | None = None
    target: str | None = None
    windows: tuple[Window, ...] | None = None
    can_attack_again: bool | None = None
    can_change_position: bool | None = None
    chooser: Side | None = None
    destroyed: tuple[str, ...] | None = None

    def unmet_keys(self, verdict: Verdict) -> tuple[str, ...]:
        wanted = ((key, getattr(self, key)) for key in Verdict._fields)
        return tuple(key for key, value in wanted if value is not None and value != getattr(verdict, key))


@dataclass(frozen=True, slots=True)
class HandCard:
    card: str
    when: Window | None = None  # for cards that the catalogue does not know


@dataclass(frozen=True, slots=True)
class Held:
    """A card that a player of a puzzle may use once."""

    by: Side
    card: str
    brings: Monster | None = None  # the one monster that it can fetch


@dataclass(frozen=True, slots=True)
class Question:
    id: str  # unique in its set
    kind: str  # a key of `kinds.KINDS`
    scenario: Scenario  # carries the rule set in force
    prompt: Localized | None = field(default=None, metadata=WORDING)
    hint: Localized | None = field(default=None, metadata=WORDING)
    explanation: Localized | None = field(default=None, metadata=WORDING)
    source: str | None = field(default=None, metadata=WORDING)
    expect: Goal | None = field(default=None, metadata=WORDING)
    # build
    goal: Goal | None = None
    tray: tuple[Monster, ...] = ()
    moves: int = 1
    allow: tuple[str, ...] = DEFAULT_ALLOW
    phase_moves: bool = False  # whether they include the traits and the redirect of the whole Battle Phase
    plain_moves: bool = field(default=False, metadata=CARD_SETTING)  # they set off no card's own effects
    # aftermath
    who_may_attack: bool = False
    # windows
    hand: tuple[HandCard, ...] = ()
    # the cards that its key rests on
    catalogue: Catalogue = field(default=CATALOGUE, metadata=CARD_SETTING)
    labels: tuple[str, ...] = field(default=(), metadata=CARD_SETTING)  # names left out of the catalogue
    # duel
    side: Side = "defender"  # the learner's
    cards: tuple[Held, ...] = ()

    @property
    def names(self) -> Names:
        return Names(self.scenario, self.tray)

    @property
    def lead_in(self) -> Localized | None:
        """The prompt as it stands before the task, set off from it if it does not end as a sentence does."""
        return self.prompt and Localized(_set_off(self.prompt.en), _set_off(self.prompt.de))

    def __hash__(self) -> int:
        # Questions are the keys of the cache, and hashing a whole scenario is slow.
        texts = self.prompt, self.hint, self.explanation, self.source
        return hash((self.id, self.kind, self.scenario.board, len(self.scenario.timeline), texts))


@dataclass(frozen=True, slots=True)
class QuizSet:
    id: str
    title: Localized
    questions: tuple[Question, ...]
    intro: Localized | None = None
    rules: Rules = "wiki"
    demo: Scenario | None = None  # the board to try beside the intro
    lesson: int | None = None  # its place in the course


def _set_off(prompt: str | None) -> str | None:
    return f"{prompt.rstrip()} ·" if prompt and not _ENDED.search(prompt[-20:]) else prompt
