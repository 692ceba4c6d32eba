"""Adding a file's cards to a list. What comes later overrides what is there."""

from collections.abc import Iterable

from webapp.cards import EFFECT_CARDS, MONSTERS
from webapp.cardtext import read_traits
from webapp.i18n import msg

from .files import CardFile
from .listed import MAX_CARDS, CardListError, ListedCard, too_many_cards


def merged(cards: list[ListedCard], files: Iterable[CardFile]) -> list[ListedCard]:
    """The list with the files' cards. Raises `CardListError` if they add nothing, or too much."""
    taken = 0
    # Translations go last, so that they find their cards in whatever order the files were named.
    for file in sorted(files, key=_only_names):
        german = file.language == "de" if file.language else _looks_german(file, cards)
        news = map(_as_german, file.cards) if german else file.cards
        cards, count = _with(cards, news)
        taken += count
    if not taken:
        raise CardListError(
            msg("That holds no card of the OCG or TCG. A translation needs the cards that it names first.")
        )
    if len(cards) > MAX_CARDS:
        raise too_many_cards()
    return list(map(_with_traits, cards))


def _with_traits(card: ListedCard) -> ListedCard:
    has_effect = card.frame not in ("spell", "trap") and not card.text.is_flavour
    traits = read_traits(card.text.en).always if has_effect and card.text.en else ()
    return card._replace(traits=tuple(sorted(traits)))


def _as_german(card: ListedCard) -> ListedCard:
    return card._replace(en=None, de=card.en, text=card.text.as_german())


def _with(old: list[ListedCard], news: Iterable[ListedCard]) -> tuple[list[ListedCard], int]:
    """The new list, and how many of the `news` it took."""
    cards, taken = list(old), 0
    places = {key: place for place, card in enumerate(cards) for key in _identities(card)}
    for new in news:
        place = next((places[key] for key in _identities(new) if key in places), None)
        if place is not None:
            known = cards[place]
            passwords = tuple(dict.fromkeys(known.passwords + new.passwords))
            facts = new if new.frame else known
            text = new.text.over(known.text)._replace(is_flavour=facts.text.is_flavour)
            en, de = new.en or known.en, new.de or known.de
            cards[place] = facts._replace(en=en, de=de, passwords=passwords, text=text)
        elif new.frame:
            place = len(cards)
            cards.append(new)
        else:
            continue
        places.update(dict.fromkeys(_identities(cards[place]), place))
        taken += 1
    return cards, taken


def _identities(card: ListedCard) -> list[object]:
    """What a card is recognised by: any of its passwords, or its name together with its numbers."""
    frame = "monster" if card.frame in ("normal", "effect") else card.frame  # which a later file may correct
    return [*card.passwords, (card.en or card.de, frame, card.atk, card.def_)]


def _only_names(file: CardFile) -> bool:
    return not any(card.frame for card in file.cards)


def _looks_german(file: CardFile, known: Iterable[ListedCard]) -> bool:
    """Whether a `.cdb` file is German, judging by the cards whose names are known in both languages."""
    pairs = [(card.name.en, card.name.de) for card in MONSTERS]
    pairs += [(card.name.en, card.name.de) for card in EFFECT_CARDS]
    pairs += [(card.en, card.de) for card in known]
    names = {card.en for card in file.cards}
    lead = sum((de in names) - (en in names) for en, de in pairs if en and de)
    return lead > 0 if lead else _only_names(file)
