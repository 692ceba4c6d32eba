"""A learner's own data: taking it to another device, taking it back, and deleting it."""

from flask import redirect, request
from werkzeug import Response

from webapp.i18n import msg
from webapp.refusals import Refused
from webapp.store import learners, links, members
from webapp.store.learners import Learner
from webapp.web.context import database, visitor_address
from webapp.web.learners import current_learner, ensure_learner, hand_over, learner_token, personal_link_url
from webapp.web.limits import guess

from . import blueprint
from .pages import render_page
from .switching import onward


@blueprint.post("/progress/link")
def make_link() -> str:
    token = links.new_link(database(), ensure_learner().id)
    return render_page("link", link=personal_link_url(token))


@blueprint.get("/progress/link")
def link_gone() -> Response:
    return redirect("/progress#data")


@blueprint.get("/me/<token>")
def open_link_page(token: str) -> str | Response:
    linked, present = _linked(token), current_learner()
    if linked == present:
        return redirect("/progress")
    memberships = members.of_learner(database(), linked.id)
    return render_page("open_link", memberships=memberships, occupied=present is not None)


@blueprint.post("/me/<token>")
def open_link(token: str) -> Response:
    _linked(token)
    apart = request.form.get("apart")
    links.open_link(database(), token, learner_token(), visitor_address(), merge=apart is None)
    hand_over()
    if apart == "back":
        return onward()
    return redirect("/progress" if apart is None else "/progress/switch", 303)


@blueprint.get("/progress/revoke")
def revoke_links_page() -> str:
    return render_page("revoke", done="done" in request.args)


@blueprint.post("/progress/revoke")
def revoke_links() -> Response:
    links.keep_only(database(), learner_token())
    return redirect("/progress/revoke?done=1", 303)


@blueprint.get("/progress/delete")
def delete_data_page() -> str:
    learner = current_learner()
    return render_page("delete", has_data=learner is not None)


@blueprint.post("/progress/delete")
def delete_data() -> Response:
    if learner := current_learner():
        learners.erase(database(), learner.id)
        hand_over()
    return redirect("/progress/delete", 303)


def _linked(token: str) -> Learner:
    learner = guess("personal link", lambda: links.find(database(), token))
    if learner is None:
        message = msg("This personal link is incomplete or has been revoked, or its data has been deleted.")
        raise Refused(message, 404)
    return learner
