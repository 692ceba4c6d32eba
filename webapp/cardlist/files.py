"""Reading a card list from a file of either format."""

import gzip
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import IO, NamedTuple, cast

from webapp.i18n import Language, msg

from . import edopro, yaml_yugi
from .listed import MAX_CARDS, CardListError, ListedCard, too_many_cards, within_limits

_GZIP = b"\x1f\x8b"
_SQLITE = b"SQLite format 3\0"


class CardFile(NamedTuple):
    cards: list[ListedCard]
    left_out: int  # cards of other games, and those without a name
    language: Language | None  # of the names given as English; None if the file does not say


def read_file(path: Path, shown_as: str, language: Language | None = None) -> CardFile:
    """Reads a list; `language` is that of the names in a `.cdb` file. Raises `CardListError`."""
    try:
        with path.open("rb") as raw:
            if raw.peek().startswith(_SQLITE):
                return _collected(edopro.read(path), language)
            file = cast(IO[bytes], gzip.GzipFile(fileobj=raw)) if raw.peek().startswith(_GZIP) else raw
            if file.read(len(BOM_UTF8)) != BOM_UTF8:
                file.seek(0)
            return _collected(yaml_yugi.read(file), "en")
    except (ValueError, EOFError, zlib.error, gzip.BadGzipFile):
        reason = msg(
            "{file} is damaged or incomplete, or it is neither YAML Yugi's cards.json "
            "nor an EDOPro .cdb file.",
            file=shown_as,
        )
        raise CardListError(reason) from None
    except OSError as error:
        reason = msg("{file} cannot be read: {reason}.", file=shown_as, reason=error.strerror or error)
        raise CardListError(reason) from None


def _collected(found: Iterable[ListedCard | None], language: Language | None) -> CardFile:
    cards = [card and within_limits(card) for card in islice(found, MAX_CARDS + 1)]
    if not cards:
        raise ValueError
    if len(cards) > MAX_CARDS:
        raise too_many_cards()
    named = [card for card in cards if card and (card.en or card.de)]
    return CardFile(named, len(cards) - len(named), language)
