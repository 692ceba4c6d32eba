"""Quiz sets by id and by version, whether bundled or published."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from webapp.i18n import LANGUAGES, Localized, msg
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import load
from webapp.quiz.key_changes import same_question
from webapp.quiz.model import Question, QuizSet
from webapp.quiz.scoring import Tally
from webapp.store import Document, attempts, sets, versions
from webapp.store.assignments import Assignment
from webapp.store.errors import found
from webapp.store.progress import Score

from .context import database


class Version(NamedTuple):
    hash: str
    quiz: QuizSet

    @property
    def document(self) -> Document | None:
        """For the store, which has never seen a bundled set before its first answer."""
        bundled = bundled_sets().get(self.quiz.id)
        return bundled.document if bundled and bundled.hash == self.hash else None


def quiz_of(version_hash: str, set_id: str) -> QuizSet:
    """Raises `NotFound`."""
    bundled = bundled_sets().get(set_id)
    return bundled.quiz if bundled and bundled.hash == version_hash else _stored(version_hash, set_id)


def version_of(version_hash: str, set_id: str) -> Version:
    return Version(version_hash, quiz_of(version_hash, set_id))


def current_version(set_id: str) -> Version | None:
    """What a new attempt gets. None for a set that is unknown, unpublished or deleted."""
    if bundled := bundled_sets().get(set_id):
        return Version(bundled.hash, bundled.quiz)
    publication = sets.published(database(), set_id)
    return version_of(publication.version, set_id) if publication else None


def assigned_version(assignment: Assignment) -> Version:
    """The latest version that the assignment's teacher may use, even of a deleted set. Raises `NotFound`."""
    if assignment.version:
        version = version_of(assignment.version, assignment.set_id)
    else:
        version = found(current_version(assignment.set_id))
    return version._replace(quiz=titled(version.quiz, assignment))


def titled(quiz: QuizSet, assignment: Assignment) -> QuizSet:
    """Under the exam's own name, and numbered if the class has had one of that title."""
    title = Localized(assignment.name) if assignment.name else quiz.title
    if assignment.number > 1:
        numbered = msg("{title} (exam {number})", title=title, number=assignment.number)
        title = Localized(*map(numbered.render, LANGUAGES))
    return replace(quiz, title=title)


def begun_version_with(learner_id: int, set_id: str, question: Question) -> str | None:
    """The version of the learner's current run, if it has this question in any wording."""
    attempt = attempts.latest(database(), learner_id, set_id)
    if attempt is None:
        return None
    theirs = quiz_of(attempt.version, set_id).questions
    return attempt.version if any(same_question(each, question) for each in theirs) else None


@lru_cache(maxsize=64)
def _stored(version_hash: str, set_id: str) -> QuizSet:
    return load(versions.document(database(), version_hash), set_id)


def tally_of(run: Score) -> Tally:
    """Out of the questions of the run's own version."""
    return Tally(run.answered, run.correct or 0, len(quiz_of(run.version, run.key.set_id).questions))
