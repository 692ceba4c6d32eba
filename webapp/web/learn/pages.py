"""What the learner's pages have in common."""

from typing import Any

from flask import render_template

from ..learners import learner_token


def render_page(name: str, **context: Any) -> str:
    learner_token()  # any of these pages may lead to a first answer
    return render_template(f"learn/{name}.html", **context)
