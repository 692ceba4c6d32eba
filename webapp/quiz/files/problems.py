"""What is wrong with a set, and where."""

from dataclasses import dataclass
from typing import Any

from webapp.i18n import Text
from webapp.quiz.model import QuizSet

Document = dict[str, Any]
Path = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class Problem:
    message: Text
    line: int | None = None  # counted from 1; None for a document that came from no file
    path: Path = ()  # keys and list indexes, such as ("questions", 0, "goal")
    warning: bool = False


@dataclass(frozen=True, slots=True)
class Report:
    """What reading gave. `document` and `quiz` are None if any problem is more than a warning."""

    document: Document | None
    quiz: QuizSet | None
    problems: tuple[Problem, ...]


class Unreadable(Exception):
    """A problem past which nothing can be read."""

    def __init__(self, message: Text, line: int | None) -> None:
        super().__init__(message)
        self.problem = Problem(message, line)


def excerpt(text: str) -> str:
    """The author's text, short and safe enough to quote in a message on a terminal."""
    start = "".join(char if char.isprintable() else " " for char in text[:60])
    return start if len(text) <= 60 else start + "…"


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
