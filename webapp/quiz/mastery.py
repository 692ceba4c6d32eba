"""How well a learner knows each concept, and what to practise next, from their first tries alone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random
from typing import Literal, NamedTuple

from fsrs import Card, Rating, Scheduler

from .concepts import CONCEPTS

Status = Literal["new", "begun", "weak", "due", "strong"]

# Without learning steps a concept comes due after days, not after minutes of the same sitting.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)

# FSRS models forgetting, and gives next to nothing for a second right answer on the same day. So skill
# is tracked beside it: each answer moves it this share of the way to 1 or to 0, and it fades as FSRS says.
_GAIN = 0.35
_LOSS = 0.4
_STREAK = 3  # right answers in a row make a concept strong

_WEIGHTS: dict[Status, float] = {"weak": 8, "new": 4, "due": 3, "begun": 2, "strong": 0.5}
_MOSTLY_WRONG = 12  # four times what a concept without a wrong answer can weigh
_NEW_AT_ONCE = 2


class FirstTry(NamedTuple):
    concepts: tuple[str, ...]
    correct: bool
    at: datetime  # UTC, if it has no time zone


@dataclass(frozen=True, slots=True)
class Mastery:
    concept: str
    seen: int
    right: int
    strength: float  # 0 to 1
    due: datetime | None
    status: Status


def progress(tries: Iterable[FirstTry], now: datetime) -> tuple[Mastery, ...]:
    """One entry for each concept, in teaching order."""
    in_order = sorted((each._replace(at=_utc(each.at)) for each in tries), key=lambda each: each.at)
    return tuple(
        _mastery(concept, [each for each in in_order if concept in each.concepts], _utc(now))
        for concept in CONCEPTS
    )


def next_concept(progress: Sequence[Mastery], seed: int) -> str:
    """A draw that favours weak and due concepts, and takes up new ones in teaching order."""
    later = [each.concept for each in progress if each.status == "new"][_NEW_AT_ONCE:]
    candidates = [each for each in progress if each.concept not in later]
    weights = [_MOSTLY_WRONG if 2 * each.right < each.seen else _WEIGHTS[each.status] for each in candidates]
    return Random(seed).choices(candidates, weights)[0].concept


def _mastery(concept: str, tries: list[FirstTry], now: datetime) -> Mastery:
    if not tries:
        return Mastery(concept, 0, 0, 0.0, None, "new")
    card = Card(card_id=0, due=tries[0].at)  # without an id, the constructor sleeps to make one
    skill = 0.0
    for each in tries:
        skill *= _SCHEDULER.get_card_retrievability(card, each.at)
        skill += _GAIN * (1 - skill) if each.correct else -_LOSS * skill
        card, _ = _SCHEDULER.review_card(card, Rating.Good if each.correct else Rating.Again, each.at)
    status = _status(tries, is_due=card.due <= now)
    strength = skill * _SCHEDULER.get_card_retrievability(card, now)
    return Mastery(concept, len(tries), sum(each.correct for each in tries), strength, card.due, status)


def _status(tries: list[FirstTry], is_due: bool) -> Status:
    if not all(each.correct for each in tries[-_STREAK:]):
        return "weak"
    return "due" if is_due else "begun" if len(tries) < _STREAK else "strong"


def _utc(moment: datetime) -> datetime:
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
