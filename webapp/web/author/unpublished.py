"""Whether learners would get something else if a draft were published now."""

from functools import lru_cache

from webapp.quiz.files import FROZEN, Format, format_of, pinned
from webapp.quiz.files.problems import Document
from webapp.quiz.files.reading import tidied
from webapp.store import sets, versions
from webapp.web.context import database

from . import drafts
from .access import teacher_id


def differs(own: sets.StoredSet) -> bool:
    """`own` needs no more than its head."""
    if own.published is None:
        return True
    format, version = format_of(own.draft), own.published.version
    # In a later format, even an untouched draft changes when the catalogue learns about one of its cards.
    if not own.has_unpublished_changes and format == FROZEN:
        return False
    # The head comes first, since it is asked after every pause in typing a title.
    sample = _first_question_of(version)
    head = _as_published(drafts.finished(own.draft | {"questions": sample["questions"]}))
    if head is None or _head(head) != _head(sample):
        return True
    return _questions_differ(teacher_id(), own.id, own.revision, format, version)


@lru_cache(maxsize=64)
def _first_question_of(version: str) -> Document:
    return drafts.with_only(versions.document(database(), version), 0)


@lru_cache(maxsize=1024)
def _questions_differ(teacher: int, set_id: str, _revision: int, _format: Format, version: str) -> bool:
    draft, published = sets.get(database(), teacher, set_id).draft, versions.document(database(), version)
    ids = [question["id"] for question in published["questions"]]
    if ids != [question["id"] for question in draft["questions"]]:
        return True
    finished = drafts.finished(draft)

    def is_changed(index: int) -> bool:
        alone = _as_published(drafts.with_only(finished, index))
        return alone is None or alone["questions"] != [published["questions"][index]]

    # Looking closely is slow, so it begins where the editor has been.
    edited = drafts.records(draft, "writers")
    if any(is_changed(index) for index, key in enumerate(ids) if key in edited):
        return True
    if not all("attack" in question for question in finished["questions"]):
        return True
    now = pinned(finished)
    # Untidied, a question may be the same in another spelling.
    unlike = (index for index, each in enumerate(now["questions"]) if each != published["questions"][index])
    return now.get("plays") != published.get("plays") or any(map(is_changed, unlike))


def _as_published(document: Document) -> Document | None:
    tidy = tidied(document)
    return tidy and pinned(tidy)


def _head(document: Document) -> Document:
    return drafts.without(document, "questions", "plays")
