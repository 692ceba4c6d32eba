"""The result of a battle, from ATK, DEF and the protection in force."""

from .board import Monster, Side
from .rulesets import RULE_SETS, RuleSet
from .verdict import Battle, State


def battle(state: State) -> Battle | None:
    """The battle as things stand; None unless the attack continues and every number is known."""
    if state.verdict.outcome != "continues" or state.attacker is None:
        return None
    spared = state.spared | state.phase.spared
    return battle_between(state.attacker, state.board.find(state.target), spared, RULE_SETS[state.rules])


def battle_between(
    attacker: Monster, target: Monster | None, spared: frozenset[Side], rules: RuleSet
) -> Battle | None:
    fights_back = target is not None and target.position == "attack"
    points = 0 if target is None else target.atk if fights_back else target.def_
    if attacker.atk is None or points is None:
        return None
    lead = attacker.atk - points
    losers: tuple[Monster, ...] = ()
    if target and lead > 0:
        losers = (target,)
    elif fights_back and lead < 0:
        losers = (attacker,)
    elif target and fights_back and (points or rules.zero_atk_destroys):
        losers = (attacker, target)
    destroyed = tuple(monster for monster in losers if "indestructible" not in monster.traits)
    hurt: Side = "attacker" if lead < 0 else "defender"
    shielded = lead > 0 and target and not fights_back and "piercing" not in attacker.traits
    if lead == 0 or hurt in spared or shielded:
        return Battle(attacker, target, destroyed)
    return Battle(attacker, target, destroyed, abs(lead), hurt)
