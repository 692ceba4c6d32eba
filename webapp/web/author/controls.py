"""The groups of buttons that set a question's goal, and the moves that it allows."""

from collections.abc import Iterable

from webapp.authoring.questions import DraftQuestion
from webapp.authoring.tasks import monsters_of, tray_of
from webapp.engine import REPLAY_CAUSES
from webapp.game import Game
from webapp.i18n import Text, joined, listed, msg
from webapp.quiz.kinds.goals import wanted_outcome
from webapp.quiz.model import MAX_MOVES, Goal
from webapp.ui.board.menus import MOVE_NAMES, Button
from webapp.wording import CAUSE_NAMES, SIDE_NAMES, Names

from .actions import Allow, GoalOption, SetGoal, SetMoves, Switch

Groups = dict[Text, list[Button]]

_OUTCOMES = {
    "replay": msg("A replay"),
    "continues": msg("The attack continues"),
    "stopped": msg("The attack stops"),
    "cancelled": msg("It stays cancelled"),
    "fought": msg("A forced battle"),
}
_WINDOWS = {
    (): msg("Neither"),
    ("targeted",): msg("The targeting"),
    ("attack_declared",): msg("The declaration"),
    ("attack_declared", "targeted"): msg("Both"),
}
_PRICES = {
    "can_attack_again": msg("May attack again"),
    "can_change_position": msg("May change its battle position"),
}


def outcome_controls(question: DraftQuestion, game: Game) -> Groups:
    wanted = wanted_outcome(question.goal or Goal())
    cancelled = wanted == "cancelled" or any(
        getattr(step, "option", None) == "cancel" for step in game.timeline
    )
    buttons = [
        Button(label, SetGoal("outcome", outcome), outcome == wanted)
        for outcome, label in _OUTCOMES.items()
        if outcome != "cancelled" or cancelled
    ]
    return {msg("The learner must bring about"): buttons}


def detail_controls(question: DraftQuestion, game: Game, names: Names) -> Groups:
    """The buttons for the goal's keys that fit its outcome, and for any that it uses all the same."""
    goal = question.goal or Goal()
    outcome, ticked = wanted_outcome(goal), goal.options or ()
    ids = [monster.id for monster in (*monsters_of(game), *tray_of(question, game))]
    named = (*ids, *ticked, goal.target or "direct")
    targets: dict[str, Text] = {id_: names[id_] for id_ in named if id_ not in ("direct", "cancel")}
    targets["direct"] = msg("Attack directly")
    groups: Groups = {}
    if outcome in ("replay", "stopped") or goal.cause:
        fitting = [
            (cause, label)
            for cause, label in CAUSE_NAMES.items()
            if cause in ("attacker_lost", goal.cause) or (cause in REPLAY_CAUSES) == (outcome == "replay")
        ]
        groups[msg("For this reason")] = _one_of(goal, "cause", fitting)
    if outcome == "replay" or goal.options is not None:
        groups[msg("With exactly these options")] = _one_of(goal, "options", ()) + [
            Button(label, GoalOption(name, name not in ticked), name in ticked)
            for name, label in (targets | {"cancel": msg("Cancel the attack")}).items()
        ]
    if goal.chooser or (outcome == "replay" and question.phase_moves):
        groups[msg("The target is picked by")] = _one_of(
            goal, "chooser", [("defender", SIDE_NAMES["defender"])]
        )
    if goal.destroyed is not None:  # only a file sets this key
        destroyed = listed(names[id_] for id_ in goal.destroyed) if goal.destroyed else msg("None of them")
        groups[msg("The battle destroys")] = _one_of(
            goal, "destroyed", [(tuple(sorted(goal.destroyed)), destroyed)]
        )
    if outcome in ("continues", "fought") or goal.target:
        groups[msg("Against this target")] = _one_of(goal, "target", targets.items())
    if outcome == "continues" or goal.windows is not None:
        groups[msg("Cards can still answer")] = _one_of(goal, "windows", _WINDOWS.items())
    for key, label in _PRICES.items():
        if outcome == "cancelled" or getattr(goal, key) is not None:
            groups[label] = _one_of(goal, key, ((True, msg("Yes")), (False, msg("No"))))
    return groups


def move_controls(question: DraftQuestion) -> Groups:
    offers = {
        False: msg("Those of a single attack"),
        True: msg("Also second attacks, direct redirects and the like"),
    }
    return {
        msg("Moves at most"): [
            Button(joined([count]), SetMoves(count), count == (question.moves or 1))
            for count in range(1, MAX_MOVES + 1)
        ],
        msg("The learner may"): [
            Button(label, Allow(name, name not in question.allowed), name in question.allowed)
            for name, label in MOVE_NAMES.items()
        ],
        msg("Traits and redirects on offer"): [
            Button(label, Switch("phase_moves", on), on == question.phase_moves)
            for on, label in offers.items()
        ],
    }


def aftermath_controls(question: DraftQuestion) -> Groups:
    asked = {False: msg("What the monster that cancelled may do"), True: msg("Who may still attack")}
    return {
        msg("Learners say"): [
            Button(label, Switch("who_may_attack", on), on == question.who_may_attack)
            for on, label in asked.items()
        ]
    }


def _one_of(goal: Goal, key: str, choices: Iterable[tuple[object, Text]]) -> list[Button]:
    current = getattr(goal, key)
    current = tuple(sorted(current)) if isinstance(current, tuple) else current
    return [
        Button(label, SetGoal(key, value), value == current)
        for value, label in ((None, msg("Any")), *choices)
    ]
