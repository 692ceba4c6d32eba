"""What a learner's own pages need of their first tries. It can be carried on without the earlier ones."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from .mastery import FirstTry, Trace, traced


class RunTotals(NamedTuple):
    """The first tries of one run outside exams."""

    set_id: str
    number: int
    version: str
    answered: int
    right: int


class Summary(NamedTuple):
    first_tries: int
    traces: dict[str, Trace]
    furthest: list[RunTotals]  # for each version of a set; so its best complete run, if there is one
    latest: list[RunTotals]  # for each set

    def carried_on(self, tries: Sequence[FirstTry], runs: Sequence[RunTotals]) -> "Summary":
        """This summary with later tries, and with their runs as those stand now."""
        return Summary(
            self.first_tries + len(tries),
            traced(self.traces, tries),
            _highest([*self.furthest, *runs], per=("set_id", "version"), by=("answered", "right", "number")),
            _highest([*self.latest, *runs], per=("set_id",), by=("number", "answered")),
        )

    def as_data(self) -> dict[str, Any]:
        traces = {concept: trace.as_data() for concept, trace in self.traces.items()}
        return {**self._asdict(), "traces": traces}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Summary":
        return cls(
            data["first_tries"],
            {concept: Trace.from_data(trace) for concept, trace in data["traces"].items()},
            [RunTotals(*run) for run in data["furthest"]],
            [RunTotals(*run) for run in data["latest"]],
        )


NOTHING_YET = Summary(0, {}, [], [])


def _highest(runs: Iterable[RunTotals], per: Sequence[str], by: Sequence[str]) -> list[RunTotals]:
    group = attrgetter(*per)
    return sorted({group(run): run for run in sorted(runs, key=attrgetter(*by))}.values())
