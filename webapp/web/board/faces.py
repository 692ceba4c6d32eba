"""Single cards, ready for `board/cards.html`."""

from typing import Literal, NamedTuple
from zlib import crc32

from webapp.cards import EffectCard, card_name, find_monster
from webapp.engine import TRAITS, Monster, Trait
from webapp.i18n import Text, msg
from webapp.wording import POSITION_NAMES, TRAIT_NAMES

Role = Literal["", "attacking", "target", "pending", "tray"]

_ATTRIBUTES = ("light", "dark", "earth", "water", "fire", "wind", "divine")
_PATTERNS = 4
_ROLE_NAMES = {
    "attacking": msg("attacking"),
    "target": msg("attack target"),
    "pending": msg("arrives when the chain resolves"),
}


class MonsterFace(NamedTuple):
    id: str
    zones: str | None  # where it may be dropped, even nowhere; None if it cannot be picked up
    search_names: str | None  # only in the tray
    classes: str
    label: str  # all that it shows, in words
    name: str
    name_size: str
    emblem: str
    pattern: int
    level: int | None
    points: tuple[int | str, int | str] | None
    traits: list[Trait]


class EffectFace(NamedTuple):
    card: EffectCard
    zones: str  # empty if it cannot be activated


def monster_face(monster: Monster, name: Text, role: Role = "", zones: str | None = None) -> MonsterFace:
    shown, card, attribute = str(name), find_monster(monster.name), (monster.attribute or "").lower()
    traits = [trait for trait in TRAITS if trait in monster.traits]
    facts = (
        shown,
        monster.atk is not None and f"ATK {monster.atk}",
        monster.def_ is not None and f"DEF {monster.def_}",
        (role != "tray" or monster.position != "attack") and POSITION_NAMES[monster.position],
        _ROLE_NAMES.get(role),
        *(TRAIT_NAMES[trait] for trait in traits),
    )
    frame = card.frame if card else "effect" if traits else "normal"
    points = ("?" if monster.atk is None else monster.atk, "?" if monster.def_ is None else monster.def_)
    return MonsterFace(
        monster.id,
        zones,
        search_names=None if role != "tray" else f"{card.name.en} {card.name.de}" if card else shown,
        classes=f"{frame} {monster.position} {'' if role == 'tray' else role}",
        label=", ".join([str(fact) for fact in facts if fact]),
        name=shown,
        name_size=name_size(shown),
        emblem=attribute if attribute in _ATTRIBUTES else "plain",
        pattern=crc32((monster.name or "").encode()) % _PATTERNS,
        level=monster.level,
        points=None if points == ("?", "?") else points,
        traits=traits,
    )


def tray_face(monster: Monster, zones: str = "", name: Text | None = None) -> MonsterFace:
    """A monster in the tray, known to the server by its id."""
    return monster_face(monster, name or card_name(monster.name or monster.id), "tray", zones)


def name_size(name: object) -> str:
    """Smaller letters for long words, which would otherwise break in the middle."""
    longest = max(map(len, str(name).replace("-", "- ").split()), default=0)
    return "smallest" if longest > 13 else "smaller" if longest > 10 else ""
