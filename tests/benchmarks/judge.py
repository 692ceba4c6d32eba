"""`makimodoshi judge` against a loop that only parses and rewrites the same lines."""

import json
import sys
from itertools import cycle, islice

from tests.support.scenarios import CASES, PHASE_CASES

from .commands import MAKIMODOSHI, in_turns, run
from .figures import at_most, require

SCENARIOS = 20_000
_REWRITE = """
import json, sys
for line in open(sys.argv[1], "rb"):
    sys.stdout.write(json.dumps(json.loads(line)) + "\\n")
"""


def measure(folder):
    yield from _measure(folder, "scenarios", CASES, ["judge"], 5)
    yield from _measure(folder, "Battle Phases", PHASE_CASES, ["judge", "--phase"], 8)


def _measure(folder, what, cases, command, target):
    cases = [case for case in cases if "error" not in case["expect"]]
    usual, long = (_write(folder / f"{count}.jsonl", cases, count) for count in (SCENARIOS, 10 * SCENARIOS))
    verdicts = folder / "verdicts"
    judging, rewriting = in_turns(
        ([*MAKIMODOSHI, *command, usual], verdicts),
        ([sys.executable, "-c", _REWRITE, usual], folder / "copy"),
    )
    _verify(verdicts, cases, SCENARIOS)
    yield at_most(
        f"Judging {SCENARIOS:,} {what}",
        f"{judging.seconds:.2f} s",
        f"{rewriting.seconds:.2f} s to parse and rewrite them",
        judging.seconds / rewriting.seconds,
        target,
    )
    longer = run([*MAKIMODOSHI, *command, long], verdicts)
    _verify(verdicts, cases, 10 * SCENARIOS)
    yield at_most(
        f"Memory for judging 10 times as many {what}",
        f"{longer.megabytes:.1f} MB",
        f"{judging.megabytes:.1f} MB",
        longer.megabytes / judging.megabytes,
        1.05,
    )


def _write(path, cases, count):
    """Without `expect` and the notes, which cost the baseline more than they cost the judge."""
    with path.open("w") as file:
        for number, case in enumerate(islice(cycle(cases), count)):
            scenario = {
                key: case[key] for key in ("rules", "lp", "board", "attack", "timeline") if key in case
            }
            print(json.dumps({"id": number, **scenario}, separators=(",", ":")), file=file)
    return path


def _verify(path, cases, count):
    verdicts = path.read_bytes().splitlines()
    require(len(verdicts) == count, f"{len(verdicts)} verdicts for {count} scenarios")
    for line, case in zip(verdicts, cycle(cases)):
        require(_holds(case["expect"], json.loads(line)), f"{case['id']} was judged {line}")


def _holds(expected, found):
    return all(
        _holds(value, found[key]) if key == "phase" else found.get(key) == value
        for key, value in expected.items()
    )
