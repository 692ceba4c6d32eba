"""The goal of a `build` question in words, and how a verdict falls short of it."""

from collections.abc import Iterable, Iterator
from typing import Literal

from webapp.engine import Outcome, Verdict, Window
from webapp.i18n import Text, joined, listed, msg
from webapp.quiz.model import Goal
from webapp.quiz.solver import fitting_outcomes
from webapp.wording import CAUSE_NAMES, WINDOW_NAMES, Names

_WANTED: dict[str | None, Text] = {
    "replay": msg("Cause a replay."),
    "continues": msg("Change something, but let the attack continue without a replay."),
    "stopped": msg("Stop the attack without a replay."),
    "cancelled": msg("Change something; the attack stays cancelled."),
    "fought": msg("Force a battle."),
    None: msg("Interfere with the attack."),
}
_WITH_DETAILS: dict[str | None, Text] = {
    "replay": msg("Cause a replay for the reason that the goal names."),
    "continues": msg("Make the attack go on as the goal says, without a replay."),
    "stopped": msg("Stop the attack for the reason that the goal names."),
}
_MISSED: dict[Outcome, Text] = {
    "replay": msg("The goal was a replay, but there is none."),
    "continues": msg("The attack was meant to continue, but it does not."),
    "stopped": msg("The attack was meant to stop without a replay, but it does not."),
    "cancelled": msg("The attack was meant to be cancelled, but it is not."),
    "fought": msg("The goal was a battle, but none is fought."),
}


def wanted_outcome(goal: Goal) -> Outcome | None:
    """The outcome that the goal names or that its other keys imply."""
    outcomes = fitting_outcomes(goal)
    return outcomes[0] if len(outcomes) == 1 or outcomes == ["continues", "fought"] else goal.outcome


def goal_text(goal: Goal, names: Names) -> Text:
    sentences = [_WANTED[wanted_outcome(goal)]]
    if goal.cause:
        sentences.append(msg("The reason must be: {cause}.", cause=CAUSE_NAMES[goal.cause]))
    if goal.options is not None:
        options = _options(goal.options, names)
        sentences.append(
            msg("The turn player must then be able to {options}, and nothing else.", options=options)
        )
    if goal.target == "direct":
        sentences.append(msg("It must be a direct attack."))
    elif goal.target:
        sentences.append(msg("Its target must be {monster}.", monster=names[goal.target]))
    if goal.windows is not None:
        sentences.append(_windows(goal.windows))
    return joined((*sentences, *phase_demands(goal, names).values()))


def phase_demands(goal: Goal, names: Names) -> dict[str, Text]:
    """A sentence for each of the goal's keys that only the whole Battle Phase has."""
    demands = {}
    if goal.chooser:
        demands["chooser"] = msg("The defender must be the one to pick the target.")
    if goal.destroyed:
        monsters = listed(names[id_] for id_ in goal.destroyed)
        demands["destroyed"] = msg("The battle must destroy {monsters}, and nothing else.", monsters=monsters)
    elif goal.destroyed is not None:
        demands["destroyed"] = msg("The battle must destroy no monster.")
    return demands


def goal_in_brief(goal: Goal) -> Text:
    """The goal in a few words, for a board that has the details drawn on it."""
    outcome = wanted_outcome(goal)
    if goal.options is not None:
        return msg("Cause a replay with only the choices that the goal lists.")
    if goal == Goal(goal.outcome):
        return _WANTED[outcome]
    return (None if goal.chooser else _WITH_DETAILS.get(outcome)) or msg("Bring about what the goal lists.")


def shortfalls(goal: Goal, verdict: Verdict, names: Names) -> Iterator[Text]:
    """A sentence for each key of the goal that was missed; a wrong outcome stands for them all."""
    outcome, unmet = wanted_outcome(goal), goal.unmet_keys(verdict)
    if outcome and outcome != verdict.outcome:
        yield _MISSED[outcome]
        return
    if "cause" in unmet and goal.cause:
        yield msg("The goal asks for another reason: {cause}.", cause=CAUSE_NAMES[goal.cause])
    wanted, offered = set(goal.options or ()), set(verdict.options or ())
    if wanted - offered:
        yield msg("Missing from the choice: {options}.", options=_options(wanted - offered, names, "and"))
    if "options" in unmet and offered - wanted:
        yield msg("Should not be on offer: {options}.", options=_options(offered - wanted, names, "and"))
    yield from (demand for key, demand in phase_demands(goal, names).items() if key in unmet)
    if "target" in unmet and verdict.outcome == "fought":
        yield msg("The battle is fought, but not with the monster that the goal names.")
    elif "target" in unmet:
        yield msg("The attack continues, but not against the target that the goal names.")
    if "windows" in unmet:
        yield joined((msg("The wrong cards can answer now."), _windows(goal.windows or ())))


def _options(options: Iterable[str], names: Names, joint: Literal["and", "or"] = "or") -> Text:
    words = {"direct": msg("attack directly"), "cancel": msg("cancel")}
    ordered = sorted(options, key=lambda option: (option == "cancel", option == "direct", option))
    return listed(
        (words.get(each) or msg("attack {monster}", monster=names[each]) for each in ordered), joint
    )


def _windows(windows: tuple[Window, ...]) -> Text:
    if not windows:
        return msg("No card that waits for a declaration or a target may be able to answer.")
    moments = listed((WINDOW_NAMES[window] for window in windows), "or")
    return msg("Cards that are activated {moments} must be able to answer.", moments=moments)
