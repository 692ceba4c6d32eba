"""Traces a wrong answer to a misconception, by asking the engine what would follow if the belief were true.

Each belief rewrites the scenario as its holder sees it. It is confirmed if the answer is right there.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from webapp.engine import (
    EXTRA_ZONES,
    RULE_SETS,
    Chain,
    Choose,
    Control,
    DamageStep,
    Effect,
    Frame,
    Grant,
    IllegalStep,
    Leave,
    Link,
    Monster,
    Reason,
    Revoke,
    Ruling,
    Scenario,
    Stats,
    Summon,
    Turn,
    judge,
)

from .situation import BelievedKeys, KeyIn, since_target_was_chosen

# The beliefs about what causes a replay, as against what may be done in one.
ABOUT_THE_OUTCOME = (
    "net_count",
    "bystander",
    "own_side",
    "stats_or_position",
    "lost_attacker_chooses",
    "only_monsters",
    "damage_step_replay",
    "target_gone_ends",
)

# Where even their holder would get none, as in the Damage Step, these account for nothing.
_EXPECTING_A_REPLAY = ("own_side", "stats_or_position", "lost_attacker_chooses", "damage_step_replay")

# A monster that comes and goes makes a replay due and leaves the board as it was. It fits on a full side.
_VISITOR = Monster("visitor-of-the-diagnosis", zone=EXTRA_ZONES[-1])
_A_CAUSE = (Summon("defender", _VISITOR), Leave(_VISITOR.id))
_NOTHING = Chain((Link("defender"),))


class _Event(NamedTuple):
    """One effect that has happened."""

    frame: Frame
    place: int  # among the effects of its cost or link
    reason: Reason


def as_believed(ruling: Ruling, beliefs: Iterable[str]) -> Iterator[tuple[str, Scenario]]:
    """Each of these beliefs that bears on the ruling, with a legal scenario that its holder takes it for."""
    for belief in beliefs:
        for scenario in _REWRITINGS[belief](ruling):
            with suppress(IllegalStep):
                if judge(scenario).outcome == "replay" or belief not in _EXPECTING_A_REPLAY:
                    yield belief, scenario


def keys_as_believed(ruling: Ruling, beliefs: Iterable[str], key_in: KeyIn) -> BelievedKeys:
    return ((belief, key) for belief, scenario in as_believed(ruling, beliefs) if (key := key_in(scenario)))


def the_only(confirmed: Iterable[str]) -> str | None:
    """The one belief that accounts for an answer. To pick among several would be a guess."""
    beliefs = set(confirmed)
    return beliefs.pop() if len(beliefs) == 1 else None


def _mirror_force_after_replay(ruling: Ruling) -> Iterator[Scenario]:
    if ruling.frames[-1].kind == "choice" and ruling.verdict.outcome == "continues":
        yield ruling.scenario.under("goat")


def _cancelling_is_free(ruling: Ruling) -> Iterator[Scenario]:
    choices = [frame.state for frame in ruling.frames if frame.kind == "choice"]
    went_on = [state.attacker for state in choices if state.verdict.outcome == "continues" and state.attacker]
    # For these, Goat also differs in what going on after a replay means.
    is_clean = not any(each.attack_cost or "attacks_all" in each.traits for each in went_on)
    if Choose("cancel") in ruling.scenario.timeline and is_clean:
        yield ruling.scenario.under("goat")


def _net_count(ruling: Ruling) -> Iterator[Scenario]:
    before = since_target_was_chosen(ruling)[0].state.board
    if len(before.defender) == len(ruling.state.board.defender):
        yield from _replacing(ruling, _events(ruling, "monsters_changed"), lambda _: ())


def _bystander(ruling: Ruling) -> Iterator[Scenario]:
    target = since_target_was_chosen(ruling)[0].state.target
    changes = _events(ruling, "monsters_changed")
    if all(_departed(each) not in (None, target) for each in changes):
        yield from _replacing(ruling, changes, lambda _: ())


def _own_side(ruling: Ruling) -> Iterator[Scenario]:
    yield from _replacing(ruling, _events(ruling, "own_side"), lambda effect: (effect, *_A_CAUSE))


def _stats_or_position(ruling: Ruling) -> Iterator[Scenario]:
    # Where the change also allowed a direct attack, three rule sets do give a replay.
    if not _events(ruling, "direct_gain_ignored"):
        changes = [
            each
            for each in _events(ruling, "stats_only", "position_only")
            if isinstance(effect := each.reason.effect, Stats | Turn)
            and effect.monster == each.frame.state.target
        ]
        yield from _replacing(ruling, changes, lambda effect: (effect, *_A_CAUSE))


def _lost_attacker_chooses(ruling: Ruling) -> Iterator[Scenario]:
    attacker = since_target_was_chosen(ruling)[0].state.attacker
    if attacker and ruling.verdict.cause == "attacker_lost":
        ban = Grant(attacker.id, "cannot_attack")
        losses = [each for each in _events(ruling, "attacker_lost") if each.reason.effect]
        losses += [each for each in _events(ruling, "trait_only") if each.reason.effect == ban]
        yield from _replacing(ruling, losses, lambda _: _A_CAUSE)


def _only_monsters(ruling: Ruling) -> Iterator[Scenario]:
    if ruling.verdict.cause in ("direct_attack_lost", "direct_attack_gained", "target_unattackable"):
        traits = [e for e in _events(ruling, "trait_only") if isinstance(e.reason.effect, Grant | Revoke)]
        yield from _replacing(ruling, traits, lambda _: ())


def _interrupts_chain(ruling: Ruling) -> Iterator[Scenario]:
    """The scenario cut short at each moment at which a replay was waiting."""
    for frame in since_target_was_chosen(ruling)[:-1]:
        if frame.step is not None and frame.state.verdict.outcome == "replay":
            scenario = ruling.scenario.until(frame.step + 1)
            if isinstance(chain := scenario.timeline[-1], Chain) and frame.link is not None:
                links = (_as_far_as(frame, number, link) for number, link in enumerate(chain.links))
                scenario = scenario.until(-1).then(Chain(tuple(links)))
            yield scenario


def _damage_step_replay(ruling: Ruling) -> Iterator[Scenario]:
    if any(map(_departed, _events(ruling, "damage_step", "target_lost"))) and ruling.state.in_damage_step:
        start = next(frame.step for frame in ruling.latest_attack if frame.kind == "damage_step")
        # An empty chain takes its place, so that the later steps keep their numbers.
        steps = (
            _NOTHING if number == start else step for number, step in enumerate(ruling.scenario.timeline)
        )
        if ruling.verdict.cause != "attacker_lost":
            yield ruling.scenario._replace(timeline=tuple(steps))


def _same_target_again(ruling: Ruling) -> Iterator[Scenario]:
    state, (*earlier, last) = ruling.state, ruling.frames
    if state.target is None or state.target == "direct":
        return
    chose_it_again = last.kind == "choice" and earlier[-1].state.target == state.target
    if state.verdict.outcome == "replay":
        yield ruling.scenario.then(Chain((Link("defender", (Grant(state.target, "untargetable"),)),)))
    elif chose_it_again and not RULE_SETS[state.rules].choice_is_declaration:
        yield ruling.scenario.then(_NOTHING)  # which closes the moment of targeting


def _target_gone_ends(ruling: Ruling) -> Iterator[Scenario]:
    """The target's departure moved into the Damage Step, where it does end the attack."""
    target, timeline = since_target_was_chosen(ruling)[0].state.target, ruling.scenario.timeline
    for each in _events(ruling, "monsters_changed"):
        if _departed(each) == target and (start := each.frame.step) is not None:
            later = (
                Chain(tuple(link._replace(when=None) for link in step.links))
                for step in timeline[start:]
                if isinstance(step, Chain)
            )
            yield ruling.scenario.until(start).then(DamageStep(), *later)


_REWRITINGS: Mapping[str, Callable[[Ruling], Iterator[Scenario]]] = {
    "mirror_force_after_replay": _mirror_force_after_replay,
    "cancelling_is_free": _cancelling_is_free,
    "net_count": _net_count,
    "bystander": _bystander,
    "own_side": _own_side,
    "stats_or_position": _stats_or_position,
    "lost_attacker_chooses": _lost_attacker_chooses,
    "only_monsters": _only_monsters,
    "interrupts_chain": _interrupts_chain,
    "damage_step_replay": _damage_step_replay,
    "same_target_again": _same_target_again,
    "target_gone_ends": _target_gone_ends,
}


def _events(ruling: Ruling, *codes: str) -> list[_Event]:
    """What has happened since the target was chosen, with one of these reason codes."""
    return [
        _Event(frame, place, reason)
        for frame in since_target_was_chosen(ruling)
        for place, reason in enumerate(frame.reasons)
        if reason.code in codes
    ]


def _departed(event: _Event) -> str | None:
    """The monster that left the defender's side in this event, if none came for it."""
    effect = event.reason.effect
    return effect.monster if event.reason.side == "defender" and isinstance(effect, Leave | Control) else None


def _replacing(
    ruling: Ruling, events: Sequence[_Event], instead: Callable[[Effect], tuple[Effect, ...]]
) -> Iterator[Scenario]:
    """The scenario with other effects in place of these events, if there are any."""
    if not events:
        return
    steps = list(ruling.scenario.timeline)
    for frame, place, _ in sorted(events, key=lambda event: -event.place):
        assert frame.step is not None and frame.link is not None, "effects belong to links"
        chain = steps[frame.step]
        assert isinstance(chain, Chain)
        link = chain.links[frame.link]
        old = link.cost if frame.kind == "cost" else link.effects
        new = (*old[:place], *instead(old[place]), *old[place + 1 :])
        link = link._replace(cost=new) if frame.kind == "cost" else link._replace(effects=new)
        steps[frame.step] = Chain((*chain.links[: frame.link], link, *chain.links[frame.link + 1 :]))
    yield ruling.scenario._replace(timeline=tuple(steps))


def _as_far_as(frame: Frame, number: int, link: Link) -> Link:
    """The link with this number, without what has not happened by that frame of its chain."""
    assert frame.link is not None
    if frame.kind == "cost":
        return link._replace(effects=(), cost=link.cost if number <= frame.link else ())
    return link if number >= frame.link else link._replace(effects=())
