"""Saving as you work, safely from several tabs.

A page holds a working copy of the one part that it edits: a question, or the set's heading. Actions change
that copy, never the stored part, so one that is sent twice gives the same result. The copy is stored unless
another page has changed that part meanwhile; then it lives on in its page until the teacher decides.
"""

import secrets
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from webapp.i18n import LANGUAGES
from webapp.quiz.files import content_hash
from webapp.quiz.files.documents import localized
from webapp.store.draft_parts import HEAD

from .drafts import Draft, Heading, LastSave
from .fields import as_document, differences
from .own_sets import OwnSets
from .questions import TEXT_NAMES, DraftQuestion

Part = DraftQuestion | Heading
P = TypeVar("P", bound=Part)


@dataclass(frozen=True)
class WorkingCopy(Generic[P]):
    set_id: str
    content: P
    base: str  # the fingerprint of the stored part, as this page last saw it
    page: str
    actions_sent: int  # by that page

    @property
    def key(self) -> str:
        """The key under which the store keeps this part of the draft."""
        return self.content.id if isinstance(self.content, DraftQuestion) else HEAD

    def outdated(self) -> "WorkingCopy[P]":
        """For a page that brings back text which was typed before the stored part last changed."""
        return replace(self, base="")


class Conflict(Exception):
    """Another page has changed the part."""

    def __init__(self, theirs: Part | None, ours: Part) -> None:
        super().__init__()
        self.theirs = theirs  # None if the question was deleted
        self.fingerprint = _fingerprint(theirs)
        self.differences = differences(theirs, ours) if theirs else None
        pairs = ((getattr(theirs, key, None), getattr(ours, key, None)) for key in TEXT_NAMES)
        changed = [localized(their) for their, our in pairs if their != our]
        self.their_texts = [
            *dict.fromkeys(each.render(code) for each in changed if each for code in LANGUAGES)
        ]


def open_copy(set_id: str, content: P) -> WorkingCopy[P]:
    return WorkingCopy(set_id, content, _fingerprint(content), secrets.token_hex(8), 0)


def save(
    sets: OwnSets, copy: WorkingCopy[P], overwriting: str | None = None
) -> tuple[WorkingCopy[P], Conflict | None]:
    """Stores the copy and returns the page's next one. `overwriting` names a conflict that it settles."""
    written = _fingerprint(copy.content)

    def store(draft: Draft) -> Draft:
        stored = _part(draft, copy.key)
        found = _fingerprint(stored)
        if found == written:
            return draft
        last = draft.editing.writers.get(copy.key)
        if last and (last.page, last.fingerprint) == (copy.page, found):
            # This page's own last save, whose response may never have arrived.
            if last.actions_sent > copy.actions_sent:
                return draft  # a request that was given up on has arrived after all
        elif found != (overwriting or copy.base):
            if written == copy.base and not overwriting:
                return draft  # this page has only looked
            raise Conflict(stored, copy.content)
        draft = _with_part(draft, copy.content)
        writers = draft.editing.writers | {copy.key: LastSave(copy.page, copy.actions_sent, written)}
        return replace(draft, editing=replace(draft.editing, writers=writers))

    try:
        sets.change(copy.set_id, store, only=copy.key)
    except Conflict as conflict:
        return replace(copy, actions_sent=copy.actions_sent + 1), conflict
    return replace(copy, base=written, actions_sent=copy.actions_sent + 1), None


def save_apart(sets: OwnSets, copy: WorkingCopy[DraftQuestion]) -> str:
    """Keeps both versions: this page's becomes a question of its own, after the other. Returns its id."""
    form = f"{copy.page}-{copy.actions_sent}"

    def add(draft: Draft) -> Draft:
        index = draft.find(copy.key)
        return draft.added([copy.content], form, None if index is None else index + 1)

    return sets.change(copy.set_id, add).editing.forms[form]


def _part(draft: Draft, key: str) -> Part | None:
    if key == HEAD:
        return draft.heading
    index = draft.find(key)
    return None if index is None else draft.questions[index]


def _with_part(draft: Draft, part: Part) -> Draft:
    if isinstance(part, Heading):
        return replace(draft, title=part.title or "", intro=part.intro)
    return draft.replaced(part)


def _fingerprint(part: Part | None) -> str:
    return "deleted" if part is None else content_hash(as_document(part))[:20]
