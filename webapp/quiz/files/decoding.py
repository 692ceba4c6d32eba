"""From the bytes that an editor saved to text with plain line feeds."""

import math
import re

from charset_normalizer import from_bytes

from webapp.i18n import msg

from .problems import Problem, Unreadable, excerpt, line_at
from .tree import MAX_FILE_BYTES, UNPRINTABLE, too_large, unprintable

# In order of preference. The library's own ranking takes a short UTF-8 file with "€5" for Windows-1252.
_ENCODINGS = ["utf_8", "utf_32", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_NOT_TEXT = (
    b"PK\x03\x04",
    b"\xd0\xcf\x11\xe0",
    b"%PDF",
    b"{\\rtf",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"\x1f\x8b",
)
_LINE_END = re.compile(r"\r\r?\n|\r")
_WORD_BEYOND_ASCII = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f]\S{0,20}")


def decode(content: bytes) -> tuple[str, list[Problem]]:
    """The text, and a warning if its letters may have been misread."""
    if len(content) > MAX_FILE_BYTES:
        raise Unreadable(too_large(), 1)
    if content.startswith(_NOT_TEXT):
        raise Unreadable(msg("This is not a text file. Save the quiz as plain text, in YAML or JSON."), 1)
    # No threshold: a title may be as full of symbols as its author likes.
    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    sound = [reading for reading in readings if b":" not in content or _has_keys(str(reading))]
    if not sound:
        raise _damaged(content)
    reading = min(sound, key=lambda reading: _ENCODINGS.index(reading.encoding))
    # Files joined end to end have a byte order mark at each seam; DOS ends a file with Ctrl-Z.
    text = _LINE_END.sub("\n", str(reading)).lstrip("\ufeff").replace("\n\ufeff", "\n").removesuffix("\x1a")
    if found := UNPRINTABLE.search(text):
        raise Unreadable(unprintable(found[0]), line_at(text, found.start()))
    return text, _doubts(text) if reading.encoding == "cp1252" else []


def _has_keys(text: str) -> bool:
    """Whether the text has a colon, which a wrong width or byte order would lose or follow with a zero."""
    return ":" in text and ":\0" not in text


def _doubts(text: str) -> list[Problem]:
    """Warns of Windows-1252, because Mac Roman and damaged UTF-8 pass for it too."""
    word = _WORD_BEYOND_ASCII.search(text)
    if not word:
        return []
    message = msg(
        "This file is not valid UTF-8, so it was read as Windows-1252. Check its special characters, "
        "as in “{word}”. If they are wrong, save the file as UTF-8.",
        word=excerpt(word[0]),
    )
    return [Problem(message, line_at(text, word.start()), warning=True)]


def _damaged(content: bytes) -> Unreadable:
    before = _LINE_END.sub("\n", content.decode(errors="replace")).partition("\ufffd")[0]
    return Unreadable(
        msg("A character here is damaged or in an unknown encoding. Retype it and save the file as UTF-8."),
        line_at(before, len(before)),
    )
