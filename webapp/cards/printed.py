"""What is printed on the bundled cards, read from cards.json, and the ways to look them up."""

import json
import unicodedata
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from webapp.engine import CardFrame, Monster, Trait, Window
from webapp.i18n import CardName, Localized, Text, msg, text_language, undirected

if TYPE_CHECKING:
    from .vocabulary import Ability

EXTRA_DECK_FRAMES: tuple[CardFrame, ...] = ("fusion", "synchro", "xyz", "link")


@dataclass(frozen=True, slots=True)
class MonsterCard:
    name: Localized
    atk: int | None  # None for "?"
    def_: int | None
    level: int | None  # or Rank; the decoys of Magical Hats have no Level, Attribute or Type
    attribute: str | None
    type: str | None
    frame: CardFrame
    traits: frozenset[Trait]
    summary: Localized | None
    summon_restricted: bool  # other cards cannot simply bring it from the hand or graveyard
    revivable: bool  # but they can once it has been on the field
    never_special_summoned: bool
    link_rating: int | None
    attack_cost: int | None
    played_whole: bool  # all of it that bears on a Battle Phase

    def monster(self, id: str, **changes: Any) -> Monster:
        """This card on the field, under its English name."""
        printed = Monster(
            id,
            self.name.en,
            self.atk,
            self.def_,
            self.level,
            self.attribute,
            traits=self.traits,
            attack_cost=self.attack_cost,
            link_rating=self.link_rating,
        )
        return printed._replace(**changes) if changes else printed


@dataclass(frozen=True, slots=True)
class EffectCard:
    name: Localized
    kind: Text
    frame: Literal["spell", "trap", "effect"]
    when: Window | None
    summary: Text
    speed: int
    continuous: bool
    described: str | None = None  # what a player said that it does, which then is all that it does

    @classmethod
    def of(cls, name: Localized, effect: "Ability", described: str | None = None) -> "EffectCard":
        facts = (effect.kind, effect.frame, effect.when.window, _Summary(effect), effect.speed)
        return cls(name, *facts, effect.stays_on_field, described)

    def is_(self, monster: Monster) -> bool:
        """Whether the monster is a copy of this card."""
        card = find_monster(monster.name)
        if card is None and self.described:
            return folded(monster.name or "") == folded(self.name.en or "")
        return card is not None and card.name.en == self.name.en


@dataclass(frozen=True, slots=True)
class _Summary(Text):
    """Put together only when it is shown."""

    effect: "Ability"

    def __str__(self) -> str:
        return str(self.effect.summary())


def _monster_card(data: dict[str, Any]) -> MonsterCard:
    return MonsterCard(
        name=CardName(**data["name"]),
        atk=data["atk"],
        def_=data["def"],
        level=data["level"],
        attribute=data["attribute"],
        type=data["type"],
        frame=data["frame"],
        traits=frozenset(data.get("traits", ())),
        summary=Localized(**data["summary"]) if "summary" in data else None,
        summon_restricted=data.get("summon_restricted", False),
        revivable=data.get("revivable", False),
        never_special_summoned=data.get("never_special_summoned", False),
        link_rating=data.get("link_rating"),
        attack_cost=data.get("attack_cost"),
        played_whole=data.get("played_whole", data["frame"] in ("normal", "token")),
    )


_DATA = json.loads(Path(__file__).with_name("cards.json").read_text(encoding="utf-8"))
MONSTERS: tuple[MonsterCard, ...] = tuple(map(_monster_card, _DATA["monsters"]))
_ENTRIES = (*_DATA["effects"], *_DATA["monsters"])
CARD_NAMES = {data["name"]["en"]: CardName(**data["name"]) for data in _ENTRIES}
# For the cards whose parts make no good summary.
WRITTEN_SUMMARIES = {
    data["name"]["en"]: Localized(**data["summary"]) for data in _ENTRIES if "summary" in data
}
# What the trainer leaves out of the cards that it plays in part.
LEFT_OUT = {data["name"]["en"]: Localized(**data["left_out"]) for data in _ENTRIES if "left_out" in data}


def folded(name: str) -> str:
    """The name as it is compared: letter case and spacing do not count."""
    return _FOLDED.get(name) or _fold(name)


def _fold(name: str) -> str:
    # Phones type curly apostrophes, and some systems store an umlaut as two characters.
    return " ".join(unicodedata.normalize("NFC", name).casefold().replace("’", "'").split())


def spellings(name: Localized) -> set[str]:
    """The folded name in each language."""
    return {folded(each) for each in (name.en, name.de) if each}


# A game looks the bundled names up at every step.
_FOLDED = {name: _fold(name) for name in CARD_NAMES}
_MONSTERS_BY_NAME = {spelling: card for card in MONSTERS for spelling in spellings(card.name)}
_NAMES = {spelling: name for name in CARD_NAMES.values() for spelling in spellings(name)}
# Cards that the course mentions and the sandbox does not offer.
_NAMES_ONLY = {name: CardName(**names) for names in _DATA["names_only"] for name in names.values()}


def find_monster(name: str | None) -> MonsterCard | None:
    """The monster of this name, in either language, whatever the letter case and spacing."""
    return _MONSTERS_BY_NAME.get(folded(name)) if name else None


# Looks an English name up in the imported card list. It changes how names are shown, and never a ruling.
imported_name: ContextVar[Callable[[str], Localized | None] | None] = ContextVar(
    "imported_name", default=None
)


class _OtherName(CardName):
    """Looked up when it is shown, since texts are cached and a list may be imported at any time."""

    __slots__ = ()

    def __str__(self) -> str:
        name, look_up = self.en or "", imported_name.get()
        return undirected(str(look_up(name) or name) if look_up and text_language() != "en" else name)


def card_name(name: str) -> Localized:
    """A known card's name in the reader's language; anything else as it was typed."""
    return _NAMES.get(folded(name)) or _NAMES_ONLY.get(name) or _OtherName(name)


def in_english(name: str) -> str:
    return card_name(name).render("en")


def monster_name(monster: Monster | None) -> Text:
    return card_name(monster.name) if monster and monster.name else msg("Unnamed monster")


def belongs_to(monster: Monster, archetype: Localized) -> bool:
    """Whether its name holds the archetype's, in either language."""
    return any(word and folded(word) in folded(monster.name or "") for word in (archetype.en, archetype.de))
