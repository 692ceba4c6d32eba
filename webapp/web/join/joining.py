"""A learner's way into a class: a code, then a name."""

from flask import redirect, render_template, request
from flask.typing import ResponseReturnValue

from webapp.i18n import Text, msg
from webapp.refusals import Refused
from webapp.store import classes, members
from webapp.store.classes import CODE_LENGTH, Class
from webapp.store.names import MAX_NAME, BadName, NameTaken
from webapp.web.context import database, visitor_address
from webapp.web.learners import is_shared_device, learner_token
from webapp.web.limits import TooManyGuesses, guess

from . import blueprint
from .class_page import membership, memberships


class UnknownCode(Refused):
    """No class has the code that was typed."""


@blueprint.get("/join")
def code_page() -> ResponseReturnValue:
    typed = request.args.get("code", "").strip()
    if not typed:
        return _code_form()
    # Someone may paste the whole link.
    return redirect(f"/join/{_class_with(typed.rstrip('/').rpartition('/')[2]).code}", 303)


@blueprint.get("/join/<code>")
def name_page(code: str) -> ResponseReturnValue:
    group = _class_with(code)
    learner_token()
    return redirect(f"/class/{group.id}", 303) if membership(group.id) else _name_form(group)


@blueprint.post("/join/<code>")
def join_class(code: str) -> ResponseReturnValue:
    group = _class_with(code)
    try:
        members.join(database(), learner_token(), group.code, request.form.get("name", ""), visitor_address())
    except (BadName, NameTaken) as refusal:
        return _name_form(group, refusal.message, taken=isinstance(refusal, NameTaken)), 422
    return redirect(f"/class/{group.id}", 303)


@blueprint.errorhandler(UnknownCode)
@blueprint.errorhandler(TooManyGuesses)
def _ask_again(refusal: Refused) -> ResponseReturnValue:
    return _code_form(refusal.message), refusal.status


def _class_with(code: str) -> Class:
    group = guess("class code", lambda: classes.with_code(database(), code))
    if group is None:
        text = msg(
            "No class has this code. Check it: a code has {length} letters and digits.", length=CODE_LENGTH
        )
        raise UnknownCode(text, 404)
    return group


def _code_form(mistake: Text | None = None) -> str:
    typed = (request.view_args or {}).get("code") or request.args.get("code", "")
    return render_template("classes/enter_code.html", mistake=mistake, typed=typed)


def _name_form(group: Class, mistake: Text | None = None, taken: bool = False) -> str:
    return render_template(
        "classes/enter_name.html",
        group=group,
        mistake=mistake,
        taken=taken,
        max_name=MAX_NAME,
        is_shared=is_shared_device(),
        joined=memberships(),
    )
