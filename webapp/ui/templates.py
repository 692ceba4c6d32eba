"""How templates are run, and the few things that all of them may use."""

import re
from collections.abc import Hashable
from sys import getsizeof
from threading import Lock
from typing import Any

import regex
from cachetools import FIFOCache, cached
from flask import get_template_attribute
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from jinja2.runtime import Macro
from markupsafe import Markup, escape

from webapp import wording
from webapp.cards import card_name
from webapp.cards.printed import imported_name
from webapp.i18n import current_language, gettext, ngettext
from webapp.paths import TEMPLATES
from webapp.quiz import kinds

from .assets import asset, icon
from .board.goal import goal_signs
from .sources import credit_for, era_name


class _Unindent(Extension):
    """Indentation and wrapped tags are for the template's reader. To a browser one space means the same."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", " ", re.sub(r"(?s)(<[\w-]+\n.*?)\n *(?=/?>)", _on_one_line, source))


def _on_one_line(tag: re.Match[str]) -> str:
    # The comment keeps the line numbers of errors right.
    return re.sub(r"\n *", " ", tag[1]) + " {#-" + "\n" * tag[0].count("\n") + "#}"


OPTIONS: dict[str, Any] = {
    "trim_blocks": True,
    "lstrip_blocks": True,
    "undefined": StrictUndefined,
    "extensions": [_Unindent],
}
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")
# XML has no way to write these, and Anki separates a note's fields with one of them.
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_STANDALONE = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True, **OPTIONS)
_STANDALONE.globals["_"] = gettext


def install(environment: Environment) -> None:
    """Adds the globals and filters. None of them reads the request or changes anything."""
    environment.globals.update(
        _=_sentence,
        ngettext=ngettext,
        asset=asset,
        icon=icon,
        wording=wording,
        credit_for=credit_for,
        era_name=era_name,
        card_name=card_name,
        kinds=kinds.KINDS,
        rules_label=kinds.rules_label,
        goal_signs=goal_signs,
    )
    environment.filters.update(bdi=_isolated, cached=_cached_call)


def draw(template: str, macro: str, *arguments: object) -> Markup:
    """Calls one macro of a template."""
    return Markup(get_template_attribute(template, macro)(*arguments))


def render_standalone(template: str, **values: object) -> Markup:
    """Renders what leaves the site as a file. It needs no running app."""
    return Markup(_UNWRITABLE.sub(" ", _STANDALONE.get_template(template).render(values)))


def _isolated(name: str) -> str:
    """Keeps a name that is written from right to left from reordering the text around it."""
    return Markup("<bdi>{}</bdi>").format(name) if _RIGHT_TO_LEFT.search(name) else name


def _sentence(english: str, /, **values: object) -> str:
    """`gettext`, whose values may be markup. Everything else stays text."""
    if any(isinstance(value, Markup) for value in values.values()):
        return escape(gettext(english)).format(**values)
    return gettext(english, **values)


def _call_key(macro: Macro, *arguments: Hashable) -> Hashable:
    """A macro's arguments, and the two things that a text reads when it is shown."""
    return macro, arguments, current_language.get(), imported_name.get()


# An entry's key holds about as much again as its markup. A drop asks 25 times, and a hit in a queue
# moves nothing, so it is quicker than in an LRU cache.
@cached(FIFOCache(4 * 2**20, getsizeof=getsizeof), key=_call_key, lock=Lock())
def _cached_call(macro: Macro, *arguments: Hashable) -> Markup:
    """`macro|cached(…)`, for the few costly parts that most moves leave as they are."""
    return Markup(macro(*arguments))
