"""The rule itself: follows one attack, event by event."""

from .board import Board, Monster
from .effects import (
    Control,
    Effect,
    EndBattlePhase,
    Grant,
    Leave,
    Move,
    NegateAttack,
    Redirect,
    Stats,
    Summon,
    Swap,
    Turn,
    named_by,
)
from .errors import IllegalStep
from .rulesets import RuleSet
from .scenario import Attack
from .verdict import ENDING_CAUSES, REPLAY_CAUSES, EndingCause, ReasonCode, ReplayCause, State, Verdict

_UNDECIDED = Verdict("continues")


class Referee:
    """Private working state of one run. Methods return the reason code for what they noticed."""

    def __init__(self, state: State, rules: RuleSet) -> None:
        cause = state.verdict.cause
        self.board = state.board
        self.rules = rules
        self.due = cause if cause in REPLAY_CAUSES else None
        self.ended = cause if cause in ENDING_CAUSES else None
        self.cancelled = state.verdict.outcome == "cancelled"
        self.in_damage_step = state.in_damage_step
        self.windows = state.windows
        # Ids are forgotten when the monster leaves, because one that returns is a new monster.
        self.attacker_id = state.attacker.id if state.attacker else None
        self.target = state.target
        self.could_attack_directly = state.could_attack_directly

    @classmethod
    def declaring(cls, board: Board, attack: Attack, rules: RuleSet) -> "Referee":
        _check_declaration(board, attack)
        referee = cls(State(board, _UNDECIDED, board.find(attack.by), None, (), False, False), rules)
        referee._aim(attack.target, declares=True)
        return referee

    @property
    def attacker(self) -> Monster | None:
        return self.board.find(self.attacker_id)

    def state(self) -> State:
        return State(
            self.board,
            self.verdict(),
            self.attacker,
            self.target,
            self.windows,
            self.in_damage_step,
            self.could_attack_directly,
        )

    def verdict(self) -> Verdict:
        if self.cancelled:
            free = self.rules.cancelling_is_free
            return Verdict("cancelled", can_attack_again=free, can_change_position=free)
        if self._replays_without_attacker:
            return Verdict("replay", self.ended, ("cancel",))
        if self.ended:
            return Verdict("stopped", self.ended)
        if self.due:
            return Verdict("replay", self.due, self._options())
        return Verdict("continues", target=self.target, windows=self.windows)

    def choose(self, option: str) -> None:
        options = self.verdict().options
        if options is None:
            raise IllegalStep("no_replay")
        if option not in options:
            raise IllegalStep("not_an_option", option=option, options=options)
        if option == "cancel":
            self.cancelled = True
            self.windows = ()
        else:
            self._aim(option, declares=self.rules.choice_is_declaration)

    def enter_damage_step(self) -> None:
        if self.in_damage_step:
            raise IllegalStep("damage_step_twice")
        outcome = self.verdict().outcome
        if outcome != "continues":
            raise IllegalStep("replay_pending" if outcome == "replay" else "attack_over")
        self.in_damage_step = True
        self.windows = ()

    def begin_chain(self) -> None:
        """Every link is on the chain by now, so the windows have served their purpose."""
        self.windows = ()

    def apply(self, effect: Effect) -> ReasonCode:
        """Carry out one effect and notice what counts at once."""
        before = self.board
        self.board = effect.apply(before)
        if isinstance(effect, Leave | Control | Swap):
            return self._on_departure(effect, before)
        if isinstance(effect, NegateAttack):
            return self._end("attack_negated")
        if isinstance(effect, EndBattlePhase):
            return "damage_step" if self.in_damage_step else self._end("battle_phase_ended")
        if isinstance(effect, Summon):
            return self._on_traffic(defenders=effect.side == "defender")
        if isinstance(effect, Redirect):
            return self._on_redirect(effect.monster)
        if effect.monster == self.attacker_id and self._newly_turned(before):
            return self._end("attacker_turned")
        return "attack_over" if self._over else self._harmless(effect)

    def end_chain(self) -> ReasonCode | None:
        """Notice what counts only when a chain has resolved."""
        attacker = self.attacker
        if self._over or self.in_damage_step or attacker is None:
            return None
        if "cannot_attack" in attacker.traits:
            return self._end("attacker_lost")
        if self.due:
            return None
        may_attack_directly = self.board.may_attack_directly(attacker)
        target = self.board.find(self.target)
        if target is None:
            return None if may_attack_directly else self._make_due("direct_attack_lost")
        if "unattackable" in target.traits:
            return self._make_due("target_unattackable")
        if may_attack_directly and not self.could_attack_directly:
            if not self.rules.gained_direct_attack_replays:
                return "direct_gain_ignored"
            return self._make_due("direct_attack_gained")
        return None

    @property
    def _over(self) -> bool:
        return self.cancelled or self.ended is not None

    @property
    def _replays_without_attacker(self) -> bool:
        return self.ended == "attacker_lost" and self.rules.lost_attacker_replays and not self.in_damage_step

    def _options(self) -> tuple[str, ...]:
        attacker = self.attacker
        assert attacker, "without an attacker the attack has ended"
        options = self.board.targets_for(attacker)
        if not (options and "must_attack" in attacker.traits and self.rules.must_attack_forbids_cancel):
            options.append("cancel")
        return tuple(sorted(options))

    def _aim(self, target: str, *, declares: bool) -> None:
        attacker = self.attacker
        assert attacker, "without an attacker the attack has ended"
        self.target = target
        self.due = None
        self.could_attack_directly = self.board.may_attack_directly(attacker)
        self.windows = ("attack_declared",) if declares else ()
        if target != "direct":
            self.windows += ("targeted",)

    def _make_due(self, cause: ReplayCause) -> ReasonCode:
        self.due = self.due or cause
        return cause

    def _end(self, cause: EndingCause) -> ReasonCode:
        overrules = self._replays_without_attacker and cause != "attacker_lost"
        if self.cancelled or (self.ended and not overrules):
            return "attack_over"
        self.ended = cause
        return cause

    def _newly_turned(self, before: Board) -> bool:
        was, now = before.find(self.attacker_id), self.attacker
        return was is not None and now is not None and now.turned and not was.turned

    def _on_departure(self, effect: Leave | Control | Swap, before: Board) -> ReasonCode:
        moved = named_by(effect)
        takes_attacker, takes_target = self.attacker_id in moved, self.target in moved
        if takes_target:
            self.target = None
        if takes_attacker:
            if isinstance(effect, Leave):
                self.attacker_id = None
            return self._end("attacker_lost")
        if takes_target and self.in_damage_step:
            return self._end("target_lost")
        stays_on_own_side = isinstance(effect, Leave) and before.locate(effect.monster)[0] == "attacker"
        return self._on_traffic(defenders=not stays_on_own_side)

    def _on_traffic(self, *, defenders: bool) -> ReasonCode:
        if self._over:
            return "attack_over"
        if self.in_damage_step:
            return "damage_step"
        return self._make_due("monsters_changed") if defenders else "own_side"

    def _on_redirect(self, monster_id: str) -> ReasonCode:
        if self._over:
            return "attack_over"
        if self.in_damage_step:
            return "damage_step"
        if not self.board.locate(monster_id)[1].can_be_target:
            return "redirect_failed"
        was_due = self.due
        self._aim(monster_id, declares=False)
        return "replay_dropped" if was_due else "redirected"

    def _harmless(self, effect: Effect) -> ReasonCode:
        if isinstance(effect, Stats):
            return "stats_only"
        if isinstance(effect, Turn):
            return "position_only"
        if isinstance(effect, Move):
            return "zone_only"
        if self.in_damage_step:
            return "damage_step"
        if isinstance(effect, Grant) and (effect.trait, effect.monster) == ("untargetable", self.target):
            return "already_targeted"
        return "trait_only"


def _check_declaration(board: Board, attack: Attack) -> None:
    attacker = next((monster for monster in board.attacker if monster.id == attack.by), None)
    if attacker is None:
        code = "attacker_wrong_side" if board.find(attack.by) else "not_on_field"
        raise IllegalStep(code, ("attack", "by"), monster=attack.by)
    if "cannot_attack" in attacker.traits:
        raise IllegalStep("attacker_cannot_attack", ("attack", "by"), monster=attack.by)
    if attacker.turned:
        raise IllegalStep("attacker_not_upright", ("attack", "by"), monster=attack.by)
    if attack.target in board.targets_for(attacker):
        return
    if attack.target == "direct":
        raise IllegalStep("no_direct_attack", ("attack", "target"), monster=attack.by)
    target = board.find(attack.target)
    if target is None:
        code = "not_on_field"
    else:
        code = "target_protected" if target in board.defender else "target_wrong_side"
    raise IllegalStep(code, ("attack", "target"), monster=attack.target)
