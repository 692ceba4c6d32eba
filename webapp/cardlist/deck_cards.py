"""The cards that a deck means, and what is left to say or to ask about it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from .decks import Deck, deck_text, has_cards, is_heading, names_in
from .known import KnownCard, KnownCards

# A deck names other artworks by passwords just above the card's own, and YAML Yugi does not list those.
_ARTWORK_RANGE = 20
_PRINTED = range(10**8)  # longer ids are a simulator's own, and their neighbours are other cards
# EDOPro's ids for earlier wordings, by the file that says which cards they are.
_ALIAS_FILES = {
    "goat-entries.cdb": range(504_700_000, 504_800_000),
    "cards-unofficial.cdb": range(511_000_000, 512_000_000),
}
_MOST_CANDIDATES = 3


class Doubt(NamedTuple):
    """A line that is no sure hit."""

    name: str
    answers: list[tuple[KnownCard, str]]  # each card that it may mean, with the deck as it then is
    left_out: str  # the deck without the line, if any card is left


@dataclass
class DeckCards:
    cards: list[KnownCard] = field(default_factory=list)
    guessed: dict[int, KnownCard] = field(default_factory=dict)  # by the password that the list lacks
    unknown: list[int] = field(default_factory=list)
    aliases: dict[str, list[int]] = field(default_factory=dict)  # by the file that would resolve them
    unsure: list[str] = field(default_factory=list)

    @property
    def is_whole(self) -> bool:
        return not (self.unknown or self.aliases or self.unsure)


def cards_in(deck: Deck, known: KnownCards) -> DeckCards:
    found = DeckCards()
    for entry in deck:
        card = _named(entry, known, found) if isinstance(entry, str) else _numbered(entry, known, found)
        if card and card not in found.cards:
            found.cards.append(card)
    return found


def doubt_about(line: str, deck: Deck, known: KnownCards) -> Doubt:
    name = names_in(line)[-1]
    answers = [
        (card, deck_text(tuple(card.key if entry == line else entry for entry in deck)))
        for card in known.identify(name).candidates[:_MOST_CANDIDATES]
    ]
    rest = tuple(entry for entry in deck if entry != line)
    return Doubt(name, answers, deck_text(rest) if has_cards(rest) else "")


def _named(line: str, known: KnownCards, found: DeckCards) -> KnownCard | None:
    card = next(filter(None, map(known.surely, names_in(line))), None)
    if card is None and not is_heading(line):
        found.unsure.append(line)
    return card


def _numbered(password: int, known: KnownCards, found: DeckCards) -> KnownCard | None:
    if card := known.with_password(password):
        return card
    below = range(password - 1, password - _ARTWORK_RANGE - 1, -1) if password in _PRINTED else ()
    if card := next(filter(None, map(known.with_password, below)), None):
        found.guessed[password] = card
    elif file := next((file for file, ids in _ALIAS_FILES.items() if password in ids), None):
        found.aliases.setdefault(file, []).append(password)
    else:
        found.unknown.append(password)
    return card
