"""What the engine makes of a question in a draft, worded for someone who has never seen a quiz file."""

from dataclasses import dataclass

from webapp.engine import Rules
from webapp.i18n import Text, joined, listed, msg
from webapp.quiz import kinds
from webapp.quiz.files import LATEST, Format, Problem, check_question, load_question
from webapp.quiz.files.documents import load_goal, load_scenario
from webapp.quiz.files.problems import Document
from webapp.quiz.model import Question
from webapp.quiz.solver import search

from .cross_check import mismatch
from .drafts import finished_question, without

# The checker speaks of keys in a file. By kind, and the key that it points at:
_ON_THE_BOARD: dict[tuple[str, str | int], Text] = {
    ("predict", "kind"): msg(
        "The attack is over, so there is nothing to predict. Undo that, or pick “After cancelling”."
    ),
    ("options", "kind"): msg(
        "This kind needs a replay at the end. Drag a monster onto the defender's side, for example."
    ),
    ("timing", "timeline"): msg("This kind needs a chain to point at. Make a move on the board."),
    ("aftermath", "kind"): msg("This kind needs a cancelled attack. Cause a replay, then cancel the attack."),
    ("windows", "hand"): msg("This kind needs cards to tick. Add one to the defender's cards."),
}


@dataclass(frozen=True)
class Review:
    question: Question | None  # None while there is no key
    errors: tuple[Text, ...] = ()
    warnings: tuple[Text, ...] = ()
    stale: bool = False  # `expect` disagrees with the engine; one of the errors says so
    cannot_be_failed: bool = False
    has_no_solution: bool = False  # and not merely some other fault

    @property
    def task(self) -> Text:
        assert self.question
        return kinds.task(self.question)

    @property
    def key(self) -> Text:
        assert self.question
        return kinds.describe_response(self.question, kinds.right_response(self.question))

    @property
    def explanation(self) -> list[Text]:
        question = self.question
        assert question
        said = kinds.grade(question, kinds.right_response(question)).feedback
        return [*said, *([question.explanation] if question.explanation else [])]


def review(question: Document, rules: Rules, format: Format = LATEST) -> Review:
    if "attack" not in question:
        return Review(None, (msg("Declare an attack first."),))
    if question.get("stack"):
        return Review(None, (msg("Resolve the chain first."),))
    data = without(finished_question(question), "expect")
    loaded, problems = check_question(data, rules, format)
    errors = [_reworded(problem, data, rules, format) for problem in problems if not problem.warning]
    expect = load_goal(question.get("expect"))
    stale = mismatch(expect, load_scenario(question, rules, format)) if expect else None
    warnings = [_reworded(problem, data, rules, format) for problem in problems if problem.warning]
    errors += [stale] if stale else []
    too_easy = any(problem.warning and problem.path == ("goal",) for problem in problems)
    unsolved = "goal" in data and any(not each.warning and each.path == ("goal",) for each in problems)
    distinct = tuple(dict.fromkeys(errors)), tuple(dict.fromkeys(warnings))
    return Review(loaded, *distinct, bool(stale), too_easy, unsolved)


def _reworded(problem: Problem, question: Document, rules: Rules, format: Format) -> Text:
    kind, place = question["kind"], problem.path
    if problem.warning and place == ("hand",) and (loose := _unknown_without_moment(question, format)):
        return msg(
            "Not a known card, and so always counted as ready to activate: {cards}.", cards=listed(loose)
        )
    if problem.warning and place == ("goal",) and question.get("timeline"):
        played = msg(
            "If the moves on the board are your solution, make them the learner's task with the "
            "button below them."
        )
        return joined((problem.message, played))
    if problem.warning or not place:
        return problem.message
    if place[0] == "goal":
        return _goal_problem(question, rules, format, names_a_stranger=len(place) > 1)
    return _ON_THE_BOARD.get((kind, place[0]), problem.message) if len(place) == 1 else problem.message


def _unknown_without_moment(question: Document, format: Format) -> list[str]:
    return [
        held["card"]
        for held in question["hand"]
        if "when" not in held and not format.catalogue.effect(held["card"])
    ]


def _goal_problem(question: Document, rules: Rules, format: Format, *, names_a_stranger: bool) -> Text:
    if "goal" not in question:
        return msg("Pick a goal for the learner.")
    if names_a_stranger:
        return msg("The goal names a monster that is no longer on the board or in the tray. Change the goal.")
    if search(load_question(question, rules, format)).gave_up:
        return msg(
            "There are too many possible moves to find a solution, if there is one. Allow fewer moves or "
            "fewer kinds of move."
        )
    return msg(
        "This question cannot be solved. Change the goal, add a card to the tray, or allow more moves."
    )
