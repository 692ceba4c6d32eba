"""Which teacher a browser is signed in as. The same cookie holds its learner, who is left alone."""

import time
from datetime import timedelta
from urllib.parse import urlencode

from flask import Blueprint, Response, abort, g, redirect, request, session
from flask.typing import ResponseReturnValue

from webapp.i18n import gettext
from webapp.store import teachers
from webapp.store.teachers import Teacher
from webapp.store.tokens import new_token

from .context import database, is_htmx

# The cookie outlives this by far, for the learner's sake.
SIGN_IN_LIFE = timedelta(days=30)


def sign_in(teacher: Teacher) -> None:
    session.permanent = True
    session["teacher"] = [teacher.id, teacher.session_stamp, int(time.time())]
    session["sign_in"] = new_token()
    session["last_teacher"] = teacher.id


def sign_out() -> None:
    """On the server too, so that a copy of the cookie is worth nothing."""
    if signed_in_teacher():
        teachers.end_session(database(), _session_id(), SIGN_IN_LIFE)
    session.pop("teacher", None)
    session.pop("sign_in", None)


def has_signed_in_before(teacher: Teacher) -> bool:
    return bool(session.get("last_teacher") == teacher.id)


def signed_in_teacher() -> Teacher | None:
    """For pages that anyone may open."""
    if "teacher" not in session:
        return None
    teacher_id, stamp, since = session["teacher"]
    if time.time() - since > SIGN_IN_LIFE.total_seconds():
        return None
    return teachers.in_session(database(), teacher_id, stamp, _session_id())


def current_teacher() -> Teacher:
    """For views of a `teachers_blueprint`."""
    teacher: Teacher = g.get("teacher") or signed_in_teacher() or abort(403)
    return teacher


def teachers_blueprint(name: str) -> Blueprint:
    """An area whose every route is closed. Anyone but a teacher is sent to sign in, and back afterwards."""
    blueprint = Blueprint(name, __name__)
    blueprint.before_request(_require_teacher)
    return blueprint


def _require_teacher() -> ResponseReturnValue | None:
    g.teacher = signed_in_teacher()
    return None if g.teacher else _to_sign_in()


def _session_id() -> str:
    # A cookie of release 0.1.0 has no id, and is known by its teacher and time.
    return str(session.get("sign_in") or session["teacher"])


def _to_sign_in() -> ResponseReturnValue:
    if request.method == "GET" and not is_htmx():
        page = request.full_path.removesuffix("?")
    else:
        page = "/" + (request.referrer or "").removeprefix(request.host_url)
    target = "/sign-in?" + urlencode({"next": page}) if page.startswith("/teach/") else "/sign-in"
    if is_htmx():
        return Response(gettext("Please sign in again."), 403, {"HX-Redirect": target}, "text/plain")
    return redirect(target, 303)
