"""The sets that come with the trainer."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType
from typing import Any

from webapp.paths import QUIZZES

from .files import content_hash, load
from .files.reading import read_trusted
from .model import QuizSet


@dataclass(frozen=True, slots=True)
class Bundled:
    quiz: QuizSet
    document: dict[str, Any]  # shared between requests: copy it before changing it
    hash: str


@cache
def bundled_sets() -> Mapping[str, Bundled]:
    """By id, in the order of the course. The solver is left to the tests, so that a server starts at once."""
    sets = []
    for path in sorted(QUIZZES.glob("*.yaml")):
        document = read_trusted(path.read_bytes(), path.name)
        sets.append(Bundled(load(document, path.stem), document, content_hash(document)))
    sets.sort(key=lambda bundled: (bundled.quiz.lesson is None, bundled.quiz.lesson))
    return MappingProxyType({bundled.quiz.id: bundled for bundled in sets})
