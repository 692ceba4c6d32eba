"""What the learner's pages have in common."""

from typing import Any

from flask import render_template

from webapp.store import members
from webapp.store.learners import Learner

from ..context import database
from ..learners import learner_token


def render_page(name: str, learner: Learner | None, **context: Any) -> str:
    learner_token()  # any of these pages may lead to a first answer
    classes = members.of_learner(database(), learner.id) if learner else []
    return render_template(f"learn/{name}.html", classes=classes, **context)
