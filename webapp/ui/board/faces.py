"""Single cards, ready for `board/cards.html`."""

import json
from pathlib import Path
from typing import Literal, NamedTuple
from zlib import crc32

from webapp.cards import CATALOGUE, EffectCard, card_name, find_effect, find_monster, folded
from webapp.engine import TRAITS, CardFrame, Link, Monster, Trait
from webapp.i18n import Text, joined, msg
from webapp.ui.assets import asset
from webapp.wording import POSITION_NAMES, TRAIT_NAMES

from .lettering import Lettering, lettering

# A card's part in the attack, or its place.
Role = Literal["", "attacking", "target", "pending", "tray"]
# What a page points out about a card, beside its role.
Highlight = Literal["", "goal", "deciding", "spent"]

_ATTRIBUTES = ("light", "dark", "earth", "water", "fire", "wind", "divine")
_PATTERNS = 4
_EMBLEMS = json.loads(Path(__file__).with_name("emblems.json").read_text(encoding="utf-8"))
_BY_CARD, _BY_TYPE = (
    {folded(name): icon for name, icon in _EMBLEMS[group].items()} for group in ("cards", "types")
)
_IN_WORDS = {
    "attacking": msg("attacking"),
    "target": msg("attack target"),
    "pending": msg("arrives when the chain resolves"),
    "goal": msg("part of the goal"),
    "deciding": msg("decides the ruling"),
    "spent": msg("has used its attack"),
}


class Front(NamedTuple):
    """What a monster's card shows, whichever copy it is and wherever it stands."""

    monster: Monster  # without its id and zone
    name: str
    role: Role
    highlight: Highlight

    @property
    def classes(self) -> str:
        role = "" if self.role == "tray" else self.role
        return f"{frame_of(self.monster)} {self.monster.position} {role} {self.highlight}".rstrip()

    @property
    def label(self) -> str:
        """All that it shows, in words."""
        monster = self.monster
        facts = (
            self.name,
            (frame_of(monster) == "xyz" or monster.link_rating) and level_text(monster),
            *points_in_words(monster),
            (self.role != "tray" or monster.position != "attack") and POSITION_NAMES[monster.position],
            _IN_WORDS.get(self.role),
            _IN_WORDS.get(self.highlight),
            *(TRAIT_NAMES[trait] for trait in TRAITS if trait in monster.traits),
        )
        return ", ".join([str(fact) for fact in facts if fact])

    @property
    def lettering(self) -> Lettering:
        return lettering(self.name)

    @property
    def emblem(self) -> str:
        return emblem(self.monster.name, self.monster.type)

    @property
    def backdrop(self) -> str:
        """The classes for its Attribute's colour and a pattern."""
        attribute = (self.monster.attribute or "").lower()
        pattern = crc32((self.monster.name or "").encode()) % _PATTERNS
        return f"{attribute if attribute in _ATTRIBUTES else ''} p{pattern}"

    @property
    def points(self) -> tuple[int | str, int | str] | None:
        """A real card without numbers has “?” printed on it. A bare name has nothing."""
        monster = self.monster
        atk = "?" if monster.atk is None else monster.atk
        if monster.link_rating:
            return atk, f"LINK-{monster.link_rating}"
        if monster.atk is None and monster.def_ is None and not (monster.level or monster.frame):
            return None
        return atk, "?" if monster.def_ is None else monster.def_

    @property
    def badges(self) -> list[Trait | Highlight]:
        traits = [trait for trait in TRAITS if trait in self.monster.traits]
        return [*traits, self.highlight] if self.highlight in ("goal", "spent") else [*traits]


class MonsterFace(NamedTuple):
    id: str
    zones: str | None  # where it may be dropped, even nowhere; None if it cannot be picked up
    front: Front


class EffectFace(NamedTuple):
    card: EffectCard
    zones: str  # empty if it cannot be activated

    @property
    def lettering(self) -> Lettering:
        return lettering(str(self.card.name))

    @property
    def emblem(self) -> str:
        return emblem(self.card.name.en, None, self.card.frame)


class LinkFace(NamedTuple):
    """A chain link as a card on the mat."""

    number: int
    classes: str
    name: str
    card: str | None  # as the link names it

    @property
    def lettering(self) -> Lettering:
        return lettering(self.name)

    @property
    def emblem(self) -> str:
        known = find_effect(self.card)
        return emblem(self.card, None, known.frame if known else "effect")


def emblem(name: str | None, monster_type: str | None = None, plain: str = "monster") -> str:
    """The address of a card's picture: its own, else its Type's, else the `plain` one of its kind."""
    return asset(emblem_file(name, monster_type, plain))


def emblem_file(name: str | None, monster_type: str | None = None, plain: str = "monster") -> str:
    """The picture's name among the static files. Each is a file, so that a page loads only its own."""
    monster = find_monster(name)
    card = monster or find_effect(name)
    own = _BY_CARD.get(folded((card.name.en if card else name) or ""))
    of_type = _BY_TYPE.get(folded(monster_type or (monster and monster.type) or ""))
    return f"vendor/game-icons/{own or of_type or _EMBLEMS['plain'][plain]}.svg"


def monster_face(
    monster: Monster, name: Text, role: Role = "", zones: str | None = None, highlight: Highlight = ""
) -> MonsterFace:
    any_copy = Monster("", *monster.in_zone(None)[1:])
    return MonsterFace(monster.id, zones, Front(any_copy, str(name), role, highlight))


def tray_face(
    monster: Monster, zones: str = "", name: Text | None = None, highlight: Highlight = ""
) -> MonsterFace:
    """A monster in the tray, known to the server by its id."""
    return monster_face(monster, name or card_name(monster.name or monster.id), "tray", zones, highlight)


def link_face(link: Link, number: int, look: str) -> LinkFace:
    card, monster = CATALOGUE.card_of(link), find_monster(link.card)
    frame = card.frame if card else "effect" if monster else "token"
    return LinkFace(
        number,
        f"{frame} {look}{' negated' if link.negated else ''}",
        str(card_name(link.card) if link.card else msg("An effect")),
        link.card,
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
