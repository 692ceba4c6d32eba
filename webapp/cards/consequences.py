"""What follows from a change by itself: continuous effects, the present ATK, and damage for lost tokens."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import TYPE_CHECKING

from webapp.engine import (
    SIDES,
    Board,
    ChangeLp,
    Effect,
    Grant,
    Link,
    Monster,
    Revoke,
    State,
    Stats,
    Trait,
    Verdict,
)

from .duel import Arrival, Duel
from .face_up import with_face_up, without_face_up
from .vocabulary import DamageWhenDestroyed, GainsAtk

if TYPE_CHECKING:
    from .catalogue import Catalogue

ContinuousTraits = dict[tuple[str, Trait], bool]  # whether that monster is to have that trait
_NO_ATTACK = Verdict("cancelled")


def opening_duel(
    board: Board, catalogue: Catalogue, state: State | None = None, face_up: Sequence[Link] = ()
) -> Duel:
    """The duel on a set-up. `state` is that of the first declaration, if there is one yet.

    A trait that a continuous effect there gives is not counted as one that its bearer came with.
    """
    came = without_face_up(board, face_up)
    arrivals = {monster.id: Arrival(side, monster) for side in SIDES for monster in came.side(side)}
    duel = Duel(catalogue, state or State(board, _NO_ATTACK, None, None, (), False, False), dict(arrivals))
    duel = reduce(with_face_up, face_up, duel)
    for (monster_id, trait), holds in continuous_traits(duel).items():
        owner, monster, *_ = arrivals[monster_id]
        card = catalogue.monster(monster.name)
        if holds and not (card and trait in card.traits):
            arrivals[monster_id] = Arrival(owner, monster._replace(traits=monster.traits - {trait}))
    return duel._replace(arrivals=arrivals)


def with_standing_traits(board: Board, catalogue: Catalogue) -> Board:
    """The board with the traits that its monsters give each other."""
    return _settled({}, opening_duel(board, catalogue), only_grants=True).board


def consequences(before: Duel, after: Duel) -> tuple[Effect, ...]:
    """What the step from one state to the other brings with it. Nothing, if no card is played.

    Only a continuous effect that starts or ends changes a trait, so one set by hand stays until then.
    """
    if after.state.phase.winner or not after.catalogue.played:
        return ()
    changes: list[Effect] = list(_new_numbers(before, after))
    settled = _settled(continuous_traits(before), after.after(changes)).board
    for old, new in zip(after.board.monsters, settled.monsters, strict=True):
        if old.traits != new.traits:
            changes += [Revoke(old.id, trait) for trait in sorted(old.traits - new.traits)]
            changes += [Grant(old.id, trait) for trait in sorted(new.traits - old.traits)]
    return (*changes, *_damage_for_losses(before, after))


def continuous_traits(duel: Duel) -> ContinuousTraits:
    """A grant wins: what another card gives a monster survives its own effects being negated."""
    found: ContinuousTraits = {}
    granted = []
    for monster in duel.board.monsters:
        if duel.silenced(monster.id):
            found |= {(monster.id, trait): False for trait in own_traits(duel, monster)}
        else:
            granted += traits_from(duel, monster)
    for each in duel.lasting:
        if each.rule:
            traits = each.rule.grants(duel, each.by, each.monster)
            granted += [(id_, trait) for id_, trait in traits if duel.reaches(each, id_)]
    return found | dict.fromkeys(granted, True)


def traits_from(duel: Duel, monster: Monster) -> list[tuple[str, Trait]]:
    """The traits that the monster's own effects give to anyone, where they bear on an attack."""
    behaviour = duel.catalogue.behaviour(monster.name)
    if not (behaviour and behaviour.rules) or monster.position == "set":
        return []
    side, _ = duel.board.locate(monster.id)
    granted = (each for rule in behaviour.rules for each in rule.grants(duel, side, monster.id))
    return [(id_, trait) for id_, trait in granted if _bears_on_an_attack(duel, id_, trait)]


def own_traits(duel: Duel, monster: Monster) -> frozenset[Trait]:
    """The traits that come from the monster's own effects. For an unknown one, all that it came with."""
    came_with = duel.arrivals[monster.id].monster.traits
    card, behaviour = duel.catalogue.monster(monster.name), duel.catalogue.behaviour(monster.name)
    if card is None:
        return came_with
    return came_with & (card.traits | behaviour.conditional_traits if behaviour else card.traits)


def _bears_on_an_attack(duel: Duel, monster_id: str, trait: Trait) -> bool:
    if trait == "direct":
        return bool(duel.board.defender and duel.on("attacker", monster_id))
    return trait != "untargetable" or duel.on("defender", monster_id) is not None


def _new_numbers(before: Duel, after: Duel) -> Iterator[Stats]:
    if not (before.lasting or after.lasting or before.atk or after.atk or after.own_atk_ended):
        return
    for monster in after.board.monsters:
        id_, silenced = monster.id, after.silenced(monster.id)
        switched = silenced != before.silenced(id_)
        ended = id_ in after.own_atk_ended and id_ not in before.own_atk_ended
        changed = switched or ended or before.atk.get(id_) != after.atk.get(id_)
        if changed and (atk := after.present_atk(id_)) not in (None, monster.atk):
            yield Stats(id_, atk)
        arrived = after.arrivals[id_].monster
        if switched and arrived.def_ and (rule := after.own_rule(monster, GainsAtk)) and rule.continuous:
            yield Stats(id_, def_=0 if silenced else arrived.def_)
        if switched and arrived.attack_cost:
            yield Stats(id_, attack_cost=0 if silenced else arrived.attack_cost)


def _damage_for_losses(before: Duel, after: Duel) -> Iterator[ChangeLp]:
    # After a battle, its losers are no longer `leaving`, but have `just_left`.
    for gone in after.leaving or after.just_left:
        lost = gone.destroyed and before.board.find(gone.monster.id) and not after.board.find(gone.monster.id)
        if lost and (rule := after.own_rule(gone.monster, DamageWhenDestroyed)):
            yield ChangeLp(gone.side, -rule.points)


def _settled(old: ContinuousTraits, duel: Duel, *, only_grants: bool = False) -> Duel:
    """One trait can be the condition for another, so this goes round until nothing changes."""
    while (new := continuous_traits(duel)) != old:
        changes = _changes(old, new, duel)
        duel, old = duel.after(e for e in changes if isinstance(e, Grant) or not only_grants), new
    return duel


def _changes(old: ContinuousTraits, new: ContinuousTraits, duel: Duel) -> Iterator[Effect]:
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
