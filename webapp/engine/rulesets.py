"""The three rule sets, as the points on which they differ."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

Rules = Literal["wiki", "tournament", "goat"]


class RuleSet(NamedTuple):
    lost_attacker_replays: bool
    gained_direct_attack_replays: bool
    choice_is_declaration: bool
    cancelling_is_free: bool
    must_attack_forbids_cancel: bool


RULE_SETS: Mapping[Rules, RuleSet] = MappingProxyType(
    {
        "wiki": RuleSet(
            lost_attacker_replays=True,
            gained_direct_attack_replays=True,
            choice_is_declaration=False,
            cancelling_is_free=False,
            must_attack_forbids_cancel=True,
        ),
        "tournament": RuleSet(
            lost_attacker_replays=False,
            gained_direct_attack_replays=False,
            choice_is_declaration=False,
            cancelling_is_free=False,
            must_attack_forbids_cancel=True,
        ),
        "goat": RuleSet(
            lost_attacker_replays=False,
            gained_direct_attack_replays=True,
            choice_is_declaration=True,
            cancelling_is_free=True,
            must_attack_forbids_cancel=False,
        ),
    }
)
RULES: tuple[Rules, ...] = tuple(RULE_SETS)
