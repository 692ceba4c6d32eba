"""The learners of a class, as their teacher sees them, and the links that lead them in."""

import re
from typing import NamedTuple

import segno
from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from webapp.classroom.exams import waiting_in
from webapp.i18n import Text, gettext
from webapp.refusals import Refused
from webapp.store import handing_back, members
from webapp.store.members import Member
from webapp.store.names import MAX_NAME
from webapp.web.addresses import class_address, url_for_others
from webapp.web.context import database
from webapp.web.responses import UNCHANGED, fingerprint
from webapp.web.visitor.teachers import current_teacher

from . import blueprint


class SharedLink(NamedTuple):
    url: str
    qr_code: Markup | None  # None if only this computer can open the link


def shared_link(path: str) -> SharedLink:
    """A link for learners' phones."""
    url = url_for_others(path)
    if class_address() is None:
        return SharedLink(url, None)
    # Drawn with attributes alone, which the Content-Security-Policy allows.
    svg = segno.make_qr(url, error="m").svg_inline(omitsize=True, light="#fff", svgclass=None)
    return SharedLink(url, Markup(svg))


class Roster(NamedTuple):
    class_id: int
    members: list[Member]
    seen: str


def roster_of(class_id: int) -> Roster:
    present = members.of_class(database(), current_teacher().id, class_id)
    return Roster(class_id, present, fingerprint([(member.id, member.name) for member in present]))


@blueprint.get("/teach/classes/<int:class_id>/members")
def class_members(class_id: int) -> ResponseReturnValue:
    roster = roster_of(class_id)
    if request.args.get("seen") == roster.seen:
        return UNCHANGED
    return render_template("classes/roster.html", roster=roster)


@blueprint.get("/teach/classes/<int:class_id>/waiting")
def waiting_members(class_id: int) -> ResponseReturnValue:
    waiting = waiting_in(database(), current_teacher().id, class_id)
    seen, back = fingerprint(waiting), request.args.get("back", type=int)
    if request.args.get("seen") == seen:
        return UNCHANGED
    return render_template("classes/waiting.html", class_id=class_id, waiting=waiting, seen=seen, back=back)


@blueprint.post("/teach/classes/<int:class_id>/admit")
def admit_members(class_id: int) -> ResponseReturnValue:
    """Lets in those whose names the teacher saw, and nobody who has joined since."""
    chosen = {int(each) for each in re.findall(r"[0-9]{1,18}", request.form.get("members", ""))}
    members.admit(database(), current_teacher().id, class_id, chosen)
    if back := request.args.get("back", type=int):
        return redirect(url_for("results.results_page", assignment_id=back), 303)
    return redirect(url_for(".class_page", class_id=class_id), 303)


@blueprint.get("/teach/members/<int:member_id>")
def member_page(member_id: int) -> str:
    return _page(member_id)


@blueprint.post("/teach/members/<int:member_id>")
def change_member(member_id: int) -> ResponseReturnValue:
    # Both forms post to the page's own address, so that the language switch works on their answers.
    return _hand_back_link(member_id) if "link" in request.form else _rename(member_id)


@blueprint.post("/teach/members/<int:member_id>/remove")
def remove_member(member_id: int) -> ResponseReturnValue:
    member = members.remove(database(), current_teacher().id, member_id)
    flash(gettext("{name} is no longer in this class.", name=member.name))
    return redirect(url_for(".class_page", class_id=member.class_id), 303)


def _hand_back_link(member_id: int) -> str:
    token = handing_back.new_link(database(), current_teacher().id, member_id)
    return _page(member_id, link=shared_link(url_for("learn.open_link_page", token=token)))


def _rename(member_id: int) -> ResponseReturnValue:
    try:
        member = members.rename(database(), current_teacher().id, member_id, request.form.get("name", ""))
    except Refused as refusal:
        return _page(member_id, mistake=refusal.message), 422
    flash(gettext("The new name is saved."))
    return redirect(url_for(".class_page", class_id=member.class_id), 303)


def _page(member_id: int, mistake: Text | None = None, link: SharedLink | None = None) -> str:
    member = members.get(database(), current_teacher().id, member_id)
    return render_template(
        "classes/member.html",
        member=member,
        link=link,
        typed=request.form.get("name", member.name),
        mistake=mistake,
        max_name=MAX_NAME,
    )
