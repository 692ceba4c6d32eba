"""A learner's own data: taking it to another device, sharing a device, and deleting it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from babel.dates import format_timedelta
from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.i18n import current_language, msg
from webapp.learning import devices
from webapp.learning.devices import PersonalLink
from webapp.refusals import Refused
from webapp.store import learners, links
from webapp.web.addresses import url_for_others
from webapp.web.context import database
from webapp.web.guards.limits import guess
from webapp.web.visitor.formats import keep_own_format, own_format, take_kept_format
from webapp.web.visitor.learners import count_handover, current_learner, learner_token
from webapp.web.visitor.storing import this_device

from . import blueprint


@blueprint.post("/progress/link")
def make_link() -> str:
    token = devices.new_link(database(), this_device())
    keep_own_format()
    return render_template("learn/link.html", link=_link_url(token))


@blueprint.get("/progress/link")
def link_gone() -> ResponseReturnValue:
    """A link is shown only once, so the language switch on its page leads back to where it is made."""
    return redirect(url_for(".progress_page", _anchor="data"))


@blueprint.get("/me/<token>")
def open_link_page(token: str) -> ResponseReturnValue:
    link, present = _link_with(token), current_learner()
    if present and present.id == link.learner_id:
        return redirect(_home_of(link))
    classmate = devices.classmate_of(database(), link, present)
    return render_template("learn/open_link.html", link=link, occupied=bool(present), classmate=classmate)


@blueprint.post("/me/<token>")
def open_link(token: str) -> ResponseReturnValue:
    link, apart = _link_with(token), request.form.get("apart")
    with _handing_over(keeps_format=apart is None):
        devices.open_link(database(), this_device(needs_room=not link.memberships), link, merge=apart is None)
    if apart is None or link.handed_back:
        return redirect(_home_of(link), 303)
    return redirect(_back_to_class() if apart == "back" else url_for(".switch_page"), 303)


@blueprint.get("/progress/switch")
def switch_page() -> str:
    learner = current_learner()
    earlier = devices.earlier_learners(database(), this_device(needs_room=False), learner)
    return render_template(
        "learn/switch.html",
        present=learner,
        ago=_ago,
        memberships=devices.memberships_of(database(), learner),
        earlier=[(each, _link_url(each.link_token)) for each in earlier],
        code=request.args.get("join", ""),
    )


@blueprint.post("/progress/switch")
def switch_learner() -> ResponseReturnValue:
    if "unlist" in request.form:
        if "saved" not in request.form:
            raise Refused(msg("Save the link first, and tick the box: it may be its owner's only way back."))
        links.unlist(database(), learner_token(), request.form.get("unlist", 0, type=int))
        return redirect(url_for(".switch_page", join=request.form.get("join") or None), 303)
    with _handing_over():
        links.set_aside(database(), learner_token())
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
        with _handing_over():
            learners.erase(database(), learner.id)
    return redirect(url_for(".delete_data_page"), 303)


@contextmanager
def _handing_over(*, keeps_format: bool = False) -> Iterator[None]:
    """Around whatever may give the device another learner. Each learner's format comes and goes with them.

    The device's token stays, since that lists who was set aside.
    """
    keep_own_format()
    yield
    count_handover()
    if not (keeps_format and own_format()):
        take_kept_format()


def _ago(moment: datetime) -> str:
    since = moment - datetime.now(UTC)
    return format_timedelta(since, threshold=2, add_direction=True, locale=current_language.get())


def _link_url(token: str) -> str:
    return url_for_others(url_for(".open_link_page", token=token))


def _link_with(token: str) -> PersonalLink:
    link = guess("personal link", lambda: devices.link_with(database(), token))
    if link is None:
        raise devices.UnknownLink
    return link


def _home_of(link: PersonalLink) -> str:
    if link.handed_back:
        return url_for("join.class_page", class_id=link.memberships[0].class_id)
    return url_for(".progress_page")


def _back_to_class() -> str:
    """The address of the class that the learner was about to join, or else of the start page."""
    code = request.form.get("join", "")
    if code.isascii() and code.isalnum():
        return url_for("join.name_page", code=code)
    return url_for(".start_page")
