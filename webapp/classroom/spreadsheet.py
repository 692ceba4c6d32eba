"""CSV that Excel opens correctly on a double click, whatever its language.

Excel splits a UTF-8 file at its own list separator: a comma in English, a semicolon in German. A `sep=`
line settles that, but makes it ignore the byte order mark and garble umlauts. UTF-16 with tabs needs neither.
"""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

# Only whole numbers, which read the same in every locale.
Value = str | int | None

_MONTHS = (
    "jan(?:uary?)?|feb(?:ruary?)?|mar(?:ch)?|mär|märz|mrz|apr(?:il)?|ma[iy]|jun[ei]?|jul[iy]?|aug(?:ust)?|"
    "sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cz](?:ember)?"
)
_DATE_OR_TRUTH = re.compile(rf"(?:{_MONTHS})\W*\d.*|true|false|wahr|falsch", re.IGNORECASE)
_OPENING_QUOTES = "„“‚‘«»‹›「"  # unlike the straight ones, these mean nothing to Excel
_ROWS_AT_ONCE = 200


class Verbatim(str):
    """The trainer's own text, which is known to stay text."""


class Spreadsheet(NamedTuple):
    name: str
    rows: Iterable[Sequence[Value]]

    def as_csv(self) -> Iterator[bytes]:
        """The file, piece by piece, so that it need not fit into memory."""
        yield codecs.BOM_UTF16_LE
        rows = iter(self.rows)
        while some := list(islice(rows, _ROWS_AT_ONCE)):
            texts = {text: _as_text(text) for text in {v for row in some for v in row if type(v) is str}}
            file = io.StringIO()
            # Text is quoted, so that a program that splits at commas cannot find a formula inside a name.
            writer = csv.writer(file, delimiter="\t", quoting=csv.QUOTE_NONNUMERIC)
            writer.writerows([texts[value] if type(value) is str else value for value in row] for row in some)
            yield file.getvalue().encode("utf-16-le", "replace")


def _as_text(value: str) -> str:
    """An apostrophe goes before whatever Excel might take for a formula, number, date or truth value."""
    value = " ".join(value.split())
    is_plain = not value or (
        (value[0].isalpha() or value[0] in _OPENING_QUOTES) and not _DATE_OR_TRUTH.fullmatch(value)
    )
    return value if is_plain else f"'{value}"
