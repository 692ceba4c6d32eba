"""A `.cdb` file does not say its language, and many translations are partial. So each card is looked at."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from webapp.cards.printed import CARD_NAMES
from webapp.i18n import Language, msg

from .files import CardFile
from .listed import CardListError, ListedCard
from .texts import CardText

_Tongue = Literal["en", "de", "other"]
# Common in card texts, and words of no other of these languages. "other" is French, Spanish and the like.
_TELLING: dict[_Tongue, str] = {
    "en": "the this that you your card cards from to of and if with it its can is target destroy draw",
    "de": "der das den dem diese dieser du dein deine deiner deinem karte karten und ein eine einen von "
    "mit kannst falls wenn ist auf zerstöre ziehe wähle",
    "other": "le la les une cette vous votre carte cartes monstre et de du el los las una esta este tu carta "
    "cartas monstruo que con il questa puoi tuo mostro di che uma você seu monstro",
}
_TELLING_WORDS = {tongue: frozenset(words.split()) for tongue, words in _TELLING.items()}
_FEWEST_TELLING = 2
_WORD = re.compile(r"[^\W\d_]+")
_QUOTED = re.compile(r'["„“«][^"“”»]*["“”»]')  # names of cards, which a translation may leave in English
_NOT_LATIN = re.compile("[\u0400-\u06ff\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]{2}")


class Placed(NamedTuple):
    cards: list[ListedCard]  # with each name and text under its own language
    language: Language  # of the names
    kept: list[tuple[str, str]]  # names of the list that stay, each with what the file calls that card


def in_their_language(file: CardFile, listed: Iterable[ListedCard]) -> Placed:
    """The file's cards without what could be in a language other than it seems. Raises `CardListError`."""
    known = {password: card for card in listed for password in card.passwords}
    tongues = [_tongue_of(card.text) for card in file.cards]
    usual = next((tongue for tongue, _ in Counter(filter(None, tongues)).most_common(1)), None)
    if usual == "other":
        raise CardListError(msg("{file} is neither in English nor in German.", file=file.name))
    language = file.language or _language_of_names(file, known, usual)
    placed = Placed([], language, [])
    for card, tongue in zip(file.cards, tongues, strict=True):
        old = next((known[password] for password in card.passwords if password in known), None)
        name = card.en
        had, other = (
            (None, None) if old is None else (old.en, old.de) if language == "en" else (old.de, old.en)
        )
        # Whoever translates a card's name translates its text too.
        is_sure = tongue == language or (tongue is None and file.language is not None)
        if name == other or (old and tongue == "other"):
            name = None
        elif had and name and had != name and not is_sure:
            placed.kept.append((had, name))
            name = None
        text = _text_in(tongue or usual or language, card.text)
        en, de = (name, None) if language == "en" else (None, name)
        placed.cards.append(card._replace(en=en, de=de, text=text))
    return placed


def _text_in(tongue: str, text: CardText) -> CardText:
    return (
        text
        if tongue == "en"
        else text.as_german()
        if tongue == "de"
        else CardText(is_flavour=text.is_flavour)
    )


def _tongue_of(text: CardText) -> _Tongue | None:
    whole = _QUOTED.sub(" ", f"{text.en or ''} {text.pendulum_en or ''}").lower()
    if _NOT_LATIN.search(whole):
        return "other"
    words = set(_WORD.findall(whole))
    counts = Counter({tongue: len(words & telling) for tongue, telling in _TELLING_WORDS.items()})
    (tongue, most), (_, next_most) = counts.most_common(2)
    return tongue if most >= _FEWEST_TELLING and most > next_most else None


def _language_of_names(
    file: CardFile, known: Mapping[int, ListedCard], of_texts: Language | None
) -> Language:
    """Judged by the names that are known in both languages, and else by the texts."""
    pairs = [(name.en, name.de) for name in CARD_NAMES.values()] + [card[:2] for card in known.values()]
    names = {card.en for card in file.cards}
    lead = sum((de in names) - (en in names) for en, de in pairs if en and de)
    without_lead = of_texts or ("de" if file.only_names else "en")
    language: Language = "de" if lead > 0 else "en" if lead < 0 else without_lead
    had = [
        (card.en, old[:2])
        for card in file.cards
        for old in map(known.get, card.passwords)
        if old and (old.en if language == "en" else old.de)
    ]
    strange = [(name, en or de) for name, (en, de) in had if name not in (en, de)]
    if len(strange) > max(1, len(had) // 2) and of_texts != language:
        raise CardListError(
            msg(
                "Most names in {file} differ from those in the list, such as “{new}” for “{old}”. "
                "If the file is in English or German, say which.",
                file=file.name,
                new=strange[0][0],
                old=strange[0][1],
            )
        )
    return language
