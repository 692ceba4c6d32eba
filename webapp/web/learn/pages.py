"""What the learner's pages have in common."""

from typing import Any

from flask import get_template_attribute, render_template
from markupsafe import Markup

from webapp.web.learners import learner_token


def render_page(name: str, **context: Any) -> str:
    learner_token()  # any of these pages may lead to a first answer
    return render_template(f"learn/{name}.html", **context)


def render_upcoming(macro: str, *arguments: object) -> Markup:
    """The question that Next turns to, without a page around it."""
    return Markup(get_template_attribute("learn/turning.html", macro)(*arguments))
