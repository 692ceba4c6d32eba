"""Which teacher a browser is signed in as. The same cookie holds its learner, who is left alone."""

import re
import time
from datetime import timedelta

from flask import Blueprint, Response, abort, g, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from webapp.i18n import gettext
from webapp.store import teachers
from webapp.store.credentials import new_token
from webapp.store.names import name_key
from webapp.store.teachers import Teacher
from webapp.web.context import database, is_htmx
from webapp.web.guards.limits import guess_password

# The cookie outlives this by far, for the learner's sake.
SIGN_IN_LIFE = timedelta(days=30)
# Browsers read a backslash as a slash and drop control characters, which could turn a path into a host.
_TEACHERS_PAGE = re.compile(r"/teach/[^\\\x00-\x1f\x7f]*")


def check_password(name: str, password: str) -> Teacher | None:
    """Raises `TooManyGuesses`, for unknown names as for known ones."""
    owner = teachers.named(database(), name)
    # Counted by the stamp, so that resetting the password lifts a lock.
    account = f"stamp/{owner.session_stamp}" if owner else f"name/{name_key(name)}"
    return guess_password(
        account,
        lambda: teachers.log_in(database(), name, password),
        known_browser=owner is not None and session.get("last_teacher") == owner.id,
    )


def sign_in(teacher: Teacher) -> None:
    session.permanent = True
    session["teacher"] = [teacher.id, teacher.session_stamp, int(time.time())]
    session["sign_in"] = new_token()
    session["last_teacher"] = teacher.id


def sign_out() -> None:
    """On the server too, so that a copy of the cookie is worth nothing."""
    if signed_in_teacher():
        teachers.end_session(database(), session["sign_in"], SIGN_IN_LIFE)
    session.pop("teacher", None)
    session.pop("sign_in", None)


def signed_in_teacher() -> Teacher | None:
    """For pages that anyone may open."""
    if "sign_in" not in session:
        return None
    teacher_id, stamp, since = session["teacher"]
    if time.time() - since > SIGN_IN_LIFE.total_seconds():
        return None
    return teachers.in_session(database(), teacher_id, stamp, session["sign_in"])


def current_teacher() -> Teacher:
    """For views of a `teachers_blueprint`."""
    teacher: Teacher = g.get("teacher") or signed_in_teacher() or abort(403)
    return teacher


def teachers_blueprint(name: str) -> Blueprint:
    """An area whose every route is closed. Anyone but a teacher is sent to sign in, and back afterwards."""
    blueprint = Blueprint(name, __name__)
    blueprint.before_request(_require_teacher)
    return blueprint


def is_teachers_page(path: str) -> bool:
    """Whether it is safe to go on to this path after signing in."""
    return bool(_TEACHERS_PAGE.fullmatch(path))


def in_teachers_area() -> bool:
    """Whether this request asks for `/teach` or anything below it."""
    return is_teachers_page(f"{request.path}/")


def _require_teacher() -> ResponseReturnValue | None:
    g.teacher = signed_in_teacher()
    return None if g.teacher else _to_sign_in()


def _to_sign_in() -> ResponseReturnValue:
    if request.method == "GET" and not is_htmx():
        page = request.full_path.removesuffix("?")
    else:
        page = "/" + (request.referrer or "").removeprefix(request.host_url)
    target = url_for("signin.sign_in_page", next=page if is_teachers_page(page) else None)
    if is_htmx():
        return Response(gettext("Please sign in again."), 403, {"HX-Redirect": target}, "text/plain")
    return redirect(target, 303)
