"""What the card list's text says of a card."""

from collections.abc import Sequence

from webapp.cardlist.listed import ListedCard
from webapp.cardtext import Reading, in_german, read_effects
from webapp.i18n import Localized


def readings_of(card: ListedCard | None) -> Sequence[Reading]:
    if not (card and card.text.en) or card.text.is_flavour:
        return ()
    return read_effects(card.text.en, card.frame, card.type)


def quoted(sentence: str, card: ListedCard) -> Localized:
    """A sentence of the card's English text, in both languages."""
    en, de = card.text.en, card.text.de
    return Localized(sentence, in_german(sentence, en, de) if en and de else None)
