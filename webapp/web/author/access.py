"""The signed-in teacher's sets, and the addresses of their pages."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar
from urllib.parse import urlencode

from flask import request

from webapp.i18n import Localized, Text, msg
from webapp.quiz.files import LATEST, format_of
from webapp.quiz.files.problems import Document
from webapp.refusals import Refused
from webapp.store import sets
from webapp.store.draft_parts import HEAD
from webapp.web.context import database
from webapp.web.teachers import current_teacher

from .texts import localized
from .upgrading import in_latest_format, with_changed_keys

T = TypeVar("T")

_TRIES = 5


def teacher_id() -> int:
    return current_teacher().id


def own_set(set_id: str, only: str | None = None) -> sets.StoredSet:
    """Raises `NotFound` for someone else's, and `Refused` for one in the bin. For `only`, see `sets.get`."""
    own = sets.get(database(), teacher_id(), set_id, only)
    if own.deleted_at:
        raise Refused(msg("This set was deleted. You can restore it from the list of your sets."), 410)
    return own


def own_head(set_id: str) -> sets.StoredSet:
    """The set without its questions."""
    return own_set(set_id, HEAD)


def change_draft(set_id: str, change: Callable[[Document], Document]) -> Document:
    """Applies `change` to the latest draft, and again if another request saved first.

    A draft in format 1 moves to the latest format, unless `change` leaves it as it is.
    """

    def attempt() -> Document:
        own = own_set(set_id)
        before = in_latest_format(own.draft)
        draft = change(before)
        if draft != before:
            draft = with_changed_keys(draft, own.draft)
            sets.save_draft(database(), teacher_id(), set_id, own.revision, draft)
        return draft

    return _until_saved(attempt)


def change_part(set_id: str, part: str, change: Callable[[Document], Document]) -> None:
    """`change_draft` for a change to one question, or to the head. The others are not read or written."""

    def attempt() -> None:
        own = own_set(set_id, part)
        before = in_latest_format(own.draft)
        excerpt = change(before)
        if excerpt == before:
            return
        if format_of(own.draft) == LATEST and len(excerpt["questions"]) == len(before["questions"]):
            sets.save_draft(database(), teacher_id(), set_id, own.revision, excerpt, part)
        else:
            # The others move too: to the latest format, or aside for a deleted question that comes back.
            change_draft(set_id, change)

    _until_saved(attempt)


def _until_saved(attempt: Callable[[], T]) -> T:
    for _ in range(_TRIES - 1):
        with suppress(sets.DraftChanged):
            return attempt()
    return attempt()


def form_mark() -> str:
    """What tells a form that is sent twice from two forms."""
    return request.form.get("once", "")[:60] or new_mark()


def new_mark() -> str:
    return secrets.token_hex(8)


def title_of(draft: Document) -> Text:
    title: Localized | None = localized(draft.get("title"))
    return title or msg("Untitled set")


def set_path(set_id: str, page: str = "", **query: object) -> str:
    # A question's id may be any text, so it travels in the query.
    return f"/teach/sets/{set_id}{page}" + (f"?{urlencode(query)}" if query else "")
