"""The attack's arrow, laid so that it keeps off every monster.

A point is in per cent of the band between the two rows: x from the left, and y from the defender's row.
The numbers follow the sizes in board.css.
"""

from collections.abc import Collection
from typing import Literal, NamedTuple

from webapp.engine import Outcome

Look = Outcome | Literal["declared"]
Point = tuple[int, int]

_TO_EDGE, _TO_GAP, _TO_HEAD, _TO_SIGN, _TO_NEIGHBOUR = 9, 10, 12, 14, 20  # from the middle of a column
_BELOW_EXTRA_ZONES = 97


class Spot(NamedTuple):
    """Where a monster stands."""

    x: int
    in_extra_zone: bool


class Arrow(NamedTuple):
    start: Point
    end: Point
    sign: Point  # of a replay or a stop
    look: Look
    direct: bool = False
    detour_from: Point | None = None  # it first runs past an Extra Monster Zone

    def upside_down(self) -> "Arrow":
        start, end, sign = ((x, 100 - y) for x, y in (self.start, self.end, self.sign))
        detour = self.detour_from and (self.detour_from[0], 100 - self.detour_from[1])
        return self._replace(start=start, end=end, sign=sign, detour_from=detour)


def direct_arrow(attacker: Spot, look: Look, taken: Collection[int], *, tall: bool) -> Arrow:
    """It passes between two zones. `taken` are the columns with a monster in an Extra Monster Zone."""
    lane = attacker.x + _TO_GAP * _inwards(attacker.x)
    aside = (x + (_TO_SIGN if lane > x else -_TO_SIGN) for x in taken if abs(lane - x) == _TO_GAP)
    start = (lane, 50 if attacker.in_extra_zone else 100)
    return Arrow(start, (lane, -120 if tall else -268), (next(aside, lane), 50), look, direct=True)


def arrow_between(attacker: Spot, target: Spot, look: Look, taken: Collection[int], *, tall: bool) -> Arrow:
    """Its head lies in a free part of the band: before the target, or else beside the target's column."""
    side = _inwards(target.x) if attacker.x == target.x else 1 if attacker.x > target.x else -1
    beside = side if target.in_extra_zone or target.x in taken else 0
    end = (target.x + beside * _TO_HEAD, 50 if target.in_extra_zone else 12 if tall else 24)
    way = 1 if end[0] > attacker.x else -1
    start = (attacker.x + way * _TO_EDGE, 55) if attacker.in_extra_zone else (attacker.x, 100)
    detour_from = None
    if any(min(start[0], end[0]) <= x <= max(start[0], end[0]) for x in taken):
        detour_from = (attacker.x, _BELOW_EXTRA_ZONES)
    elif attacker.x == target.x and beside:
        detour_from = start
    if detour_from:
        start = (target.x + beside * _TO_NEIGHBOUR, detour_from[1])
    sign = (round(0.4 * start[0] + 0.6 * end[0]), round(0.4 * start[1] + 0.6 * end[1]))
    return Arrow(start, end, sign, look, detour_from=detour_from)


def _inwards(x: int) -> int:
    return 1 if x <= 50 else -1
