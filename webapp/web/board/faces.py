"""Single cards as HTML. The same card is drawn again and again, so each is rendered once."""

from functools import lru_cache
from typing import Literal
from zlib import crc32

from markupsafe import Markup

from webapp.cards import EffectCard, card_name, find_monster
from webapp.engine import TRAITS, Monster
from webapp.i18n import Language, Text, current_language

from .parts import macro

Role = Literal["", "attacking", "target", "pending"]

_ATTRIBUTES = ("light", "dark", "earth", "water", "fire", "wind", "divine")
_PATTERNS = 4


def monster_face(monster: Monster, name: Text, role: Role = "", zones: str | None = None) -> Markup:
    """A monster on the field. It can be picked up if `zones` says where it may be dropped, even nowhere."""
    return _monster(monster, str(name), role, zones, None, current_language.get())


def tray_face(monster: Monster, zones: str = "", name: Text | None = None) -> Markup:
    """A monster in the tray, known to the server by its id."""
    shown = str(name or card_name(monster.name or monster.id))
    return _monster(monster, shown, "", zones, monster.id, current_language.get())


def effect_face(card: EffectCard, *, playable: bool) -> Markup:
    return _effect(card, playable, current_language.get())


def _name_size(name: str) -> str:
    """Smaller letters for long words, which would otherwise break in the middle."""
    longest = max(map(len, name.replace("-", "- ").split()), default=0)
    return "smallest" if longest > 13 else "smaller" if longest > 10 else ""


@lru_cache(maxsize=4096)
def _monster(
    monster: Monster, name: str, role: Role, zones: str | None, tray_key: str | None, _language: Language
) -> Markup:
    card = find_monster(monster.name) if monster.name else None
    attribute = (monster.attribute or "").lower()
    face: Markup = macro("board/cards.html", "monster_card")(
        monster=monster,
        name=name,
        name_size=_name_size(name),
        role=role,
        zones=zones,
        tray_key=tray_key,
        frame=card.frame if card else "effect" if monster.traits else "normal",
        emblem=attribute if attribute in _ATTRIBUTES else "plain",
        pattern=crc32((monster.name or "").encode()) % _PATTERNS,
        traits=[trait for trait in TRAITS if trait in monster.traits],
        other_names=f"{card.name.en} {card.name.de}" if card else name,
    )
    return face


@lru_cache(maxsize=256)
def _effect(card: EffectCard, playable: bool, _language: Language) -> Markup:
    face: Markup = macro("board/cards.html", "effect_card")(card, playable, _name_size(str(card.name)))
    return face
