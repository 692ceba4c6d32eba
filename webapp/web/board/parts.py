"""Rendering for the hot paths."""

from functools import lru_cache
from typing import Any

from flask import current_app
from jinja2 import Environment
from markupsafe import Markup

from webapp.i18n import Language, current_language


def render_parts(template: str, /, **context: Any) -> str:
    """Like `render_template`, without the signals and context processors that fragments never use."""
    return current_app.jinja_env.get_template(template).render(context)


def cached(draw: Any, *arguments: object) -> Markup:
    """A macro's output, remembered per language. For macros that depend on their few arguments alone."""
    return _drawn(draw, current_language.get(), arguments)


@lru_cache(maxsize=2048)
def _drawn(draw: Any, _language: Language, arguments: tuple[object, ...]) -> Markup:
    return Markup(draw(*arguments))


def macro(template: str, name: str) -> Any:
    return _macro(current_app.jinja_env, template, name)


@lru_cache(maxsize=128)
def _macro(environment: Environment, template: str, name: str) -> Any:
    return getattr(environment.get_template(template).module, name)
