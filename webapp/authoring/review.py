"""What the engine makes of a question in a draft, worded for someone who has never seen a quiz file."""

from dataclasses import dataclass
from functools import partial

from webapp.engine import Chain, Rules, Step
from webapp.i18n import Text, joined, listed, msg
from webapp.quiz import kinds
from webapp.quiz.files import Problem, check_question, load_question
from webapp.quiz.files.documents import load_goal, load_scenario, localized
from webapp.quiz.model import Goal, Question
from webapp.quiz.solver import search
from webapp.wording import Names, step_text

from .checking import Job, cost_of, reporting
from .cross_check import mismatch
from .drafts import Draft
from .fields import as_document
from .positions import known_cards
from .questions import DraftQuestion

_STEPS_IN_A_LABEL = 2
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


@dataclass(frozen=True)
class Summary:
    """A question in a line of a list."""

    label: Text
    key: Text | None  # None if there is an error
    errors: tuple[Text, ...]
    warnings: tuple[Text, ...]


def review(question: DraftQuestion, rules: Rules) -> Review:
    """The question's key, errors and warnings, in a set with these rules."""
    if missing := what_is_missing(question):
        return Review(None, (missing,))
    document = question.finished()
    expect = load_goal(document.pop("expect", None))
    loaded, problems = check_question(document, rules)
    errors = [_reworded(problem, question, rules) for problem in problems if not problem.warning]
    warnings = [_reworded(problem, question, rules) for problem in problems if problem.warning]
    stale = mismatch(expect, load_scenario(document, rules)) if expect else None
    of_the_goal = [problem for problem in problems if problem.path == ("goal",)]
    return Review(
        loaded,
        tuple(dict.fromkeys([*errors, stale] if stale else errors)),
        tuple(dict.fromkeys(warnings)),
        stale=bool(stale),
        cannot_be_failed=any(problem.warning for problem in of_the_goal),
        has_no_solution="goal" in document and any(not problem.warning for problem in of_the_goal),
    )


def what_is_missing(question: DraftQuestion) -> Text | None:
    """What keeps a question from having a key, as far as that shows without the engine."""
    if question.attack is None:
        return msg("Declare an attack first.")
    return msg("Resolve the chain first.") if question.stack else None


def label_of(question: DraftQuestion, rules: Rules) -> Text:
    """The question's label in a list: the author's prompt, or else what happens on the board."""
    if prompt := localized(question.prompt):
        return prompt
    if question.attack is None:
        return msg("No attack declared yet")
    scenario = load_scenario(as_document(question), rules)
    names, (by, target) = Names(scenario), scenario.attack
    attack = (
        msg("{attacker} attacks directly.", attacker=names[by])
        if target == "direct"
        else msg("{attacker} attacks {target}.", attacker=names[by], target=names[target])
    )
    told = [_as_sentence(step, names) for step in scenario.timeline[:_STEPS_IN_A_LABEL]]
    return joined([attack, *told, *(["…"] if len(scenario.timeline) > _STEPS_IN_A_LABEL else [])])


def summaries(draft: Draft) -> Job[list[Summary]]:
    return Job(partial(_summaries, draft), cost_of(draft.questions))


def _summaries(draft: Draft) -> list[Summary]:
    found, rules = [], draft.rules_in_force
    for question in reporting(draft.questions):
        checked = review(question, rules)
        key = None if checked.errors else checked.key
        found.append(Summary(label_of(question, rules), key, checked.errors, checked.warnings))
    return found


def _as_sentence(step: Step, names: Names) -> Text:
    """The step in words, with a full stop where it would end in a card's name."""
    ends_in_a_name = isinstance(step, Chain) and step.links[-1].card
    return joined([step_text(step, names), "." if ends_in_a_name else ""], "")


def _reworded(problem: Problem, question: DraftQuestion, rules: Rules) -> Text:
    place = problem.path
    if problem.warning and place == ("hand",) and (loose := _unknown_without_moment(question)):
        return msg(
            "Not a known card, and so always counted as ready to activate: {cards}.", cards=listed(loose)
        )
    if problem.warning and place == ("goal",) and question.timeline:
        played = msg(
            "If the moves on the board are your solution, make them the learner's task with the "
            "button below them."
        )
        return joined((problem.message, played))
    if problem.warning or not place:
        return problem.message
    if place[0] == "goal":
        return _goal_problem(question, rules, names_a_stranger=len(place) > 1)
    return (
        _ON_THE_BOARD.get((question.kind, place[0]), problem.message) if len(place) == 1 else problem.message
    )


def _unknown_without_moment(question: DraftQuestion) -> list[str]:
    return [
        held.card
        for held in question.hand
        if held.when is None and not known_cards(question).effect(held.card)
    ]


def _goal_problem(question: DraftQuestion, rules: Rules, *, names_a_stranger: bool) -> Text:
    if question.goal in (None, Goal()):
        return msg("Pick a goal for the learner.")
    if names_a_stranger:
        return msg("The goal names a monster that is no longer on the board or in the tray. Change the goal.")
    if search(load_question(question.finished(), rules)).gave_up:
        return msg(
            "There are too many possible moves to find a solution, if there is one. Allow fewer moves or "
            "fewer kinds of move."
        )
    return msg(
        "This question cannot be solved. Change the goal, add a card to the tray, or allow more moves."
    )
