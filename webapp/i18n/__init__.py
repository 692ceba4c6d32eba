"""Texts in English and German. English stands in the source, German in `de/*.po`."""

from .texts import (
    LANGUAGES,
    Language,
    Localized,
    Text,
    current_language,
    gettext,
    joined,
    listed,
    msg,
    ngettext,
    nmsg,
    speaking,
)

__all__ = [
    "LANGUAGES",
    "Language",
    "Localized",
    "Text",
    "current_language",
    "gettext",
    "joined",
    "listed",
    "msg",
    "ngettext",
    "nmsg",
    "speaking",
]
