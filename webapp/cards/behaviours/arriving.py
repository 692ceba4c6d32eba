"""What the cards that summon have in common."""

from webapp.engine import Monster, Position, Side, Summon
from webapp.i18n import Text, msg, nmsg

from ..behaviour import Activation
from ..duel import Duel
from ..printed import find_monster

FACE_UP: dict[Position, Text] = {"attack": msg("in attack position"), "defense": msg("in defense position")}


def printed(name: str, position: Position) -> Monster:
    card = find_monster(name)
    assert card, "behaviours name bundled cards only"
    return card.monster("", position=position)


def summon_all(now: Activation, side: Side, monsters: list[Monster], duel: Duel) -> list[Summon]:
    """All of the monsters arrive, or none."""
    if duel.room(side) < len(monsters):
        return []
    return [
        Summon(side, monster._replace(id=id_)) for monster, id_ in zip(monsters, now.free_ids, strict=False)
    ]


def no_room(now: Activation, count: int = 1) -> Text:
    return nmsg(
        "{card} needs a free Monster Zone.",
        "{card} needs {count} free Monster Zones.",
        count,
        card=now.card.name,
    )
