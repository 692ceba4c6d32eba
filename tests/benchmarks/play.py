"""`makimodoshi play` on a third of the simulator's plays, and on ten times as many."""

import json
from itertools import cycle, islice

from tests.cases.plays import PLAYS, as_expected

from .commands import MAKIMODOSHI, run
from .figures import at_most, require

_LEGAL = [case for case in PLAYS[::3] if "error" not in case["expect"]]


def measure(folder):
    usual, longer = (_played(folder, times * len(_LEGAL)) for times in (1, 10))
    yield at_most(
        f"Memory for playing 10 times {len(_LEGAL):,} scenarios",
        f"{longer.megabytes:.1f} MB, in {longer.seconds:.0f} s",
        f"{usual.megabytes:.1f} MB, in {usual.seconds:.1f} s",
        longer.megabytes / usual.megabytes,
        1.05,
    )


def _played(folder, count):
    scenarios, answers = folder / "scenarios.jsonl", folder / "answers.jsonl"
    with scenarios.open("w") as file:
        for number, case in enumerate(islice(cycle(_LEGAL), count)):
            print(_with_own_ids(json.dumps(case), number), file=file)
    usage = run([*MAKIMODOSHI, "play", scenarios], answers)
    lines = answers.read_bytes().splitlines()
    require(len(lines) == count, f"{len(lines)} answers for {count} scenarios")
    for line, case in zip(lines, cycle(_LEGAL)):
        require(as_expected(json.loads(line)) == case["expect"], f"{case['id']} was played as {line}")
    return usage


def _with_own_ids(line, number):
    """No two lines are alike, so that a cache without a bound would show."""
    return line.replace('"a1"', f'"a1-{number}"')
