"""The course's topics, and which of them a question is about. The ids are stored with answers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal, NamedTuple

from webapp.engine import Grant, Leave, Reason, Ruling, Turn, Verdict, differences
from webapp.i18n import Text, msg

from .model import Goal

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
    "further-attacks",
    "rule-sets",
]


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
            Concept("battle_phase", msg("The rest of the Battle Phase"), "further-attacks"),
        )
    }
)


_OF_LESSON: Mapping[str, tuple[str, ...]] = {
    "what-is-a-replay": ("monsters_changed", "no_replay"),
    "first-steps": ("monsters_changed",),
    "false-alarms": ("no_replay",),
    "your-options": ("options", "cancelling"),
    "which-cards-answer": ("windows",),
    "chains": ("chains",),
    "attacker-and-direct-attacks": ("attacker_lost", "direct_attacks"),
    "damage-step": ("damage_step",),
    "three-rule-sets": ("rule_sets",),
    "battle-phase": ("battle_phase",),
}
# Nearly every question has a monster come or go, while only one about the Damage Step enters it.
_MOST_TELLING_FIRST = (
    "damage_step",
    "battle_phase",
    "windows",
    "cancelling",
    "options",
    "chains",
    "attacker_lost",
    "direct_attacks",
    "no_replay",
    "monsters_changed",
    "rule_sets",
)


class Focus(NamedTuple):
    """What a question asks about, whatever happens in it."""

    concepts: tuple[str, ...] = ()
    asks_options: bool = False
    reads_trace: bool = True  # the learner has to see through what happened
    given: tuple[str, ...] = ()  # concepts of the trace that the question gives away
    asked: Callable[[Verdict], object] = lambda verdict: verdict  # the part that decides the answer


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
    "sent_direct": ("direct_attacks", "redirect"),
    "forced_battle": ("battle_phase", "redirect"),
    "fought": ("battle_phase", "battle"),
    "duel_over": ("battle_phase", "attack-ends"),
    "link_negated": ("no_replay", "chains"),
}


def topics_in(concepts: Sequence[str], source: str) -> tuple[str, ...]:
    """Of the concepts that a question involves, those that it is about, and so counts towards.

    `source` is the id of its set, or the name of a practice question, which begins with its topic.
    """
    dealt_as, is_practice, _ = source.partition(":")
    if is_practice:  # or a puzzle, which is about no one topic
        return (dealt_as,) if dealt_as in CONCEPTS else ()
    if named := tuple(concept for concept in _OF_LESSON.get(source, ()) if concept in concepts):
        return named
    return tuple(concept for concept in _MOST_TELLING_FIRST if concept in concepts)[:1]


def concepts_of(focus: Focus, ruling: Ruling) -> tuple[str, ...]:
    """The concepts involved, in teaching order. The ruling includes the moves of a solution."""
    found = {*focus.concepts, *(_of_trace(ruling) if focus.reads_trace else ())} - set(focus.given)
    if ruling.verdict.outcome == "cancelled" or (focus.asks_options and _cancel_is_special(ruling)):
        found.add("cancelling")
    if ruling.state.in_damage_step:
        found.add("damage_step")
    if _goes_beyond_one_attack(ruling):
        found.add("battle_phase")
    for other in differences(ruling.scenario):
        if other.refused_step is not None or focus.asked(other.verdict) != focus.asked(ruling.verdict):
            found.add("rule_sets")
    return tuple(concept for concept in CONCEPTS if concept in found)


def focus_of(goal: Goal, in_damage_step: bool) -> Focus:
    """What a goal asks for, however it is reached."""
    concepts = [_OF_REASON[goal.cause][0]] if goal.cause else []
    if goal.options is not None:
        concepts.append("options")
    if goal.outcome == "continues" and not in_damage_step:
        concepts.append("no_replay")
    return Focus(tuple(concepts), bool(goal.options), asked=lambda verdict: not goal.unmet_keys(verdict))


def clause_of(ruling: Ruling) -> Clause:
    """The clause that accounts for the verdict."""
    return _deciding(ruling)[1]


def _deciding(ruling: Ruling) -> tuple[str, Clause]:
    if ruling.verdict.outcome == "cancelled":
        return "cancelling", "cancelling"
    if ruling.verdict.outcome == "fought":
        by_step = any(frame.kind == "battle" for frame in ruling.latest_attack)
        return _OF_REASON["fought" if by_step else "forced_battle"]
    if ruling.verdict.cause:
        return _OF_REASON[ruling.verdict.cause]
    for frame in reversed(ruling.latest_attack):
        if frame.kind == "choice":
            return ("options", "options") if frame is ruling.frames[-1] else ("no_replay", "no-replay")
        for reason in frame.reasons:
            if reason.code in _OF_REASON:
                return _OF_REASON[reason.code]
    return "no_replay", "no-replay"


def _goes_beyond_one_attack(ruling: Ruling) -> bool:
    declared = ruling.latest_attack[0]
    attacker = declared.state.attacker
    special = attacker and (attacker.attack_cost or attacker.traits & {"attacks_twice", "attacks_all"})
    return bool(declared.step is not None or special or ruling.verdict.chooser or ruling.state.fought)


def _cancel_is_special(ruling: Ruling) -> bool:
    """Whether cancelling is forced, or may be forbidden."""
    attacker = ruling.state.attacker
    if attacker is None or ruling.verdict.cause == "attacker_lost":
        return False
    return ruling.verdict.options == ("cancel",) or "must_attack" in attacker.traits


def _of_trace(ruling: Ruling) -> Iterator[str]:
    """The concepts of what decided the verdict, and of what nearly did."""
    yield _deciding(ruling)[0]
    frames = ruling.latest_attack
    attacker = frames[0].state.attacker
    reasons = [reason for frame in frames for reason in frame.reasons]
    codes = {reason.code for reason in reasons}
    if codes & {"monsters_changed", "own_side"}:
        yield "monsters_changed"
    if codes & {"stats_only", "position_only", "own_side", "zone_only", "already_targeted"}:
        yield "no_replay"
    if any(_could_have_hit_attacker(reason) for reason in reasons):
        yield "attacker_lost"
    if attacker and "direct" in attacker.traits:
        yield "direct_attacks"
    if any(frame.link for frame in frames) or "replay_put_off" in codes:
        yield "chains"


def _could_have_hit_attacker(reason: Reason) -> bool:
    """Whether a monster of the turn player's was removed, turned or held."""
    effect = reason.effect
    held = isinstance(effect, Grant) and effect.trait == "cannot_attack"
    return reason.side == "attacker" and (held or isinstance(effect, Leave | Turn))
