"""Who the learner in this browser is, and the format that they play. They have no account, only a cookie."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from flask import g, request, session

from webapp.classroom.visibility import viewer_of
from webapp.engine import RULES, Rules
from webapp.i18n import msg
from webapp.learning.devices import Device
from webapp.store import learners, links
from webapp.store.credentials import new_token
from webapp.store.errors import OverLimit
from webapp.store.learners import Learner
from webapp.store.viewers import Viewer

from .context import database, is_htmx, settings, visitor_address
from .teachers import signed_in_teacher

# These names are in cookies that learners hold, and so cannot change.
_TOKEN, _HANDOVERS, FORMAT_KEY, _EXAMS = "learner", "turn", "format", "exams"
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
        noted = {int(exam_id): facts for exam_id, facts in session.get(_EXAMS, {}).items()}
        token, address = learner_token() if _TOKEN in session else None, request.view_args or {}
        g.viewer = viewer_of(database(), token, noted, visiting=address.get("assignment_id"))
    viewer: Viewer = g.viewer
    return viewer


def note_exams(viewer: Viewer, *, shown: int | None = None) -> None:
    """Keeps the viewer's open exams in the cookie, where they outlast a change of learner and a deletion.

    `shown` is the id of the one whose question the learner is about to see.
    """
    noted = {}
    for exam, sitters, shown_at in map(viewer.noted_of, viewer.all_exams):
        member_id = viewer.member_ids.get(exam.id)
        if member_id and exam.id == shown and member_id not in sitters:
            noted[str(exam.id)] = [[*sitters, member_id], time.time()]
        else:
            noted[str(exam.id)] = [list(sitters), shown_at]
    is_poll = is_htmx() and request.method == "GET"  # its cookie could replace a later one
    if noted != session.get(_EXAMS, {}) and not is_poll:
        session[_EXAMS] = noted


def has_met_an_exam() -> bool:
    return bool(session.get(_EXAMS))


def has_room() -> bool:
    """Whether this browser may store more. In a full database, only teachers and their classes may."""
    is_full = database().megabytes() >= settings().storage_mb
    return not is_full or current_viewer().is_member or signed_in_teacher() is not None


def check_room() -> None:
    """Call it before storing anything for a visitor. Raises `OverLimit`."""
    if not has_room():
        raise OverLimit(
            msg(
                "This server's storage for visitors is full, so nothing was saved. Classes go on as usual, "
                "and so does the sandbox. Please tell whoever runs the server."
            )
        )


def this_device(*, needs_room: bool = True) -> Device:
    """This browser, for a request that is about to store something. Raises `OverLimit`."""
    if needs_room:
        check_room()
    g.pop("viewer", None)
    return Device(learner_token(), visitor_address())


@contextmanager
def handing_over(*, keeps_format: bool = False) -> Iterator[None]:
    """Around whatever may give the device another learner. Each learner's format comes and goes with them.

    The device's token stays, since that lists who was set aside.
    """
    keep_own_format()
    yield
    session[_HANDOVERS] = handovers() + 1
    if not (keeps_format and own_format()):
        session.pop(FORMAT_KEY, None)
        learner = learners.find(database(), learner_token())
        if rules := learner and learners.kept_format(database(), learner.id):
            session[FORMAT_KEY] = rules


def handovers() -> int:
    """How often the device may have changed hands."""
    count: int = session.get(_HANDOVERS, 0)
    return count


def is_shared_device() -> bool:
    """Whether somebody has been set aside here."""
    return _TOKEN in session and bool(links.aside_on(database(), learner_token()))


def own_format() -> Rules | None:
    """The format that was picked in this browser, if one was."""
    return rules_named(session.get(FORMAT_KEY))


def set_own_format(rules: Rules) -> None:
    session[FORMAT_KEY] = rules
    session.permanent = True
    keep_own_format()


def keep_own_format() -> None:
    """Stores this browser's format with its learner, if it has both, so that their links bring it along."""
    if (rules := own_format()) and (learner := learners.find(database(), learner_token())):
        learners.keep_format(database(), learner.id, rules)


def preferred_rules() -> Rules:
    """The rule set that a page starts with."""
    return own_format() or RULES[0]


def rules_named(name: object) -> Rules | None:
    """The rule set of this name, or None for anything else that a visitor sends."""
    return next((rules for rules in RULES if rules == name), None)


def _renew() -> None:
    """Sends the cookie anew once a day, with its full life. A poll does not, since it may cross a sign-in."""
    if time.time() - session.get("renewed", 0) > _RENEW_AFTER and not is_htmx():
        session["renewed"] = int(time.time())
        session.setdefault(_HANDOVERS, 0)
