"""The signed-in teacher's sets, and the addresses of their pages."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlencode

from flask import request

from webapp.i18n import Localized, Text, msg
from webapp.quiz.files.problems import Document
from webapp.store import sets

from ..accounts import current_teacher
from ..context import database
from ..errors import Refused
from .texts import localized
from .upgrading import in_latest_format, with_changed_keys

_TRIES = 5


def teacher_id() -> int:
    return current_teacher().id


def own_set(set_id: str) -> sets.OwnSet:
    """Raises `NotFound` for someone else's, and `Refused` for one in the bin."""
    own = sets.get(database(), teacher_id(), set_id)
    if own.deleted_at:
        raise Refused(msg("This set was deleted. You can restore it from the list of your sets."), 410)
    return own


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
