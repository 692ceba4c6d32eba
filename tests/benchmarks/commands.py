"""Times whole commands, from their start to their exit."""

import subprocess
import sys
from statistics import median
from typing import NamedTuple

from tests.support.servers import ROOT

from .figures import require

MAKIMODOSHI = (sys.executable, "-m", "webapp")
ROUNDS = 5

# A small launcher of its own, because Linux counts the memory of whatever forked a process as that one's.
_LAUNCHER = """
import os, sys, time
started = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(time.perf_counter() - started, usage.ru_maxrss, file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def run(command, output):
    with output.open("wb") as file:
        launch = [sys.executable, "-S", "-c", _LAUNCHER, *command]
        ended = subprocess.run(launch, cwd=ROOT, stdout=file, stderr=subprocess.PIPE, text=True, timeout=600)
    require(ended.returncode == 0, f"{command} failed: {ended.stderr}{output.read_text()[:500]}")
    seconds, peak = map(float, ended.stderr.split()[-2:])
    return Cost(seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6)


def in_turns(*jobs):
    """The median cost of each `(command, output)`."""
    rounds = [[run(*job) for job in jobs] for _ in range(ROUNDS)]
    return [Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]
