"""Adding a file's cards to a list. What comes later overrides what is there."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from webapp.cardtext import read_traits
from webapp.i18n import Text, msg

from .files import CardFile
from .languages import in_their_language
from .listed import MAX_CARDS, CardListError, ListedCard, too_many_cards


class Merged(NamedTuple):
    cards: list[ListedCard]
    notes: list[Text]  # on what the importer might not expect


def merged(cards: list[ListedCard], files: Sequence[CardFile]) -> Merged:
    """The list with the files' cards. Raises `CardListError` if they add nothing, or too much."""
    taken, notes = 0, list[Text]()
    # Translations go last, so that they find their cards in whatever order the files were named.
    for file in sorted(files, key=lambda file: file.only_names):
        before, news = cards, file.cards
        if file.has_one_language and news:
            news, language, kept = in_their_language(file, cards)
            notes += _notes_on(file, language, kept)
        cards, count = _with(cards, news)
        notes += _renamed(file, before, cards) if file.has_one_language else ()
        taken += count
    cards, count = _with(cards, _as_passwords([card for file in files for card in file.aliases], cards))
    if not taken + count:
        raise CardListError(
            msg("That holds no card of the OCG or TCG. A translation needs the cards that it names first.")
        )
    if len(cards) > MAX_CARDS:
        raise too_many_cards()
    return Merged(list(map(_with_traits, cards)), notes)


def _notes_on(file: CardFile, language: str, kept: list[tuple[str, str]]) -> Iterator[Text]:
    if language == "de" and not file.language:
        yield msg("The names in {file} were read as German.", file=file.name)
    if kept:
        yield msg(
            "Names that stay, since those in {file} may be in another language: {count}, such as “{old}” "
            "for “{new}”. To take the file's, import it again and say its language.",
            file=file.name,
            count=len(kept),
            old=kept[0][0],
            new=kept[0][1],
        )


def _renamed(file: CardFile, before: list[ListedCard], after: list[ListedCard]) -> Iterator[Text]:
    names = (
        pair for old, new in zip(before, after, strict=False) for pair in zip(old[:2], new[:2], strict=True)
    )
    if changed := [(old, new) for old, new in names if old and old != new]:
        yield msg(
            "Names that {file} has changed: {count}, such as “{old}” to “{new}”.",
            file=file.name,
            count=len(changed),
            old=changed[0][0],
            new=changed[0][1],
        )


def _as_passwords(aliases: list[ListedCard], cards: list[ListedCard]) -> Iterator[ListedCard]:
    """An earlier wording only adds its password to today's card. It stands in for one that is missing."""
    known = {password for card in cards for password in card.passwords}
    for alias in aliases:
        yield ListedCard(None, None, None, passwords=alias.passwords) if known & {*alias.passwords} else alias


def _with_traits(card: ListedCard) -> ListedCard:
    has_effect = card.frame not in ("spell", "trap") and not card.text.is_flavour
    traits = read_traits(card.text.en).always if has_effect and card.text.en else ()
    return card._replace(traits=tuple(sorted(traits)))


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
        elif new.frame and (new.en or new.de):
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
