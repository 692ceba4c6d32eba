"""Continuous effects: the traits that follow from the field, and the effects that keep them up to date."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from webapp.engine import (
    MAX_POINTS,
    SIDES,
    Board,
    Effect,
    Grant,
    Monster,
    Revoke,
    State,
    Stats,
    Trait,
    Verdict,
)

from .behaviour import Standing
from .duel import Arrival, Duel

if TYPE_CHECKING:
    from .catalogue import Catalogue

StandingTraits = dict[tuple[str, Trait], bool]  # whether that monster is to have that trait
_NO_ATTACK = Verdict("cancelled")


def opening_duel(board: Board, catalogue: "Catalogue", state: State | None = None) -> Duel:
    """The duel on a set-up. `state` is that of the first declaration, if there is one yet.

    A trait that another monster there grants is not counted as one that its bearer came with.
    """
    arrivals = {monster.id: Arrival(side, monster) for side in SIDES for monster in board.side(side)}
    duel = Duel(catalogue, state or State(board, _NO_ATTACK, None, None, (), False, False), dict(arrivals))
    for (monster_id, trait), holds in standing_traits(duel).items():
        owner, monster = arrivals[monster_id]
        card = catalogue.monster(monster.name)
        if holds and not (card and trait in card.traits):
            arrivals[monster_id] = Arrival(owner, monster._replace(traits=monster.traits - {trait}))
    return duel._replace(arrivals=arrivals)


def with_standing_traits(board: Board, catalogue: "Catalogue") -> Board:
    """The board with the traits that its monsters give each other."""
    return _settled({}, opening_duel(board, catalogue), only_grants=True).board


def standing_traits(duel: Duel) -> StandingTraits:
    """A grant wins: what another card gives a monster survives its own effects being switched off."""
    found: StandingTraits = {}
    for monster_id, trait, holds in _all_standing(duel):
        found[monster_id, trait] = holds or found.get((monster_id, trait), False)
    return found


def standing_changes(before: Duel, after: Duel) -> tuple[Effect, ...]:
    """What the step from one state to the other brings with it.

    Only a continuous effect that starts or ends changes a trait, so one set by hand stays until then.
    """
    if after.state.phase.winner:
        return ()
    changes: list[Effect] = list(_atk_changes(before, after)) if before.lasting or after.lasting else []
    settled = _settled(standing_traits(before), after.after(changes)).board
    for old, new in zip(after.board.monsters, settled.monsters, strict=True):
        if old.traits != new.traits:
            changes += [Revoke(old.id, trait) for trait in sorted(old.traits - new.traits)]
            changes += [Grant(old.id, trait) for trait in sorted(new.traits - old.traits)]
    return tuple(changes)


def own_traits(duel: Duel, monster: Monster) -> frozenset[Trait]:
    """The traits that come from the monster's own effects. For an unknown one, all that it came with."""
    came_with = duel.arrivals[monster.id].monster.traits
    card, behaviour = duel.catalogue.monster(monster.name), duel.catalogue.behaviour(monster.name)
    if card is None:
        return came_with
    return came_with & (card.traits | behaviour.stated_traits if behaviour else card.traits)


def _atk_changes(before: Duel, after: Duel) -> Iterator[Stats]:
    attack_ended = after.state.between_attacks and not before.state.between_attacks
    for monster in after.board.monsters:
        on_it = [card for card in after.lasting if card.monster == monster.id]
        if attack_ended and monster.atk and (lent := sum(card.lent for card in on_it)):
            yield Stats(monster.id, max(0, monster.atk - lent))
        if any(card.stays.fixes_atk for card in on_it):
            continue
        silenced = after.silenced(monster.id)
        if silenced != before.silenced(monster.id) and monster.position != "set" and monster.atk is not None:
            behaviour = after.catalogue.behaviour(monster.name)
            if change := behaviour and behaviour.own_atk_change(after.arrivals[monster.id].monster):
                atk = monster.atk - change if silenced else monster.atk + change
                yield Stats(monster.id, max(0, min(atk, MAX_POINTS)))


def _settled(old: StandingTraits, duel: Duel, *, only_grants: bool = False) -> Duel:
    """One trait can be the condition for another, so this goes round until nothing changes."""
    while (new := standing_traits(duel)) != old:
        changes = _changes(old, new, duel)
        duel, old = duel.after(e for e in changes if isinstance(e, Grant) or not only_grants), new
    return duel


def _changes(old: StandingTraits, new: StandingTraits, duel: Duel) -> Iterator[Effect]:
    for key in old | new:
        monster_id, trait = key
        monster = duel.board.find(monster_id)
        if monster and old.get(key) != new.get(key):
            wanted = new[key] if key in new else _has_by_itself(duel, monster, trait)
            yield Grant(monster_id, trait) if wanted else Revoke(monster_id, trait)


def _has_by_itself(duel: Duel, monster: Monster, trait: Trait) -> bool:
    if trait in ("direct", "untargetable"):
        # On the first board these may stand for the very condition that has just ended.
        return trait in own_traits(duel, monster)
    return trait in duel.arrivals[monster.id].monster.traits


def _all_standing(duel: Duel) -> Iterator[Standing]:
    for side in SIDES:
        for monster in duel.board.side(side):
            if duel.silenced(monster.id):
                yield from (Standing(monster.id, trait, False) for trait in own_traits(duel, monster))
            elif monster.position != "set" and (behaviour := duel.catalogue.behaviour(monster.name)):
                yield from behaviour.standing(duel, side, monster)
    for card in duel.lasting:
        yield from (Standing(*granted) for granted in card.stays.grants(duel, card))
