"""Reading a card list from a file of either format."""

import gzip
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import IO, NamedTuple, cast

from webapp.i18n import Language, msg

from . import edopro, yaml_yugi
from .listed import MAX_CARDS, Alias, CardListError, ListedCard, too_many_cards, within_limits

_GZIP = b"\x1f\x8b"
_SQLITE = b"SQLite format 3\0"


class CardFile(NamedTuple):
    cards: list[ListedCard]
    left_out: int  # cards of other games, and those without a name
    language: Language | None  # of the names given as English; None if the file does not say
    name: str = ""
    has_one_language: bool = False  # then all its names and texts are given as English
    aliases: Sequence[ListedCard] = ()

    @property
    def only_names(self) -> bool:
        """Whether it is a translation, which needs its cards to be known."""
        return not any(card.frame for card in self.cards)


def read_file(path: Path, shown_as: str, language: Language | None = None) -> CardFile:
    """Reads a list; `language` is that of the names in a `.cdb` file. Raises `CardListError`."""
    try:
        with path.open("rb") as raw:
            if raw.peek().startswith(_SQLITE):
                return _collected(edopro.read(path), language, shown_as)._replace(has_one_language=True)
            file = cast(IO[bytes], gzip.GzipFile(fileobj=raw)) if raw.peek().startswith(_GZIP) else raw
            if file.read(len(BOM_UTF8)) != BOM_UTF8:
                file.seek(0)
            return _collected(yaml_yugi.read(file), "en", shown_as)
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


def _collected(found: Iterable[ListedCard | Alias | None], language: Language | None, name: str) -> CardFile:
    cards = list(islice(found, MAX_CARDS + 1))
    if not cards:
        raise ValueError
    if len(cards) > MAX_CARDS:
        raise too_many_cards()
    named = _named(card for card in cards if isinstance(card, ListedCard))
    aliases = _named(alias.card for alias in cards if isinstance(alias, Alias))
    return CardFile(named, len(cards) - len(named) - len(aliases), language, name, aliases=aliases)


def _named(cards: Iterable[ListedCard]) -> list[ListedCard]:
    return [card for card in map(within_limits, cards) if card.en or card.de]
