"""“Not you?”: several learners on one device, one at a time."""

from typing import NamedTuple

from flask import redirect, request, url_for
from werkzeug import Response

from webapp.store import links, members, summaries
from webapp.store.members import Member
from webapp.web.context import database
from webapp.web.learners import (
    current_learner,
    hand_over,
    learner_token,
    personal_link_path,
    personal_link_url,
)

from . import blueprint
from .pages import render_page


class Other(NamedTuple):
    learner_id: int
    memberships: list[Member]
    answers: int  # tells those apart who have no name
    path: str
    url: str


@blueprint.get("/progress/switch")
def switch_page() -> str:
    learner = current_learner()
    others = [
        _other(each)
        for each in links.aside_on(database(), learner_token())
        if not learner or each.learner_id != learner.id
    ]
    return render_page(
        "switch",
        classes=members.of_learner(database(), learner.id) if learner else [],
        occupied=learner is not None,
        others=others,
        code=request.args.get("join", ""),
    )


@blueprint.post("/progress/switch")
def switch_learner() -> Response:
    if "unlist" in request.form:
        links.unlist(database(), learner_token(), request.form.get("unlist", 0, type=int))
        return redirect(url_for(".switch_page", join=request.form.get("join") or None), 303)
    links.set_aside(database(), learner_token())
    hand_over()
    return onward()


def onward() -> Response:
    """To the class from which the learner came, if any."""
    code = request.form.get("join", "")
    return redirect(f"/join/{code}" if code.isascii() and code.isalnum() else "/", 303)


def _other(aside: links.Aside) -> Other:
    learner_id, token = aside
    return Other(
        learner_id,
        members.of_learner(database(), learner_id),
        summaries.of_learner(database(), learner_id).first_tries,
        personal_link_path(token),
        personal_link_url(token),
    )
