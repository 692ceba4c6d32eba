"""From the bytes that an editor saved to text with plain line feeds."""

import codecs
import re

from webapp.i18n import msg

from .problems import Unreadable, line_at
from .tree import MAX_FILE_BYTES, UNPRINTABLE, too_large, unprintable

# UTF-32 first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_OTHER_FORMATS = (
    b"PK\x03\x04",
    b"\xd0\xcf\x11\xe0",
    b"%PDF",
    b"{\\rtf",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"\x1f\x8b",
)
_LINE_END = re.compile(r"\r\r?\n|\r")
_UTF8_LETTER = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]")
# What Mac Roman and the DOS code pages make of umlauts when read as Windows-1252.
_FOREIGN_UMLAUT = re.compile("[a-z][ŠšŸ„§][a-z]")


def decode(content: bytes) -> str:
    if len(content) > MAX_FILE_BYTES:
        raise Unreadable(too_large(), 1)
    if content.startswith(_OTHER_FORMATS):
        raise Unreadable(msg("This is not a text file. Save the quiz as plain text, in YAML or JSON."), 1)
    encoding = _wide_or_marked(content)
    try:
        text = content.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding or _UTF8_LETTER.search(content):
            raise _undecodable(content[: error.start].decode(encoding or "utf-8")) from None
        text = _windows_1252(content)
    # Files joined end to end have a byte order mark at each seam; DOS ends a file with Ctrl-Z.
    text = _LINE_END.sub("\n", text).lstrip("\ufeff").replace("\n\ufeff", "\n").removesuffix("\x1a")
    if found := UNPRINTABLE.search(text):
        raise Unreadable(unprintable(found[0]), line_at(text, found.start()))
    return text


def _wide_or_marked(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    # Keys are ASCII, so UTF-16 without a mark shows as a zero in every other byte.
    start = content[:4096]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _windows_1252(content: bytes) -> str:
    try:
        text = content.decode("cp1252")
    except UnicodeDecodeError as error:
        raise _undecodable(content[: error.start].decode("cp1252")) from None
    if found := _FOREIGN_UMLAUT.search(text):
        raise _undecodable(text[: found.start()])
    return text


def _undecodable(before: str) -> Unreadable:
    return Unreadable(
        msg("A character here is damaged or in an unknown encoding. Retype it and save the file as UTF-8."),
        _LINE_END.sub("\n", before).count("\n") + 1,
    )
