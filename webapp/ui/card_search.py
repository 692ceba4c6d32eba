"""What every search for a card shares."""

from webapp.engine.fields import MAX_TEXT
from webapp.i18n import msg

NOT_PLAYED = msg(
    "The trainer does not play this card. You can put it on a chain and make its effects by hand."
)


def typed_query(text: str) -> str:
    """As it can be searched for, shown again, and made a monster's name."""
    return "".join(filter(str.isprintable, " ".join(text[:MAX_TEXT].split())))
