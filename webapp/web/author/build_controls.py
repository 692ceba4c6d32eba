"""The buttons that set a `build` question's goal and moves. `build_task` takes their actions."""

from collections.abc import Iterable

from webapp.engine import REPLAY_CAUSES
from webapp.game import Game
from webapp.i18n import Text, joined, listed, msg
from webapp.quiz.files.documents import load_goal
from webapp.quiz.files.problems import Document
from webapp.quiz.kinds.goals import wanted_outcome
from webapp.quiz.model import DEFAULT_ALLOW, MAX_MOVES, Goal
from webapp.ui.board.menus import Button
from webapp.ui.move_names import MOVE_NAMES
from webapp.wording import CAUSE_NAMES, SIDE_NAMES, Names

from .build_task import GOAL_VALUES, monsters_of, tray_of

Groups = dict[Text, list[Button]]

_OUTCOMES = {
    "replay": msg("A replay"),
    "continues": msg("The attack continues"),
    "stopped": msg("The attack stops"),
    "cancelled": msg("It stays cancelled"),
    "fought": msg("A forced battle"),
}
_WINDOWS = (msg("Neither"), msg("The targeting"), msg("The declaration"), msg("Both"))
_PRICES = {
    "can_attack_again": msg("May attack again"),
    "can_change_position": msg("May change its battle position"),
}


def outcome_controls(question: Document, game: Game) -> Groups:
    cancelled = _outcome(question) == "cancelled" or "cancel" in _choices(game)
    buttons = [
        Button(label, {"do": "goal", "key": "outcome", "value": outcome}, outcome == _outcome(question))
        for outcome, label in _OUTCOMES.items()
        if outcome != "cancelled" or cancelled
    ]
    return {msg("The learner must bring about"): buttons}


def detail_controls(question: Document, game: Game, names: Names) -> Groups:
    """Those that fit the outcome, and any that the goal uses all the same."""
    goal, outcome = question.get("goal", {}), _outcome(question)
    ids = [monster.id for monster in (*monsters_of(game), *tray_of(question))]
    named = [*goal.get("options", ()), goal.get("target", "direct")]
    targets: dict[str, Text] = {id_: names[id_] for id_ in (*ids, *named) if id_ not in ("direct", "cancel")}
    targets["direct"] = msg("Attack directly")
    groups: Groups = {}
    if outcome in ("replay", "stopped") or "cause" in goal:
        fitting = [
            (cause, label)
            for cause, label in CAUSE_NAMES.items()
            if cause in ("attacker_lost", goal.get("cause"))
            or (cause in REPLAY_CAUSES) == (outcome == "replay")
        ]
        groups[msg("For this reason")] = _one_of(goal, "cause", fitting)
    if outcome == "replay" or "options" in goal:
        ticked = goal.get("options", ())
        groups[msg("With exactly these options")] = _one_of(goal, "options", ()) + [
            Button(label, {"do": "goal_option", "name": name, "on": name not in ticked}, name in ticked)
            for name, label in (targets | {"cancel": msg("Cancel the attack")}).items()
        ]
    if "chooser" in goal or (outcome == "replay" and question.get("phase_moves")):
        groups[msg("The target is picked by")] = _one_of(
            goal, "chooser", [("defender", SIDE_NAMES["defender"])]
        )
    if "destroyed" in goal:
        destroyed = (
            listed(names[id_] for id_ in goal["destroyed"]) if goal["destroyed"] else msg("None of them")
        )
        groups[msg("The battle destroys")] = _one_of(
            goal, "destroyed", [(sorted(goal["destroyed"]), destroyed)]
        )
    if outcome in ("continues", "fought") or "target" in goal:
        groups[msg("Against this target")] = _one_of(goal, "target", targets.items())
    if outcome == "continues" or "windows" in goal:
        windows = zip(GOAL_VALUES["windows"], _WINDOWS, strict=True)
        groups[msg("Cards can still answer")] = _one_of(goal, "windows", windows)
    for key, label in _PRICES.items():
        if outcome == "cancelled" or key in goal:
            groups[label] = _one_of(goal, key, ((True, msg("Yes")), (False, msg("No"))))
    return groups


def move_controls(question: Document) -> Groups:
    allowed, moves = question.get("allow", DEFAULT_ALLOW), question.get("moves", 1)
    return {
        msg("Moves at most"): [
            Button(joined([count]), {"do": "moves", "count": count}, count == moves)
            for count in range(1, MAX_MOVES + 1)
        ],
        msg("The learner may"): [
            Button(label, {"do": "allow", "name": name, "on": name not in allowed}, name in allowed)
            for name, label in MOVE_NAMES.items()
        ],
    } | switch(
        question,
        "phase_moves",
        msg("Traits and redirects on offer"),
        (msg("Those of a single attack"), msg("Also second attacks, direct redirects and the like")),
    )


def switch(question: Document, key: str, title: Text, off_and_on: tuple[Text, Text]) -> Groups:
    return {
        title: [
            Button(label, {"do": "switch", "key": key, "on": on}, on == bool(question.get(key)))
            for on, label in zip((False, True), off_and_on, strict=True)
        ]
    }


def _outcome(question: Document) -> str | None:
    return wanted_outcome(load_goal(question.get("goal")) or Goal())


def _choices(game: Game) -> list[str | None]:
    return [getattr(step, "option", None) for step in game.timeline]


def _one_of(goal: Document, key: str, choices: Iterable[tuple[object, Text]]) -> list[Button]:
    current = sorted(goal[key]) if isinstance(goal.get(key), list) else goal.get(key)
    return [
        Button(label, {"do": "goal", "key": key, "value": value}, value == current)
        for value, label in ((None, msg("Any")), *choices)
    ]
