"""The puzzles that come with the trainer: a quiz set for each level."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from webapp.paths import QUIZZES
from webapp.quiz.files import load
from webapp.quiz.files.reading import read_trusted
from webapp.quiz.model import QuizSet

from .quality import LEVELS


@cache
def bundled_puzzles() -> Mapping[int, QuizSet]:
    """By level. A puzzle's prompt is its title."""
    paths = {level: QUIZZES / "puzzles" / f"puzzles-{level}.yaml" for level in LEVELS}
    return MappingProxyType(
        {level: load(read_trusted(path.read_bytes(), path.name), path.stem) for level, path in paths.items()}
    )
