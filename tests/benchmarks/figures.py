"""A measured figure, its baseline from the same run, and its target."""

from typing import NamedTuple


class WrongResult(Exception):
    """The work was not done right, so its speed means nothing."""


def require(condition, message):
    if not condition:
        raise WrongResult(message)


class Figure(NamedTuple):
    work: str
    measured: str
    baseline: str
    result: str
    target: str
    met: bool

    def __str__(self):
        verdict = "ok  " if self.met else "MISS"
        return (
            f"{verdict} {self.work}: {self.result} (target: {self.target})\n"
            f"     {self.measured}; baseline: {self.baseline}"
        )


def at_least(work, measured, baseline, ratio, target):
    return Figure(
        work, measured, baseline, f"{ratio:.3f} of the baseline", f"at least {target}", ratio >= target
    )


def at_most(work, measured, baseline, ratio, target):
    return Figure(
        work, measured, baseline, f"{ratio:.2f} times the baseline", f"at most {target}", ratio <= target
    )
