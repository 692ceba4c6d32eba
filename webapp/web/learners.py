"""Who the learner in this browser is. Learners have no account, only a token in their cookie."""

from flask import session

from webapp.store import learners
from webapp.store.learners import Learner
from webapp.store.tokens import new_token

from .context import database

_KEY = "learner"


def learner_token() -> str:
    """This browser's token, made if it has none.

    Call it on the page that leads to a first write too: two first writes sent together would
    otherwise each make a learner.
    """
    if _KEY not in session:
        session[_KEY] = new_token()
        session.permanent = True
    token: str = session[_KEY]
    return token


def current_learner() -> Learner | None:
    """None until something is stored for this browser. Never writes."""
    return learners.find(database(), session[_KEY]) if _KEY in session else None


def ensure_learner() -> Learner:
    """For a request that is about to store something."""
    return learners.ensure(database(), learner_token())


def forget_learner() -> None:
    session[_KEY] = new_token()


def personal_link_path(link_token: str) -> str:
    return f"/me/{link_token}"
