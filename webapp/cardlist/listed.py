"""What is kept of an imported card."""

from typing import Literal, NamedTuple

from webapp.engine import CardFrame, Trait
from webapp.engine.fields import MAX_TEXT
from webapp.engine.scenario import MAX_LEVEL, MAX_LINK_RATING, MAX_POINTS
from webapp.i18n import msg
from webapp.refusals import Refused

from .texts import CardText

MAX_CARDS = 100_000
MAX_FILE_BYTES = 500 * 1024**2
MAX_PASSWORD = 2**32 - 1

# A `monster` is a Normal or an Effect Monster; the list does not tell which.
ListedFrame = CardFrame | Literal["monster", "spell", "trap"]
# A monster with several of these has the first as its frame.
FRAME_ORDER: tuple[CardFrame, ...] = (
    "token",
    "link",
    "xyz",
    "synchro",
    "fusion",
    "ritual",
    "pendulum",
    "normal",
)


class CardListError(Refused):
    """A list or a deck cannot be read. Nothing was changed."""


class ListedCard(NamedTuple):
    en: str | None
    de: str | None
    frame: ListedFrame | None  # None in a translation, which only names the card with its password
    type: str | None = None  # a monster's Type, or what kind of Spell or Trap it is, such as Quick-Play
    attribute: str | None = None
    atk: int | None = None  # None for "?"
    def_: int | None = None
    level: int | None = None  # or Rank, or Link Rating
    passwords: tuple[int, ...] = ()  # one for each artwork
    traits: tuple[Trait, ...] = ()  # those that its text gives it without condition
    text: CardText = CardText()


class Alias(NamedTuple):
    """An earlier wording of a card. It has today's card's password, and then its own."""

    card: ListedCard


def within_limits(card: ListedCard) -> ListedCard:
    """The card without what a scenario could not hold, such as "?" given as text or as a negative number."""
    is_link = card.frame == "link"
    return ListedCard(
        _label(card.en),
        _label(card.de),
        card.frame,
        _label(card.type),
        _label(card.attribute),
        _within(card.atk, 0, MAX_POINTS),
        None if is_link else _within(card.def_, 0, MAX_POINTS),
        _within(card.level, 1, MAX_LINK_RATING) if is_link else _within(card.level, 0, MAX_LEVEL),
        tuple(password for password in card.passwords if _within(password, 1, MAX_PASSWORD)),
        text=card.text,
    )


def too_many_cards() -> CardListError:
    return CardListError(msg("A card list holds {limit} cards at most.", limit=MAX_CARDS))


def too_large() -> CardListError:
    return CardListError(msg("A card list may have {limit} MB at most.", limit=MAX_FILE_BYTES // 1024**2))


def _label(value: object) -> str | None:
    if not isinstance(value, str):
        return None
    text = " ".join(value.split())[:MAX_TEXT]
    return "".join(filter(str.isprintable, text)).strip() or None


def _within(value: object, lowest: int, highest: int) -> int | None:
    return value if type(value) is int and lowest <= value <= highest else None
