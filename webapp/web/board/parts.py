"""Rendering for the hot paths."""

from typing import Any

from flask import current_app


def render_parts(template: str, /, **context: Any) -> str:
    """Like `render_template`, without the signals and context processors that fragments never use."""
    return current_app.jinja_env.get_template(template).render(context)


def macro(template: str, name: str) -> Any:
    return getattr(current_app.jinja_env.get_template(template).module, name)
