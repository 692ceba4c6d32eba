"""A position outside the live page: drawn as SVG or PNG, and told in words, without its verdict.

It needs no running app, so commands can use it too.
"""

from .description import Passage, as_text, described, footnotes, newcomers, story, summary
from .drawing import INK, SCREEN, Look, board_svg
from .picture import picture
from .scene import scene_at, undecided
from .thumbnail import thumbnail

__all__ = [
    "INK",
    "SCREEN",
    "Look",
    "Passage",
    "as_text",
    "board_svg",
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
