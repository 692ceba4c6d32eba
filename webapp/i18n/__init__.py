"""Texts in English and German. English stands in the source, German in `de/*.po`."""

from .loading import interface_languages
from .texts import (
    LANGUAGES,
    CardName,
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
    text_language,
)

__all__ = [
    "LANGUAGES",
    "CardName",
    "Language",
    "Localized",
    "Text",
    "current_language",
    "gettext",
    "interface_languages",
    "joined",
    "listed",
    "msg",
    "ngettext",
    "nmsg",
    "speaking",
    "text_language",
]
