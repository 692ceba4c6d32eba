"""The course's topics, and which of them a question is about. The ids are stored with answers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal, get_args

from webapp.engine import Chain, Difference, Grant, Leave, Reason, Ruling, Turn, differences
from webapp.i18n import Text, msg

from .model import Goal, Question

Clause = Literal[
    "monsters-changed",
    "direct-attacks",
    "target-unattackable",
    "no-replay",
    "attack-ends",
    "attacker-lost",
    "chains",
    "options",
    "cancelling",
    "windows",
    "redirect",
    "damage-step",
    "battle",
    "rule-sets",
]
CLAUSES: tuple[Clause, ...] = get_args(Clause)


@dataclass(frozen=True, slots=True)
class Concept:
    id: str
    name: Text
    clause: Clause  # an anchor on the rule page


CONCEPTS: Mapping[str, Concept] = MappingProxyType(
    {
        concept.id: concept
        for concept in (
            Concept("monsters_changed", msg("Monsters coming and going"), "monsters-changed"),
            Concept("no_replay", msg("What is no replay"), "no-replay"),
            Concept("options", msg("The options in a replay"), "options"),
            Concept("cancelling", msg("The price of cancelling"), "cancelling"),
            Concept("windows", msg("Which cards still answer"), "windows"),
            Concept("chains", msg("Chains and timing"), "chains"),
            Concept("attacker_lost", msg("Losing the attacker"), "attacker-lost"),
            Concept("direct_attacks", msg("Direct attacks gained and lost"), "direct-attacks"),
            Concept("damage_step", msg("The Damage Step"), "damage-step"),
            Concept("rule_sets", msg("Where the rule sets differ"), "rule-sets"),
        )
    }
)

_OF_KIND = {"options": "options", "aftermath": "cancelling", "windows": "windows", "timing": "chains"}

# A cause, or the reason why there is none: its concept and its clause.
_OF_REASON: Mapping[str | None, tuple[str, Clause]] = {
    "monsters_changed": ("monsters_changed", "monsters-changed"),
    "direct_attack_lost": ("direct_attacks", "direct-attacks"),
    "direct_attack_gained": ("direct_attacks", "direct-attacks"),
    "direct_gain_ignored": ("direct_attacks", "direct-attacks"),
    "target_unattackable": ("options", "target-unattackable"),
    "attacker_lost": ("attacker_lost", "attacker-lost"),
    "attacker_turned": ("attacker_lost", "attack-ends"),
    "attack_negated": ("no_replay", "attack-ends"),
    "battle_phase_ended": ("no_replay", "attack-ends"),
    "target_lost": ("damage_step", "damage-step"),
    "damage_step": ("damage_step", "damage-step"),
    "replay_dropped": ("no_replay", "redirect"),
    "redirected": ("no_replay", "redirect"),
    "link_negated": ("no_replay", "chains"),
}


def concepts_of(question: Question, ruling: Ruling) -> tuple[str, ...]:
    """The concepts involved, in teaching order. For `build`, the ruling includes the moves made."""
    found = set(_of_kind(question, ruling))
    if question.kind not in ("windows", "aftermath"):
        found.update(_of_trace(ruling))
    if ruling.state.in_damage_step:
        found.add("damage_step")
    if question.kind == "options":
        found -= {"monsters_changed", "no_replay"}  # the replay is given, so spotting it is not asked for
    if any(_matters(question, ruling, other) for other in differences(ruling.scenario)):
        found.add("rule_sets")
    return tuple(concept for concept in CONCEPTS if concept in found)


def clause_of(ruling: Ruling) -> Clause:
    """The clause that accounts for the verdict."""
    return _deciding(ruling)[1]


def _deciding(ruling: Ruling) -> tuple[str, Clause]:
    if ruling.verdict.outcome == "cancelled":
        return "cancelling", "cancelling"
    if ruling.verdict.cause:
        return _OF_REASON[ruling.verdict.cause]
    for frame in reversed(ruling.frames):
        if frame.kind == "choice":
            return ("options", "options") if frame is ruling.frames[-1] else ("no_replay", "no-replay")
        for reason in frame.reasons:
            if reason.code in _OF_REASON:
                return _OF_REASON[reason.code]
    return "no_replay", "no-replay"


def _of_kind(question: Question, ruling: Ruling) -> Iterator[str]:
    if question.kind in _OF_KIND:
        yield _OF_KIND[question.kind]
    elif question.goal:
        # Moves that miss the goal may be about something else; what was asked for still counts.
        yield from _of_goal(question.goal, ruling.state.in_damage_step)
    if ruling.verdict.outcome == "cancelled" or (_asks_for_options(question) and _cancel_is_special(ruling)):
        yield "cancelling"


def _asks_for_options(question: Question) -> bool:
    return question.kind == "options" or bool(question.goal and question.goal.options)


def _cancel_is_special(ruling: Ruling) -> bool:
    """Whether cancelling is forced, or may be forbidden."""
    attacker = ruling.state.attacker
    if attacker is None or ruling.verdict.cause == "attacker_lost":
        return False
    return ruling.verdict.options == ("cancel",) or "must_attack" in attacker.traits


def _of_goal(goal: Goal, in_damage_step: bool) -> Iterator[str]:
    if goal.cause:
        yield _OF_REASON[goal.cause][0]
    if goal.options is not None:
        yield "options"
    if goal.outcome == "continues" and not in_damage_step:
        yield "no_replay"


def _of_trace(ruling: Ruling) -> Iterator[str]:
    """What decided, and what had to be seen through: a near miss is about a concept as much as a hit."""
    yield _deciding(ruling)[0]
    attacker = ruling.frames[0].state.attacker
    reasons = [reason for frame in ruling.frames for reason in frame.reasons]
    codes = {reason.code for reason in reasons}
    if codes & {"monsters_changed", "own_side"}:
        yield "monsters_changed"
    if codes & {"stats_only", "position_only", "own_side", "zone_only", "already_targeted"}:
        yield "no_replay"
    if any(_could_have_hit_attacker(reason) for reason in reasons):
        yield "attacker_lost"
    if attacker and "direct" in attacker.traits:
        yield "direct_attacks"
    stacked = any(isinstance(step, Chain) and len(step.links) > 1 for step in ruling.scenario.timeline)
    if stacked or "replay_put_off" in codes:
        yield "chains"


def _could_have_hit_attacker(reason: Reason) -> bool:
    """Whether a monster of the turn player's was removed, turned or held."""
    effect = reason.effect
    held = isinstance(effect, Grant) and effect.trait == "cannot_attack"
    return reason.side == "attacker" and (held or isinstance(effect, Leave | Turn))


def _matters(question: Question, ruling: Ruling, other: Difference) -> bool:
    """Whether the other rule set differs in the part of the verdict that the question asks about."""
    own, theirs = ruling.verdict, other.verdict
    if other.refused_step is not None:
        return True
    if question.goal:
        return bool(question.goal.unmet_keys(own)) != bool(question.goal.unmet_keys(theirs))
    if question.kind == "windows":
        return own.windows != theirs.windows
    if question.kind in ("predict", "timing"):
        return own.outcome != theirs.outcome
    return True
