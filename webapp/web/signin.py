"""How a teacher gets in: signing in and out, and the one-time links that create a teacher."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.urls import iri_to_uri

from webapp.i18n import Text, gettext, msg
from webapp.refusals import Refused
from webapp.store import teachers
from webapp.store.credentials import MIN_PASSWORD
from webapp.store.names import MAX_NAME
from webapp.web.context import database
from webapp.web.guards.limits import TooManyGuesses, guess
from webapp.web.visitor.teachers import check_password, is_teachers_page, sign_in, sign_out, signed_in_teacher

blueprint = Blueprint("signin", __name__)


@blueprint.get("/sign-in")
def sign_in_page() -> ResponseReturnValue:
    return redirect(_next_page(), 303) if signed_in_teacher() else _sign_in_form()


@blueprint.post("/sign-in")
def submit_sign_in() -> ResponseReturnValue:
    try:
        teacher = check_password(request.form.get("name", ""), request.form.get("password", ""))
    except TooManyGuesses as refusal:
        return _sign_in_form(refusal.message), refusal.status
    if teacher is None:
        return _sign_in_form(msg("The name or the password is wrong.")), 422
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


def _sign_in_form(mistake: Text | None = None) -> str:
    if not teachers.any_exist(database()):
        return render_template("accounts/no_teacher.html")
    return render_template(
        "accounts/sign_in.html", name=request.form.get("name", ""), mistake=mistake, next_page=_next_page()
    )


@blueprint.route("/invitation/<token>", methods=["GET", "POST"])
def invitation(token: str) -> ResponseReturnValue:
    if not guess("invitation", lambda: teachers.is_invited(database(), token) or None):
        return render_template("accounts/invitation_gone.html"), 404
    if request.method != "POST":
        return _sign_up_form()
    name, password = request.form.get("name", ""), request.form.get("password", "")
    try:
        sign_in(teachers.sign_up(database(), token, name, password))
    except Refused as refusal:
        return _sign_up_form(refusal.message), 422
    return redirect(url_for("classes.overview_page"), 303)


def _sign_up_form(mistake: Text | None = None) -> str:
    return render_template(
        "accounts/sign_up.html",
        name=request.form.get("name", ""),
        mistake=mistake,
        first=not teachers.any_exist(database()),
        max_name=MAX_NAME,
        min_password=MIN_PASSWORD,
    )
