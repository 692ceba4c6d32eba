"""Destroying a Continuous Trap, on the field or on the chain.

Such a link's intent has the trap's place, player and name as its mode, and the trap's monster as its target.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from webapp.engine import Effect, Intent, Leave, Link, Revoke, Side
from webapp.i18n import msg

from .behaviour import Activation, Use, Uses, fixed
from .duel import IDLE, Duel, Lasting
from .printed import EffectCard, find_effect
from .standing import standing_traits


def trap_uses(now: Activation) -> Uses:
    """The uses of a card that destroys any one Spell or Trap."""
    duel = now.duel
    for mode, card in {mode: card for _, mode, card in chained_traps(duel, now.below, now.opponent)}.items():
        yield Use(msg("Destroy {card}", card=card.name), mode=mode)
    for trap in face_up_traps(duel, now.by):
        intent = aimed_at(trap)
        label = msg("Destroy {card}", card=trap.card.name)
        tied = duel.board.find(trap.monster)
        if tied and sum(other.card is trap.card for other in duel.lasting) > 1:
            label = msg("Destroy {card} on {monster}", card=trap.card.name, monster=now.name(tied))
        yield Use(label, partial(_taken_along, intent), intent.targets, mode=intent.mode)
    explained = standing_traits(duel)
    for monster in duel.board.attacker:
        printed = duel.catalogue.monster(monster.name)
        built_in = (printed and "direct" in printed.traits) or (monster.id, "direct") in explained
        if "direct" in monster.traits and not built_in:
            label = msg("Destroy the card that lets {monster} attack directly", monster=now.name(monster))
            yield Use(label, fixed(Revoke(monster.id, "direct")), (monster.id,), mode="unseen")
    yield Use(msg("Destroy a Set Spell or Trap"), mode="set")
    return None


def face_up_traps(duel: Duel, by: Side) -> list[Lasting]:
    """The Continuous Traps in play, those of this player's opponent first."""
    return sorted((card for card in duel.lasting if card.card.continuous), key=lambda card: card.by == by)


def chained_traps(duel: Duel, below: Sequence[Link], owner: Side) -> Iterator[tuple[int, str, EffectCard]]:
    """That player's Continuous Traps on the chain, the latest first: index, mode and card."""
    for index in reversed(range(len(below))):
        link = below[index]
        if link.by == owner and not link.negated and index not in duel.destroyed_links:
            card = duel.catalogue.effect(link.card)
            if card and card.continuous:
                yield index, f"chain/{owner}/{card.name.en}", card


def aimed_at(trap: Lasting) -> Intent:
    return Intent(f"field/{trap.by}/{trap.card.name.en}", (trap.monster,) if trap.monster else ())


def stopped_trap(link: Link) -> EffectCard | None:
    """The Continuous Trap on the chain that this link destroys before it can resolve."""
    mode = link.intent.mode if link.intent and not link.negated else None
    return find_effect(mode.split("/", 2)[-1]) if mode and mode.startswith("chain/") else None


def without_trap(duel: Duel, intent: Intent, below: Sequence[Link], owner: Side) -> Duel:
    """The duel once the trap that the intent names is gone, before any effect follows from that."""
    if trap := _on_field(duel, intent):
        return duel.keeping(trap, -1)
    chained = (index for index, mode, _ in chained_traps(duel, below, owner) if mode == intent.mode)
    index = next(chained, None) if (intent.mode or "").startswith("chain/") else None
    return duel if index is None else duel._replace(destroyed_links=duel.destroyed_links | {index})


def _on_field(duel: Duel, intent: Intent) -> Lasting | None:
    named = [trap for trap in duel.lasting if trap.card.continuous and aimed_at(trap).mode == intent.mode]
    exact = [trap for trap in named if aimed_at(trap) == intent]
    # A link chained to this one may have made the trap lose its monster.
    return next(iter(exact or [trap for trap in named if trap.stays is IDLE]), None)


def _taken_along(intent: Intent, duel: Duel) -> list[Effect]:
    trap = _on_field(duel, intent)
    if trap and trap.monster and trap.stays.takes_monster_along:
        return [] if duel.keeping(trap, -1).shielded(trap.monster, trap.by) else [Leave(trap.monster)]
    return []
