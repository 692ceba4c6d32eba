"""Work on questions that may take long, and what it will cost."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from webapp import jobs
from webapp.quiz.model import DEFAULT_ALLOW, Question

from .questions import DraftQuestion

T = TypeVar("T")
Run = Callable[["Job[T]"], T]  # does a job, here or in a child process

LIGHT = 60  # the most that a server works out itself; a question that needs no search costs 1
HEAVY = LIGHT + 1


@dataclass(frozen=True)
class Job(Generic[T]):
    """Work with its cost. It changes nothing and can be pickled, so that a child process can do it."""

    work: Callable[[], T]
    cost: int

    @property
    def is_light(self) -> bool:
        return self.cost <= LIGHT


def cost_of(questions: Iterable[DraftQuestion | Question]) -> int:
    """A rough guess at what it takes to work out their keys."""
    return sum(cost_of_one(each.kind, each.allow, each.moves) for each in questions)


def cost_of_one(kind: str | None, allow: Sequence[str] | None, moves: int | None) -> int:
    if kind == "build":
        return int((2 * len(allow or DEFAULT_ALLOW)) ** (moves or 1))
    return HEAVY if kind == "duel" else 1


def reporting(questions: Sequence[T]) -> Iterator[T]:
    """Goes through the questions, and tells the page of a job how far it is."""
    for done, question in enumerate(questions):
        jobs.report(done, len(questions))
        yield question
