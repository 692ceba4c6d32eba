"""Decks, as `ydke://` links, `.ydk` files and lists of names hold them. Copies are not counted."""

import re
import struct
import unicodedata
from base64 import b64decode, b64encode
from collections.abc import Sequence
from urllib.parse import unquote

from webapp.i18n import msg

from .listed import MAX_PASSWORD, CardListError
from .search import typed_query, words_of

MAX_DECK = 200  # different cards
_MOST_CHARACTERS = 100_000
_SCHEME = "ydke://"
# Beside a name, a small number counts the copies, or belongs to the name.
_PASSWORD = re.compile(r"0*([1-9][0-9]{4,9}(?![0-9])|[1-9][0-9]{0,3}$|[1-9][0-9]{2,3}(?= ?(?:--|#)))")
_LONG_NUMBER = re.compile(r"0*([1-9][0-9]{4,9})")
_COMMENT = ("#", "!", "//", "```")
_BULLET = re.compile(r"^(?:[-*•–·>] ?)+")
_CELL = re.compile(r'(?:^|(?<=[,;\t])) ?"?[0-9]{1,2}"? ?(?:$|(?=[;\t]|,(?!000)))')  # a spreadsheet's count
_MARKED_COUNT = re.compile(
    r"^(?:[0-9]{1,2} ?×|[0-9]{1,2}x|[x×][0-9]{1,2} |[(\[][0-9]{1,2}x?[)\]])"
    r"|(?: x ?[0-9]{1,2}|× ?[0-9]{1,2}| [0-9]{1,2} ?[x×]|[(\[]x?[0-9]{1,2}x?[)\]])$"
)
_LEADING_COUNT = re.compile(r"^[0-9]{1,2}(?:[.):]| ?[xX]| -)? ")
_TRAILING_COUNT = re.compile(r"(?: -|:)? [xX]?[0-9]{1,2}$")
_REMARK = re.compile(r" ?[(\[][^()\[\]]*[)\]]$")  # such as a set's code
_HEADING = re.compile(
    r"(?:main|haupt|extra|side|deck|deckliste?|total|gesamt|summe|cards?|karten?|and|und|"
    r"(?:monster|spell|magic|trap|zauber|fallen?|fusion|synchro|xyz|link|ritual|pendulum|pendel|tuner|"
    r"normale?|effe[ck]t)s?|name|count|quantity|qty|anzahl|board)+"
)

# Passwords, and the other lines of a list.
Deck = tuple[int | str, ...]


def is_link(text: str) -> bool:
    return _SCHEME in text.lower()


def read_deck(text: str) -> Deck:
    """The cards of a link, a file's text or a list, each once and in order. Raises `CardListError`."""
    if len(text) > _MOST_CHARACTERS:
        raise CardListError(msg("That is too long to be a deck."))
    found: Sequence[int | str] = list(
        filter(None, map(_entry, unicodedata.normalize("NFKC", text).splitlines()))
    )
    # A file may carry its link in a comment.
    if is_link(text) and not ("#main" in text and any(isinstance(entry, int) for entry in found)):
        found = _from_link(text)
    deck = tuple(dict.fromkeys(found))
    if not has_cards(deck) or "\0" in text:
        raise CardListError(msg("That holds no cards. Paste names or a ydke:// link, or open a .ydk file."))
    if len(deck) > MAX_DECK:
        raise CardListError(msg("A deck may have {limit} different cards at most.", limit=MAX_DECK))
    return deck


def has_cards(deck: Deck) -> bool:
    return any(isinstance(entry, int) or not is_heading(entry) for entry in deck)


def deck_text(deck: Deck) -> str:
    """The deck in short, as `read_deck` reads it."""
    if any(isinstance(entry, str) for entry in deck):
        return "\n".join(map(str, deck))
    return f"{_SCHEME}{b64encode(struct.pack(f'<{len(deck)}I', *deck)).decode()}!!!" if deck else ""


def names_in(line: str) -> list[str]:
    """What a line may name, the bare name last. Only the cards can tell "7 Colored Fish" from "3 Sangan"."""
    uncounted = _LEADING_COUNT.sub("", line)
    bare = _REMARK.sub("", uncounted)
    return [
        *filter(None, (line, uncounted, bare, _TRAILING_COUNT.sub("", bare) if uncounted == line else ""))
    ]


def is_heading(line: str) -> bool:
    """Whether it reads like "Spells (12)". So do a few cards, such as Extra Pendulum."""
    return all(word.isdecimal() or _HEADING.fullmatch(word) for word in words_of(line))


def _entry(line: str) -> int | str | None:
    cells = _CELL.sub("", line) if any(separator in line for separator in ",;\t") else line
    name = _BULLET.sub("", typed_query(cells.strip(" ,;\t\ufeff")))
    if name.startswith(_COMMENT) or name.endswith(":"):
        return None
    if name.startswith('"') and name.endswith('"'):
        name = name[1:-1].replace('""', '"')
    name = _MARKED_COUNT.sub("", name, count=1).strip()
    number = _PASSWORD.match(name) or _LONG_NUMBER.fullmatch(_LEADING_COUNT.sub("", name))
    if number and int(number[1]) <= MAX_PASSWORD:
        return int(number[1])
    return name if words_of(name) else None


def _from_link(text: str) -> list[int]:
    link = unquote(re.split(_SCHEME, text, maxsplit=1, flags=re.IGNORECASE)[1])
    # An address turns + into a space, and a mail program breaks long lines. The deck's name may follow.
    parts = re.sub(r"[\r\n]", "", link).replace(" ", "+").split("!")[:3]
    try:
        if len(parts) < 3:
            raise ValueError
        return [n for part in parts for (n,) in struct.iter_unpack("<I", b64decode(part, validate=True))]
    except (ValueError, struct.error):
        raise CardListError(msg("This ydke:// link is damaged or incomplete. Copy it again.")) from None
