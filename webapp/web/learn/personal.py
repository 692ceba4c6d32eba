"""A learner's own data: taking it to another device, sharing a device, and deleting it."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.learning import devices
from webapp.store import learners, links
from webapp.store.learners import Learner
from webapp.web.addresses import url_for_others
from webapp.web.context import database
from webapp.web.learners import current_learner, hand_over, learner_token, this_device
from webapp.web.limits import guess

from . import blueprint


@blueprint.post("/progress/link")
def make_link() -> str:
    token = devices.new_link(database(), this_device())
    return render_template("learn/link.html", link=_link_url(token))


@blueprint.get("/progress/link")
def link_gone() -> ResponseReturnValue:
    """A link is shown only once, so the language switch on its page leads back to where it is made."""
    return redirect(url_for(".progress_page", _anchor="data"))


@blueprint.get("/me/<token>")
def open_link_page(token: str) -> ResponseReturnValue:
    owner, present = _owner_of(token), current_learner()
    if owner == present:
        return redirect(url_for(".progress_page"))
    memberships = devices.memberships_of(database(), owner)
    return render_template("learn/open_link.html", memberships=memberships, occupied=present is not None)


@blueprint.post("/me/<token>")
def open_link(token: str) -> ResponseReturnValue:
    _owner_of(token)
    apart = request.form.get("apart")
    device = this_device()
    links.open_link(database(), token, device.token, device.address, merge=apart is None)
    if apart is None:
        onward = url_for(".progress_page")
    else:
        onward = _back_to_class() if apart == "back" else url_for(".switch_page")
    hand_over()
    return redirect(onward, 303)


@blueprint.get("/progress/switch")
def switch_page() -> str:
    learner = current_learner()
    earlier = devices.earlier_learners(database(), this_device(), learner)
    return render_template(
        "learn/switch.html",
        occupied=learner is not None,
        memberships=devices.memberships_of(database(), learner),
        earlier=[(each, _link_url(each.link_token)) for each in earlier],
        code=request.args.get("join", ""),
    )


@blueprint.post("/progress/switch")
def switch_learner() -> ResponseReturnValue:
    if "unlist" in request.form:
        links.unlist(database(), learner_token(), request.form.get("unlist", 0, type=int))
        return redirect(url_for(".switch_page", join=request.form.get("join") or None), 303)
    links.set_aside(database(), learner_token())
    hand_over()
    return redirect(_back_to_class(), 303)


@blueprint.get("/progress/revoke")
def revoke_links_page() -> str:
    return render_template("learn/revoke.html", done="done" in request.args)


@blueprint.post("/progress/revoke")
def revoke_links() -> ResponseReturnValue:
    links.keep_only(database(), learner_token())
    return redirect(url_for(".revoke_links_page", done=1), 303)


@blueprint.get("/progress/delete")
def delete_data_page() -> str:
    return render_template("learn/delete.html", has_data=current_learner() is not None)


@blueprint.post("/progress/delete")
def delete_data() -> ResponseReturnValue:
    if learner := current_learner():
        learners.erase(database(), learner.id)
        hand_over()
    return redirect(url_for(".delete_data_page"), 303)


def _link_url(token: str) -> str:
    return url_for_others(url_for(".open_link_page", token=token))


def _owner_of(token: str) -> Learner:
    owner = guess("personal link", lambda: links.find(database(), token))
    if owner is None:
        raise devices.UnknownLink
    return owner


def _back_to_class() -> str:
    """The address of the class that the learner was about to join, or else of the start page."""
    code = request.form.get("join", "")
    if code.isascii() and code.isalnum():
        return url_for("join.name_page", code=code)
    return url_for(".start_page")
