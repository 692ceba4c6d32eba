"""Who the learner in this browser is. They have no account, only a cookie."""

import time

from flask import g, request, session

from webapp.classroom.visibility import viewer_of
from webapp.store import links
from webapp.store.credentials import new_token
from webapp.store.learners import Learner
from webapp.store.viewers import Viewer
from webapp.web.context import database, is_htmx

from .exam_notes import noted_exams

# These names are in cookies that learners hold, and so cannot change.
_TOKEN, _HANDOVERS = "learner", "turn"
LEARNER_KEYS = (_TOKEN, _HANDOVERS)  # together they say which learner is at the browser
_RENEW_AFTER = 24 * 3600  # seconds


def learner_token() -> str:
    """This browser's token, made if it has none.

    Call it on the page that leads to a first write too: two first writes sent together would
    otherwise each make a learner.
    """
    if _TOKEN not in session:
        session[_TOKEN] = new_token()
        session.permanent = True
    _renew()
    token: str = session[_TOKEN]
    return token


def current_learner() -> Learner | None:
    """This browser's learner, or None until something is stored for it."""
    return current_viewer().learner


def current_viewer() -> Viewer:
    """Who is looking, for `classroom.visibility`. Kept for the request, or until `this_device`."""
    if "viewer" not in g:
        token, address = learner_token() if _TOKEN in session else None, request.view_args or {}
        g.viewer = viewer_of(database(), token, noted_exams(), visiting=address.get("assignment_id"))
    viewer: Viewer = g.viewer
    return viewer


def handovers() -> int:
    """How often the device may have changed hands."""
    count: int = session.get(_HANDOVERS, 0)
    return count


def count_handover() -> None:
    session[_HANDOVERS] = handovers() + 1


def is_shared_device() -> bool:
    """Whether somebody has been set aside here."""
    return _TOKEN in session and bool(links.aside_on(database(), learner_token()))


def _renew() -> None:
    """Sends the cookie anew once a day, with its full life. A poll does not, since it may cross a sign-in."""
    if time.time() - session.get("renewed", 0) > _RENEW_AFTER and not is_htmx():
        session["renewed"] = int(time.time())
        session.setdefault(_HANDOVERS, 0)
