"""When two questions are the same, whichever sets hold them.

Wording, ids, zones and the order in which things are written make no difference.
"""

from collections.abc import Hashable, Iterable
from dataclasses import fields, is_dataclass
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple

from webapp.engine import Attack, Monster

from . import kinds
from .bundled import bundled_puzzles, lessons
from .model import Question

# The fields of steps, effects and goals that hold monsters' ids.
_NAMING = {"monster", "monsters", "target", "option", "options", "destroyed"}
_BESIDE_THE_POINT = {"zone", "intent", "when"}


class Likeness(NamedTuple):
    """Two questions are the same if all of this is, and one gives the other away if `position` is.

    The position is enough, since feedback tells the whole ruling, and also that of the reader's own format.
    """

    position: bytes
    asked: Hashable


def likeness_of(question: Question) -> Likeness:
    scenario = question.scenario
    told: tuple[object, ...] = scenario.attack, scenario.face_up, scenario.timeline
    # Such questions often start on the same board, so their task is part of the position.
    if kinds.kind_of(question).answered_by_moves:
        held = sorted(
            repr((each.by, each.card, each.brings and _face(each.brings))) for each in question.cards
        )
        tray = sorted(map(_face, question.tray))
        told += question.goal, question.moves, sorted(question.allow), tray, question.side, held, scenario.lp
    sides = [sorted(map(_face, side)) for side in scenario.board]
    position = sha256(repr((sides, _Telling(scenario.board.monsters).of(told))).encode()).digest()
    hand = frozenset(each.card for each in question.hand)
    return Likeness(position, (question.kind, scenario.rules, question.who_may_attack, hand))


@cache
def public_questions() -> frozenset[Likeness]:
    """The questions of the course and the bundled puzzles, whose keys anyone can look up."""
    quizzes = [*lessons(), *bundled_puzzles().values()]
    return frozenset(likeness_of(question) for quiz in quizzes for question in quiz.questions)


@cache
def _public_positions() -> frozenset[bytes]:
    return frozenset(each.position for each in public_questions())


def is_public(question: Question) -> bool:
    """Whether the course or a bundled puzzle gives its key away."""
    return likeness_of(question).position in _public_positions()


def bears_a_public_title(question: Question) -> bool:
    """Whether its prompt is the title under which a bundled puzzle is listed."""
    return question.prompt is not None and not _titles().isdisjoint((question.prompt.en, question.prompt.de))


@cache
def _titles() -> frozenset[str]:
    prompts = (puzzle.prompt for level in bundled_puzzles().values() for puzzle in level.questions)
    return frozenset(title for each in prompts if each for title in (each.en, each.de) if title)


def _face(monster: Monster) -> str:
    """What a learner sees of it that can bear on a ruling."""
    numbers = monster.atk, monster.def_, monster.attack_cost
    return repr((monster.name, monster.position, numbers, sorted(monster.traits)))


class _Telling:
    """Retells steps and goals without ids: a monster is its face, and its place in the order of mention."""

    def __init__(self, monsters: Iterable[Monster]) -> None:
        self._faces = {monster.id: _face(monster) for monster in monsters}
        self._mentioned: dict[str, int] = {}

    def of(self, value: Any) -> object:
        if isinstance(value, Monster):  # one that arrives
            self._faces[value.id] = _face(value)
            return self._named(value.id)
        if isinstance(value, Attack):
            return self._named(value.by), self._named(value.target)
        names = (
            [each.name for each in fields(value)] if is_dataclass(value) else getattr(value, "_fields", None)
        )
        if names is not None:
            parts = ((name, getattr(value, name)) for name in names if name not in _BESIDE_THE_POINT)
            return type(value).__name__, [self._part(name, part) for name, part in parts]
        return [self.of(each) for each in value] if isinstance(value, tuple) else value

    def _part(self, name: str, part: Any) -> object:
        if name in _NAMING and isinstance(part, str):
            return self._named(part)
        if name in _NAMING and type(part) is tuple:  # in no order that means anything
            return [self._named(each) for each in sorted(part, key=self._rank)]
        return self.of(part)

    def _rank(self, name: str) -> tuple[str, int]:
        return self._faces.get(name, name), self._mentioned.get(name, -1)

    def _named(self, name: str) -> object:
        if name not in self._faces:  # such as "direct"
            return name
        return self._faces[name], self._mentioned.setdefault(name, len(self._mentioned))
