"""The board as a self-contained SVG, laid out here and written by `diagram/board.html`."""

from collections.abc import Mapping
from math import atan2, degrees, hypot
from textwrap import wrap
from typing import NamedTuple
from unicodedata import east_asian_width
from xml.etree import ElementTree

from markupsafe import Markup

from webapp.engine import SIDES, ZONES, Monster, Side
from webapp.i18n import Text, joined, msg
from webapp.paths import STATIC
from webapp.ui.board.faces import emblem_file, frame_of
from webapp.ui.board.field import EXTRA_COLUMNS, far_and_near
from webapp.ui.templates import render_standalone
from webapp.wording import SIDE_NAMES

from .description import described, peculiarities
from .scene import Scene

WIDTH = 690
_PITCH = 136  # from one zone to the next
_ROW = 144
_CAPTION = 38  # the strip with a player's name and LP
_UPRIGHT, _SIDEWAYS = (116, 138), (132, 100)
_NAME_SIZES = (19, 17, 15, 13)
_MOST_SQUEEZED = 1.5
_NARROW = 0.53  # a letter's width, in units of the font size


class Look(NamedTuple):
    ground: str
    text: str
    zone: str
    arrow: str
    edge: str
    back: str  # of a face-down card
    on_back: str
    frames: Mapping[str, str]  # a card of any other frame is white
    emblems: bool = False


INK = Look("#fff", "#000", "#aaa", "#000", "#000", "#fff", "#000", {})
SCREEN = Look(
    *("#172138", "#f0f3fa", "#3a4a70", "#ff6b57", "#0d1424", "#43290f", "#f3dfba"),
    emblems=True,
    frames={
        "normal": "#e6c479",
        "effect": "#eba36c",
        "ritual": "#a9bfea",
        "pendulum": "#8fd3b6",
        "fusion": "#c5a3dd",
        "xyz": "#9a9ca6",
        "link": "#7fb2e8",
        "token": "#c5c8ce",
    },
)


class _Card(NamedTuple):
    x: float  # of its centre
    y: float
    width: int
    height: int
    frame: str
    emblem: str
    position: str
    name: list[tuple[str, int | None]]  # each line, with the width to squeeze it into
    name_size: int
    points: str
    points_size: float
    starred: bool
    owner: Text | None  # said where the zone does not tell


class _Arrow(NamedTuple):
    x: float
    y: float
    length: float
    angle: float


def height_of(scene: Scene) -> int:
    return 2 * (_CAPTION + _ROW) + (_ROW + 92 if _uses_extra_zones(scene) else 54)


def board_svg(scene: Scene, look: Look) -> Markup:
    height = height_of(scene)
    far, near = far_and_near(scene.you)
    rows = {far: _CAPTION + _ROW / 2, near: height - _CAPTION - _ROW / 2}
    zones = [(_column(zone), y) for y in rows.values() for zone in ZONES]
    if _uses_extra_zones(scene):
        zones += [(_column(zone), height / 2) for zone in EXTRA_COLUMNS]
    cards = {
        monster.id: _card(scene, monster, side, height / 2 if monster.zone in EXTRA_COLUMNS else rows[side])
        for side in SIDES
        for monster in scene.board.side(side)
    }
    attacker = cards.get(scene.attacker or "")
    return render_standalone(
        "diagram/board.html",
        scene=scene,
        look=look,
        width=WIDTH,
        height=height,
        zones=zones,
        cards=cards.values(),
        attacker=attacker,
        arrow=attacker and _arrow(attacker, scene.target, cards, rows["defender"]),
        far=far,
        near=near,
        side_names={side: _player(scene, side) for side in SIDES},
        monsters={side: [described(each, scene.names) for each in scene.board.side(side)] for side in SIDES},
    )


def width_of(text: str) -> float:
    """A text's width in units of the font size. An estimate, since browsers and Anki use their own fonts."""
    return sum(1 if east_asian_width(char) in "WF" else 0.68 if char.isupper() else _NARROW for char in text)


def lines_of(text: str, width: float, most: int) -> list[str]:
    """Breaks text into at most so many lines, which SVG does not do. `width` is as `width_of` gives it."""
    columns = int(width / _NARROW)
    while True:
        lines = wrap(text, columns, max_lines=most, placeholder="…")
        if columns <= width or all(width_of(line) <= width for line in lines):
            return lines
        columns -= 1


def _player(scene: Scene, side: Side) -> Text:
    return joined((msg("You"), SIDE_NAMES[side]), " · ") if side == scene.you else SIDE_NAMES[side]


def _uses_extra_zones(scene: Scene) -> bool:
    return any(monster.zone in EXTRA_COLUMNS for monster in scene.board.monsters)


def _column(zone: int) -> float:
    return WIDTH / 2 + (EXTRA_COLUMNS.get(zone, zone) - 3) * _PITCH


def _card(scene: Scene, monster: Monster, side: Side, y: float) -> _Card:
    assert monster.zone, "monsters on a placed board have zones"
    width, height = _UPRIGHT if monster.position == "attack" else _SIDEWAYS
    name = str(scene.names.of(monster))
    room, tall = width - 14, height - (48 if monster.position == "set" else 36)
    longest = max(map(width_of, name.replace("-", "- ").split()), default=0)
    fitting = (
        size
        for size in _NAME_SIZES
        if longest * size <= room and len(lines_of(name, room / size, 9)) * size * 1.1 <= tall
    )
    size = next(fitting, _NAME_SIZES[-1])
    # A long word is squeezed rather than broken, as long as it stays legible.
    lines = lines_of(
        name, min(max(room / size, longest), room / size * _MOST_SQUEEZED), int(tall / size / 1.1)
    )
    points = _points(monster)
    return _Card(
        _column(monster.zone),
        y,
        width,
        height,
        frame_of(monster),
        _emblem(monster),
        monster.position,
        [(line, room if width_of(line) * size > room else None) for line in lines],
        size,
        points,
        min(18, round(room / (width_of(points) * 1.15 or 1), 1)),
        bool(peculiarities(monster)),
        SIDE_NAMES[side] if monster.zone in EXTRA_COLUMNS else None,
    )


def _emblem(monster: Monster) -> str:
    """The outline of the monster's emblem, on a grid of 256."""
    file = STATIC / emblem_file(monster.name, monster.type)
    return ElementTree.parse(file).getroot()[0].attrib["d"]


def _points(monster: Monster) -> str:
    atk, def_ = ("?" if number is None else str(number) for number in (monster.atk, monster.def_))
    if monster.link_rating:
        return f"{atk}/LINK-{monster.link_rating}"
    return "" if atk == def_ == "?" else f"{atk}/{def_}"


def _arrow(
    attacker: _Card, target_id: str | None, cards: Mapping[str, _Card], defenders_row: float
) -> _Arrow | None:
    if target_id is None:
        return None
    target = cards.get(target_id)
    if target and target.y == attacker.y:  # from one Extra Monster Zone to the other
        sign = 1 if target.x > attacker.x else -1
        start = (attacker.x + sign * attacker.width / 2, attacker.y)
        end = (target.x - sign * target.width / 2, target.y)
    else:
        way = 1 if defenders_row > attacker.y else -1
        start = (attacker.x, attacker.y + way * attacker.height / 2)
        # A direct attack passes between two zones.
        gap = attacker.x + (_PITCH if attacker.x <= WIDTH / 2 else -_PITCH) / 2
        end = (
            (target.x, target.y - way * (target.height / 2 + 3))
            if target
            else (gap, defenders_row - way * (_ROW / 2 - 8))
        )
    across, down = end[0] - start[0], end[1] - start[1]
    return _Arrow(*start, round(hypot(across, down), 1), round(degrees(atan2(down, across)), 1))
