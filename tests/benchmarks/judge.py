"""`makimodoshi judge` against a loop that only parses and rewrites the same lines."""

import json
import sys
from itertools import cycle, islice

from tests.support.servers import ROOT

from .commands import MAKIMODOSHI, in_turns, run
from .figures import at_most, require

SCENARIOS = 20_000
_REWRITE = """
import json, sys
for line in open(sys.argv[1], "rb"):
    sys.stdout.write(json.dumps(json.loads(line)) + "\\n")
"""


def measure(folder):
    lines = [
        line for path in sorted(ROOT.glob("tests/cases/*.jsonl")) for line in path.read_bytes().splitlines()
    ]
    cases = [case for case in map(json.loads, lines) if "error" not in case["expect"]]
    usual, long = (_write(folder / f"{count}.jsonl", cases, count) for count in (SCENARIOS, 10 * SCENARIOS))
    verdicts = folder / "verdicts"
    judging, rewriting = in_turns(
        ([*MAKIMODOSHI, "judge", usual], verdicts), ([sys.executable, "-c", _REWRITE, usual], folder / "copy")
    )
    _verify(verdicts, cases, SCENARIOS)
    yield at_most(
        f"Judging {SCENARIOS:,} scenarios",
        f"{judging.seconds:.2f} s",
        f"{rewriting.seconds:.2f} s to parse and rewrite them",
        judging.seconds / rewriting.seconds,
        5,
    )
    longer = run([*MAKIMODOSHI, "judge", long], verdicts)
    _verify(verdicts, cases, 10 * SCENARIOS)
    yield at_most(
        "Memory for judging 10 times as many",
        f"{longer.megabytes:.1f} MB",
        f"{judging.megabytes:.1f} MB",
        longer.megabytes / judging.megabytes,
        1.05,
    )


def _write(path, cases, count):
    """Without `expect` and the notes, which cost the baseline more than they cost the judge."""
    with path.open("w") as file:
        for number, case in enumerate(islice(cycle(cases), count)):
            scenario = {key: case[key] for key in ("rules", "board", "attack", "timeline") if key in case}
            print(json.dumps({"id": number, **scenario}, separators=(",", ":")), file=file)
    return path


def _verify(path, cases, count):
    verdicts = path.read_bytes().splitlines()
    require(len(verdicts) == count, f"{len(verdicts)} verdicts for {count} scenarios")
    for line, case in zip(verdicts, cycle(cases)):
        require(case["expect"].items() <= json.loads(line).items(), f"{case['id']} was judged {line}")
