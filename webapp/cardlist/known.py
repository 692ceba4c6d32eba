"""The bundled cards and an imported list as one collection. Where both have a name, the bundled card wins."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from webapp.cards import EFFECT_CARDS, MONSTERS, EffectCard, find_effect, find_monster, folded
from webapp.engine import Monster
from webapp.i18n import CardName, Localized, Text, msg

from .listed import ListedCard
from .search import NameIndex
from .spoken import spoken
from .texts import CardText

_CANDIDATES = 4
# With their Spell Speed.
_KINDS: dict[tuple[str, str | None], tuple[Text, int]] = {
    ("spell", "Normal"): (msg("Normal Spell"), 1),
    ("spell", "Continuous"): (msg("Continuous Spell"), 1),
    ("spell", "Equip"): (msg("Equip Spell"), 1),
    ("spell", "Field"): (msg("Field Spell"), 1),
    ("spell", "Ritual"): (msg("Ritual Spell"), 1),
    ("spell", "Quick-Play"): (msg("Quick-Play Spell"), 2),
    ("trap", "Normal"): (msg("Normal Trap"), 2),
    ("trap", "Continuous"): (msg("Continuous Trap"), 2),
    ("trap", "Counter"): (msg("Counter Trap"), 3),
}


class KnownCard(NamedTuple):
    """A bundled monster with an effect to activate has both `monster` and `effect`."""

    key: str  # the English name; numbered for a later card of the same name
    name: Localized
    monster: Monster | None  # with all its facts, and the key as its id
    effect: EffectCard | None
    bundled: bool


class Identified(NamedTuple):
    """What a typed name means: one card for sure, or else those to ask about, best first."""

    card: KnownCard | None
    candidates: list[KnownCard]


# Gives the texts of the cards at these places in the list.
TextSource = Callable[[Sequence[int]], Mapping[int, CardText]]


class KnownCards:
    def __init__(self, imported: Sequence[ListedCard] = (), texts: TextSource | None = None) -> None:
        """Without `texts`, the imported cards bring their own."""
        self._imported = imported
        self._texts = texts or (lambda places: {place: imported[place].text for place in places})
        self._in_list: dict[str, int] = {}
        self.imported = len(imported)
        self.undecided = sum(card.frame == "monster" for card in imported)  # Normal, or with an effect?
        self._by_key = {folded(card.key): card for card in _bundled()}
        self._by_password: dict[int, KnownCard] = {}
        self._namesakes: Counter[str] = Counter()
        # Of two namesakes, the plain name goes to the one that decks can hold.
        for place, listed in sorted(enumerate(imported), key=lambda each: not each[1].passwords):
            card = self._add(listed)
            self._in_list.setdefault(card.key, place)
            self._by_password.update(dict.fromkeys(listed.passwords, card))
        # Short names first, as a search lists them.
        self._cards = sorted(self._by_key.values(), key=lambda card: (len(card.key), card.key))
        self._by_german: dict[str, KnownCard | None] = {}
        for card in self._by_key.values():
            german = folded(card.name.de or "")
            first = self._by_german.setdefault(german, card)
            # Two different cards may have one German name, which then means neither for sure.
            if not german or (first and first.name.en != card.name.en):
                self._by_german[german] = None

    def named(self, name: str) -> KnownCard | None:
        """The card with this key or German name, whatever the letter case and spacing."""
        bundled = find_monster(name) or find_effect(name)
        key = folded(bundled.name.en or name if bundled else name)
        return self._by_key.get(key) or self._by_german.get(key)

    def name_to_type(self, card: KnownCard) -> str:
        """Its name in the reader's language. Two cards may share that, but never a key."""
        return str(card.name) if self.named(str(card.name)) == card else card.key

    def listed(self, name: str) -> ListedCard | None:
        """What the list has on the card of this name, with its text."""
        card = self.named(name)
        if card is None or card.key not in self._in_list:
            return None
        text = self.texts([card]).get(card.key, CardText())
        return self._imported[self._in_list[card.key]]._replace(text=text)

    def texts(self, cards: Iterable[KnownCard]) -> dict[str, CardText]:
        """The texts that the list has for these cards, by key. They are fetched together."""
        keys = {self._in_list[card.key]: card.key for card in cards if card.key in self._in_list}
        return {keys[place]: text for place, text in self._texts(list(keys)).items() if text} if keys else {}

    def surely(self, typed: str) -> KnownCard | None:
        """The one card whose whole name this is, as it is printed or spoken. Punctuation does not count."""
        if card := self.named(typed):
            return card
        cards = [self._cards[place] for place in self._index.spelt(typed)]
        # Of namesakes, the one with the plain name is meant, as when it is typed exactly.
        return self.named(cards[0].name.en or "") if len({card.name.en for card in cards}) == 1 else None

    def identify(self, typed: str, fits: Callable[[KnownCard], object] = bool) -> Identified:
        card = self.surely(typed)
        if card and fits(card):
            return Identified(card, [])
        return Identified(None, self.search(typed, _CANDIDATES, fits=fits))

    def with_password(self, password: int) -> KnownCard | None:
        return self._by_password.get(password)

    def search(
        self,
        query: str,
        limit: int,
        first: Iterable[KnownCard] = (),
        fits: Callable[[KnownCard], object] = bool,
    ) -> list[KnownCard]:
        """The best hits. After the very name come those among `first`; bundled cards are preferred."""
        places = [self._places[card.key] for card in first]
        hits = (self._cards[place] for place in self._index.search(query, places, self._bundled_places))
        return list(islice(filter(fits, hits), limit))

    @cached_property
    def _index(self) -> NameIndex:
        return NameIndex([[*spoken(card.name.en or ""), *spoken(card.name.de or "")] for card in self._cards])

    @cached_property
    def _places(self) -> dict[str, int]:
        return {card.key: place for place, card in enumerate(self._cards)}

    @cached_property
    def _bundled_places(self) -> list[int]:
        return [place for place, card in enumerate(self._cards) if card.bundled]

    def _add(self, listed: ListedCard) -> KnownCard:
        key = name = listed.en or listed.de or ""
        if bundled := find_monster(name) or find_effect(name):
            return self._by_key[folded(bundled.name.en or "")]
        while folded(key) in self._by_key:
            self._namesakes[name] += 1
            key = f"{name} ({self._namesakes[name] + 1})"
        card = self._by_key[folded(key)] = _imported(key, listed)
        return card


class CardLookup:
    """Finds cards by name, and loads the imported list only for a name that is not bundled."""

    def __init__(self, load: Callable[[], KnownCards]) -> None:
        self.all = load

    def named(self, name: str) -> KnownCard | None:
        return BUNDLED.named(name) or self.all().named(name) if name else None

    def surely(self, typed: str) -> KnownCard | None:
        return BUNDLED.named(typed) or self.all().surely(typed) if typed else None

    def text(self, name: str | None) -> CardText | None:
        listed = self.all().listed(name) if name else None
        return listed.text if listed and listed.text else None

    def english_name(self, typed: str) -> str:
        """The name that a scenario holds for a known card; anything else as it was typed."""
        card = self.surely(typed)
        return (card and card.name.en) or typed


def _bundled() -> Iterator[KnownCard]:
    for card in MONSTERS:
        key = card.name.en or ""
        yield KnownCard(key, card.name, card.monster(key), find_effect(key), True)
    for effect in EFFECT_CARDS:
        if not find_monster(effect.name.en):
            yield KnownCard(effect.name.en or "", effect.name, None, effect, True)


def _imported(key: str, card: ListedCard) -> KnownCard:
    name = CardName(card.en or card.de, card.de)
    if card.frame == "spell" or card.frame == "trap":
        kind, speed = _KINDS.get((card.frame, card.type)) or _KINDS[card.frame, "Normal"]
        effect = EffectCard(name, kind, card.frame, None, Localized(), speed, card.type == "Continuous")
        return KnownCard(key, name, None, effect, False)
    level, rating = (None, card.level) if card.frame == "link" else (card.level, None)
    monster = Monster(
        key,
        name.en,
        card.atk,
        card.def_,
        level,
        card.attribute,
        traits=frozenset(card.traits),
        type=card.type,
        frame=None if card.frame == "monster" else card.frame,
        link_rating=rating,
    )
    return KnownCard(key, name, monster, None, False)


BUNDLED = KnownCards()
BUNDLED_ONLY = CardLookup(lambda: BUNDLED)
