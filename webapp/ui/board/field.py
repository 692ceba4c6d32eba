"""The playmat, ready for `board/field.html`."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from webapp.engine import (
    EXTRA_ZONES,
    SIDES,
    STARTING_LP,
    ZONES,
    Board,
    Chain,
    Frame,
    LifePoints,
    Link,
    Monster,
    Ruling,
    Side,
    State,
)
from webapp.game import Game
from webapp.wording import Names

from .arrow import Arrow, Look, Spot, arrow_between, direct_arrow
from .faces import Highlight, LinkFace, MonsterFace, Role, link_face, monster_face

_ZONE_WIDTH = 100 // len(ZONES)
_LINKS_SHOWN = 5
EXTRA_COLUMNS = dict(zip(EXTRA_ZONES, (2, 4), strict=True))

# The engine fills zones from 1, but play belongs in the middle: each zone's column, by a class of board.css.
Seating = Literal["", "from-second", "from-middle"]
_COLUMNS: Mapping[Seating, Sequence[int]] = {
    "": ZONES,
    "from-second": (2, 3, 4, 5, 1),
    "from-middle": (3, 4, 2, 5, 1),
}
_SEATING_BY_COUNT: Mapping[int, Seating] = {
    0: "from-middle",
    1: "from-middle",
    2: "from-second",
    3: "from-second",
}


class ExtraZones(NamedTuple):
    slots: tuple[tuple[Side, MonsterFace] | tuple[None, None], ...]
    in_use: bool  # at any frame, so that the mat keeps its height while the timeline plays


class MonsterRow(NamedTuple):
    faces: list[MonsterFace | None]  # by zone
    seating: Seating

    def is_free(self, column: int) -> bool:
        return not self.faces[_COLUMNS[self.seating].index(column)]


class Win(NamedTuple):
    """A won puzzle's last blow, if its last move brought one."""

    by: str | None = None
    target: str | None = None  # an id or "direct"


class Field(NamedTuple):
    rows: Mapping[Side, MonsterRow]
    life_points: Mapping[Side, int]
    arrow: Arrow | None = None
    links: Sequence[LinkFace] = ()
    extra: ExtraZones | None = None
    vacated: tuple[Side, int | None] | None = None  # the zone of a deciding monster that has left
    face_up: Sequence[tuple[Side, str]] = ()  # the Spells and Traps, by their English names
    you: Side | None = None  # the side that the learner plays
    win: Win | None = None

    def facing(self, you: Side | None) -> "Field":
        """The spectator's field as that player sees it."""
        arrow = self.arrow.upside_down() if self.arrow and you == "defender" else self.arrow
        return self._replace(you=you, arrow=arrow)

    @property
    def sides(self) -> tuple[Side, Side]:
        return far_and_near(self.you)

    @property
    def links_place(self) -> str:
        """At full size in an outer column that is free, else small between the rows, away from the arrow."""
        for column, place in ((ZONES[-1], "at-right"), (ZONES[0], "at-left")):
            if all(row.is_free(column) for row in self.rows.values()):
                return place
        return "small at-left" if self.arrow and self.arrow.sign[0] > 50 else "small at-right"

    def life_share(self, side: Side) -> int:
        """In per cent of a full bar."""
        return 100 * self.life_points[side] // max(*STARTING_LP, *self.life_points.values())


def far_and_near(you: Side | None) -> tuple[Side, Side]:
    """A spectator sits on the turn player's side."""
    return ("attacker", "defender") if you == "defender" else ("defender", "attacker")


def field_of(
    board: Board, names: Names, zones: Mapping[str, str] | None = None, lp: LifePoints = STARTING_LP
) -> Field:
    """A board on which no attack has been declared. `zones` (see `drop_zones`) makes its cards movable."""
    faces = _faces(board, names, {}, {}, zones)
    return Field(
        _rows(board, faces, dict.fromkeys(SIDES, "")),
        _by_side(lp),
        extra=_extra(board, faces, _uses_extra(board)),
    )


def field_at(
    ruling: Ruling,
    names: Names,
    *,
    reveal: bool,
    frame: int = -1,
    zones: Mapping[str, str] | None = None,
    board: Board | None = None,
    pending: Collection[str] = (),
    chain: Sequence[Link] | None = None,
    highlights: Mapping[str, Highlight] | None = None,
) -> Field:
    """The board at a frame of the trace. Without `reveal`, nothing on it gives the verdict away.

    While `chain` is being stacked, `board` replaces the frame's own, with `pending` monsters yet to arrive.
    `highlights` go by a monster's id, or by the name that a chain link gives its card.
    """
    frames = ruling.frames[: frame % len(ruling.frames) + 1]
    state, highlights = frames[-1].state, highlights or {}
    board = board or state.board
    roles: dict[str, Role] = dict.fromkeys(pending, "pending")
    if not reveal or state.verdict.outcome in ("continues", "replay"):
        if state.target:
            roles[state.target] = "target"
        if state.attacker and state.attacker in state.board.attacker:
            roles[state.attacker.id] = "attacking"
    if reveal and state.phase.used:
        spent = [monster.id for monster in board.attacker if not state.phase.has_attack(monster)]
        highlights = {**dict.fromkeys(spent, "spent"), **highlights}
    seating, faces = _seating(ruling.scenario.board), _faces(board, names, roles, highlights, zones)
    in_use = _uses_extra(board) or any(_uses_extra(each.state.board) for each in ruling.frames)
    look: Look = state.verdict.outcome if reveal else "declared"
    return Field(
        _rows(board, faces, seating),
        _by_side(state.lp),
        None if state.fought else _arrow([each.state for each in frames], board, look, seating, tall=in_use),
        _played(ruling, frames[-1], highlights) if chain is None else _links(chain, None, highlights),
        _extra(board, faces, in_use),
    )


def field_now(
    game: Game, zones: Mapping[str, str] | None, highlights: Mapping[str, Highlight] | None = None
) -> Field:
    """A game with a declared attack as it stands, with its verdict and any open chain."""
    return field_at(
        game.ruling,
        game.names,
        reveal=True,
        zones=zones,
        board=game.board,
        pending=game.pending,
        chain=game.chain,
        highlights=highlights,
    )._replace(face_up=[(card.by, card.card) for card in game.duel.lasting if card.rule is None])


def _by_side(lp: LifePoints) -> dict[Side, int]:
    return dict(zip(SIDES, lp, strict=True))


def _uses_extra(board: Board) -> bool:
    return len(board.free_extra_zones()) < len(EXTRA_ZONES)


def _extra(board: Board, faces: Mapping[str, MonsterFace], in_use: bool) -> ExtraZones | None:
    """The Extra Monster Zones, if the position uses them or a card can be dropped there."""
    if not in_use and not any("extra" in (face.zones or "") for face in faces.values()):
        return None
    held = {monster.zone: (side, faces[monster.id]) for side in SIDES for monster in board.side(side)}
    return ExtraZones(tuple(held.get(zone) or (None, None) for zone in EXTRA_ZONES), in_use)


def _seating(setup: Board) -> dict[Side, Seating]:
    """Each row's seating, from the set-up alone so that no card shifts. A row arranged by hand stays."""
    zones = {
        side: [each.zone or 1 for each in setup.side(side) if each.zone not in EXTRA_ZONES] for side in SIDES
    }
    if any(zone > len(row) for row in zones.values() for zone in row):
        return dict.fromkeys(SIDES, "")
    return {side: _SEATING_BY_COUNT.get(len(row), "") for side, row in zones.items()}


def _faces(
    board: Board,
    names: Names,
    roles: Mapping[str, Role],
    highlights: Mapping[str, Highlight],
    zones: Mapping[str, str] | None,
) -> dict[str, MonsterFace]:
    return {
        monster.id: monster_face(
            monster,
            names.of(monster),
            roles.get(monster.id, ""),
            None if zones is None else zones.get(monster.id, ""),
            highlights.get(monster.id, ""),
        )
        for monster in board.monsters
    }


def _rows(
    board: Board, faces: Mapping[str, MonsterFace], seating: Mapping[Side, Seating]
) -> dict[Side, MonsterRow]:
    rows = {}
    for side in SIDES:
        by_zone = {monster.zone: faces[monster.id] for monster in board.side(side)}
        rows[side] = MonsterRow([by_zone.get(zone) for zone in ZONES], seating[side])
    return rows


def _played(ruling: Ruling, frame: Frame, highlights: Mapping[str, Highlight]) -> list[LinkFace]:
    """The chain that this frame belongs to. A lone move by hand is no card."""
    step = None if frame.step is None else ruling.scenario.timeline[frame.step]
    if not isinstance(step, Chain) or (len(step.links) == 1 and not step.links[0].card):
        return []
    # Costs are paid while the chain is stacked, so the later links are not there yet.
    stacked = step.links[: frame.link + 1] if frame.kind == "cost" and frame.link is not None else step.links
    return _links(stacked, frame.link, highlights)


def _links(links: Sequence[Link], current: int | None, highlights: Mapping[str, Highlight]) -> list[LinkFace]:
    """Links above the `current` one have resolved."""
    end = len(links) if current is None else min(len(links), max(current + 1, _LINKS_SHOWN))
    faces = []
    for index in range(max(0, end - _LINKS_SHOWN), end):
        look = "" if current is None or index < current else "current" if index == current else "done"
        highlight = highlights.get(links[index].card or "", "")
        faces.append(link_face(links[index], index + 1, f"{look} {highlight}"))
    return faces


def _arrow(
    states: list[State], board: Board, look: Look, seating: Mapping[Side, Seating], *, tall: bool
) -> Arrow:
    """The arrow stays where its ends were last seen, so that it can be shown rewinding."""
    states = states[::-1]
    attacker = next(s.attacker for s in states if s.attacker and s.attacker in s.board.attacker)
    start = _spot(attacker, seating["attacker"])
    taken = [_spot(each, "").x for each in board.monsters if each.zone in EXTRA_ZONES]
    aimed = next(state for state in states if state.target)
    if target := aimed.board.find(aimed.target):
        return arrow_between(start, _spot(target, seating["defender"]), look, taken, tall=tall)
    return direct_arrow(start, look, taken, tall=tall)


def _spot(monster: Monster, seating: Seating) -> Spot:
    zone = monster.zone or 1
    column = EXTRA_COLUMNS.get(zone) or _COLUMNS[seating][zone - 1]
    return Spot(column * _ZONE_WIDTH - _ZONE_WIDTH // 2, zone in EXTRA_ZONES)
