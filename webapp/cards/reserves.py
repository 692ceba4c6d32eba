"""Hands and graveyards are not modelled: these are the monsters that a card may fetch from there."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice
from typing import TYPE_CHECKING

from webapp.engine import Destination, Monster, Side

from .printed import EXTRA_DECK_FRAMES, MONSTERS

if TYPE_CHECKING:
    from .duel import Duel

_OFF_FIELD_ID = "new"
# Whether A Rival Appears! can be activated depends on these, so cards added later must not join them.
_LAST_STAND_IN = next(index for index, card in enumerate(MONSTERS) if card.frame == "token")
_STAND_INS = tuple(card.monster(_OFF_FIELD_ID) for card in MONSTERS[:_LAST_STAND_IN])


def reserves(
    duel: Duel,
    owners: tuple[Side, ...],
    place: Destination,
    fits: Callable[[Monster], bool],
    wanted: Monster | None,
    limit: int,
) -> list[Monster]:
    """Those that really went there, then a few stand-ins, then the one that the player asks for."""
    real = [monster for monster in really_there(duel, owners, place) if fits(monster)]

    def suits(monster: Monster) -> bool:
        return fits(monster) and monster not in real and may_be_there(duel, monster, place)

    in_sight = {monster.name for monster in duel.board.monsters}
    likely = (m for m in _STAND_INS if _is_usually_there(duel, m, place))
    unseen_first = sorted(likely, key=lambda monster: monster.name in in_sight)
    assumed = list(islice(filter(suits, unseen_first), max(1, limit - len(real))))
    if wanted and off_field(wanted) not in assumed and suits(off_field(wanted)):
        assumed.append(off_field(wanted))
    return real + assumed


def really_there(duel: Duel, owners: tuple[Side, ...], place: Destination) -> list[Monster]:
    gone = (each.monster for each in duel.departures if each.owner in owners and each.place == place)
    return list(filter(None, dict.fromkeys(as_returning(duel, monster, place) for monster in gone)))


def may_be_there(duel: Duel, monster: Monster, place: Destination) -> bool:
    """Whether a monster that has not been on the field could be summoned from there."""
    card, frame = duel.catalogue.monster(monster.name), duel.catalogue.frame_of(monster)
    if frame == "token":
        return False
    if not (card and card.summon_restricted) and frame not in EXTRA_DECK_FRAMES:
        return True
    # Such a monster is only there after a proper summon, so one copy is all that is taken for granted.
    is_back = any(each.fetched and each.monster.name == monster.name for each in duel.arrivals.values())
    return (
        place == "graveyard"
        and not is_back
        and (card is None or card.revivable or not card.summon_restricted)
    )


def _is_usually_there(duel: Duel, monster: Monster, place: Destination) -> bool:
    """Only such a monster is offered unasked."""
    card, frame = duel.catalogue.monster(monster.name), duel.catalogue.frame_of(monster)
    return not (card and card.summon_restricted) and (frame, place) != ("pendulum", "graveyard")


def off_field(monster: Monster) -> Monster:
    """As an `Intent` names it."""
    return monster._replace(id=_OFF_FIELD_ID, zone=None, position="attack")


def as_returning(duel: Duel, monster: Monster, place: Destination) -> Monster | None:
    """The monster as it would come back from there; None if other cards cannot bring it."""
    card = duel.catalogue.monster(monster.name)
    if card is None:
        return off_field(monster)
    barred = card.frame == "token" or (
        card.summon_restricted and not (card.revivable and place == "graveyard")
    )
    return None if barred else card.monster(_OFF_FIELD_ID)
