"""The author's own words: one field per language in the page, one value in the draft."""

import json
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import msgspec
from flask import request

from webapp.authoring.questions import TEXT_NAMES, WrittenText
from webapp.authoring.working_copies import Part, WorkingCopy
from webapp.i18n import LANGUAGES, Text, gettext, text_language
from webapp.quiz.files.readers import MAX_PROSE
from webapp.ui.actions import BadAction

P = TypeVar("P", bound=Part)

LONGEST_NAME = 200  # of a new set, a file or a colleague
_IN_NO_LANGUAGE = ("source",)


@dataclass(frozen=True)
class TextField:
    key: str
    label: Text
    by_language: dict[str, str]
    longest: int = MAX_PROSE


def text_fields(part: Part) -> dict[str, TextField]:
    return {
        key: TextField(key, label, _by_language(getattr(part, key)))
        for key, label in TEXT_NAMES.items()
        if hasattr(part, key)
    }


def with_typed(copy: WorkingCopy[P]) -> WorkingCopy[P]:
    """The request's `texts` are JSON with the texts that were touched: `{"hint": {"en": "…", "de": ""}}`."""
    part = copy.content
    try:
        typed = msgspec.convert(json.loads(request.form.get("texts") or "{}"), dict[str, dict[str, str]])
    except (ValueError, RecursionError):
        raise BadAction from None
    if not all(key in TEXT_NAMES and hasattr(part, key) for key in typed):
        raise BadAction
    texts: dict[str, Any] = {key: _written(key, fields, getattr(part, key)) for key, fields in typed.items()}
    copy = replace(copy, content=replace(part, **texts))
    return copy.outdated() if request.form.get("outdated") else copy


def typed_title() -> WrittenText:
    """The form's title, filed under the page's language so that one in the other language can join it."""
    title = tidy(request.form.get("title", ""))[:LONGEST_NAME]
    return {text_language(): title} if title else gettext("Untitled set")


def tidy(text: str) -> str:
    """The text without NUL and half surrogate pairs, which neither a page nor a file can hold."""
    return text.replace("\0", "").encode(errors="replace").decode().strip()


def _by_language(text: WrittenText) -> dict[str, str]:
    """The text for each language's field. One that names no language goes under the reader's."""
    given = {text_language(): text} if isinstance(text, str) else text or {}
    return {language: given.get(language, "") for language in LANGUAGES}


def _written(key: str, fields: dict[str, str], before: WrittenText) -> WrittenText:
    filled = {language: text for language in sorted(LANGUAGES) if (text := tidy(fields.get(language, "")))}
    if key in _IN_NO_LANGUAGE or (isinstance(before, str) and len(filled) == 1):
        return next(iter(filled.values()), None)
    return filled or None
