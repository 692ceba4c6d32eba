"""A learner's way into a class: a code, a name, and then the class's page with its tasks."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.classroom.tasks import Task, tasks_of
from webapp.i18n import Text, msg
from webapp.learning.devices import memberships_of
from webapp.refusals import Refused
from webapp.store import classes, members
from webapp.store.classes import CODE_LENGTH, Class
from webapp.store.members import Member
from webapp.store.names import MAX_NAME, BadName, NameTaken
from webapp.store.viewers import Viewer
from webapp.web.context import database, visitor_address
from webapp.web.guards.limits import TooManyGuesses, guess
from webapp.web.responses import RELOAD, UNCHANGED, fingerprint
from webapp.web.visitor.learners import current_viewer, is_shared_device, learner_token

from . import blueprint


class UnknownCode(Refused):
    """No class has the code that was typed."""


@blueprint.get("/join")
def code_page() -> ResponseReturnValue:
    typed = request.args.get("code", "").strip()
    if not typed:
        return _code_form()
    group = _class_with(typed.rstrip("/").rpartition("/")[2])  # someone may paste the whole link
    return redirect(url_for(".name_page", code=group.code), 303)


@blueprint.get("/join/<code>")
def name_page(code: str) -> ResponseReturnValue:
    group = _class_with(code)
    learner_token()
    if _membership(current_viewer(), group.id):
        return redirect(url_for(".class_page", class_id=group.id), 303)
    return _name_form(group)


@blueprint.post("/join/<code>")
def join_class(code: str) -> ResponseReturnValue:
    group = _class_with(code)
    try:
        members.join(database(), learner_token(), group.code, request.form.get("name", ""), visitor_address())
    except (BadName, NameTaken) as refusal:
        return _name_form(group, refusal.message, taken=isinstance(refusal, NameTaken)), 422
    return redirect(url_for(".class_page", class_id=group.id), 303)


@blueprint.get("/class/<int:class_id>")
def class_page(class_id: int) -> ResponseReturnValue:
    viewer = current_viewer()
    member = _membership(viewer, class_id)
    if member is None:
        mistake = msg(
            "You are not in this class on this device. Join with its code, "
            "or open your personal link if you joined on another device."
        )
        return _code_form(mistake), 404
    return _render_tasks("join/class.html", member, tasks_of(database(), viewer, member))


@blueprint.get("/class/<int:class_id>/tasks")
def class_tasks(class_id: int) -> ResponseReturnValue:
    viewer = current_viewer()
    member = _membership(viewer, class_id)
    if member is None:
        return RELOAD
    tasks = tasks_of(database(), viewer, member)
    if request.args.get("seen") == fingerprint((member, tasks)):
        return UNCHANGED
    return _render_tasks("join/tasks.html", member, tasks)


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


def _membership(viewer: Viewer, class_id: int) -> Member | None:
    joined = memberships_of(database(), viewer.learner)
    return next((member for member in joined if member.class_id == class_id), None)


def _code_form(mistake: Text | None = None) -> str:
    typed = (request.view_args or {}).get("code") or request.args.get("code", "")
    return render_template("join/enter_code.html", mistake=mistake, typed=typed)


def _name_form(group: Class, mistake: Text | None = None, taken: bool = False) -> str:
    return render_template(
        "join/enter_name.html",
        group=group,
        typed=request.form.get("name", ""),
        mistake=mistake,
        taken=taken,
        max_name=MAX_NAME,
        is_shared=is_shared_device(),
        joined=memberships_of(database(), current_viewer().learner),
    )


def _render_tasks(template: str, member: Member, tasks: list[Task]) -> str:
    code = classes.code_of(database(), member.class_id)
    return render_template(template, member=member, code=code, tasks=tasks, seen=fingerprint((member, tasks)))
