"""The puzzles that come with the trainer: a quiz set for each level."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from webapp.paths import QUIZZES
from webapp.quiz.files import load
from webapp.quiz.files.problems import Document
from webapp.quiz.files.reading import read_trusted
from webapp.quiz.model import QuizSet

from .quality import LEVELS


@cache
def bundled_puzzles() -> Mapping[int, QuizSet]:
    """By level. A puzzle's prompt is its title."""
    return MappingProxyType({level: load(written_puzzles(level), f"puzzles-{level}") for level in LEVELS})


@cache
def written_puzzles(level: int) -> Document:
    """As in its file. It is shared between requests: copy it before changing it."""
    path = QUIZZES / "puzzles" / f"puzzles-{level}.yaml"
    return read_trusted(path.read_bytes(), path.name)
