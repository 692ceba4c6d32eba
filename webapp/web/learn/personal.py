"""A learner's own data: taking it to another device, and deleting it."""

from flask import Blueprint, redirect, request
from werkzeug import Response

from webapp.i18n import msg
from webapp.store import learners, members
from webapp.store.learners import Learner

from ..addresses import class_address
from ..context import absolute_url, database
from ..errors import Refused
from ..learners import current_learner, ensure_learner, forget_learner, learner_token, personal_link_path
from ..limits import guess
from .pages import render_page

blueprint = Blueprint("personal", __name__)


@blueprint.post("/progress/link")
def make_link() -> str:
    learner = ensure_learner()
    return render_page("link", None, link=_new_link(learner), displaced=False)


@blueprint.get("/progress/link")
def link_gone() -> Response:
    return redirect("/progress#data")


@blueprint.get("/me/<token>")
def confirm_link(token: str) -> str | Response:
    linked, present = _linked(token), current_learner()
    if linked == present:
        return redirect("/progress")
    memberships = members.of_learner(database(), linked.id)
    return render_page("open_link", None, memberships=memberships, occupied=present is not None)


@blueprint.post("/me/<token>")
def open_link(token: str) -> str | Response:
    linked, present = _linked(token), current_learner()
    # On a shared device the answers here are somebody else's, who needs a way back to them.
    way_back = _new_link(present) if present and present != linked and "apart" in request.form else None
    learners.open_link(database(), token, learner_token(), merge=way_back is None)
    if way_back:
        return render_page("link", None, link=way_back, displaced=True)
    return redirect("/progress", 303)


@blueprint.get("/progress/delete")
def confirm_deletion() -> str:
    learner = current_learner()
    return render_page("delete", learner, has_data=learner is not None)


@blueprint.post("/progress/delete")
def delete() -> Response:
    if learner := current_learner():
        learners.erase(database(), learner.id)
        forget_learner()
    return redirect("/progress/delete", 303)


def _new_link(learner: Learner) -> str:
    path = personal_link_path(learners.new_link(database(), learner.id))
    # A link to this machine's loopback address would be of no use on another device.
    return (class_address() or absolute_url("")) + path


def _linked(token: str) -> Learner:
    learner = guess("personal link", lambda: learners.find(database(), token))
    if learner is None:
        message = msg("This personal link is incomplete, or its data has been deleted. Check the link.")
        raise Refused(message, 404)
    return learner
