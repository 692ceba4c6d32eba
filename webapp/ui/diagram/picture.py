"""A position as a PNG of the size that chats show beside a link."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from resvg_py import svg_to_bytes

from webapp import jobs
from webapp.game import Game
from webapp.game.caveats import unbundled_cards
from webapp.i18n import Text, msg
from webapp.ui.templates import render_standalone
from webapp.wording import rules_text

from .description import QUESTION, face_up_cards, footnotes, story_of
from .drawing import SCREEN, WIDTH, board_svg, height_of, lines_of
from .scene import Scene, scene_of

SIZE = (1200, 630)
# The machine's own fonts are left out, so that every server draws the same picture.
_FONTS = [str(Path(__file__).parent / "fonts")]
_FAMILY = "DejaVu Sans"
_BOARD_ROOM = (700, 520)
_TEXT_ROOM = (420, 490)
_TEXT_SIZES = (25, 22, 19, 16)
_COVER_TEXT_SIZE = 30
_LEADING = 1.3
_NOTES_AT_LEAST = 6  # lines


class _Line(NamedTuple):
    text: str
    lead: str = ""  # the number or bullet of what begins here
    quiet: bool = False


def picture(game: Game) -> bytes:
    """The board as it is now, beside the steps that led there. Of too many, the earliest are left out."""
    return as_png(picture_svg(game))


def as_png(svg: str) -> bytes:
    """In a child, since resvg holds the interpreter for up to half a second."""
    return jobs.call_promptly(
        partial(svg_to_bytes, svg, skip_system_fonts=True, font_dirs=_FONTS, sans_serif_family=_FAMILY)
    )


def picture_svg(game: Game) -> str:
    scene = scene_of(game)
    steps = [
        (str(text), "•" if index else f"{number}.")
        for number, passage in enumerate(story_of(game), 1)
        for index, text in enumerate([passage.text, *passage.lines])
    ]
    caveats = [caveat.text for caveat in unbundled_cards(game, briefly=True)]
    face_up = [msg("Face-up before the attack: {card}", card=card) for card in face_up_cards(game)]
    notes = [str(note) for note in (*caveats, *face_up, *footnotes(scene))]
    for size in _TEXT_SIZES:
        width, room = (_TEXT_ROOM[0] - 1.8 * size) / size, int(_TEXT_ROOM[1] / size / _LEADING)
        # Every step takes a line, so no earlier one can be among those shown.
        told = [
            _Line(line, "" if index else lead)
            for text, lead in steps[-room - 1 :]
            for index, line in enumerate(lines_of(text, width, room // 2))
        ]
        noted = [_Line(line, quiet=True) for note in notes for line in lines_of(note, width, 3)]
        lines = told + noted
        if len(lines) <= room:
            break
    else:
        lines = _cut(told, noted, room)
    return _svg(scene, QUESTION, rules_text(game.rules), lines, size)


def cover_svg(
    game: Game, heading: Text, title: Text, notes: Sequence[Text] = (), rules: Text | str = ""
) -> str:
    """The picture of a page: a board beside a few words."""
    size = _COVER_TEXT_SIZE
    width = (_TEXT_ROOM[0] - 1.8 * size) / size
    lines = [_Line(line) for line in lines_of(str(title), width, 5)]
    for note in notes:
        lines += [_Line(""), *(_Line(line, quiet=True) for line in lines_of(str(note), width, 5))]
    return _svg(scene_of(game), heading, rules, lines, size)


def _svg(scene: Scene, heading: Text, rules: Text | str, lines: list[_Line], size: int) -> str:
    scale = min(_BOARD_ROOM[0] / WIDTH, _BOARD_ROOM[1] / height_of(scene))
    return render_standalone(
        "diagram/picture.html",
        size=SIZE,
        heading=heading,
        rules=rules,
        board=board_svg(scene, SCREEN),
        scale=scale,
        margin=((_BOARD_ROOM[0] - WIDTH * scale) / 2, (_BOARD_ROOM[1] - height_of(scene) * scale) / 2),
        lines=lines,
        text_size=size,
        leading=_LEADING,
    )


def _cut(told: list[_Line], noted: list[_Line], room: int) -> list[_Line]:
    """The first notes and the last steps, with a sign for what is left out."""
    for_notes = max(_NOTES_AT_LEAST, room - len(told))
    if len(noted) > for_notes:
        noted = [*noted[: for_notes - 1], _Line("…", quiet=True)]
    if len(told) > room - len(noted):
        told = [_Line("…"), *told[len(noted) + 1 - room :]]
    return told + noted
