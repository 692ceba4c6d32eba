"""The learners of a class, as their teacher sees them."""

from flask import flash, redirect, render_template, request
from flask.typing import ResponseReturnValue

from webapp.i18n import Text, gettext
from webapp.refusals import Refused
from webapp.store import classes, members
from webapp.store.classes import Class
from webapp.store.names import MAX_NAME
from webapp.web.context import database
from webapp.web.learners import personal_link_path
from webapp.web.teachers import current_teacher

from . import blueprint
from .polling import fingerprint
from .sharing import SharedLink, shared_link


def roster_view(group: Class) -> dict[str, object]:
    """The variables of classes/roster.html."""
    present = members.of_class(database(), current_teacher().id, group.id)
    return {"group": group, "members": present, "seen": fingerprint([(m.id, m.name) for m in present])}


@blueprint.get("/teach/classes/<int:class_id>/members")
def class_members(class_id: int) -> ResponseReturnValue:
    view = roster_view(classes.get(database(), current_teacher().id, class_id))
    return (
        ("", 204)
        if request.args.get("seen") == view["seen"]
        else render_template("classes/roster.html", **view)
    )


@blueprint.get("/teach/members/<int:member_id>")
def member_page(member_id: int) -> str:
    return _page(member_id)


@blueprint.post("/teach/members/<int:member_id>")
def change_member(member_id: int) -> ResponseReturnValue:
    # Both forms post to the page's own address, so that the language switch works on their answers.
    return _hand_back_link(member_id) if "link" in request.form else _rename(member_id)


@blueprint.post("/teach/members/<int:member_id>/remove")
def remove_member(member_id: int) -> ResponseReturnValue:
    member = members.get(database(), current_teacher().id, member_id)
    members.remove(database(), current_teacher().id, member_id)
    flash(gettext("{name} is no longer in this class.", name=member.name))
    return redirect(f"/teach/classes/{member.class_id}", 303)


def _hand_back_link(member_id: int) -> str:
    token = members.hand_back_link(
        database(), current_teacher().id, member_id, devices_too="devices" in request.form
    )
    return _page(member_id, link=shared_link(personal_link_path(token)))


def _rename(member_id: int) -> ResponseReturnValue:
    try:
        member = members.rename(database(), current_teacher().id, member_id, request.form.get("name", ""))
    except Refused as refusal:
        return _page(member_id, mistake=refusal.message), 422
    flash(gettext("The new name is saved."))
    return redirect(f"/teach/classes/{member.class_id}", 303)


def _page(member_id: int, mistake: Text | None = None, link: SharedLink | None = None) -> str:
    member = members.get(database(), current_teacher().id, member_id)
    return render_template(
        "classes/member.html", member=member, mistake=mistake, link=link, max_name=MAX_NAME
    )
