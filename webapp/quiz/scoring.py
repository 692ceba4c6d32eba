"""Score, percentage and pass: the one source for every page and export."""

from collections.abc import Iterable
from typing import NamedTuple

PASS_MARK = 70  # per cent


class Tally(NamedTuple):
    """The first tries of a run, of a learner in a class, or of a whole class."""

    answered: int
    right: int
    total: int  # what the score is out of

    @classmethod
    def of(cls, correct: Iterable[bool], total: int) -> "Tally":
        marks = list(correct)
        return cls(len(marks), sum(marks), total)

    @property
    def complete(self) -> bool:
        return self.answered >= self.total

    @property
    def percent(self) -> int:
        # Rounded down, so that a run just short of the pass mark never shows it.
        return 100 * self.right // self.total if self.total else 0

    @property
    def passed(self) -> bool:
        return self.reaches(PASS_MARK)

    def reaches(self, pass_mark: int) -> bool:
        return self.percent >= pass_mark


def together(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(Tally(0, 0, 0), *tallies, strict=True)))


def best_of(runs: Iterable[Tally]) -> Tally | None:
    """Of those that are complete."""
    return max((run for run in runs if run.complete), key=lambda run: run.percent, default=None)
