"""Names as people type them: tidied for showing, compared by their looks, and sorted."""

import unicodedata
from sys import getsizeof
from threading import Lock

import regex
from anyascii import anyascii
from cachetools import LRUCache, cached
from natsort import natsort_keygen

from webapp.i18n import msg
from webapp.refusals import Refused

MAX_NAME = 40
MAX_CLASS_NAME = 80
_BYTES_OF_A_KEY = 300

# Joiners stay: they are part of some scripts and of emoji.
_CONTROLS = regex.compile(r"(?V1)[[\p{Cc}\p{Cf}\p{Cs}]--[\s\p{Join_Control}]]")
# No property says which symbols are blank, as U+2800 is. So of the "other symbols", only emoji count.
_TELLS_NOTHING = regex.compile(r"(?V1)[\s\p{C}\p{Default_Ignorable_Code_Point}[\p{So}--\p{Emoji}]]")
_MORE_THAN_ACCENTS = regex.compile(r"\P{M}")
_numbers_by_value = natsort_keygen()


class BadName(Refused):
    """The name is empty or too long."""


class NameTaken(Refused):
    """Someone else has this name, or one that looks the same."""


def clean_name(typed: str, limit: int = MAX_NAME) -> str:
    """The name without control characters and stray spaces. Raises `BadName`."""
    name = unicodedata.normalize("NFC", " ".join(_CONTROLS.sub("", typed).split()))
    if len(name) > limit:
        raise BadName(msg("This name is too long. Use at most {limit} characters.", limit=limit))
    if not name:
        raise BadName(msg("The name is empty. Please type one."))
    if not _MORE_THAN_ACCENTS.search(name_key(name)):
        raise BadName(msg("This name may look empty to others. Please use letters or digits."))
    return name


def name_key(name: str) -> str:
    """A key that is equal for names that differ only in letter case, spaces and what cannot be seen."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return unicodedata.normalize("NFKC", _TELLS_NOTHING.sub("", folded))


def look_alike(one: str, other: str) -> bool:
    """Whether a reader would take them for the same name."""
    return any(ours == theirs for ours, theirs in zip(_readings(one), _readings(other), strict=True))


def name_order(name: str) -> tuple[object, ...]:
    """A key for sorting: "Spieler 2" before "Spieler 10", and Łukasz under L."""
    return tuple(_numbers_by_value(anyascii(name).casefold()))


# Each learner who joins a hall is compared with all the others. Only cleaned, and so short, names get here.
@cached(
    LRUCache(2 * 2**20, lambda readings: _BYTES_OF_A_KEY + 2 * sum(map(getsizeof, readings))), lock=Lock()
)
def _readings(name: str) -> tuple[str, str]:
    # Two, because a capital may pass for a Latin letter where its small letter does not.
    return name_key(name), name_key("".join(map(_as_latin, unicodedata.normalize("NFKD", name))))


def _as_latin(character: str) -> str:
    """The ASCII letter that Unicode's confusables give for this one, such as A for a Greek alpha."""
    if character.isascii() or not character.isalpha():
        return character
    # Imported late: its table is large, and names in Latin letters seldom need it.
    from confusable_homoglyphs.confusables import is_confusable

    found = is_confusable(character, preferred_aliases=["latin"]) or []
    twins: list[str] = [twin["c"] for each in found for twin in each["homoglyphs"]]
    return next((twin for twin in twins if twin.isascii() and twin.isalpha()), character)
