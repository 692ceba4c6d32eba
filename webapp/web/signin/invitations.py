"""One-time links that create a teacher: the one printed at the first start, and those that teachers make."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.i18n import Text
from webapp.refusals import Refused
from webapp.store import teachers
from webapp.store.credentials import MIN_PASSWORD
from webapp.store.names import MAX_NAME
from webapp.web.context import database
from webapp.web.limits import guess
from webapp.web.teachers import sign_in

from . import blueprint


@blueprint.route("/invitation/<token>", methods=["GET", "POST"])
def invitation(token: str) -> ResponseReturnValue:
    if not guess("invitation", lambda: teachers.is_invited(database(), token) or None):
        return render_template("accounts/invitation_gone.html"), 404
    if request.method != "POST":
        return _form()
    name, password = request.form.get("name", ""), request.form.get("password", "")
    try:
        sign_in(teachers.sign_up(database(), token, name, password))
    except Refused as refusal:
        return _form(refusal.message), 422
    return redirect(url_for("classes.overview_page"), 303)


def _form(mistake: Text | None = None) -> str:
    return render_template(
        "accounts/sign_up.html",
        name=request.form.get("name", ""),
        mistake=mistake,
        first=not teachers.any_exist(database()),
        max_name=MAX_NAME,
        min_password=MIN_PASSWORD,
    )
