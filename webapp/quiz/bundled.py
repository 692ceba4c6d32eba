"""The course and the puzzles that come with the trainer."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType

from webapp.paths import QUIZZES

from .files import content_hash, load, pinned
from .files.problems import Document
from .files.reading import read_trusted
from .model import QuizSet
from .puzzles.quality import LEVELS


@dataclass(frozen=True, slots=True)
class Bundled:
    quiz: QuizSet
    # Both are shared between requests: copy them before changing them.
    written: Document  # as in its file
    document: Document  # as it is stored with the first answer to it
    hash: str  # of `document`


@cache
def bundled_sets() -> Mapping[str, Bundled]:
    """The course's sets by id, in its order. They are not checked here, so that a server starts at once."""
    sets = []
    for path in sorted(QUIZZES.glob("*.yaml")):
        written = read_trusted(path.read_bytes(), path.name)
        document = pinned(written)
        sets.append(Bundled(load(document, path.stem), written, document, content_hash(document)))
    sets.sort(key=lambda bundled: (bundled.quiz.lesson is None, bundled.quiz.lesson))
    return MappingProxyType({bundled.quiz.id: bundled for bundled in sets})


def lessons() -> list[QuizSet]:
    """The lessons, in the order of the course."""
    return [bundled.quiz for bundled in bundled_sets().values()]


@cache
def bundled_puzzles() -> Mapping[int, QuizSet]:
    """A set of puzzles for each level. A puzzle's prompt is its title."""
    return MappingProxyType({level: load(written_puzzles(level), f"puzzles-{level}") for level in LEVELS})


@cache
def written_puzzles(level: int) -> Document:
    """A level's puzzles as in their file. This is shared between requests: copy it before changing it."""
    path = QUIZZES / "puzzles" / f"puzzles-{level}.yaml"
    return read_trusted(path.read_bytes(), path.name)
