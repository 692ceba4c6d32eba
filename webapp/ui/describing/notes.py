"""What the cards' texts add to a verdict's caveats: questions on traits, and unplayed sentences."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from webapp.cardlist.known import CardLookup
from webapp.cardlist.listed import ListedCard
from webapp.cards import card_name
from webapp.cards.eras import ERAS
from webapp.cards.vocabulary import Stated
from webapp.cardtext import Reading, battle_sentences, read_traits
from webapp.engine import Monster, Trait
from webapp.game import Game
from webapp.game.caveats import Caveats, caveats_of
from webapp.game.restating import turns_on
from webapp.i18n import Text

from .reading import quoted, readings_of

_MOST_TRIED = 12  # each trait that is tried plays the whole game again


class TraitQuestion(NamedTuple):
    """Whether a monster has a trait that it has only under a condition. The verdict turns on it."""

    monster: Monster
    trait: Trait
    holds: bool  # as the verdict has it
    sentence: Text | None  # that gives the condition


class Quote(NamedTuple):
    card: Text
    sentences: list[Text]
    is_near: bool  # the card battles, was activated, or is a face-up Spell or Trap


class Notes(NamedTuple):
    """What the macro `caveats` shows."""

    caveats: Caveats
    questions: list[TraitQuestion]
    quotes: list[Quote]
    may_have_errata: bool = False  # the ruling uses today's card texts in an older format


def notes_on(game: Game, cards: CardLookup) -> Notes:
    caveats = caveats_of(game)
    names = {monster.name for monster in caveats.unplayed if not game.catalogue.behaviour(monster.name)}
    names |= {link.card for link in (*game.face_up, *game.scenario.links) if link.described}
    listed = {name: card for name in names if name and (card := cards.all().listed(name)) and card.text.en}
    near = _near(game)
    nearest_first = sorted(caveats.unplayed, key=lambda monster: monster.name not in near)
    tried = islice(_conditional_traits(game, nearest_first, listed), _MOST_TRIED)
    questions = [each for each in tried if turns_on(game, each.monster.id, each.trait, not each.holds)]
    asked = {question.sentence for question in questions}
    quotes = [
        Quote(card_name(name), sentences, name in near)
        for name, card in sorted(listed.items())
        if (sentences := [each for each in _unplayed(game, name, card) if each not in asked])
    ]
    uses_texts = questions or any(link.card in listed for link in game.scenario.links)
    return Notes(caveats, questions, quotes, game.rules in ERAS and bool(uses_texts))


def _conditional_traits(
    game: Game, monsters: list[Monster], listed: dict[str, ListedCard]
) -> Iterator[TraitQuestion]:
    for monster in monsters:
        card, behaviour = listed.get(monster.name or ""), game.catalogue.behaviour(monster.name)
        read = read_traits(card.text.en or "").conditional if card and not card.text.is_flavour else {}
        sentences: dict[Trait, Text | None] = {t: quoted(each, card) for t, each in read.items() if card}
        rules = behaviour.rules if behaviour else ()
        sentences |= {rule.trait: None for rule in rules if isinstance(rule, Stated)}
        for trait, sentence in sentences.items():
            yield TraitQuestion(monster, trait, trait in monster.traits, sentence)


def _used(game: Game, name: str, card: ListedCard) -> list[Reading]:
    links = (link for link in game.scenario.links if link.card == name)
    described = {link.described.removesuffix(" partly") for link in links if link.described}
    return [each for each in readings_of(card) if str(each.description) in described] if described else []


def _unplayed(game: Game, name: str, card: ListedCard) -> list[Text]:
    used, is_face_up = _used(game, name, card), any(link.card == name for link in game.face_up)
    sentences = [sentence for reading in used for sentence in reading.unread]
    if (is_face_up or card.frame not in ("spell", "trap")) and not card.text.is_flavour:
        played = {reading.sentence for reading in used}
        sentences += [each for each in battle_sentences(card.text.en or "") if each not in played]
    return list(dict.fromkeys(quoted(sentence, card) for sentence in sentences))


def _near(game: Game) -> set[str | None]:
    """The names of the cards that battle, were activated, or are face-up Spells and Traps."""
    activated = {link.card for link in (*game.face_up, *game.scenario.links)}
    return activated | {monster.name for monster in game.ruling.battling}
