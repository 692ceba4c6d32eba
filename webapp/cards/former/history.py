"""Reads from the links of a scenario which cards still apply.

A link has no field for a card's target, so the target is read from its effects.
"""

from collections.abc import Iterable, Sequence

from webapp.engine import (
    SIDES,
    Board,
    Chain,
    Effect,
    Grant,
    Leave,
    Link,
    Redirect,
    Revoke,
    Scenario,
    Side,
    Stats,
    Summon,
    named_by,
)

from ..printed import EffectCard, find_effect
from .duel import Duel, Lasting
from .upkeep import upkeep

_TIED_TO_FIRST_NAMED = (
    "Safe Zone",
    "Spellbinding Circle",
    "Fiendish Chain",
    "Forbidden Chalice",
    "Shrink",
    "Battle Teleportation",
)


def duel_on(board: Board, attacking: str | None = None) -> Duel:
    return Duel(
        board, attacking, {monster.id: (side, monster) for side in SIDES for monster in board.side(side)}
    )


def duel_after(scenario: Scenario) -> Duel:
    duel = duel_on(scenario.board.placed(), scenario.attack.by)
    for step in scenario.timeline:
        if isinstance(step, Chain):
            for link in step.links:
                duel, _ = duel.attempt(link.cost)
            for index, link in reversed(list(enumerate(step.links))):
                if not link.negated:
                    duel, _ = after_link(duel, link, step.links[:index])
            duel = duel._replace(destroyed_links=frozenset())
    return duel


def after_link(duel: Duel, link: Link, below: Sequence[Link]) -> tuple[Duel, tuple[Effect, ...]]:
    """The duel once the link has resolved on top of those `below`, and the effects that were possible."""
    card = find_effect(link.card)
    name = card.name.en if card else None
    if name in ("Mystical Space Typhoon", "Raigeki Break"):
        duel = _without_destroyed_card(duel, link, below, may_be_idle=name == "Mystical Space Typhoon")
    duel, done = duel.attempt(link.effects)
    summoners = {link.by if name == "Ojama Trio" else e.side for e in done if isinstance(e, Summon)}
    if summoners:
        duel = duel._replace(summoners=duel.summoners | summoners)
    if card and (done or len(below) not in duel.destroyed_links):
        lasting = _lasting(card, link.by, done, duel)
        if lasting:
            duel = duel._replace(lasting=(*duel.lasting, lasting))
    return duel, done


def just_summoned(scenario: Scenario) -> tuple[Summon, ...]:
    """The summons that were the last thing to happen, if the last step is a chain that ended so."""
    last = scenario.timeline[-1] if scenario.timeline else None
    links = last.links if isinstance(last, Chain) else ()
    effects = next((link.effects for link in links if not link.negated), ())
    summons: list[Summon] = []
    for effect in reversed(effects):
        if isinstance(effect, Summon):
            summons.insert(0, effect)
        elif not isinstance(effect, Grant | Revoke | Stats | Redirect):  # these go along with a summon
            break
    return tuple(summons)


def undoing(duel: Duel, card: Lasting) -> tuple[Effect, ...]:
    """What happens on the field when this Continuous Trap is destroyed."""
    after = _without(duel, card)
    taken_along: Iterable[Effect] = ()
    takes_monster = card.name in ("Call of the Haunted", "Safe Zone")
    if takes_monster and card.monster and not after.shielded(card.monster, card.by):
        taken_along = [Leave(card.monster)]
    after, done = after.attempt(taken_along)
    return (*done, *upkeep(duel, after))


def face_up_traps(duel: Duel, by: Side) -> list[Lasting]:
    """The Continuous Traps in play, those of this player's opponent first."""
    return sorted((card for card in duel.lasting if card.card.continuous), key=lambda card: card.by == by)


def unresolved_trap(below: Sequence[Link], by: Side) -> tuple[int, EffectCard] | None:
    """The opponent's latest Continuous Trap on the chain, with its index."""
    for index, link in reversed(list(enumerate(below))):
        card = find_effect(link.card)
        if card and card.continuous and link.by != by and not link.negated:
            return index, card
    return None


def _without(duel: Duel, card: Lasting) -> Duel:
    index = duel.lasting.index(card)
    return duel._replace(lasting=duel.lasting[:index] + duel.lasting[index + 1 :])


def _without_destroyed_card(duel: Duel, link: Link, below: Sequence[Link], *, may_be_idle: bool) -> Duel:
    """Take away the trap whose undoing the link's effects are. No effects: one that does nothing yet."""
    if not link.effects:
        if not may_be_idle:
            return duel
        if unresolved := unresolved_trap(below, link.by):
            return duel._replace(destroyed_links=duel.destroyed_links | {unresolved[0]})
    undoings = [(card, undoing(duel, card)) for card in face_up_traps(duel, link.by)]
    exact = [card for card, effects in undoings if effects == link.effects]
    # A link written by hand may list only the effects that matter to its author.
    partial = [card for card, effects in undoings if link.effects and link.effects[0] in effects]
    found = exact or partial
    return _without(duel, found[0]) if found else duel


def _lasting(card: EffectCard, by: Side, effects: tuple[Effect, ...], duel: Duel) -> Lasting | None:
    name = card.name.en
    if name in ("Skill Drain", "Scapegoat"):
        return Lasting(card, by)
    if name == "Gravity Bind":
        return Lasting(card, by, held=frozenset(e.monster for e in effects if isinstance(e, Grant)))
    named: list[str] = []
    if name in _TIED_TO_FIRST_NAMED:
        named = [monster_id for effect in effects for monster_id in named_by(effect)]
    elif name == "Call of the Haunted":
        named = [effect.monster.id for effect in effects if isinstance(effect, Summon)]
    elif name == "Rise to Full Height" and effects:
        named = [m.id for m in duel.board.side(by) if Grant(m.id, "unattackable") not in effects]
    return Lasting(card, by, named[0]) if named and duel.board.find(named[0]) else None
