"""Single cards as HTML. The same card is drawn again and again, so each is rendered once."""

from functools import lru_cache
from html import escape
from typing import Any, Literal
from zlib import crc32

from markupsafe import Markup

from webapp.cards import EffectCard, card_name, find_monster
from webapp.engine import TRAITS, Monster, Position, Trait
from webapp.i18n import Language, Text, current_language

from .parts import macro

Role = Literal["", "attacking", "target", "pending"]

_ATTRIBUTES = ("light", "dark", "earth", "water", "fire", "wind", "divine")
_PATTERNS = 4


def monster_face(monster: Monster, name: Text, role: Role = "", zones: str | None = None) -> str:
    """A monster on the field. It can be picked up if `zones` says where it may be dropped, even nowhere."""
    face = _face(monster[1:6], monster.position, monster.traits, str(name), role, current_language.get())
    id_ = monster.id if monster.id.isalnum() else escape(monster.id)
    if zones is None:
        return f'<div data-monster="{id_}" {face}</div>'
    return f'<button type="button" data-monster="{id_}" data-zones="{zones}" {face}</button>'


def tray_face(monster: Monster, zones: str = "", name: Text | None = None) -> Markup:
    """A monster in the tray, known to the server by its id."""
    shown, card = str(name or card_name(monster.name or monster.id)), find_monster(monster.name)
    face = _face(monster[1:6], monster.position, monster.traits, shown, None, current_language.get())
    names = f"{card.name.en} {card.name.de}" if card else shown
    return Markup(
        f'<button type="button" data-tray-card="{escape(monster.id)}" data-from="tray" '
        f'data-names="{escape(names)}" data-zones="{zones}" {face}</button>'
    )


def effect_face(card: EffectCard, *, playable: bool) -> Markup:
    return _effect(card, playable, current_language.get())


def _name_size(name: str) -> str:
    """Smaller letters for long words, which would otherwise break in the middle."""
    longest = max(map(len, name.replace("-", "- ").split()), default=0)
    return "smallest" if longest > 13 else "smaller" if longest > 10 else ""


@lru_cache(maxsize=4096)
def _face(
    printed: tuple[Any, ...],
    position: Position,
    traits: frozenset[Trait],
    name: str,
    role: Role | None,
    _language: Language,
) -> str:
    """What does not depend on a monster's id or zone. `role` is None in the tray."""
    monster = Monster("", *printed)._replace(position=position)
    card, attribute = find_monster(monster.name), (monster.attribute or "").lower()
    face = macro("board/cards.html", "monster_card")(
        monster=monster,
        name=name,
        name_size=_name_size(name),
        role=role,
        frame=card.frame if card else "effect" if traits else "normal",
        emblem=attribute if attribute in _ATTRIBUTES else "plain",
        pattern=crc32((monster.name or "").encode()) % _PATTERNS,
        traits=[trait for trait in TRAITS if trait in traits],
    )
    return str(face)


@lru_cache(maxsize=256)
def _effect(card: EffectCard, playable: bool, _language: Language) -> Markup:
    face: Markup = macro("board/cards.html", "effect_card")(card, playable, _name_size(str(card.name)))
    return face
