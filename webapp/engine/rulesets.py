"""The four rule sets, as the points on which they differ."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

Rules = Literal["wiki", "tournament", "goat", "edison"]


class RuleSet(NamedTuple):
    """`compare.py` knows when each of these points comes into play, and has to learn of a new one."""

    lost_attacker_replays: bool
    gained_direct_attack_replays: bool
    choice_is_declaration: bool
    cancelling_is_free: bool
    must_attack_forbids_cancel: bool
    zero_atk_destroys: bool = False
    # No part of the rule, which allows these zones in any scenario: it tells a board whether to offer them.
    has_extra_zones: bool = False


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
            has_extra_zones=True,
        ),
        "goat": RuleSet(
            lost_attacker_replays=False,
            gained_direct_attack_replays=True,
            choice_is_declaration=True,
            cancelling_is_free=True,
            must_attack_forbids_cancel=False,
            zero_atk_destroys=True,
        ),
        "edison": RuleSet(
            lost_attacker_replays=False,
            gained_direct_attack_replays=True,
            choice_is_declaration=False,
            cancelling_is_free=False,
            must_attack_forbids_cancel=True,
            zero_atk_destroys=True,
        ),
    }
)
RULES: tuple[Rules, ...] = tuple(RULE_SETS)
