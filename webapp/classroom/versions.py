"""Quiz sets by id and by version, whether bundled or published."""

import json
from dataclasses import replace
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from webapp.i18n import Localized, msg
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import load
from webapp.quiz.likeness import is_public, likeness_of, public_questions
from webapp.quiz.model import Question, QuizSet
from webapp.quiz.scoring import Score
from webapp.store import Database, Document, sets, versions
from webapp.store.assignments import Assignment
from webapp.store.errors import found

_BYTES_PER_CHARACTER = 4  # a loaded set takes about 3.5 times the length of its JSON
_BYTES_OF_A_POSITION = 200


class Version(NamedTuple):
    hash: str
    quiz: QuizSet

    @property
    def document(self) -> Document | None:
        """The document of a bundled set, which the store has not seen before its first answer."""
        bundled = bundled_sets().get(self.quiz.id)
        return bundled.document if bundled and bundled.hash == self.hash else None

    def score(self, answered: int, right: int) -> Score:
        """The score of a run on this version. Questions that are not answered count against it."""
        return Score(answered, right, len(self.quiz.questions))


def bundled_version(set_id: str) -> Version | None:
    """The set as it is today, if it is a lesson of the course."""
    bundled = bundled_sets().get(set_id)
    return Version(bundled.hash, bundled.quiz) if bundled else None


def quiz_of(db: Database, version_hash: str, set_id: str) -> QuizSet:
    """The set as it is in that version. Raises `NotFound`."""
    bundled = bundled_sets().get(set_id)
    return bundled.quiz if bundled and bundled.hash == version_hash else _load(db, version_hash, set_id).quiz


def version_of(db: Database, version_hash: str, set_id: str) -> Version:
    return Version(version_hash, quiz_of(db, version_hash, set_id))


def current_version(db: Database, set_id: str) -> Version | None:
    """The version that a new run gets, or None for a set that is unknown, unpublished or deleted."""
    if bundled := bundled_version(set_id):
        return bundled
    publication = sets.published(db, set_id)
    return version_of(db, publication.version, set_id) if publication else None


def assigned_version(db: Database, assignment: Assignment) -> Version:
    """The latest version that the assignment's teacher may use, even of a deleted set. Raises `NotFound`."""
    if assignment.version:
        version = version_of(db, assignment.version, assignment.set_id)
    else:
        version = found(current_version(db, assignment.set_id))
    return version._replace(quiz=titled(version.quiz, assignment))


def titled(quiz: QuizSet, assignment: Assignment) -> QuizSet:
    """The set under the exam's own name, numbered if the class has had an exam of that title."""
    title = Localized(assignment.settings.name) if assignment.settings.name else quiz.title
    if assignment.number > 1:
        numbered = msg("{title} (exam {number})", title=title, number=assignment.number)
        title = numbered.localized()
    return replace(quiz, title=title)


def question_in(db: Database, version_hash: str, set_id: str, question_id: str) -> tuple[int, Question]:
    """The question's number in that version, from 1, and the question. Raises `NotFound`."""
    questions = enumerate(quiz_of(db, version_hash, set_id).questions, start=1)
    return found(next(((number, each) for number, each in questions if each.id == question_id), None))


class Positions(NamedTuple):
    """What a version's questions would give away; see `quiz.likeness`."""

    all: frozenset[bytes]
    own: frozenset[bytes]  # of those that are not in the course or the bundled puzzles
    public: int  # how many questions those give away


# While an exam is open, every answer at a set's link needs those of both sets.
@cached(
    LRUCache(8 * 2**20, getsizeof=lambda positions: _BYTES_OF_A_POSITION * (len(positions.all) + 3)),
    key=lambda _db, version_hash, _set_id: version_hash,
    lock=Lock(),
)
def positions_in(db: Database, version_hash: str, set_id: str) -> Positions:
    questions = quiz_of(db, version_hash, set_id).questions
    asked = [likeness_of(question) for question in questions]
    return Positions(
        frozenset(each.position for each in asked),
        frozenset(each.position for each in asked if each not in public_questions()),
        sum(map(is_public, questions)),
    )


class _Loaded(NamedTuple):
    quiz: QuizSet
    size: int  # in bytes, roughly


# Every answer needs its set. A hash stands for the whole content, so nothing here can go stale.
@cached(
    LRUCache(64 * 2**20, getsizeof=lambda loaded: loaded.size),
    key=lambda _db, version_hash, set_id: (version_hash, set_id),
    lock=Lock(),
)
def _load(db: Database, version_hash: str, set_id: str) -> _Loaded:
    document = versions.document(db, version_hash)
    return _Loaded(load(document, set_id), _BYTES_PER_CHARACTER * len(json.dumps(document)))
