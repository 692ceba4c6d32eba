"""What a learner's own pages need of their tries, summed up so that later ones can simply be added."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from .mastery import Memory, ScoredTry, memories_after
from .rating import Outcome, Standing


class RunTotals(NamedTuple):
    """The first tries of one run outside exams."""

    set_id: str
    number: int
    version: str
    answered: int
    right: int


class LearnerSummary(NamedTuple):
    first_tries: int
    memories: dict[str, Memory]
    furthest: list[RunTotals]  # for each version of a set; so its best complete run, if there is one
    latest: list[RunTotals]  # for each set
    standing: Standing = Standing()
    puzzles_solved: int = 0  # at any try

    def updated(
        self, tries: Sequence[ScoredTry], runs: Sequence[RunTotals], rated: Sequence[Outcome], solved: int
    ) -> "LearnerSummary":
        """This summary with later tries and puzzles, and with the tries' runs as those stand now."""
        return LearnerSummary(
            self.first_tries + len(tries),
            memories_after(self.memories, tries),
            _highest([*self.furthest, *runs], per=("set_id", "version"), by=("answered", "right", "number")),
            _highest([*self.latest, *runs], per=("set_id",), by=("number", "answered")),
            self.standing.after(rated),
            self.puzzles_solved + solved,
        )

    def as_data(self) -> dict[str, Any]:
        data = self._asdict()
        data["traces"] = {concept: memory.as_data() for concept, memory in data.pop("memories").items()}
        return data

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "LearnerSummary":
        return cls(
            data["first_tries"],
            {concept: Memory.from_data(memory) for concept, memory in data["traces"].items()},
            [RunTotals(*run) for run in data["furthest"]],
            [RunTotals(*run) for run in data["latest"]],
            Standing.from_data(data["standing"]),
            data["puzzles_solved"],
        )


NOTHING_YET = LearnerSummary(0, {}, [], [])


def _highest(runs: Iterable[RunTotals], per: Sequence[str], by: Sequence[str]) -> list[RunTotals]:
    group = attrgetter(*per)
    return sorted({group(run): run for run in sorted(runs, key=attrgetter(*by))}.values())
