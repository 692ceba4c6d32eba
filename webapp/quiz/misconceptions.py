"""The twelve misconceptions, and which of them a question can bring to light."""

from .beliefs import MISCONCEPTIONS, Misconception
from .kinds import build
from .kinds.sheet import sheet_of
from .model import Question

__all__ = ["MISCONCEPTIONS", "Misconception", "possible_misconceptions"]


def possible_misconceptions(question: Question) -> set[str]:
    """The ids of those that some wrong answer would show."""
    if question.kind == "build":
        shown = build.misconceptions(question)
    else:
        sheet = sheet_of(question)
        shown = {sheet.grade(picks).misconception for picks in sheet.answers()}
    return {each for each in shown if each}
