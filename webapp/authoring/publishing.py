"""Making a draft the version that learners get, and how the two stand to each other afterwards."""

import pickle
from dataclasses import dataclass
from functools import partial
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from webapp.classroom.versions import quiz_of
from webapp.i18n import Text, msg
from webapp.quiz.files import Report, check_document, content_hash, load, pinned
from webapp.quiz.files.documents import localized
from webapp.quiz.files.problems import Document
from webapp.quiz.files.reading import tidied
from webapp.quiz.model import QuizSet
from webapp.quiz.published_keys import CorrectedKey, corrected_keys, record_keys
from webapp.refusals import Refused
from webapp.store import Database, sets, versions

from .checking import Job, Run, cost_of, reporting
from .drafts import Draft
from .own_sets import OwnSet, OwnSets
from .questions import DraftQuestion
from .review import review

_BYTES_OF_A_KEY = 600
_ANY_QUESTION = DraftQuestion(
    kind="predict", board={"attacker": [{"id": "a1"}]}, attack={"by": "a1", "target": "direct"}
)


class Hindrance(NamedTuple):
    """A reason why the set cannot be published, with the question that it lies in."""

    message: Text
    number: int | None = None
    question_id: str | None = None


class NotReady(Refused):
    """The set cannot be published. The message names the first hindrance."""

    def __init__(self, hindrances: list[Hindrance]) -> None:
        message, number, _ = hindrances[0]
        if number:
            message = msg("Question {number} is not ready. {reason}", number=number, reason=message)
        super().__init__(message)
        self.hindrances = hindrances

    def __reduce__(self) -> tuple[type, tuple[list[Hindrance]]]:
        return NotReady, (self.hindrances,)


@dataclass(frozen=True)
class CheckedSet:
    document: Document
    keys: Document  # as `record_keys` gives them


def checked_set(own: OwnSet) -> Job[CheckedSet]:
    """The job that checks a draft for publishing. It raises `NotReady`."""
    return Job(
        partial(checked_draft, own.draft.with_only(own.draft.questions), own.id), cost_of(own.draft.questions)
    )


def checked_document(own: OwnSet) -> Job[Document]:
    """Like `checked_set`, for printing, which need not wait for the keys to be recorded."""
    draft = own.draft.with_only(own.draft.questions)
    return Job(partial(_document_of, draft, own.id), cost_of(draft.questions))


def publish(own_sets: OwnSets, own: OwnSet, checked: CheckedSet) -> None:
    """Publishes the checked draft. Raises `DraftChanged` if it was edited during the check."""
    sets.publish(own_sets.db, own_sets.teacher_id, own.id, own.revision, checked.document, checked.keys)


def heading_differs(db: Database, own: OwnSet) -> bool:
    """The part of `differs` that needs no questions, for it is asked after every pause in typing a title."""
    if own.published is None:
        return True
    quiz = quiz_of(db, own.published.version, own.id)
    tidy = tidied(own.draft.with_only([_ANY_QUESTION]).finished()) or {}
    return (localized(tidy.get("title")), localized(tidy.get("intro"))) != (quiz.title, quiz.intro)


# It takes a third of a second for 1,000 questions (benchmark `revisits`). Every save raises the revision.
@cached(
    LRUCache(2**20, getsizeof=lambda _: _BYTES_OF_A_KEY),
    key=lambda _db, own: (own.id, own.revision, own.published),
    lock=Lock(),
)
def differs(db: Database, own: OwnSet) -> bool:
    """Whether learners would get something else if the draft were published now.

    Even an untouched draft does, once the trainer knows more about one of its cards.
    """
    if own.published is None:
        return True
    draft, version = own.draft, versions.document(db, own.published.version)
    published = {question["id"]: question for question in version["questions"]}
    if list(published) != [question.id for question in draft.questions]:
        return True

    def is_changed(index: int) -> bool:
        alone = tidied(draft.with_only(draft.questions[index : index + 1]).finished())
        expected = version | {"questions": [version["questions"][index]], "plays": None}
        return alone is None or pinned(alone) | {"plays": None} != expected

    # Looking closely is slow, so it begins with the set's head and where the editor has been.
    edited = [index for index, key in enumerate(published) if key in draft.editing.writers]
    if any(map(is_changed, [0, *edited])) or any(question.attack is None for question in draft.questions):
        return True
    now = pinned(draft.finished())
    # Untidied, a question may be the same in another spelling.
    unlike = (index for index, each in enumerate(now["questions"]) if each != published[each["id"]])
    return now.get("plays") != version.get("plays") or any(map(is_changed, unlike))


def corrections(db: Database, own: OwnSet, run: Run[list[CorrectedKey]]) -> list[CorrectedKey]:
    """The keys of the published version that corrected cards have changed since it was published."""
    recorded = sets.recorded_keys(db, own.published) if own.published else {}
    if not (own.published and recorded):
        return []
    return _corrections(quiz_of(db, own.published.version, own.id), own.published.version, recorded, run)


# Every puzzle of the set is solved for this, whichever page of it is shown (benchmark `revisits`).
# Cards change only with a restart.
@cached(
    LRUCache(2**20, getsizeof=lambda found: len(pickle.dumps(found)) + _BYTES_OF_A_KEY),
    key=lambda _quiz, version, recorded, _run: (version, content_hash(recorded)),
    lock=Lock(),
)
def _corrections(
    quiz: QuizSet, _version: str, recorded: Document, run: Run[list[CorrectedKey]]
) -> list[CorrectedKey]:
    cost = cost_of(question for question in quiz.questions if question.id in recorded)
    return run(Job(partial(corrected_keys, quiz, recorded), cost))


def checked_draft(draft: Draft, set_id: str) -> CheckedSet:
    """Does the work of `checked_set`."""
    document = _document_of(draft, set_id)
    return CheckedSet(document, record_keys(load(pinned(document), set_id), reporting))


def _document_of(draft: Draft, set_id: str) -> Document:
    report = check_document(draft.finished(), set_id, reporting)
    # A document has no place for an open chain, so its checks cannot see one.
    if report.document is None or any(question.stack for question in draft.questions):
        raise NotReady(_hindrances(draft, report))
    return report.document


def _hindrances(draft: Draft, report: Report) -> list[Hindrance]:
    """Why the draft cannot be published: the set's own faults, then its questions' in the editor's words."""
    errors = [problem for problem in report.problems if not problem.warning]
    of_set = [error.message for error in errors if error.path[:1] != ("questions",) or len(error.path) == 1]
    if not draft.title:
        of_set = [msg("The title is empty. Write one.")]
    found = [Hindrance(message) for message in of_set] + [
        Hindrance(error, number, question.id)
        for number, question in enumerate(reporting(draft.questions), 1)
        for error in review(question, draft.rules_in_force).errors
    ]
    return found or [Hindrance(error.message) for error in errors]
