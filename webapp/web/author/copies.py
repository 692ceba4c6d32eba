"""Saving as you work, safely from several tabs.

A page holds a signed working copy of the one part that it edits: a question, or the set's title and intro.
Actions change that copy, never the stored part, so one that is sent twice gives the same result. The copy is
stored unless another page has changed that part meanwhile; then it lives on in its page until the teacher
decides.
"""

from typing import NamedTuple

from flask import request

from webapp.i18n import Text, listed, msg
from webapp.quiz.files import content_hash
from webapp.quiz.files.problems import Document
from webapp.store.draft_parts import HEAD
from webapp.ui.board import Action
from webapp.ui.board.actions import garbled

from . import drafts
from .access import change_part, new_mark
from .build_task import SWITCHES
from .signing import read_signed, sign

HEAD_KEYS = ("title", "intro")
_PURPOSE = "working copy"
_PARTS = {
    "kind": msg("the kind of question"),
    "rules": msg("the rule set"),
    "board": msg("the board"),
    "attack": msg("the attack"),
    **dict.fromkeys(("timeline", "stack"), msg("the moves")),
    **dict.fromkeys(("goal", "tray", "moves", "allow", *SWITCHES), msg("the learner's task")),
    "hand": msg("the defender's cards"),
    "expect": msg("the cross-check"),
    "source": msg("the source"),
    **dict.fromkeys((*HEAD_KEYS, "prompt", "hint", "explanation"), msg("the wording")),
}


class Copy(NamedTuple):
    set_id: str
    part: str  # a question's id, or HEAD
    content: Document
    base: str  # the fingerprint of the stored part, as this page last saw it
    page: str
    turn: int

    @property
    def signed(self) -> str:
        return sign(self, _PURPOSE)


class Conflict(Exception):
    def __init__(self, theirs: Document | None, ours: Document) -> None:
        super().__init__()
        self.theirs = theirs  # None if the question was deleted
        self.fingerprint = _fingerprint(theirs)
        self.differences = differing_parts(theirs, ours) if theirs else None


def differing_parts(one: Document, other: Document) -> Text | None:
    labels = dict.fromkeys(label for key, label in _PARTS.items() if one.get(key) != other.get(key))
    return listed(labels) if labels else None


def open_copy(set_id: str, draft: Document, part: str) -> Copy:
    content = _part(draft, part)
    return Copy(set_id, part, content or {}, _fingerprint(content), new_mark(), 0)


def sent_copy(set_id: str, *, of_head: bool) -> Copy:
    copy = Copy(*read_signed(request.form.get("copy", ""), _PURPOSE))
    if copy.set_id != set_id or (copy.part == HEAD) != of_head:
        raise garbled()
    return copy


def save(copy: Copy, action: Action) -> tuple[Copy, Conflict | None]:
    """The copy for the page's next turn. The action `overwrite` names the version that it may replace."""
    base = action.text("theirs") if action.do == "overwrite" else copy.base
    written = _fingerprint(copy.content)

    def store(draft: Document) -> Document:
        stored = _part(draft, copy.part)
        found = _fingerprint(stored)
        if found == written:
            return draft
        page, turn, left = drafts.records(draft, "writers").get(copy.part, ("", 0, ""))
        # This page's own last save, whose response may never have arrived.
        ours = page == copy.page and left == found
        if not ours and found != base:
            if written == copy.base and action.do != "overwrite":
                return draft  # this page has only looked
            raise Conflict(stored, copy.content)
        if ours and turn > copy.turn:
            return draft  # a request that was given up on has arrived after all
        return drafts.recorded(_with_part(draft, copy), "writers", copy.part, [copy.page, copy.turn, written])

    try:
        change_part(copy.set_id, copy.part, store)
    except Conflict as conflict:
        return copy._replace(turn=copy.turn + 1), conflict
    return copy._replace(base=written, turn=copy.turn + 1), None


def _part(draft: Document, part: str) -> Document | None:
    if part == HEAD:
        return {key: draft[key] for key in HEAD_KEYS if draft.get(key)}
    index = drafts.index_of(draft, part)
    return None if index is None else draft["questions"][index]


def _with_part(draft: Document, copy: Copy) -> Document:
    if copy.part == HEAD:
        return drafts.without(draft, *HEAD_KEYS) | {"title": ""} | copy.content
    return drafts.replaced(draft, copy.content)


def _fingerprint(content: Document | None) -> str:
    return "deleted" if content is None else content_hash(content)[:20]
