"""Where the rule sets disagree about a scenario."""

from typing import NamedTuple

from .errors import IllegalStep
from .rulesets import RULES, Rules
from .scenario import Scenario
from .timeline import judge, play
from .verdict import Ruling, Verdict

_DISPUTED = ("attacker_lost", "direct_attack_gained", "direct_gain_ignored")


class Difference(NamedTuple):
    """Another rule set's verdict on the same steps."""

    rules: Rules
    verdict: Verdict
    # Set when that rule set does not allow one of the steps; `verdict` is then its verdict before that step.
    refused_step: int | None = None


def differences(subject: Scenario | Ruling) -> tuple[Difference, ...]:
    """One entry for each other rule set that judges this legal scenario differently."""
    ruling = subject if isinstance(subject, Ruling) else play(subject)
    if not _touches_a_difference(ruling):
        return ()
    scenario, own = ruling.scenario, ruling.verdict
    others = (_under(scenario.under(rules)) for rules in RULES if rules != scenario.rules)
    return tuple(other for other in others if other.refused_step is not None or other.verdict != own)


def _touches_a_difference(ruling: Ruling) -> bool:
    """Most positions meet none of the points in `RuleSet`, and need not be judged again."""
    attacker = ruling.state.attacker
    return (attacker is not None and "must_attack" in attacker.traits) or any(
        frame.kind == "choice" or any(reason.code in _DISPUTED for reason in frame.reasons)
        for frame in ruling.frames
    )


def _under(scenario: Scenario) -> Difference:
    try:
        return Difference(scenario.rules, judge(scenario))
    except IllegalStep as error:
        step = error.path[1]
        assert isinstance(step, int), "boards and declarations are legal under all rule sets or none"
        return Difference(scenario.rules, judge(scenario.until(step)), step)
