"""The playmat, ready for `board/field.html`."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from webapp.engine import SIDES, ZONES, Board, Outcome, Ruling, Side, State, battle
from webapp.wording import Names

from .faces import MonsterFace, Role, monster_face

_LIFE_POINTS = 8000
_ZONE_WIDTH = 100 // len(ZONES)


class Arrow(NamedTuple):
    """From the attacker to its target, in per cent of the field's width."""

    start: int
    end: int
    direct: bool
    look: Outcome | Literal["declared"]


class Field(NamedTuple):
    rows: Mapping[Side, list[MonsterFace | None]]  # by zone
    arrow: Arrow | None
    life_points: Mapping[Side, int]


def field_of(board: Board, names: Names, zones: Mapping[str, str] | None = None) -> Field:
    """A board on which no attack has been declared. `zones` (see `drop_zones`) makes its cards movable."""
    return Field(_rows(board, names, {}, zones), None, dict.fromkeys(SIDES, _LIFE_POINTS))


def field_at(
    ruling: Ruling,
    names: Names,
    *,
    reveal: bool,
    frame: int = -1,
    zones: Mapping[str, str] | None = None,
    board: Board | None = None,
    pending: Collection[str] = (),
) -> Field:
    """The board at a frame of the trace. Without `reveal`, nothing on it gives the verdict away.

    While a chain is being stacked, `board` replaces the frame's own, with `pending` monsters yet to arrive.
    """
    states = [each.state for each in ruling.frames[: frame % len(ruling.frames) + 1]]
    state = states[-1]
    roles: dict[str, Role] = dict.fromkeys(pending, "pending")
    if not reveal or state.verdict.outcome in ("continues", "replay"):
        if state.target:
            roles[state.target] = "target"
        if state.attacker and state.attacker in state.board.attacker:
            roles[state.attacker.id] = "attacking"
    life_points = dict.fromkeys(SIDES, _LIFE_POINTS)
    if reveal and state.in_damage_step and (result := battle(state)) and result.damage_to:
        life_points[result.damage_to] = max(0, _LIFE_POINTS - result.damage)
    arrow = _arrow(states, state.verdict.outcome if reveal else "declared")
    return Field(_rows(board or state.board, names, roles, zones), arrow, life_points)


def _rows(
    board: Board, names: Names, roles: Mapping[str, Role], zones: Mapping[str, str] | None
) -> dict[Side, list[MonsterFace | None]]:
    rows: dict[Side, list[MonsterFace | None]] = {side: [None] * len(ZONES) for side in SIDES}
    for side in SIDES:
        for monster in board.side(side):
            assert monster.zone, "monsters on a placed board have zones"
            drops = None if zones is None else zones.get(monster.id, "")
            rows[side][monster.zone - 1] = monster_face(
                monster, names.of(monster), roles.get(monster.id, ""), drops
            )
    return rows


def _arrow(states: list[State], look: Outcome | Literal["declared"]) -> Arrow:
    """The arrow stays where its ends were last seen, so that it can be shown rewinding."""
    states = states[::-1]
    start = _centre(next(s.attacker.zone for s in states if s.attacker and s.attacker in s.board.attacker))
    aimed = next(state for state in states if state.target)
    if target := aimed.board.find(aimed.target):
        return Arrow(start, _centre(target.zone), False, look)
    # A direct attack passes between two zones.
    return Arrow(start, start + _ZONE_WIDTH // 2 * (1 if start <= 50 else -1), True, look)


def _centre(zone: int | None) -> int:
    return (zone or 1) * _ZONE_WIDTH - _ZONE_WIDTH // 2
