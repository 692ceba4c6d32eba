"""The rule itself: follows one attack, event by event."""

from . import effects as fx
from .battle import battle_between
from .board import Board, Monster
from .declaration import checked_attacker
from .errors import IllegalStep
from .phase import Phase, UsedAttack
from .rulesets import RULE_SETS, Rules
from .scenario import Attack
from .verdict import ENDING_CAUSES, REPLAY_CAUSES, EndingCause, ReasonCode, ReplayCause, State, Verdict

_UNDECIDED = Verdict("continues")


class Referee:
    """A `State` that can change, for the length of one run. Methods return the reason code of an event.

    `due` is the cause of a replay that waits for its choice, and `ended` what stopped the attack.
    """

    def __init__(self, state: State) -> None:
        cause = state.verdict.cause
        self.board = state.board
        self.phase = state.phase
        self.duel_over = state.phase.winner is not None
        self.rules_name = state.rules
        self.rules = RULE_SETS[state.rules]
        self.due = cause if cause in REPLAY_CAUSES else None
        self.ended = cause if cause in ENDING_CAUSES else None
        # Nothing changes the verdict of a cancelled attack or of a battle.
        self.final = state.verdict if state.verdict.outcome in ("cancelled", "fought") else None
        self.in_damage_step = state.in_damage_step
        self.windows = state.windows
        # Ids are forgotten when the monster leaves, because one that returns is a new monster.
        self.attacker_id = state.attacker.id if state.attacker else None
        self.target = state.target
        self.aimed_at = state.aimed_at
        self.could_attack_directly = state.could_attack_directly
        self.went_direct = state.went_direct
        self.sent_direct = state.sent_direct
        self.fought = state.fought
        self.spared = state.spared

    @classmethod
    def declaring(cls, board: Board, phase: Phase, attack: Attack, rules: Rules) -> "Referee":
        attacker = checked_attacker(board, phase, attack)
        referee = cls(State(board, _UNDECIDED, attacker, None, (), False, False, rules, phase))
        referee._aim(attacker, attack.target, declares=True)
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
            self.rules_name,
            self.phase,
            self.aimed_at,
            self.went_direct,
            self.sent_direct,
            self.fought,
            self.spared,
        )

    def verdict(self) -> Verdict:
        if self.final:
            return self.final
        if self.ended:
            if self._replays_without_attacker:
                return Verdict("replay", self.ended, ("cancel",))
            return Verdict("stopped", self.ended)
        if self.due:
            options = self._options()
            defender_picks = options != ("cancel",) and self.board.defender_picks_target
            return Verdict("replay", self.due, options, chooser="defender" if defender_picks else None)
        return Verdict("continues", target=self.target, windows=self.windows)

    def next_attack(self, attack: Attack) -> "Referee":
        outcome = self.verdict().outcome
        if outcome in ("replay", "continues"):
            raise IllegalStep("choice_pending" if outcome == "replay" else "attack_under_way")
        return Referee.declaring(self.board, self.phase, attack, self.rules_name)

    def fight(self) -> None:
        outcome = self.verdict().outcome
        if outcome != "continues":
            raise IllegalStep("choice_pending" if outcome == "replay" else "no_battle")
        self._fight()

    def choose(self, option: str) -> None:
        options = self.verdict().options
        if options is None:
            raise IllegalStep("no_replay")
        if option not in options:
            raise IllegalStep("not_an_option", option=option, options=options)
        if option == "cancel" or not (attacker := self.attacker):
            self._cancel()
        else:
            self._aim(attacker, option, declares=self.rules.choice_is_declaration)

    def enter_damage_step(self) -> None:
        if self.in_damage_step:
            raise IllegalStep("damage_step_twice")
        outcome = self.verdict().outcome
        if outcome != "continues":
            raise IllegalStep("replay_pending" if outcome == "replay" else "attack_over")
        self.in_damage_step = True
        self.windows = ()

    def apply(self, effect: fx.Effect) -> ReasonCode:
        """Carry out one effect, with what it does to the attack at once."""
        before = self.board
        self.board = effect.apply(before)
        match effect:
            case fx.Summon():
                self.phase = self.phase._replace(summoned=self.phase.summoned | {effect.monster.id})
                return self._on_coming_or_going(defenders=effect.side == "defender")
            case fx.Leave() | fx.Control() | fx.Swap():
                return self._on_departure(effect, before)
            case fx.Redirect() | fx.ForceBattle():
                return self._on_redirect(effect)
            case fx.NegateAttack():
                return self._end("attack_negated")
            case fx.EndBattlePhase():
                self.phase = self.phase._replace(ended=True)
                return "damage_step" if self.in_damage_step else self._end("battle_phase_ended")
            case fx.ChangeLp():
                return self._on_lp_change(effect)
            case fx.NoBattleDamage(lasts="battle"):
                self.spared |= {effect.side}
                return "damage_only"
            case fx.NoBattleDamage():
                self.phase = self.phase._replace(spared=self.phase.spared | {effect.side})
                return "damage_only"
            case fx.Turn() if before.locate(effect.monster)[1].link_rating:
                return "cannot_turn"
            case fx.Turn() | fx.Revoke() if self._newly_turned(before):
                return self._end("attacker_turned")
        return "attack_over" if self.final or self.ended else self._why_no_replay(effect)

    def end_chain(self) -> ReasonCode | None:
        """Only once a chain has resolved is it checked whether the attacker may still attack its target."""
        if self.final or self.ended or self.in_damage_step or not (attacker := self.attacker):
            return None
        if "cannot_attack" in attacker.traits or not self.phase.has_attack(attacker):
            return self._end("attacker_lost")
        if self.due:
            return None
        may_attack_directly = self.phase.may_attack_directly(self.board, attacker)
        target = self.board.find(self.target)
        if target is None:
            stays_direct = "no_direct" not in attacker.traits if self.sent_direct else may_attack_directly
            return None if stays_direct else self._make_due("direct_attack_lost")
        if "unattackable" in target.traits:
            return self._make_due("target_unattackable")
        if may_attack_directly and not self.could_attack_directly:
            if not self.rules.gained_direct_attack_replays:
                return "direct_gain_ignored"
            return self._make_due("direct_attack_gained")
        return None

    @property
    def _replays_without_attacker(self) -> bool:
        return self.ended == "attacker_lost" and self.rules.lost_attacker_replays and not self.in_damage_step

    def _options(self) -> tuple[str, ...]:
        attacker = self.attacker
        assert attacker, "without an attacker the attack has ended"
        declares_anew = self.rules.choice_is_declaration
        if declares_anew and ("cannot_declare" in attacker.traits or not self.phase.can_pay_for(attacker)):
            return ("cancel",)
        options = self.phase.targets_for(self.board, attacker)
        if not (options and "must_attack" in attacker.traits and self.rules.must_attack_forbids_cancel):
            options.append("cancel")
        return tuple(sorted(options))

    def _aim(self, attacker: Monster, target: str, *, declares: bool) -> None:
        """Set the target. A declaration also opens its window and pays the attack's cost."""
        direct = target == "direct"
        self.target, self.aimed_at = target, None if direct else target
        self.went_direct = direct or (self.went_direct and not declares)
        self.due, self.sent_direct = None, False
        self.could_attack_directly = self.phase.may_attack_directly(self.board, attacker)
        self.windows = ("attack_declared",) if declares else ()
        if not direct:
            self.windows += ("targeted",)
        if declares and attacker.attack_cost:
            self.phase = self.phase._replace(lp=self.phase.lp.changed("attacker", -attacker.attack_cost))

    def _use_attack(self) -> None:
        assert self.attacker_id, "an attack is used before its attacker is forgotten"
        used = UsedAttack(self.attacker_id, self.aimed_at, self.went_direct)
        self.phase = self.phase._replace(used=(*self.phase.used, used))

    def _cancel(self) -> None:
        attacker, free = self.attacker, self.rules.cancelling_is_free
        again = turns = False
        if attacker and not self.ended:
            if not free:
                self._use_attack()
            again = free or self.phase.has_attack(attacker)
            turns = self.phase.turn_obstacle(attacker) is None
        self.final = Verdict("cancelled", can_attack_again=again, can_change_position=turns)
        self.windows = ()

    def _fight(self) -> None:
        attacker, target = self.attacker, self.board.find(self.target)
        assert attacker, "without an attacker the attack has ended"
        result = battle_between(attacker, target, self.spared | self.phase.spared, self.rules)
        if result is None:
            lacking = target if target and attacker.atk is not None else attacker
            number = "ATK" if lacking is attacker or lacking.position == "attack" else "DEF"
            raise IllegalStep("number_missing", monster=lacking.id, number=number)
        self._use_attack()
        destroyed = tuple(sorted(monster.id for monster in result.destroyed))
        self.final, self.fought = Verdict("fought", target=self.target, destroyed=destroyed), result
        self.windows, self.in_damage_step = (), False
        if target and target.position == "set":
            self.board = fx.Turn(target.id, "defense").apply(self.board)
        for monster_id in destroyed:
            self.apply(fx.Leave(monster_id))
        if result.damage_to:
            self._on_lp_change(fx.ChangeLp(result.damage_to, -result.damage))

    def _make_due(self, cause: ReplayCause) -> ReasonCode:
        self.due = self.due or cause
        return cause

    def _end(self, cause: EndingCause) -> ReasonCode:
        # Where a lost attacker counts as a replay, any other end of the attack takes its place.
        overrules = self._replays_without_attacker and cause != "attacker_lost"
        if self.final or (self.ended and not overrules):
            return "attack_over"
        if not self.ended:
            self._use_attack()
        self.ended = cause
        return cause

    def _newly_turned(self, before: Board) -> bool:
        was, now = before.find(self.attacker_id), self.attacker
        return was is not None and now is not None and now.turned and not was.turned

    def _on_departure(self, effect: fx.Leave | fx.Control | fx.Swap, before: Board) -> ReasonCode:
        moved = fx.named_by(effect)
        takes_target = self.target in moved
        if takes_target:
            self.target = None
        if self.attacker_id in moved:
            code = self._end("attacker_lost")
        elif takes_target and self.in_damage_step:
            code = self._end("target_lost")
        else:
            stays_on_own_side = (
                isinstance(effect, fx.Leave) and before.locate(effect.monster)[0] == "attacker"
            )
            code = self._on_coming_or_going(defenders=not stays_on_own_side)
        if isinstance(effect, fx.Leave):
            self._forget(effect.monster)
        return code

    def _forget(self, monster_id: str) -> None:
        self.phase = self.phase.forgetting(monster_id)
        if monster_id == self.attacker_id:
            self.attacker_id = None
        if monster_id == self.aimed_at:
            self.aimed_at = None

    def _on_coming_or_going(self, *, defenders: bool) -> ReasonCode:
        if self.final or self.ended:
            return "attack_over"
        if self.in_damage_step:
            return "damage_step"
        return self._make_due("monsters_changed") if defenders else "own_side"

    def _on_lp_change(self, effect: fx.ChangeLp) -> ReasonCode:
        self.phase = self.phase._replace(lp=self.phase.lp.changed(effect.side, effect.change))
        if not self.phase.winner:
            return "lp_only"
        self._end("duel_over")
        self.duel_over, self.windows = True, ()
        return "duel_over"

    def _on_redirect(self, effect: fx.Redirect | fx.ForceBattle) -> ReasonCode:
        attacker, target, was_due = self.attacker, self.board.find(effect.monster), self.due
        if self.final or self.ended or attacker is None:
            return "attack_over"
        if self.in_damage_step:
            return "damage_step"
        if isinstance(effect, fx.ForceBattle):
            self._aim(attacker, effect.monster, declares=False)
            self._fight()
            return "forced_battle"
        if target is None:
            possible = "no_direct" not in attacker.traits
        else:
            possible = target.can_be_target and not self.phase.has_swept(attacker, target.id)
        if not possible:
            return "redirect_failed"
        self._aim(attacker, effect.monster, declares=False)
        self.sent_direct = target is None
        return "replay_dropped" if was_due else "sent_direct" if self.sent_direct else "redirected"

    def _why_no_replay(self, effect: fx.Effect) -> ReasonCode:
        if isinstance(effect, fx.Stats):
            return "stats_only"
        if isinstance(effect, fx.Turn):
            return "position_only"
        if isinstance(effect, fx.Move):
            return "zone_only"
        if self.in_damage_step:
            return "damage_step"
        if isinstance(effect, fx.Grant) and (effect.trait, effect.monster) == ("untargetable", self.target):
            return "already_targeted"
        return "trait_only"
