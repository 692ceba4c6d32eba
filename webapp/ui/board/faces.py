"""Single cards, ready for `board/cards.html`."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple
from zlib import crc32

from webapp.cards import EffectCard, card_name, find_effect, find_monster
from webapp.engine import TRAITS, CardFrame, Link, Monster, Trait
from webapp.i18n import Language, Text, current_language, joined, msg
from webapp.wording import POSITION_NAMES, TRAIT_NAMES

from .emblems import emblem
from .lettering import Lettering, lettering

# A card's part in the attack, or its place.
Role = Literal["", "attacking", "target", "pending", "tray"]
# What a page points out about a card, beside its role.
Highlight = Literal["", "goal", "deciding", "spent"]

_ATTRIBUTES = ("light", "dark", "earth", "water", "fire", "wind", "divine")
_PATTERNS = 4
_IN_WORDS = {
    "attacking": msg("attacking"),
    "target": msg("attack target"),
    "pending": msg("arrives when the chain resolves"),
    "goal": msg("part of the goal"),
    "deciding": msg("decides the ruling"),
    "spent": msg("has used its attack"),
}


@dataclass(frozen=True, eq=False)  # each is made once, and its identity is the quickest key
class Front:
    """What a monster's card shows, whichever copy it is and wherever it stands."""

    in_tray: bool
    classes: str
    label: str  # all that it shows, in words
    name: Lettering
    emblem: str
    backdrop: str  # classes for its Attribute's colour and a pattern
    level: int | None  # or Rank
    points: tuple[int | str, int | str] | None
    badges: tuple[Trait | Highlight, ...]


class MonsterFace(NamedTuple):
    id: str
    zones: str | None  # where it may be dropped, even nowhere; None if it cannot be picked up
    front: Front


class EffectFace(NamedTuple):
    card: EffectCard
    zones: str  # empty if it cannot be activated


class LinkFace(NamedTuple):
    """A chain link as a card on the mat."""

    number: int
    classes: str
    name: Lettering
    emblem: str


def monster_face(
    monster: Monster, name: Text, role: Role = "", zones: str | None = None, highlight: Highlight = ""
) -> MonsterFace:
    any_copy = Monster("", *monster.in_zone(None)[1:])
    return MonsterFace(
        monster.id, zones, _front(any_copy, str(name), role, highlight, current_language.get())
    )


@lru_cache(maxsize=4096)
def _front(monster: Monster, shown: str, role: Role, highlight: Highlight, _language: Language) -> Front:
    attribute = (monster.attribute or "").lower()
    traits = [trait for trait in TRAITS if trait in monster.traits] if monster.traits else []
    frame = frame_of(monster)
    facts = (
        shown,
        (frame == "xyz" or monster.link_rating) and level_text(monster),
        *points_in_words(monster),
        (role != "tray" or monster.position != "attack") and POSITION_NAMES[monster.position],
        _IN_WORDS.get(role),
        _IN_WORDS.get(highlight),
        *(TRAIT_NAMES[trait] for trait in traits),
    )
    pattern = crc32((monster.name or "").encode()) % _PATTERNS
    return Front(
        in_tray=role == "tray",
        classes=f"{frame} {monster.position} {'' if role == 'tray' else role} {highlight}".rstrip(),
        label=", ".join([str(fact) for fact in facts if fact]),
        name=lettering(shown),
        emblem=emblem(monster.name, monster.type),
        backdrop=f"{attribute if attribute in _ATTRIBUTES else ''} p{pattern}",
        level=monster.level,
        points=_points(monster),
        badges=(*traits, highlight) if highlight in ("goal", "spent") else (*traits,),
    )


def tray_face(
    monster: Monster, zones: str = "", name: Text | None = None, highlight: Highlight = ""
) -> MonsterFace:
    """A monster in the tray, known to the server by its id."""
    return monster_face(monster, name or card_name(monster.name or monster.id), "tray", zones, highlight)


def link_face(link: Link, number: int, look: str) -> LinkFace:
    card, monster = find_effect(link.card), find_monster(link.card)
    frame = card.frame if card else "effect" if monster else "token"
    return LinkFace(
        number,
        f"{frame} {look}{' negated' if link.negated else ''}",
        lettering(str(card_name(link.card) if link.card else msg("An effect"))),
        emblem(link.card, None, card.frame if card else "effect"),
    )


def frame_of(monster: Monster) -> CardFrame:
    if monster.frame:
        return monster.frame
    if monster.link_rating:
        return "link"
    card = find_monster(monster.name)
    return card.frame if card else "effect" if monster.traits else "normal"


def points_in_words(monster: Monster) -> list[str]:
    points = (("ATK", monster.atk), ("DEF", monster.def_))
    return [f"{label} {value}" for label, value in points if value is not None]


def level_text(monster: Monster) -> Text | None:
    if monster.link_rating:
        return joined([f"LINK-{monster.link_rating}"])
    if not monster.level:
        return None
    if frame_of(monster) == "xyz":
        return msg("Rank {rank}", rank=monster.level)
    return msg("Level {level}", level=monster.level)


def _points(monster: Monster) -> tuple[int | str, int | str] | None:
    """A real card without numbers has “?” printed on it. A bare name has nothing."""
    atk = "?" if monster.atk is None else monster.atk
    if monster.link_rating:
        return atk, f"LINK-{monster.link_rating}"
    if monster.atk is None and monster.def_ is None and not (monster.level or monster.frame):
        return None
    return atk, "?" if monster.def_ is None else monster.def_
