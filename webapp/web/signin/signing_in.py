"""Signing in and out."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.urls import iri_to_uri

from webapp.i18n import Text, gettext, msg
from webapp.store import teachers
from webapp.web.context import database
from webapp.web.limits import TooManyGuesses
from webapp.web.teachers import check_password, is_teachers_page, sign_in, sign_out, signed_in_teacher

from . import blueprint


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
    return redirect(url_for(".sign_in_page"), 303)


def _next_page() -> str:
    wanted = request.values.get("next", "")
    return iri_to_uri(wanted) if is_teachers_page(wanted) else url_for("classes.overview_page")


def _form(mistake: Text | None = None) -> str:
    if not teachers.any_exist(database()):
        return render_template("accounts/no_teacher.html")
    return render_template(
        "accounts/sign_in.html", name=request.form.get("name", ""), mistake=mistake, next_page=_next_page()
    )
