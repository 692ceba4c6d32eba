"""Names as people type them: tidied for showing, and reduced to a key for comparing."""

import unicodedata

from webapp.i18n import msg

from .errors import Refused

MAX_NAME = 40
MAX_CLASS_NAME = 80

_JOINERS = "\u200c\u200d"  # part of some scripts and of emoji
_INVISIBLE = ("Cc", "Cf", "Cs")


class BadName(Refused):
    """Empty or too long."""


class NameTaken(Refused):
    """Someone else has this name, perhaps in another letter case or with other spaces."""


def clean_name(typed: str, limit: int = MAX_NAME) -> str:
    """Without invisible characters and stray spaces. Raises `BadName`."""
    kept = (c for c in typed if c.isspace() or c in _JOINERS or unicodedata.category(c) not in _INVISIBLE)
    name = unicodedata.normalize("NFC", " ".join("".join(kept).split()))
    if len(name) > limit:
        raise BadName(msg("This name is too long. Use at most {limit} characters.", limit=limit))
    if not name_key(name):
        raise BadName(msg("The name is empty. Please type one."))
    return name


def name_key(name: str) -> str:
    """Equal for names that a reader would take for the same."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    kept = (c for c in folded if not c.isspace() and unicodedata.category(c) not in _INVISIBLE)
    return unicodedata.normalize("NFKC", "".join(kept))
