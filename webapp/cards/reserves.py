"""Hands and graveyards are not modelled: these are the monsters that a card may fetch from there."""

from collections.abc import Callable, Iterator
from itertools import islice

from webapp.engine import Destination, Monster

from .behaviour import Activation
from .duel import EXTRA_DECK_FRAMES, Duel
from .printed import MONSTERS

_OFF_FIELD_ID = "new"
# Whether A Rival Appears! can be activated depends on these, so cards added later must not join them.
_LAST_STAND_IN = next(index for index, card in enumerate(MONSTERS) if card.frame == "token")
_STAND_INS = tuple(card.monster(_OFF_FIELD_ID) for card in MONSTERS[:_LAST_STAND_IN])


def reserves(
    now: Activation, place: Destination, fits: Callable[[Monster], bool] = lambda _: True, limit: int = 3
) -> Iterator[Monster]:
    """Those that really went there, then a few stand-ins, then the one that the player asks for."""
    duel = now.duel
    gone = (each.monster for each in duel.departures if (each.owner, each.place) == (now.by, place))
    returning = (as_returning(duel, monster, place) for monster in gone)
    real = [monster for monster in dict.fromkeys(returning) if monster and fits(monster)]
    yield from real

    def may_be_there(monster: Monster) -> bool:
        card, frame = duel.catalogue.monster(monster.name), duel.catalogue.frame_of(monster)
        if (card and card.summon_restricted) or frame in ("token", *EXTRA_DECK_FRAMES):
            return False
        return monster not in real and fits(monster) and (frame, place) != ("pendulum", "graveyard")

    in_sight = {monster.name for monster in duel.board.monsters}
    unseen_first = sorted(_STAND_INS, key=lambda monster: monster.name in in_sight)
    assumed = list(islice(filter(may_be_there, unseen_first), max(1, limit - len(real))))
    yield from assumed
    if now.wanted and (wanted := off_field(now.wanted)) not in assumed and may_be_there(wanted):
        yield wanted


def off_field(monster: Monster) -> Monster:
    """As an `Intent` names it."""
    return monster._replace(id=_OFF_FIELD_ID, zone=None, position="attack")


def as_returning(duel: Duel, monster: Monster, place: Destination) -> Monster | None:
    """The monster as it would come back from there; None if other cards cannot bring it."""
    card = duel.catalogue.monster(monster.name)
    if card is None:
        return off_field(monster)
    barred = card.summon_restricted and not (card.revivable and place == "graveyard")
    return None if barred else card.monster(_OFF_FIELD_ID)
