"""Feedback in one look: which of all that a grade says comes first."""

from dataclasses import replace
from typing import NamedTuple

from webapp.i18n import Text, joined, listed
from webapp.quiz import kinds
from webapp.quiz.answers import Grade, Mark
from webapp.quiz.kinds.goals import wanted_outcome
from webapp.quiz.kinds.kind import accepted_elsewhere
from webapp.quiz.kinds.predict import remarks
from webapp.quiz.misconceptions import MISCONCEPTIONS
from webapp.quiz.model import Question
from webapp.ui.board.field import Field
from webapp.wording import explain

from .turning_point import lit_field, turning_point

# Its correction does not say what did away with the replay.
_TOO_GENERAL = "interrupts_chain"


class ShortFeedback(NamedTuple):
    answer: Text  # the right one
    parts: list[tuple[Text, Text]]  # the same by field, where there are several
    mistake: Mark | None  # the choice that the reason is about
    reason: Text
    elsewhere: tuple[Text, ...]  # that another rule set would accept the answer
    field: Field  # with the deciding card lit


def short_feedback(question: Question, grade: Grade) -> ShortFeedback:
    mistake = _mistake(grade)
    named = mistake.value if mistake else None
    is_monster = any(frame.state.board.find(named) for frame in grade.ruling.frames)
    key, fields = kinds.right_response(question), kinds.fields(question)
    parts = [
        (field.label, listed(each.label for each in field.choices if each.value in key[field.name]))
        for field in fields
        if len(fields) > 1
    ]
    # Beside other fields, a bare "Yes" would not say what it answers.
    if mistake and parts:
        asked = next(field.label for field in fields if field.name == mistake.field)
        mistake = replace(mistake, label=joined((asked, mistake.label)))
    return ShortFeedback(
        kinds.describe_response(question, key),
        parts if all(key[field.name] for field in fields) else [],
        mistake,
        _reason(question, grade, mistake),
        accepted_elsewhere(grade.right_under[:1]),
        lit_field(grade.ruling, question.names, named if is_monster else None),
    )


def _mistake(grade: Grade) -> Mark | None:
    """The choice to explain first: a wrong pick, or else a missed one."""
    wrong = [] if grade.correct else [mark for mark in grade.marks if mark.picked != mark.in_key]
    return min(wrong, key=lambda mark: not mark.picked, default=None)


def _reason(question: Question, grade: Grade, mistake: Mark | None) -> Text:
    ruling, names, goal = grade.ruling, question.names, question.goal
    is_lost = ruling.verdict.outcome == "replay" and ruling.verdict.cause == "attacker_lost"
    if mistake and question.kind != "predict":  # a wrong prediction's own words only deny it
        key = (mark.why for mark in grade.marks if mark.field == mistake.field and mark.in_key and mark.why)
        if why := mistake.why or next(key, None):
            return why
    elif (
        goal and not grade.correct and wanted_outcome(goal) in (None, ruling.verdict.outcome) and not is_lost
    ):
        return grade.feedback[0]  # which part of the goal was missed
    elif grade.misconception and grade.misconception != _TOO_GENERAL and not grade.right_under:
        return MISCONCEPTIONS[grade.misconception].correction
    if not goal and question.kind != "predict":
        return grade.feedback[grade.in_marks]
    said, event = explain(ruling, names), turning_point(ruling)
    if ruling.verdict.outcome == "stopped" or ruling.verdict.cause == "attacker_lost":
        return joined(said)  # with what the rule set makes of it
    if ruling.verdict.outcome in ("replay", "cancelled"):
        return said[0]
    return joined((event.text(names) if event and len(said) > 1 else said[0], *remarks(ruling)))
