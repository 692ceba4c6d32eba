"""How well a learner knows each concept, and what to practise next, from their answers without retries."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from importlib.metadata import version
from random import Random
from typing import Any, Literal, NamedTuple

from fsrs import Card, Rating, Scheduler

from .concepts import CONCEPTS, topics_in

Status = Literal["new", "begun", "weak", "due", "strong"]

# Without learning steps a concept comes due after days, not after minutes of the same sitting.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)

# FSRS models forgetting, and gives next to nothing for a second right answer on the same day. So skill
# is tracked beside it: each answer moves it this share of the way to 1 or to 0, and it fades as FSRS says.
_GAIN = 0.35
_LOSS = 0.4
_STREAK = 3  # right answers in a row make a concept strong

# Stored memories are worked out again when this changes. Count the first number up if `_after` or
# `topics_in` changes.
METHOD = f"2 {_GAIN} {_LOSS} fsrs {version('fsrs')}"

_WEIGHTS: dict[Status, float] = {"weak": 8, "new": 4, "due": 3, "begun": 2, "strong": 0.5}
_MOSTLY_WRONG = 12  # four times what a concept without a wrong answer can weigh
_NEW_AT_ONCE = 2


class ScoredTry(NamedTuple):
    """Try number 1 at a question, in any run or in practice."""

    concepts: tuple[str, ...]  # those that it counts towards
    correct: bool
    at: datetime  # in UTC

    @classmethod
    def of(cls, source: str, concepts: Sequence[str], correct: bool, at: datetime) -> "ScoredTry":
        """A stored try. It says nothing about the concepts that its question only touched on."""
        return cls(topics_in(concepts, source), correct, at)


class Memory(NamedTuple):
    """All that needs to be remembered of the tries at one concept."""

    card: Card
    skill: float = 0.0
    seen: int = 0
    right: int = 0
    streak: int = 0

    def as_data(self) -> list[Any]:
        return [self.card.to_dict(), *self[1:]]

    @classmethod
    def from_data(cls, data: Sequence[Any]) -> "Memory":
        return cls(Card.from_dict(data[0]), *data[1:])


@dataclass(frozen=True, slots=True)
class Mastery:
    concept: str
    seen: int
    right: int
    strength: float  # 0 to 1
    due: datetime | None
    status: Status


def memories_after(earlier: Mapping[str, Memory], tries: Iterable[ScoredTry]) -> dict[str, Memory]:
    """The memories by concept, after further tries that are all later than those in `earlier`."""
    memories = dict(earlier)
    for each in sorted(tries, key=lambda each: (each.at, each.correct)):
        for concept in set(each.concepts):
            # Without an id, `Card` sleeps to make one.
            memories[concept] = _after(memories.get(concept) or Memory(Card(card_id=0, due=each.at)), each)
    return memories


def mastery_at(now: datetime, memories: Mapping[str, Memory]) -> tuple[Mastery, ...]:
    """How well each concept is known at that time, in teaching order."""
    return tuple(_mastery(concept, memories.get(concept), now) for concept in CONCEPTS)


def next_concept(topics: Sequence[Mastery], seed: int) -> str:
    """Draws a concept to practise. It favours weak and due ones, and takes up new ones in teaching order."""
    later = [each.concept for each in topics if each.status == "new"][_NEW_AT_ONCE:]
    candidates = [each for each in topics if each.concept not in later]
    weights = [_MOSTLY_WRONG if 2 * each.right < each.seen else _WEIGHTS[each.status] for each in candidates]
    return Random(seed).choices(candidates, weights)[0].concept


def _after(memory: Memory, answer: ScoredTry) -> Memory:
    skill = memory.skill * _SCHEDULER.get_card_retrievability(memory.card, answer.at)
    card, _ = _SCHEDULER.review_card(memory.card, Rating.Good if answer.correct else Rating.Again, answer.at)
    if answer.correct:
        return Memory(card, skill + _GAIN * (1 - skill), memory.seen + 1, memory.right + 1, memory.streak + 1)
    return Memory(card, skill - _LOSS * skill, memory.seen + 1, memory.right, 0)


def _mastery(concept: str, memory: Memory | None, now: datetime) -> Mastery:
    if memory is None:
        return Mastery(concept, 0, 0, 0.0, None, "new")
    strength = memory.skill * _SCHEDULER.get_card_retrievability(memory.card, now)
    return Mastery(concept, memory.seen, memory.right, strength, memory.card.due, _status(memory, now))


def _status(memory: Memory, now: datetime) -> Status:
    if memory.streak < min(memory.seen, _STREAK):
        return "weak"
    return "due" if memory.card.due <= now else "begun" if memory.seen < _STREAK else "strong"
