"""A teacher's own sets, between the store and their drafts."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from webapp.i18n import Text, msg
from webapp.refusals import Refused
from webapp.store import Database, Document, sets
from webapp.store.draft_parts import HEAD
from webapp.store.sets import Publication

from .drafts import Draft

Change = Callable[[Draft], Draft]

_TRIES = 5


@dataclass(frozen=True)
class OwnSet:
    id: str
    document: Document  # its draft as it is stored
    revision: int  # of the draft
    listed: bool  # on the start page
    published: Publication | None  # the latest version

    @cached_property
    def draft(self) -> Draft:
        return Draft.read(self.document)

    def excerpt(self, question_id: str | None = None) -> Draft:
        """The draft with one question at most, which is quick to read however large the set is."""
        questions = [each for each in self.document.get("questions", ()) if each["id"] == question_id]
        return Draft.read(self.document | {"questions": questions, "editing": {}})

    @property
    def name(self) -> Text:
        return self.excerpt().name

    @property
    def question_ids(self) -> list[str]:
        return [question["id"] for question in self.document.get("questions", ())]

    @property
    def edited_since_publishing(self) -> bool:
        return self.published is None or self.published.revision != self.revision


@dataclass(frozen=True)
class OwnSets:
    """One teacher's sets. Anyone else's raises `NotFound`."""

    db: Database
    teacher_id: int

    def all(self, *, deleted: bool = False) -> list[OwnSet]:
        """The teacher's sets, last changed first."""
        return [_own(each) for each in sets.of_teacher(self.db, self.teacher_id, deleted=deleted)]

    def get(self, set_id: str, only: str | None = None) -> OwnSet:
        """One set. With `only`, its draft holds just the question and the records with that key."""
        stored = sets.get(self.db, self.teacher_id, set_id, only)
        if stored.deleted_at:
            raise Refused(msg("This set was deleted. You can restore it from the list of your sets."), 410)
        return _own(stored)

    def head(self, set_id: str) -> OwnSet:
        """The set without its questions."""
        return self.get(set_id, HEAD)

    def create(self, draft: Draft) -> str:
        """Stores the draft as a new set, and returns its id."""
        return sets.create(self.db, self.teacher_id, draft.stored()).id

    def save(self, set_id: str, revision: int, draft: Draft, only: str | None = None) -> None:
        """Stores the draft. Raises `DraftChanged` if it has moved on from this revision."""
        sets.save_draft(self.db, self.teacher_id, set_id, revision, draft.stored(), only)

    def change(self, set_id: str, change: Change, only: str | None = None) -> Draft:
        """Stores a change to the latest draft, and applies it again if another request saved first.

        With `only`, as in `get`, the other questions are neither read nor written.
        """
        for _ in range(_TRIES - 1):
            with suppress(sets.DraftChanged):
                return self._change_once(set_id, change, only)
        return self._change_once(set_id, change, only)

    def _change_once(self, set_id: str, change: Change, only: str | None) -> Draft:
        own = self.get(set_id, only)
        draft = change(own.draft)
        if only is not None and len(draft.questions) != len(own.draft.questions):
            # A deleted question comes back, and the others must make room for it.
            return self._change_once(set_id, change, None)
        if draft != own.draft:
            self.save(set_id, own.revision, draft, only)
        return draft


def _own(stored: sets.StoredSet) -> OwnSet:
    return OwnSet(stored.id, stored.draft, stored.revision, stored.listed, stored.published)
