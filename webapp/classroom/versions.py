"""Quiz sets by id and by version, whether bundled or published."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from webapp.i18n import LANGUAGES, Localized, msg
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import load
from webapp.quiz.model import QuizSet
from webapp.store import Database, Document, sets, versions
from webapp.store.assignments import Assignment
from webapp.store.errors import found


class Version(NamedTuple):
    hash: str
    quiz: QuizSet

    @property
    def document(self) -> Document | None:
        """The document of a bundled set, which the store has not seen before its first answer."""
        bundled = bundled_sets().get(self.quiz.id)
        return bundled.document if bundled and bundled.hash == self.hash else None


def quiz_of(db: Database, version_hash: str, set_id: str) -> QuizSet:
    """The set as it is in that version. Raises `NotFound`."""
    bundled = bundled_sets().get(set_id)
    return bundled.quiz if bundled and bundled.hash == version_hash else _stored(db, version_hash, set_id)


def version_of(db: Database, version_hash: str, set_id: str) -> Version:
    return Version(version_hash, quiz_of(db, version_hash, set_id))


def current_version(db: Database, set_id: str) -> Version | None:
    """The version that a new run gets, or None for a set that is unknown, unpublished or deleted."""
    if bundled := bundled_sets().get(set_id):
        return Version(bundled.hash, bundled.quiz)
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
        title = Localized(*map(numbered.render, LANGUAGES))
    return replace(quiz, title=title)


@lru_cache(maxsize=64)
def _stored(db: Database, version_hash: str, set_id: str) -> QuizSet:
    return load(versions.document(db, version_hash), set_id)
