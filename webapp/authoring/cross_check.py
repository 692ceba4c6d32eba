"""Says where a question's `expect` and the engine's ruling differ."""

from typing import Any

from webapp.engine import Scenario, judge
from webapp.i18n import Text, joined, listed, msg
from webapp.quiz.model import Goal
from webapp.wording import CAUSE_NAMES, SIDE_NAMES, WINDOW_NAMES, Names

_SUBJECTS = {
    "outcome": msg("Outcome"),
    "cause": msg("For this reason"),
    "options": msg("With exactly these options"),
    "target": msg("Against this target"),
    "windows": msg("Cards can still answer"),
    "can_attack_again": msg("May attack again"),
    "can_change_position": msg("May change its battle position"),
    "chooser": msg("Who picks the target"),
    "destroyed": msg("Destroyed in the battle"),
}
_OUTCOMES = {
    "replay": msg("a replay"),
    "continues": msg("the attack continues"),
    "stopped": msg("the attack stops"),
    "cancelled": msg("the attack is cancelled"),
    "fought": msg("the battle is fought"),
}
_OPTIONS = {"direct": msg("attack directly"), "cancel": msg("cancel")}


def mismatch(expect: Goal, scenario: Scenario) -> Text | None:
    verdict, names = judge(scenario), Names(scenario)
    differences = [
        msg(
            "{subject}: it expects “{expected}”, and the ruling is “{actual}”.",
            subject=_SUBJECTS[key],
            expected=_worded(key, getattr(expect, key), names),
            actual=_worded(key, getattr(verdict, key), names),
        )
        for key in expect.unmet_keys(verdict)
    ]
    stale = msg("This question holds a cross-check of its ruling, and the position no longer matches it.")
    return joined([stale, *differences]) if differences else None


def _worded(key: str, value: Any, names: Names) -> Text | str:
    if isinstance(value, bool):
        return msg("Yes") if value else msg("No")
    if not value:
        return "–"
    if isinstance(value, tuple):
        return listed(_worded(key, each, names) for each in value)
    if key in ("options", "target", "destroyed"):
        return _OPTIONS.get(value) or names[value]
    if key == "chooser":
        return SIDE_NAMES[value]
    if key == "outcome":
        return _OUTCOMES[value]
    return CAUSE_NAMES[value] if key == "cause" else WINDOW_NAMES[value]
