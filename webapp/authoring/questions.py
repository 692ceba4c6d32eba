"""A question of a draft: as its author wrote it, and maybe unfinished.

The fields are the keys of docs/quiz-files.md, and None stands for a key that is left out. `webapp.quiz.model`
has the other form of a question: checked, and with all that its cards' names bring.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec

from webapp.engine import Rules, Side
from webapp.i18n import msg
from webapp.quiz.files import question_document
from webapp.quiz.files.problems import Document
from webapp.quiz.kinds import KINDS
from webapp.quiz.model import DEFAULT_ALLOW, Goal, HandCard, Question

from .fields import Aspect, as_document

WrittenText = str | dict[str, str] | None  # one text for every language, or one by language
WrittenAttack = dict[Literal["by", "target"], str]
# These are in the scenario format, which the engine alone reads. They keep their author's spelling.
WrittenMonster = Document
WrittenStep = Document
WrittenLink = Document

# The fields of a set and of a question that are typed.
TEXT_NAMES = {
    "title": msg("Title"),
    "intro": msg("Introduction"),
    "prompt": msg("Prompt, shown before the task"),
    "hint": msg("Hint"),
    "explanation": msg("Explanation"),
    "source": msg("Source of the ruling"),
}
_KEYS_OF_KINDS = {key for kind in KINDS.values() for key in kind.own_keys}


@dataclass(frozen=True)
class Shelved:
    """The attack and the steps that wait while a board is rearranged."""

    attack: WrittenAttack
    timeline: tuple[WrittenStep, ...] = ()


@dataclass(frozen=True)
class PuzzleCard:
    card: str
    brings: WrittenMonster | None = None


@dataclass(frozen=True, kw_only=True)
class Position:
    """A board and what is played on it. `positions` turns it into a game, and back."""

    rules: Annotated[Rules | None, Aspect.RULES] = None  # unless they are the set's
    labels: Annotated[tuple[str, ...], Aspect.EFFECTS] = ()  # names that do not stand for their cards
    lp: Annotated[dict[Side, int] | None, Aspect.LP] = None
    board: Annotated[dict[Side, list[WrittenMonster]], Aspect.BOARD]
    attack: Annotated[WrittenAttack | None, Aspect.ATTACK] = None  # None during Set up
    timeline: Annotated[tuple[WrittenStep, ...], Aspect.MOVES] = ()
    # No file has a place for these two. An empty stack is an open chain without links.
    stack: Annotated[tuple[WrittenLink, ...] | None, Aspect.MOVES] = None
    shelved: Annotated[Shelved | None, Aspect.SHELVED] = None


@dataclass(frozen=True, kw_only=True)
class Demo(Position):
    """The board to try beside a set's introduction."""

    id: str | None = None
    expect: Goal | None = None
    source: str | None = None
    note: str | None = None
    era: str | None = None


@dataclass(frozen=True, kw_only=True)
class DraftQuestion(Position):
    """A question in the editor. It keeps the fields of each kind that it had, so switching loses nothing."""

    id: str = ""  # empty until it joins a draft
    kind: Annotated[str, Aspect.KIND]
    prompt: Annotated[WrittenText, Aspect.WORDING] = None
    # build
    tray: Annotated[tuple[WrittenMonster, ...], Aspect.TASK] = ()
    moves: Annotated[int | None, Aspect.TASK] = None
    allow: Annotated[tuple[str, ...] | None, Aspect.TASK] = None
    phase_moves: Annotated[bool, Aspect.TASK] = False
    plain_moves: Annotated[bool, Aspect.EFFECTS] = False
    goal: Annotated[Goal | None, Aspect.TASK] = None
    # windows
    hand: Annotated[tuple[HandCard, ...], Aspect.HAND] = ()
    # aftermath
    who_may_attack: Annotated[bool, Aspect.TASK] = False
    # duel
    side: Annotated[Side | None, Aspect.TASK] = None
    cards: Annotated[dict[Side, tuple[PuzzleCard, ...]] | None, Aspect.CARDS] = None
    # any kind
    expect: Annotated[Goal | None, Aspect.CROSS_CHECK] = None
    hint: Annotated[WrittenText, Aspect.WORDING] = None
    explanation: Annotated[WrittenText, Aspect.WORDING] = None
    source: Annotated[str | None, Aspect.SOURCE] = None
    note: Annotated[str | None, Aspect.NOTES] = None
    era: Annotated[str | None, Aspect.NOTES] = None

    @classmethod
    def of(cls, question: Question) -> "DraftQuestion":
        """A generated question, as an author would write it."""
        return msgspec.convert(question_document(question), cls)

    @property
    def allowed(self) -> tuple[str, ...]:
        return DEFAULT_ALLOW if self.allow is None else self.allow

    @property
    def leaves_out_effects(self) -> bool:
        return bool(self.labels) or (self.plain_moves and self.uses("plain_moves"))

    def uses(self, key: str) -> bool:
        """Whether the question's present kind has this field."""
        return key in KINDS[self.kind].own_keys

    def finished(self) -> Document:
        """The question as a file holds it: without an open chain, shelved steps or other kinds' fields."""
        left_out = {"stack", "shelved", *(key for key in _KEYS_OF_KINDS if not self.uses(key))}
        # An empty `allow` is not the same as none, which allows the default moves.
        written = {
            key: value
            for key, value in as_document(self).items()
            if key not in left_out and (value or key == "allow")
        }
        return {key: written[key] for key in ("id", "kind", "prompt") if key in written} | written


BLANK = DraftQuestion(kind="predict", board={})
