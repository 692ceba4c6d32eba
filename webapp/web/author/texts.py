"""The author's own words: one field per language in the page, one value in the document."""

import json
from collections.abc import Collection

from webapp.i18n import LANGUAGES, Localized, text_language
from webapp.quiz.files.problems import Document
from webapp.ui.board.actions import garbled

from .drafts import without

Written = str | dict[str, str] | None
_IN_NO_LANGUAGE = ("source",)


def localized(text: Written) -> Localized | None:
    if not text:
        return None
    return Localized(text, text) if isinstance(text, str) else Localized(text.get("en"), text.get("de"))


def in_fields(text: Written) -> dict[str, str]:
    """A text that names no language is shown under the reader's."""
    given = {text_language(): text} if isinstance(text, str) else text or {}
    return {language: given.get(language, "") for language in LANGUAGES}


def with_typed(document: Document, typed: str, keys: Collection[str]) -> Document:
    """`typed` is JSON with the texts that were touched: `{"hint": {"en": "…", "de": ""}}`."""
    for key, fields in _read(typed).items():
        if key not in keys:
            raise garbled()
        filled = {
            language: text for language in sorted(LANGUAGES) if (text := tidy(fields.get(language, "")))
        }
        plain = key in _IN_NO_LANGUAGE or (isinstance(document.get(key), str) and len(filled) == 1)
        if not filled:
            document = without(document, key)
        else:
            document = document | {key: next(iter(filled.values())) if plain else filled}
    return document


def tidy(text: str) -> str:
    """Without NUL and half surrogate pairs, which neither a page nor a file can hold."""
    return text.replace("\0", "").encode(errors="replace").decode().strip()


def _read(typed: str) -> dict[str, dict[str, str]]:
    try:
        texts: dict[str, dict[str, str]] = json.loads(typed or "{}")
        if all(isinstance(text, str) for fields in texts.values() for text in fields.values()):
            return texts
    except (ValueError, AttributeError, RecursionError):
        pass
    raise garbled()
