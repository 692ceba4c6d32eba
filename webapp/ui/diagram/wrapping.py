"""Breaks text into lines, which SVG does not do."""

from textwrap import wrap
from unicodedata import east_asian_width

_NARROW = 0.53


def width_of(text: str) -> float:
    """In units of the font size. An estimate, since browsers and Anki draw with fonts of their own."""
    return sum(1 if east_asian_width(char) in "WF" else 0.68 if char.isupper() else _NARROW for char in text)


def lines_of(text: str, width: float, most: int) -> list[str]:
    """At most so many lines of this width, which is in units of the font size."""
    columns = int(width / _NARROW)
    while True:
        lines = wrap(text, columns, max_lines=most, placeholder="…")
        if columns <= width or all(width_of(line) <= width for line in lines):
            return lines
        columns -= 1
