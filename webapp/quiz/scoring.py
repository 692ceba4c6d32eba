"""Score, percentage and pass: the one source for every page and export."""

from collections.abc import Iterable
from typing import NamedTuple

PASS_MARK = 70  # per cent


class Score(NamedTuple):
    """The first tries of a run, of a learner in a class, or of a whole class."""

    answered: int
    right: int
    total: int  # what the score is out of

    @property
    def complete(self) -> bool:
        return self.answered >= self.total

    @property
    def percent(self) -> int:
        # Rounded down, so that a run just short of the pass mark never shows it.
        return 100 * self.right // self.total if self.total else 0

    def passes(self, pass_mark: int = PASS_MARK) -> bool:
        """Decides pass or fail, for lessons and exams alike."""
        return self.percent >= pass_mark


def together(scores: Iterable[Score]) -> Score:
    """The sum of several scores."""
    return Score(*map(sum, zip(Score(0, 0, 0), *scores, strict=True)))


def best_of(runs: Iterable[Score]) -> Score | None:
    """The best of the runs that are complete."""
    return max((run for run in runs if run.complete), key=lambda run: run.percent, default=None)
