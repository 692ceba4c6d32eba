"""Runs a scenario's steps in the order the game takes them, and records the trace."""

from .board import Board
from .effects import Effect, Summon, named_by
from .errors import IllegalStep
from .phase import Phase
from .referee import Referee
from .scenario import Attack, Chain, Choose, DamageStep, Fight, Link, Scenario, Step
from .verdict import Frame, FrameKind, Reason, ReasonCode, Ruling, State, Verdict


def judge(scenario: Scenario) -> Verdict:
    """The verdict once the timeline has run. Raises `IllegalStep`."""
    return _Run(scenario, frames=None).referee.verdict()


def final_state(scenario: Scenario) -> State:
    """Like `judge`, with the board and the phase that the verdict belongs to."""
    return _Run(scenario, frames=None).referee.state()


def after_effect(state: State, effect: Effect) -> State:
    """The state once one effect has happened, in the middle of a chain. Raises `IllegalStep`."""
    if state.phase.winner:
        raise IllegalStep("duel_is_over")
    referee = Referee(state)
    referee.apply(effect)
    return referee.state()


def play(scenario: Scenario, earlier: Ruling | None = None) -> Ruling:
    """Like `judge`, with the board and the reasons after every cost, link and choice.

    If the scenario only adds steps to that of the `earlier` ruling, only those are run.
    """
    known = earlier and scenario.until(len(earlier.scenario.timeline)) == earlier.scenario
    frames = list(earlier.frames) if earlier and known else []
    _Run(scenario, frames)
    return Ruling(scenario, tuple(frames), _decided_at(frames))


class _Run:
    """One pass over a timeline, from the last of the `frames` on. With None it keeps no trace."""

    def __init__(self, scenario: Scenario, frames: list[Frame] | None) -> None:
        self.frames = frames
        self.reasons: list[Reason] = []
        self.step: int | None = None
        done = 0
        if frames:
            self.referee = Referee(frames[-1].state)
            done = 0 if frames[-1].step is None else frames[-1].step + 1
        else:
            board = scenario.board.placed()
            try:
                self.referee = Referee.declaring(board, Phase(scenario.lp), scenario.attack, scenario.rules)
            except IllegalStep as error:
                error.inside("attack")
                raise
            self._record("declaration")
        for index, step in enumerate(scenario.timeline[done:], done):
            self.step = index
            try:
                self._take(step)
            except IllegalStep as error:
                error.inside("timeline", index, _STEP_KEYS[type(step)])
                raise

    def _take(self, step: Step) -> None:
        if self.referee.duel_over:
            raise IllegalStep("duel_is_over")
        if isinstance(step, Chain):
            self._chain(step.links)
        elif isinstance(step, Choose):
            self.referee.choose(step.option)
            self._record("choice")
        elif isinstance(step, Attack):
            self.referee = self.referee.next_attack(step)
            self._record("declaration")
        elif isinstance(step, Fight):
            self.referee.fight()
            self.reasons.append(Reason("fought"))
            self._record("battle")
        else:
            self.referee.enter_damage_step()
            self._record("damage_step")

    def _chain(self, links: tuple[Link, ...]) -> None:
        referee = self.referee
        if not links:
            raise IllegalStep("empty_chain")
        for index, link in enumerate(links):
            if link.when and link.when not in referee.windows:
                raise IllegalStep("window_closed", (index, "when"), window=link.when, card=link.card)
        referee.windows = ()  # every link is on the chain by now
        for index, link in enumerate(links):
            if link.cost and not referee.duel_over:
                self._apply(link.cost, index, "cost")
                self._record("cost", index)
        for index in reversed(range(len(links))):
            if referee.duel_over:
                break
            link = links[index]
            if link.negated or not link.effects:
                nothing = Reason("link_negated" if link.negated else "no_effect", card=link.card)
                self.reasons.append(nothing._replace(described=True) if link.described else nothing)
            else:
                self._apply(link.effects, index, "effects")
            self._record("link", index)
        noticed = referee.end_chain()
        if self.frames is not None:
            self._explain_chain_end(self.frames, noticed)
            self._record("resolved", changed=noticed is not None)

    def _apply(self, effects: tuple[Effect, ...], link: int, key: str) -> None:
        for index, effect in enumerate(effects):
            before = self.referee.board
            try:
                code = self.referee.apply(effect)
            except IllegalStep as error:
                error.inside(link, key, index)
                raise
            if self.frames is not None:
                self.reasons.append(_reason(code, effect, before))
            if self.referee.duel_over:
                return

    def _explain_chain_end(self, frames: list[Frame], noticed: ReasonCode | None) -> None:
        referee = self.referee
        if noticed == "target_unattackable":
            assert referee.target
            self.reasons.append(Reason(noticed, (referee.board.locate(referee.target)[1],), side="defender"))
        elif noticed:
            assert referee.attacker
            self.reasons.append(Reason(noticed, (referee.attacker,), side="attacker"))
        # A replay waited if it was due in every frame back to the one before this chain.
        for frame in reversed(frames):
            if frame.state.verdict.outcome != "replay":
                return
            if frame.step != self.step:
                break
            if any(reason.code == "replay_dropped" for reason in frame.reasons):
                return
        if noticed is None or referee.verdict().outcome == "replay":
            self.reasons.append(Reason("replay_put_off"))

    def _record(self, kind: FrameKind, link: int | None = None, *, changed: bool = True) -> None:
        if self.frames is not None:
            state = self.referee.state() if changed else self.frames[-1].state
            self.frames.append(Frame(kind, self.step, link, state, tuple(self.reasons)))
            self.reasons.clear()


_STEP_KEYS: dict[type, str] = {
    Chain: "chain",
    Choose: "choose",
    DamageStep: "damage_step",
    Fight: "battle",
    Attack: "attack",
}


def _reason(code: ReasonCode, effect: Effect, before: Board) -> Reason:
    if isinstance(effect, Summon):
        return Reason(code, (effect.monster,), effect, effect.side)
    located = [before.locate(monster_id) for monster_id in named_by(effect)]
    return Reason(code, tuple(monster for _, monster in located), effect, located[0][0] if located else None)


def _decided_at(frames: list[Frame]) -> int | None:
    """The first frame with the verdict's cause since the target was last set."""
    cause = frames[-1].state.verdict.cause
    found = None
    for index, frame in enumerate(frames):
        if frame.kind in ("choice", "declaration"):
            found = None
        for reason in frame.reasons:
            if reason.code == "replay_dropped":
                found = None
            elif reason.code == cause and found is None:
                found = index
    return found
