"""Signing in and out."""

import re

from flask import flash, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.urls import iri_to_uri

from webapp.i18n import Text, gettext, msg
from webapp.store import teachers
from webapp.store.names import name_key
from webapp.store.teachers import Teacher
from webapp.web.context import database
from webapp.web.limits import TooManyGuesses, guess_password
from webapp.web.teachers import has_signed_in_before, sign_in, sign_out, signed_in_teacher

from . import blueprint

# Browsers read a backslash as a slash and drop control characters, which could turn a path into a host.
_TEACHERS_PAGE = re.compile(r"/teach/[^\\\x00-\x1f\x7f]*")


@blueprint.get("/sign-in")
def sign_in_page() -> ResponseReturnValue:
    return redirect(_next_page(), 303) if signed_in_teacher() else _form()


@blueprint.post("/sign-in")
def submit_sign_in() -> ResponseReturnValue:
    try:
        teacher = check_password(request.form.get("name", ""), request.form.get("password", ""))
    except TooManyGuesses as refusal:
        return _form(refusal.message), refusal.status
    if teacher is None:
        return _form(msg("The name or the password is wrong.")), 422
    sign_in(teacher)
    return redirect(_next_page(), 303)


@blueprint.post("/sign-out")
def submit_sign_out() -> ResponseReturnValue:
    sign_out()
    flash(gettext("You are signed out."))
    return redirect("/sign-in", 303)


def check_password(name: str, password: str) -> Teacher | None:
    """Raises `TooManyGuesses`, for unknown names as for known ones."""
    owner = teachers.named(database(), name)
    # Counted by the stamp, so that resetting the password lifts a lock.
    account = f"stamp/{owner.session_stamp}" if owner else f"name/{name_key(name)}"
    return guess_password(
        account,
        lambda: teachers.log_in(database(), name, password),
        known_browser=owner is not None and has_signed_in_before(owner),
    )


def _next_page() -> str:
    wanted = request.values.get("next", "")
    return iri_to_uri(wanted) if _TEACHERS_PAGE.fullmatch(wanted) else "/teach"


def _form(mistake: Text | None = None) -> str:
    if not teachers.any_exist(database()):
        return render_template("accounts/no_teacher.html")
    return render_template("accounts/sign_in.html", mistake=mistake, next_page=_next_page())
