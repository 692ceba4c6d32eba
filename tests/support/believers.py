"""Referees who hold one misconception each, to check what grading says of a wrong answer.

Grading rewrites the scenario and keeps the rule. These keep the scenario and rewrite the rule.
"""

from unittest.mock import patch

from webapp.cards import find_effect
from webapp.engine import Grant, Leave, Stats, Turn, named_by, overview, play
from webapp.engine.referee import Referee
from webapp.quiz import kinds


class NetCount(Referee):
    def __init__(self, state):
        super().__init__(state)
        self.count, self.first_target = len(state.board.defender), state.target

    def verdict(self):
        verdict = super().verdict()
        if verdict.cause == "monsters_changed" and len(self.board.defender) == self.count:
            return type(verdict)("continues", target=self.first_target, windows=())
        return verdict


class Bystander(Referee):
    def _on_departure(self, effect, before):
        if {self.target, self.attacker_id} & set(named_by(effect)):
            return super()._on_departure(effect, before)
        if all(before.locate(each)[0] == "defender" for each in named_by(effect)):
            return "no_effect"
        return super()._on_departure(effect, before)


class OwnSide(Referee):
    def _on_coming_or_going(self, *, defenders):
        return super()._on_coming_or_going(defenders=True)


class StatsOrPosition(Referee):
    def _why_no_replay(self, effect):
        if isinstance(effect, Stats | Turn) and effect.monster == self.target:
            return self._on_coming_or_going(defenders=True)
        return super()._why_no_replay(effect)


class LostAttackerChooses(Referee):
    def apply(self, effect):
        is_banned = isinstance(effect, Grant) and effect.trait == "cannot_attack"
        is_lost = self.attacker_id in named_by(effect) and (
            is_banned or effect.do in ("leave", "control", "swap")
        )
        if is_lost and not self.in_damage_step:
            return self._on_coming_or_going(defenders=True)
        return super().apply(effect)


class OnlyMonsters(Referee):
    def _make_due(self, cause):
        return super()._make_due(cause) if cause == "monsters_changed" else "no_effect"


class DamageStepReplay(Referee):
    def _on_departure(self, effect, before):
        if before.locate(named_by(effect)[0])[0] == "defender":
            self.in_damage_step = False
        return super()._on_departure(effect, before)


class TargetGoneEnds(Referee):
    def _on_departure(self, effect, before):
        if self.target in named_by(effect) and (isinstance(effect, Leave) or effect.do == "control"):
            self._end("target_lost")
        return super()._on_departure(effect, before)


class SameTargetAgain(Referee):
    def _options(self):
        return tuple(each for each in super()._options() if each != self.target or each == "direct")

    def choose(self, option):
        is_the_same = option == self.target
        if is_the_same:
            self._aim(self.attacker, option, declares=self.rules.choice_is_declaration)
            self.windows = tuple(each for each in self.windows if each != "targeted")
        else:
            super().choose(option)


class MirrorForceAfterReplay(Referee):
    def __init__(self, state):
        super().__init__(state)
        self.rules = self.rules._replace(choice_is_declaration=True)


class CancellingIsFree(Referee):
    def __init__(self, state):
        super().__init__(state)
        self.rules = self.rules._replace(cancelling_is_free=True)


_OF_THE_LAST_TARGET = {
    "net_count": NetCount,
    "bystander": Bystander,
    "own_side": OwnSide,
    "stats_or_position": StatsOrPosition,
    "lost_attacker_chooses": LostAttackerChooses,
    "only_monsters": OnlyMonsters,
    "damage_step_replay": DamageStepReplay,
    "target_gone_ends": TargetGoneEnds,
}
_OF_THE_WHOLE_TIMELINE = {
    "same_target_again": SameTargetAgain,
    "mirror_force_after_replay": MirrorForceAfterReplay,
    "cancelling_is_free": CancellingIsFree,
}


def would_answer(belief, question, response, ruling):
    """Whether somebody who is wrong in this one belief alone would give this response."""
    start = max(n for n, frame in enumerate(ruling.frames) if frame.kind in ("declaration", "choice"))
    if belief == "interrupts_chain":
        waiting = [frame for frame in ruling.frames[start:-1] if frame.state.verdict.outcome == "replay"]
        if question.kind == "timing":
            return (
                response["chooses"][0] in map(_name, waiting)
                and response["due"][0] == _key(question, "due")[0]
            )
        return any(_fits(question, response, [frame], ruling) for frame in waiting)
    scenario, step, earlier = ruling.scenario, ruling.frames[start].step, None
    if belief in _OF_THE_LAST_TARGET:
        earlier = play(scenario.until(0 if step is None else step + 1))
    believer = (_OF_THE_LAST_TARGET | _OF_THE_WHOLE_TIMELINE)[belief]
    with patch("webapp.engine.timeline.Referee", believer), patch("webapp.engine.referee.Referee", believer):
        believed = play(scenario, earlier)
    return _fits(question, response, believed.frames[start:], ruling)


def _fits(question, response, frames, ruling):
    state = frames[-1].state
    verdict = state.verdict
    match question.kind:
        case "build":
            return not question.goal.unmet_keys(verdict)
        case "predict":
            return response["outcome"] == [verdict.outcome]
        case "options":
            return set(response["options"]) == set(verdict.options or ())
        case "aftermath" if question.who_may_attack:
            return set(response["may_attack"]) == set(overview(state).may_attack)
        case "aftermath":
            said = response["attack_again"] == ["yes"], response["change_position"] == ["yes"]
            return said == (verdict.can_attack_again, verdict.can_change_position)
        case "windows":
            changed = set(state.windows) ^ set(ruling.state.windows)
            mistaken = set(response["cards"]) ^ set(_key(question, "cards"))
            return all(find_effect(question.hand[int(each) - 1].card).when in changed for each in mistaken)
    if verdict.outcome != "replay":
        return response["chooses"] == ["never"]
    due = next(frame for frame in frames if frame.state.verdict.outcome == "replay")
    return response == {"due": [_name(due)], "chooses": [_name(frames[-1])]}


def _key(question, field):
    return kinds.right_response(question)[field]


def _name(frame):
    return f"step{frame.step + 1}-{frame.kind}{'' if frame.link is None else frame.link + 1}"
