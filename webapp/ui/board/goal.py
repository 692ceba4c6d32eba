"""The goal of a `build` question as it is drawn: a row of signs on the mat, and flags on cards."""

from typing import NamedTuple

from webapp.i18n import Text, msg
from webapp.quiz.kinds.goals import phase_demands, wanted_outcome
from webapp.quiz.model import Question
from webapp.wording import CAUSE_NAMES, OUTCOME_NAMES, WINDOW_NAMES

from .faces import Highlight

_OUTCOME_ICONS = {"replay": "rewind", "continues": "direct"}


class Sign(NamedTuple):
    icon: str
    text: Text
    is_name: bool = False


def goal_signs(question: Question) -> list[Sign]:
    goal = question.goal
    if not goal:
        return []
    signs = []
    if outcome := wanted_outcome(goal):
        signs.append(Sign(_OUTCOME_ICONS.get(outcome, "no"), OUTCOME_NAMES[outcome]))
    if goal.cause:
        signs.append(Sign("goal", CAUSE_NAMES[goal.cause]))
    signs += [Sign("goal", question.names[each], is_name=True) for each in goal_highlights(question)]
    if "direct" in _aims(question):
        signs.append(Sign("goal", msg("Attack directly")))
    if "cancel" in _aims(question):
        signs.append(Sign("goal", msg("Cancel the attack")))
    signs += [Sign("goal", text) for text in phase_demands(goal, question.names).values()]
    if goal.windows == ():
        signs.append(Sign("no", msg("no card that waits for a declaration or a target can answer")))
    signs += [
        Sign("check", msg("cards can answer {moment}", moment=WINDOW_NAMES[window]))
        for window in goal.windows or ()
    ]
    return signs


def goal_highlights(question: Question) -> dict[str, Highlight]:
    return {each: "goal" for each in _aims(question) if each not in ("direct", "cancel")}


def _aims(question: Question) -> list[str]:
    goal = question.goal
    return sorted(filter(None, (*(goal.options or ()), goal.target))) if goal else []
