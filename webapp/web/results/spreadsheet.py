"""CSV that Excel opens correctly on a double click, whatever its language.

Excel splits a UTF-8 file at its own list separator: a comma in English, a semicolon in German. A `sep=`
line settles that, but makes it ignore the byte order mark and garble umlauts. UTF-16 with tabs needs neither.
"""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from urllib.parse import quote

from flask import Response

from .spooling import spooled

# Only whole numbers, which read the same in every locale.
Value = str | int | None

_MONTHS = (
    "jan(?:uary?)?|feb(?:ruary?)?|mar(?:ch)?|mär|märz|mrz|apr(?:il)?|ma[iy]|jun[ei]?|jul[iy]?|aug(?:ust)?|"
    "sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cz](?:ember)?"
)
_DATE_OR_TRUTH = re.compile(rf"(?:{_MONTHS})\W*\d.*|true|false|wahr|falsch", re.IGNORECASE)
_LONGEST_NAME = 80
_ROWS_AT_ONCE = 200


class Verbatim(str):
    """The trainer's own text, which is known to stay text."""


def download(name: str, rows: Iterable[Sequence[Value]]) -> Response:
    response = spooled(_encoded(iter(rows)), "text/csv; charset=utf-16")
    response.headers["Content-Disposition"] = _attachment(name)
    return response


def _encoded(rows: Iterator[Sequence[Value]]) -> Iterator[bytes]:
    yield codecs.BOM_UTF16_LE
    as_text = lru_cache(maxsize=4096)(_as_text)
    while some := list(islice(rows, _ROWS_AT_ONCE)):
        text = io.StringIO()
        # Text is quoted, so that a program that splits at commas cannot find a formula inside a name.
        writer = csv.writer(text, delimiter="\t", quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows([as_text(value) if type(value) is str else value for value in row] for row in some)
        yield text.getvalue().encode("utf-16-le", "replace")


def _as_text(value: str) -> str:
    """An apostrophe goes before whatever Excel might take for a formula, number, date or truth value."""
    value = " ".join(value.split())
    is_plain = not value or (value[0].isalpha() and not _DATE_OR_TRUTH.fullmatch(value))
    return value if is_plain else f"'{value}"


def _attachment(name: str) -> str:
    stem = re.sub(r"[\W_]+", "-", name).strip("-")[:_LONGEST_NAME]
    plain = re.sub(r"[^A-Za-z0-9-]", "", unicodedata.normalize("NFKD", stem))
    return f"attachment; filename=\"{plain}.csv\"; filename*=UTF-8''{quote(stem)}.csv"
