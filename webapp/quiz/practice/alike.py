"""A fresh question in the likeness of a public one, for an exam."""

import secrets
from itertools import chain, count, cycle, filterfalse, islice
from typing import NamedTuple

from webapp.quiz import kinds
from webapp.quiz.bundled import bundled_puzzles
from webapp.quiz.concepts import CONCEPTS
from webapp.quiz.likeness import is_public, likeness_of
from webapp.quiz.model import Question
from webapp.quiz.puzzles import generator

from . import generate

# No address of practice or of a puzzle holds a seed of this size.
_LEAST_SEED = 2**128
_DEALS, _PUZZLES_DEALT = 120, 4


class _Distance(NamedTuple):
    """How unlike two questions are, with what matters most first."""

    in_kind: bool
    in_task: bool
    topics_lacking: int  # later topics weigh more, since the first ones are part of most questions
    topics_added: int


def fresh_alike(model: Question) -> Question:
    """One of the same kind and rule set: on the same topics as far as recipes go, or a puzzle as hard."""
    if kinds.kind_of(model).has_opponent:
        return _puzzle_alike(model)
    topics = _topics_of(model)
    found: dict[_Distance, Question] = {}
    # Other topics come last, in case no recipe deals this kind on one of its own.
    for topic in chain(islice(cycle(sorted(topics)), _DEALS), islice(cycle(CONCEPTS), _DEALS)):
        if topic not in topics and any(not distance.in_kind for distance in found):
            break
        dealt = generate(topic, model.scenario.rules, _seed())
        if not is_public(dealt):
            distance = _distance(dealt, model, topics)
            found[distance] = dealt
            if not any(distance):
                break
    return found[min(found)]


def _distance(dealt: Question, model: Question, topics: set[str]) -> _Distance:
    own = _topics_of(dealt)
    lacking = sum(place for place, topic in enumerate(CONCEPTS, 1) if topic in topics - own)
    return _Distance(
        dealt.kind != model.kind, dealt.who_may_attack != model.who_may_attack, lacking, len(own - topics)
    )


def _puzzle_alike(model: Question) -> Question:
    dealt = (generator.generate(_level_of(model), model.scenario.rules, _seed()) for _ in count())
    # A bundled puzzle may by chance be recast with its own monsters.
    for puzzle in islice(filterfalse(is_public, dealt), _PUZZLES_DEALT):
        if puzzle.side == model.side:
            break
    return puzzle


def _seed() -> int:
    return _LEAST_SEED + secrets.randbelow(_LEAST_SEED)


def _topics_of(question: Question) -> set[str]:
    return set(kinds.grade(question, kinds.right_response(question)).concepts)


def _level_of(puzzle: Question) -> int:
    """The level under which it is listed; the lowest for a puzzle of the course."""
    position, levels = likeness_of(puzzle).position, bundled_puzzles()
    listed = (
        n for n, level in levels.items() for each in level.questions if likeness_of(each).position == position
    )
    return next(listed, min(levels))
