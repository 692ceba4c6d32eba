"""The twelve misconceptions, and which of them a question can bring to light."""

from .beliefs import MISCONCEPTIONS, Misconception
from .kinds import kind_of
from .model import Question

__all__ = ["MISCONCEPTIONS", "Misconception", "possible_misconceptions"]


def possible_misconceptions(question: Question) -> set[str]:
    """The ids of those that some wrong answer would show."""
    kind = kind_of(question)
    grades = (kind.grade(question, response) for response in kind.likely_responses(question))
    return {grade.misconception for grade in grades if grade.misconception}
