"""A position outside the live page: drawn as SVG or PNG, and told in words, without its verdict.

It needs no running app, so commands can use it too.
"""

from .description import Passage, as_text, described, footnotes, newcomers, story, summary
from .drawing import INK, SCREEN, Look, board_svg
from .picture import SIZE, as_png, cover_svg, picture
from .scene import scene_at, undecided
from .thumbnail import thumbnail

__all__ = [
    "INK",
    "SCREEN",
    "SIZE",
    "Look",
    "Passage",
    "as_png",
    "as_text",
    "board_svg",
    "cover_svg",
    "described",
    "footnotes",
    "newcomers",
    "picture",
    "scene_at",
    "story",
    "summary",
    "thumbnail",
    "undecided",
]
