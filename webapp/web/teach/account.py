"""A teacher's own page: a new password, and invitations for others."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.i18n import Text, gettext, msg
from webapp.refusals import Refused
from webapp.store import teachers
from webapp.store.credentials import MIN_PASSWORD
from webapp.web.addresses import reset_password_command, url_for_others
from webapp.web.context import database
from webapp.web.visitor.teachers import check_password, current_teacher, sign_in

from . import blueprint


@blueprint.get("/teach/account")
def account() -> str:
    return _page()


@blueprint.post("/teach/account")
def change_account() -> ResponseReturnValue:
    # Both forms post to the page's own address, so that the language switch works on their answers.
    return _invite() if "invite" in request.form else _change_password()


def _invite() -> str:
    path = url_for("signin.invitation", token=teachers.invite(database(), current_teacher().id))
    return _page(invitation=url_for_others(path))


def _change_password() -> ResponseReturnValue:
    teacher = current_teacher()
    try:
        if not check_password(teacher.name, request.form.get("current", "")):
            return _page(mistake=msg("That is not your current password.")), 422
        sign_in(teachers.set_password(database(), teacher.id, request.form.get("password", "")))
    except Refused as refusal:
        return _page(mistake=refusal.message), refusal.status
    flash(gettext("Your password is changed. Every other browser is signed out."))
    return redirect(url_for(".account"), 303)


def _page(mistake: Text | None = None, invitation: str | None = None) -> str:
    return render_template(
        "accounts/account.html",
        reset_command=reset_password_command(current_teacher().name),
        teacher=current_teacher(),
        mistake=mistake,
        invitation=invitation,
        invitation_days=teachers.INVITATION_LIFE.days,
        min_password=MIN_PASSWORD,
    )
