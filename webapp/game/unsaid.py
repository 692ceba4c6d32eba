"""What a link without an `intent` must have meant: one from a share link or a file, or written by hand."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from webapp.cards import Behaviour, find_effect
from webapp.cards.duel import Duel, Lasting
from webapp.cards.standing import own_traits
from webapp.cards.traps import aimed_at, chained_traps, face_up_traps
from webapp.engine import Effect, Grant, Intent, Leave, Link, Monster, Revoke, Trait, named_by, opposite

from .moves import Offer
from .names import summoned_by

# Without effects, this card has destroyed a trap that did nothing yet; others have hit a Set card.
_FINDS_IDLE_TRAPS = find_effect("Mystical Space Typhoon")


def inferred_intent(duel: Duel, behaviour: Behaviour, link: Link, below: Sequence[Link]) -> Intent:
    """As much as the link's effects tell about what it leaves behind."""
    if behaviour.destroys_traps:
        return _destroyed_trap(duel, link, below)
    named = [monster_id for effect in link.effects for monster_id in named_by(effect)]
    if named and behaviour.stays and behaviour.stays.outlasts_monster:
        # Such a card bars attacks on all but its monster, so that is the one not named.
        spared = (m.id for m in duel.board.side(link.by) if Grant(m.id, "unattackable") not in link.effects)
        named = list(spared)
    return Intent(targets=tuple(named[:1]))


def recognised(link: Link, offers: Callable[[Monster | None], Iterable[Offer]], likely: Intent) -> Link:
    """An open link with the intent of the use that has its effects, if the card has such a use.

    `offers` gives the uses of the link's card, given the monster that it should bring.
    """
    offered = list(offers(next(summoned_by([link]), None)))
    alike = [offer for offer in offered if _parts(offer.link) == _parts(link)]
    if len(offered) == 1 and not link.cost and not link.effects:
        alike = offered
    alike.sort(key=lambda offer: offer.move.intent != likely)
    return link._replace(intent=alike[0].move.intent) if alike else link


def _parts(link: Link) -> tuple[set[Effect], set[Effect]]:
    return set(link.cost), set(link.effects)


def _destroyed_trap(duel: Duel, link: Link, below: Sequence[Link]) -> Intent:
    traps = face_up_traps(duel, link.by)
    if link.effects:
        found = (trap for trap in traps if _follows_from_losing(duel, trap, link.effects[0]))
    elif find_effect(link.card) is not _FINDS_IDLE_TRAPS:
        return Intent("set")
    elif chained := next(chained_traps(duel, below, opposite(link.by)), None):
        return Intent(chained[1])
    else:
        grants = Counter(granted for card in duel.lasting for granted in card.stays.grants(duel, card))
        found = (trap for trap in traps if _is_dispensable(duel, trap, grants))
    return next(map(aimed_at, found), Intent("set"))


def _follows_from_losing(duel: Duel, trap: Lasting, effect: Effect) -> bool:
    stays = trap.stays
    if isinstance(effect, Leave):
        return stays.takes_monster_along and trap.monster == effect.monster
    if isinstance(effect, Revoke):
        return (effect.monster, effect.trait) in stays.grants(duel, trap)
    return isinstance(effect, Grant) and stays.silences and trap.monster in (None, effect.monster)


def _is_dispensable(duel: Duel, trap: Lasting, grants: Counter[tuple[str, Trait]]) -> bool:
    """Whether the field stays as it is without this trap."""
    stays = trap.stays
    if stays.takes_monster_along:
        return False
    if duel.lasting[trap] > 1:
        return True
    silenced = (m for m in duel.board.monsters if stays.silences and trap.monster in (None, m.id))
    return all(grants[granted] > 1 for granted in stays.grants(duel, trap)) and not any(
        own_traits(duel, monster) for monster in silenced
    )
