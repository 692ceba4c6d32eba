"""One try at one question, as quizzes and practice both store it."""

from collections.abc import Sequence
from datetime import datetime
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, Table

from webapp.i18n import msg
from webapp.quiz.answers import Answer, Grade
from webapp.refusals import Refused

from .columns import Document


class Graded(NamedTuple):
    """What the learner did and what grading made of it."""

    response: Document
    correct: bool
    concepts: tuple[str, ...] = ()
    misconception: str | None = None
    hint_used: bool = False

    @classmethod
    def of(cls, answer: Answer, grade: Grade) -> "Graded":
        return cls(
            dict(answer.response), grade.correct, grade.concepts, grade.misconception, answer.hint_used
        )


class Try(NamedTuple):
    """A stored answer. Try number 1 is the one that scores."""

    question_id: str  # in practice, the seed
    try_number: int
    response: Document
    correct: bool
    concepts: tuple[str, ...]
    misconception: str | None
    hint_used: bool
    answered_at: datetime


class OutOfTurn(Refused):
    """A try or run whose predecessor is not stored, or a second one in an exam."""

    def __init__(self) -> None:
        super().__init__(msg("This page no longer matches your saved answers. Open the question again."))


def try_columns(table: Table, question: str = "question_id") -> list[ColumnElement[Any]]:
    """What a query selects for `try_in`."""
    others = (table.c[field] for field in Try._fields if field != "question_id")
    return [table.c[question].label("question_id"), *others]


def try_in(row: Row[Any]) -> Try:
    return Try(*attrgetter(*Try._fields)(row))


def repeated(stored: Sequence[Try], try_number: int) -> Try | None:
    """The stored try of that number, or None if it is the next one. Raises `OutOfTurn` for any other."""
    if not 1 <= try_number <= len(stored) + 1:
        raise OutOfTurn
    return stored[try_number - 1] if try_number <= len(stored) else None
