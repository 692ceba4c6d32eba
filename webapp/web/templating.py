"""How templates are loaded and run."""

import re
from typing import Any

import regex
from flask import Flask
from jinja2 import StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup, escape

from webapp.i18n import gettext, ngettext


class _Unindent(Extension):
    """Indentation is for the template's reader. To a browser one space means the same, and weighs less."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", " ", source)


OPTIONS: dict[str, Any] = {
    "trim_blocks": True,
    "lstrip_blocks": True,
    "undefined": StrictUndefined,
    "extensions": [_Unindent],
}
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")


def init_app(app: Flask) -> None:
    app.jinja_options = OPTIONS
    app.jinja_env.globals.update(_=_sentence, ngettext=ngettext)
    app.jinja_env.filters["bdi"] = _isolated


def _isolated(name: str) -> str:
    """Keeps a name that is written from right to left from reordering the text around it."""
    return Markup("<bdi>{}</bdi>").format(name) if _RIGHT_TO_LEFT.search(name) else name


def _sentence(english: str, /, **values: object) -> str:
    """`gettext`, whose values may be markup. Everything else stays text."""
    if any(isinstance(value, Markup) for value in values.values()):
        return escape(gettext(english)).format(**values)
    return gettext(english, **values)
