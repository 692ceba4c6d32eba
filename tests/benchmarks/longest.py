"""The longest scenarios that a link can hold, opened in the sandbox, against their first steps."""

import json
from contextlib import closing
from itertools import count
from statistics import median
from urllib.parse import quote

from tests.support.clients import attribute_values
from tests.support.servers import Server
from tests.support.wire import Browser
from webapp.engine import MAX_LINKS, MAX_STEPS, decode, play, read_scenario

from .figures import at_most, require
from .long_timelines import SHAPES, board

FIRST_STEPS = 5
ROUNDS = 5
_LONGEST_ADDRESS = 65_000


def measure(folder):
    with Server(folder / "data") as server, closing(Browser(server)) as browser:
        times = {name: _time(browser, _fullest(shape)) for name, shape in SHAPES.items()}
    ratios = {name: whole / start for name, (whole, start) in times.items()}
    worst = max(ratios, key=ratios.get)
    slowest = max(times, key=times.get)
    for rank, name in (("the worst ratio", worst), ("the slowest", slowest))[: len({worst, slowest})]:
        whole, start = times[name]
        yield at_most(
            f"Opening {MAX_STEPS} steps, {rank} of {len(SHAPES)} shapes ({name})",
            f"{1000 * whole:.0f} ms",
            f"{1000 * start:.0f} ms for the first {FIRST_STEPS}",
            ratios[name],
            15,
        )


def _fullest(shape):
    """The shape's timeline, with as much in each step as an address has room for."""
    timelines = (shape(width) for width in range(MAX_LINKS, 0, -1))
    return next(each for each in timelines if len(_address(_text(each, 9999))) <= _LONGEST_ADDRESS)


def _time(browser, timeline):
    """Median seconds for all steps and for the first, in turns. The first round warms up."""
    require(len(timeline) == MAX_STEPS, f"a timeline has {len(timeline)} steps")
    # An ATK of its own for each request, so that no cache knows the position or its beginning.
    atk = count(2000)
    rounds = [
        [_open(browser, _text(steps, next(atk))) for steps in (timeline, timeline[:FIRST_STEPS])]
        for _ in range(ROUNDS + 1)
    ]
    return tuple(map(median, zip(*rounds[1:], strict=True)))


def _text(timeline, atk):
    scenario = {"board": board(atk), "attack": {"by": "a1", "target": "d1"}, "timeline": timeline}
    return json.dumps(scenario, separators=(",", ":"))


def _address(text):
    return "/sandbox?scenario=" + quote(text, safe=":,[]{}").replace("%20", "+")


def _open(browser, text):
    state = play(read_scenario(decode(text))).state
    try:
        reply = browser.send("GET", _address(text))
    except TimeoutError:
        require(False, "a scenario did not open within a minute")
    require(reply.status == 200, f"a legal scenario was answered with {reply.status}")
    shown = sorted(attribute_values(reply.text, "data-monster"))
    require(shown == sorted(monster.id for monster in state.board.monsters), "a page shows another board")
    outcomes = attribute_values(reply.text, "data-outcome")
    require(outcomes == [state.verdict.outcome], "a page shows another verdict")
    return reply.seconds
