"""What the learner's pages have in common."""

from collections.abc import Callable, Hashable
from secrets import token_hex
from typing import Any

from flask import current_app, render_template, request

from webapp.i18n import current_language
from webapp.store import members
from webapp.store.learners import Learner

from ..context import database
from ..learners import learner_token

_REMEMBERED = 256
_TOKEN = f"token-{token_hex()}"
_shared: dict[Hashable, str] = {}


def render_page(name: str, learner: Learner | None, **context: Any) -> str:
    return render_template(f"learn/{name}.html", classes=_classes(learner), **context)


def render_shared_page(
    name: str, learner: Learner | None, key: Hashable, context: Callable[[], dict[str, Any]]
) -> str:
    """For a page that is the same for everyone with this address and `key`, but for the CSRF token."""
    classes = _classes(learner)
    key = (key, request.full_path, bool(classes), current_language.get())
    html = _shared.get(key)
    if html is None:
        if len(_shared) >= _REMEMBERED:
            _shared.clear()
        html = _shared[key] = render_template(
            f"learn/{name}.html", classes=bool(classes), csrf_token=lambda: _TOKEN, **context()
        )
    return html.replace(_TOKEN, current_app.extensions["csrf"].token())


def _classes(learner: Learner | None) -> list[members.Member]:
    learner_token()
    return members.of_learner(database(), learner.id) if learner else []
