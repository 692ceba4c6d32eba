"""The kinds of question. A new one is listed here; unless it is `ByChoice`, it needs a presenter in `ui`."""

from collections.abc import Mapping

from webapp.engine import Side
from webapp.i18n import Text, joined, msg
from webapp.quiz.answers import AnswerField, Finding, Grade, Response, only_warnings
from webapp.quiz.model import Question
from webapp.wording import rules_text

from . import aftermath, attackers, options, predict, timing, windows
from .build import Build
from .duel import Puzzle
from .kind import IN_FORCE, Kind
from .marking import ByChoice

# By the word that files use, in the order in which the editor offers them.
KINDS: Mapping[str, Kind] = {
    "predict": ByChoice(predict),
    "options": ByChoice(options),
    "build": Build(),
    "windows": ByChoice(windows),
    "timing": ByChoice(timing),
    "aftermath": ByChoice(aftermath, who_may_attack=attackers),
    "duel": Puzzle(),
}
NO_KEY = msg("No key")


def kind_of(question: Question) -> Kind:
    return KINDS[question.kind]


def examine(question: Question) -> tuple[Finding, ...]:
    return tuple(kind_of(question).findings(question))


def has_key(question: Question) -> bool:
    return only_warnings(examine(question))


def key_summary(question: Question) -> Text:
    """The key in one line, which is a shortest solution where there are several."""
    return describe_response(question, right_response(question)) if has_key(question) else NO_KEY


def task(question: Question, *, on_board: bool = False) -> Text:
    """The kind's standard prompt and the rule set if it matters. A board's head shows goal and rule set."""
    kind = kind_of(question)
    if on_board:
        return kind.task_on_board(question)
    text = kind.task(question)
    return joined((text, IN_FORCE[question.scenario.rules])) if kind.rules_matter(question) else text


def rules_label(question: Question) -> Text | None:
    """The rule set's name for the head of a question, if the key depends on it."""
    return rules_text(question.scenario.rules) if kind_of(question).rules_matter(question) else None


def learners_side(question: Question) -> Side | None:
    """None where the learner looks on, or moves the cards of both players."""
    return question.side if kind_of(question).has_opponent else None


def fields(question: Question) -> tuple[AnswerField, ...]:
    return kind_of(question).fields(question)


def grade(question: Question, response: Response) -> Grade:
    return kind_of(question).grade(question, response)


def right_response(question: Question) -> Response:
    return kind_of(question).right_response(question)


def describe_response(question: Question, response: Response) -> Text:
    return kind_of(question).describe(question, response)
