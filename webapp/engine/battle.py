"""The result of a battle, from ATK and DEF alone."""

from typing import NamedTuple

from .board import Monster, Side
from .verdict import State


class Battle(NamedTuple):
    attacker: Monster
    target: Monster | None  # None for a direct attack
    destroyed: tuple[Monster, ...] = ()
    damage: int = 0
    damage_to: Side | None = None


def battle(state: State) -> Battle | None:
    """The battle as things stand; None unless the attack continues and every number is known."""
    attacker = state.attacker
    if state.verdict.outcome != "continues" or attacker is None or attacker.atk is None:
        return None
    target = state.board.find(state.target)
    if target is None:
        return Battle(attacker, None, (), attacker.atk, "defender" if attacker.atk else None)
    fights_back = target.position == "attack"
    points = target.atk if fights_back else target.def_
    if points is None:
        return None
    lead = attacker.atk - points
    if lead < 0:
        return Battle(attacker, target, (attacker,) if fights_back else (), -lead, "attacker")
    if lead == 0:
        return Battle(attacker, target, (attacker, target) if fights_back and points else ())
    if fights_back:
        return Battle(attacker, target, (target,), lead, "defender")
    return Battle(attacker, target, (target,))
