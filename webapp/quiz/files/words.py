"""Keys and keywords, however they are spelt."""

import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches

from webapp.cards import find_effect, find_monster
from webapp.i18n import Text, listed, msg

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_GAP = re.compile(r"[\s_\-\u2010-\u2015]+")
_QUOTES = "“”„‘’‚«»"

# Other words for a key or keyword. They are only ever suggested, never taken.
_MEANT = {
    "attack": "atk",
    "defense": "def",
    "face_down": "set",
    "facedown": "set",
    "type": "kind",
    "question": "prompt",
    "text": "prompt",
    "name": "card",
    "card": "name",
    "steps": "timeline",
    "opponent": "defender",
    "attacker": "by",
    "destroy": "leave",
    "english": "en",
    "german": "de",
    "deutsch": "de",
    "fragen": "questions",
    "regeln": "rules",
    "angriff": "attack",
    "verteidigung": "defense",
    "tcg": "tournament",
    "ocg": "tournament",
}


def visible(text: str) -> str:
    """The text on one line, without the characters that nobody can see."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def unquoted(text: str) -> str:
    """The text without the curly quotes that a word processor makes of straight ones."""
    return text[1:-1] if len(text) > 2 and text[0] in _QUOTES and text[-1] in _QUOTES else text


def as_keyword(word: str) -> str:
    """The word as it is compared: `Attacks in Defence` becomes `attacks_in_defense`."""
    plain = unicodedata.normalize("NFKC", unquoted(visible(word))).casefold()
    return _GAP.sub("_", plain).replace("defence", "defense")


def is_card(name: str) -> bool:
    return bool(find_monster(name) or find_effect(name))


def closest(word: str, known: Collection[str]) -> str | None:
    if _MEANT.get(word) in known:
        return _MEANT[word]
    return next(iter(get_close_matches(word[:60], known, n=1)), None)


def advice(word: str, known: Collection[str]) -> Text:
    if meant := closest(word, known):
        return msg("Did you mean “{word}”?", word=meant)
    return msg("Use one of: {words}.", words=listed(known, "or"))
