"""Where the rule sets disagree about a scenario."""

from typing import NamedTuple

from .errors import IllegalStep
from .overview import overview
from .rulesets import RULES, Rules
from .scenario import Scenario
from .timeline import final_state, play
from .verdict import Frame, Ruling, State, Verdict

_DISPUTED_EVENTS = {"attacker_lost", "direct_attack_gained", "direct_gain_ignored", "fought", "forced_battle"}
_DISPUTED_IN_A_REPLAY = {"must_attack", "cannot_declare"}


class Difference(NamedTuple):
    """Another rule set's verdict on the same steps."""

    rules: Rules
    verdict: Verdict
    # Set when that rule set does not allow one of the steps; `verdict` is then its verdict before that step.
    refused_step: int | None = None


def differences(subject: Scenario | Ruling, *, whole_phase: bool = False) -> tuple[Difference, ...]:
    """One entry for each other rule set that judges this legal scenario differently.

    With `whole_phase`, also for each that gives the same verdict but another `overview`.
    """
    ruling = subject if isinstance(subject, Ruling) else play(subject)
    if not any(map(_is_disputed, ruling.frames)):
        return ()
    scenario, own = ruling.scenario, ruling.state
    found = []
    for rules in RULES:
        if rules != scenario.rules:
            state, refused_step = _as_far_as_allowed(scenario.under(rules))
            agrees = refused_step is None and state.verdict == own.verdict
            if not agrees or (whole_phase and overview(state) != overview(own)):
                found.append(Difference(rules, state.verdict, refused_step))
    return tuple(found)


def _is_disputed(frame: Frame) -> bool:
    """Whether a point of `RuleSet` comes into play. Until one does, all rule sets agree."""
    if frame.kind == "choice" or any(reason.code in _DISPUTED_EVENTS for reason in frame.reasons):
        return True
    attacker = frame.state.attacker if frame.state.verdict.outcome == "replay" else None
    return bool(attacker and (attacker.attack_cost or attacker.traits & _DISPUTED_IN_A_REPLAY))


def _as_far_as_allowed(scenario: Scenario) -> tuple[State, int | None]:
    try:
        return final_state(scenario), None
    except IllegalStep as error:
        step = error.path[1]
        assert isinstance(step, int), "boards and first declarations are legal under all rule sets or none"
        return final_state(scenario.until(step)), step
