"""Which cards a game knows, and whose effects it plays. A stored quiz keeps its own, so its keys stay."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from webapp.engine import CardFrame, Link, Monster

from .behaviour import Behaviour
from .bundled import BEHAVIOURS, EFFECT_CARDS, find_effect
from .described import Description
from .printed import MONSTERS, EffectCard, MonsterCard, find_monster, folded, spellings
from .vocabulary import Ability

_BUNDLED: tuple[MonsterCard | EffectCard, ...] = (*MONSTERS, *EFFECT_CARDS)
# The English name for each folded one.
_WITH_BEHAVIOUR = {
    spelling: card.name.en
    for card in _BUNDLED
    if card.name.en in BEHAVIOURS
    for spelling in spellings(card.name)
}


@dataclass(frozen=True, slots=True, repr=False)
class Catalogue:
    known: frozenset[str]  # folded names, in both languages
    played: frozenset[str]  # English names

    def playing(self, names: Iterable[str]) -> "Catalogue":
        """This catalogue with the effects of exactly these cards, and of their tokens."""
        cards = [card for name in names if (card := find_effect(name) or find_monster(name))]
        behaviours = filter(None, (BEHAVIOURS.get(card.name.en or "") for card in cards))
        cards += filter(None, [find_monster(token) for behaviour in behaviours for token in behaviour.tokens])
        return Catalogue(self.known | _spellings(cards), frozenset(card.name.en or "" for card in cards))

    def without_effects(self) -> "Catalogue":
        return replace(self, played=frozenset())

    def without(self, names: Iterable[str]) -> "Catalogue":
        """This catalogue, with these names as plain labels."""
        return replace(self, known=self.known.difference(map(folded, names)))

    def agrees_on(self, name: str, other: "Catalogue") -> bool:
        """Whether the name means the same in both."""
        return self.monster(name) is other.monster(name) and self.behaviour(name) is other.behaviour(name)

    def monster(self, name: str | None) -> MonsterCard | None:
        return find_monster(name) if name and folded(name) in self.known else None

    def effect(self, name: str | None) -> EffectCard | None:
        """The card of this name, if it can be activated."""
        return find_effect(name) if self.behaviour(name) else None

    def behaviour(self, name: str | None) -> Behaviour | None:
        spelling = folded(name or "")
        english = _WITH_BEHAVIOUR.get(spelling)
        return BEHAVIOURS[english] if english and english in self.played and spelling in self.known else None

    def card_of(self, link: Link) -> EffectCard | None:
        """The card that the link activates. Raises `MalformedScenario` for a bad description."""
        if link.described and link.card:
            return Description.read(link.described).card(link.card)
        return self.effect(link.card)

    def abilities(self, card: EffectCard) -> tuple[Ability, ...]:
        if card.described:
            return (Description.read(card.described).ability,)
        behaviour = self.behaviour(card.name.en)
        return behaviour.abilities if behaviour else ()

    def ability(self, link: Link) -> Ability | None:
        """That effect of its card which the link uses."""
        if link.described:
            return Description.read(link.described).ability
        behaviour = self.behaviour(link.card)
        return behaviour.ability_of(link) if behaviour else None

    def source(self, link: Link) -> str | None:
        """The id of the monster on the field whose effect the link is."""
        ability = self.ability(link)
        named = link.intent.targets if link.intent and ability and ability.has_source else ()
        return named[-1] if named else None

    def type_of(self, monster: Monster) -> str | None:
        card = self.monster(monster.name)
        return monster.type or (card.type if card else None)

    def frame_of(self, monster: Monster) -> CardFrame:
        """An unknown monster is taken to be an Effect Monster."""
        card = self.monster(monster.name)
        return "link" if monster.link_rating else monster.frame or (card.frame if card else "effect")

    def level_of(self, monster: Monster) -> int | None:
        if self.frame_of(monster) in ("xyz", "link"):
            return None
        card = self.monster(monster.name)
        return card.level if card and monster.level is None else monster.level

    def complete(self, monster_data: dict[str, Any]) -> dict[str, Any]:
        """A monster's scenario data, with the printed values of a known name for the keys that it lacks."""
        card = self._named_in(monster_data)
        if card is None:
            return dict(monster_data)
        numbers = {"atk": card.atk, "def": card.def_, "level": card.level, "attribute": card.attribute}
        numbers |= {"link_rating": card.link_rating, "attack_cost": card.attack_cost}
        return _filled(monster_data, numbers | {"traits": sorted(card.traits) or None})

    def pinned(self, monster_data: dict[str, Any]) -> dict[str, Any]:
        """Like `complete`, with every fact written out, so that no later catalogue adds to it."""
        card = self._named_in(monster_data)
        kind = {"type": card.type, "frame": card.frame} if card else {}
        return _filled(self.complete(monster_data), kind | {"traits": []})

    def _named_in(self, monster_data: dict[str, Any]) -> MonsterCard | None:
        name = monster_data.get("name")
        return self.monster(name) if isinstance(name, str) else None


def _filled(data: dict[str, Any], printed: dict[str, Any]) -> dict[str, Any]:
    return data | {key: value for key, value in printed.items() if key not in data and value is not None}


def _spellings(cards: Iterable[MonsterCard | EffectCard]) -> frozenset[str]:
    return frozenset(spelling for card in cards for spelling in spellings(card.name))


CATALOGUE = Catalogue(_spellings(_BUNDLED), frozenset(BEHAVIOURS))
