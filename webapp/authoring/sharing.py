"""Sharing a set with a colleague, who may assign, print and copy its published version."""

from dataclasses import dataclass

from webapp.classroom.versions import quiz_of
from webapp.i18n import msg
from webapp.quiz.files import as_draft
from webapp.quiz.model import QuizSet
from webapp.refusals import Refused
from webapp.store import Database, sets, shares, teachers, versions

from .drafts import Draft
from .own_sets import OwnSet, OwnSets


@dataclass(frozen=True)
class SharedSet:
    owner: str
    version: str
    quiz: QuizSet


def shared_with(db: Database, teacher_id: int) -> dict[str, SharedSet]:
    """The sets that colleagues share with this teacher, by id, last published first."""
    return {
        latest.set_id: SharedSet(owner, latest.version, quiz_of(db, latest.version, latest.set_id))
        for owner, latest in shares.with_teacher(db, teacher_id)
    }


def draft_of(db: Database, shared: SharedSet) -> Draft:
    """The shared version as its author would write it, with the same keys."""
    return Draft.read(as_draft(versions.document(db, shared.version)))


def duplicate(own_sets: OwnSets, set_id: str) -> str:
    """Copies a set of the teacher's own, or one that is shared with them. Returns the copy's id."""
    db, teacher_id = own_sets.db, own_sets.teacher_id
    shared = shared_with(db, teacher_id).get(set_id)
    draft = draft_of(db, shared) if shared else Draft.read(sets.get(db, teacher_id, set_id).draft)
    return own_sets.create(draft.copied())


def share(own_sets: OwnSets, own: OwnSet, name: str) -> str:
    """Shares the set with the colleague who signs in as `name`, and returns their own spelling of it."""
    colleague = teachers.named(own_sets.db, name)
    if own.published is None:
        raise Refused(msg("Publish the set first. Colleagues get the published version."))
    if colleague is None:
        raise Refused(msg("No teacher here signs in with this name. Ask your colleague for theirs."))
    if colleague.id == own_sets.teacher_id:
        raise Refused(msg("That is your own name. Give the one that your colleague signs in with."))
    shares.share(own_sets.db, own_sets.teacher_id, own.id, colleague.id)
    return colleague.name
