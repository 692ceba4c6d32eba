"""The six kinds of question behind one interface. Apart from `examine`, it expects a sound question."""

from webapp.engine import effect_data
from webapp.i18n import Text, joined, msg
from webapp.quiz.answers import BadResponse, Choice, Field, Finding, Grade, Mark, Response
from webapp.quiz.model import Question
from webapp.quiz.moves import move_limit, open_moves, position_after, unused_tray
from webapp.quiz.solver import search, solve

from . import build
from .case import Case
from .names import NAMES
from .rule_notes import IN_FORCE
from .sheet import CHOICE_KINDS, sheet_of

__all__ = [
    "NAMES",
    "BadResponse",
    "Choice",
    "Field",
    "Finding",
    "Grade",
    "Mark",
    "Response",
    "describe_response",
    "examine",
    "fields",
    "grade",
    "key_summary",
    "move_limit",
    "open_moves",
    "position_after",
    "right_response",
    "rules_note",
    "search",
    "solve",
    "task",
    "unused_tray",
]


def examine(question: Question) -> tuple[Finding, ...]:
    """What is wrong with a question whose scenario is legal."""
    if question.kind == "build":
        return tuple(build.findings(question))
    return tuple(CHOICE_KINDS[question.kind].findings(Case.of(question)))


def key_summary(question: Question) -> Text:
    """The key in a line; for `build`, a shortest solution."""
    if not all(finding.warning for finding in examine(question)):
        return msg("No key")
    return describe_response(question, right_response(question))


def task(question: Question) -> Text:
    """The kind's standard prompt, with `rules_note`."""
    if question.kind == "build":
        text = build.task(question)
    else:
        sheet = sheet_of(question)
        text = sheet.kind.task(sheet.case)
    note = rules_note(question)
    return joined((text, note)) if note else text


def rules_note(question: Question) -> Text | None:
    """Names the rule set in force, if the key depends on it. Show it beside an author's own prompt too."""
    matters = build.rules_matter(question) if question.kind == "build" else sheet_of(question).rules_matter
    return IN_FORCE[question.scenario.rules] if matters else None


def fields(question: Question) -> tuple[Field, ...]:
    """What the learner fills in; nothing for `build`."""
    return () if question.kind == "build" else sheet_of(question).fields


def grade(question: Question, response: Response) -> Grade:
    """Raises `BadResponse`."""
    if question.kind == "build":
        return build.grade(question, build.read(response))
    sheet = sheet_of(question)
    return sheet.grade(sheet.read(response))


def right_response(question: Question) -> Response:
    if question.kind == "build":
        return {"moves": [effect_data(move) for move in solve(question) or ()]}
    return {name: list(values) for name, values in sheet_of(question).right_picks().items()}


def describe_response(question: Question, response: Response) -> Text:
    """The response in a line, without saying whether it is right. Raises `BadResponse`."""
    if question.kind == "build":
        return build.describe(question, build.read(response))
    sheet = sheet_of(question)
    return sheet.describe(sheet.read(response))
