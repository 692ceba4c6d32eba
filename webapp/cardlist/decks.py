"""Decks, as `ydke://` links and `.ydk` files hold them. Only which cards they have is kept."""

import re
import struct
from base64 import b64decode, b64encode
from urllib.parse import unquote

from webapp.i18n import msg

from .listed import CardListError

MAX_DECK = 200  # different cards
_SCHEME = "ydke://"
_LEADING_NUMBER = re.compile(r"^[ \t\ufeff]*0*([1-9][0-9]{0,9})(?![0-9])", re.MULTILINE)

Deck = tuple[int, ...]


def is_link(text: str) -> bool:
    return _SCHEME in text.lower()


def read_deck(text: str) -> Deck:
    """The passwords of a link or a file's text, each once and in order. Raises `CardListError`."""
    lines = "\n".join(text.splitlines())
    numbers = [number for number in map(int, _LEADING_NUMBER.findall(lines)) if number < 2**32]
    # A file may carry its link in a comment.
    is_file = not is_link(text) or (numbers and "#main" in text)
    deck = tuple(dict.fromkeys(numbers if is_file else _from_link(text)))
    if not deck:
        raise CardListError(msg("That holds no cards. Paste a ydke:// link, or open a .ydk file."))
    if len(deck) > MAX_DECK:
        raise CardListError(msg("A deck may have {limit} different cards at most.", limit=MAX_DECK))
    return deck


def deck_link(deck: Deck) -> str:
    return f"{_SCHEME}{b64encode(struct.pack(f'<{len(deck)}I', *deck)).decode()}!!!" if deck else ""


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
