"""What the engine answers: the verdict, and the trace of how it came about."""

from typing import Literal, NamedTuple, get_args

from .board import Board, Monster, Side
from .effects import Effect
from .phase import LifePoints, Phase
from .rulesets import Rules
from .scenario import Chain, Link, Scenario, Window

Outcome = Literal["replay", "continues", "stopped", "cancelled", "fought"]
ReplayCause = Literal["monsters_changed", "direct_attack_lost", "target_unattackable", "direct_attack_gained"]
EndingCause = Literal[
    "attacker_lost", "attacker_turned", "attack_negated", "battle_phase_ended", "target_lost", "duel_over"
]
Cause = Literal[ReplayCause, EndingCause]
NonCause = Literal[
    "stats_only",
    "position_only",
    "own_side",
    "zone_only",
    "already_targeted",  # the target became untargetable
    "trait_only",  # a trait matters only once the chain has resolved, if at all
    "direct_gain_ignored",  # the rule set gives no replay for a gained direct attack
    "damage_step",
    "attack_over",
    "link_negated",
    "no_effect",
    "redirected",
    "redirect_failed",
    "replay_dropped",
    "replay_put_off",  # a replay was due when this chain began, and waited for it
    "sent_direct",  # a redirect made the attack direct
    "forced_battle",
    "fought",
    "lp_only",
    "damage_only",  # a player is spared battle damage
    "cannot_turn",  # a Link Monster has no other position
]
ReasonCode = Literal[Cause, NonCause]

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
REPLAY_CAUSES: tuple[ReplayCause, ...] = get_args(ReplayCause)
ENDING_CAUSES: tuple[EndingCause, ...] = get_args(EndingCause)
CAUSES: tuple[Cause, ...] = get_args(Cause)
REASON_CODES: tuple[ReasonCode, ...] = get_args(ReasonCode)


class Verdict(NamedTuple):
    """The state of the attack. Keys that do not belong to the outcome are None."""

    outcome: Outcome
    cause: Cause | None = None
    options: tuple[str, ...] | None = None
    target: str | None = None
    windows: tuple[Window, ...] | None = None
    can_attack_again: bool | None = None
    can_change_position: bool | None = None
    chooser: Side | None = None  # only if it is not the turn player
    destroyed: tuple[str, ...] | None = None

    def to_data(self) -> dict[str, object]:
        return {
            key: list(value) if type(value) is tuple else value
            for key, value in zip(self._fields, self, strict=True)
            if value is not None
        }


class Reason(NamedTuple):
    """What one event did to the attack, or why it did nothing."""

    code: ReasonCode
    monsters: tuple[Monster, ...] = ()  # as they were before the event
    effect: Effect | None = None  # None for what is noticed when a chain has resolved
    side: Side | None = None  # where the first monster was, or was summoned to
    card: str | None = None  # the card of a link that did nothing
    described: bool = False  # that card is as a player described it


class Battle(NamedTuple):
    attacker: Monster
    target: Monster | None  # None for a direct attack
    destroyed: tuple[Monster, ...] = ()
    damage: int = 0
    damage_to: Side | None = None


class State(NamedTuple):
    """The duel at one moment. Inside a chain, `verdict` is how things stand so far."""

    board: Board
    verdict: Verdict
    attacker: Monster | None  # None once it has left the field
    target: str | None  # None once it has left the defender's side
    windows: tuple[Window, ...]
    in_damage_step: bool
    could_attack_directly: bool  # when the target was set
    rules: Rules = "wiki"
    phase: Phase = Phase()
    aimed_at: str | None = None  # the latest monster to be the target, on either side, until it leaves
    went_direct: bool = False  # at any time since the declaration
    sent_direct: bool = False  # by a redirect, since the target was last set
    fought: Battle | None = None
    spared: frozenset[Side] = frozenset()  # players who take no damage from this attack's battle

    @property
    def lp(self) -> LifePoints:
        return self.phase.lp

    @property
    def between_attacks(self) -> bool:
        return self.verdict.outcome in ("stopped", "cancelled", "fought")


FrameKind = Literal["declaration", "cost", "link", "resolved", "choice", "damage_step", "battle"]


class Frame(NamedTuple):
    """One moment of the trace. A chain gives a frame per cost, one per link, and `resolved`."""

    kind: FrameKind
    step: int | None  # index into the timeline; None for the first declaration
    link: int | None  # index into the chain: 0 is Chain Link 1
    state: State
    reasons: tuple[Reason, ...]


class Ruling(NamedTuple):
    """A scenario played through."""

    scenario: Scenario
    frames: tuple[Frame, ...]
    decided_at: int | None  # index of the frame that gave the verdict its cause

    @property
    def state(self) -> State:
        return self.frames[-1].state

    @property
    def verdict(self) -> Verdict:
        return self.state.verdict

    @property
    def latest_attack(self) -> tuple[Frame, ...]:
        """The frames from the latest declaration on."""
        start = max(index for index, frame in enumerate(self.frames) if frame.kind == "declaration")
        return self.frames[start:]

    @property
    def latest_links(self) -> list[Link]:
        """Those of the latest attack."""
        steps = self.scenario.timeline[self.latest_attack[0].step or 0 :]
        return [link for step in steps if isinstance(step, Chain) for link in step.links]

    @property
    def battling(self) -> list[Monster]:
        """The attacker and the target in each frame of the latest attack."""
        states = (frame.state for frame in self.latest_attack)
        return [each for state in states for each in (state.attacker, state.board.find(state.target)) if each]

    @property
    def decisive_reason(self) -> Reason | None:
        """The event behind the verdict's cause."""
        if self.decided_at is None:
            return None
        found = None
        for reason in self.frames[self.decided_at].reasons:
            if reason.code == "replay_dropped":
                found = None
            elif reason.code == self.verdict.cause:
                found = found or reason
        return found
