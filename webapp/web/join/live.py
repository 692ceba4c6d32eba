"""The learners' side of the projector."""

from flask import Response, after_this_request, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.classroom.projector import ShownQuestion, cast_vote, shown_to
from webapp.classroom.versions import assigned_version
from webapp.i18n import msg
from webapp.learning.devices import memberships_of
from webapp.refusals import Refused
from webapp.store import StoreUnavailable, projector
from webapp.store.projector import Projection, VotingOver
from webapp.store.viewers import Viewer
from webapp.ui.projector import Slide
from webapp.ui.questions import Exchange, Setting, ask, review
from webapp.ui.templates import draw
from webapp.web.boards import reader
from webapp.web.context import database, is_htmx
from webapp.web.responses import RELOAD, UNCHANGED
from webapp.web.visitor.learners import current_viewer
from webapp.web.visitor.teachers import in_teachers_area

from . import blueprint


@blueprint.app_context_processor
def _live_link() -> dict[str, str | None]:
    """Gives `base.html` the address that a class member's pages follow the projector to."""
    if "live_url" not in g:  # a page may render several templates
        g.live_url = url_for("join.live_page") if _follows_a_class() else None
    return {"live_url": g.live_url}


@blueprint.before_app_request
def _send_the_stage_along() -> None:
    """With the reply to each move of a class member, which saves their phone its next poll."""
    viewer: Viewer | None = g.get("viewer")  # as the exam guard has read it, so this costs no query
    if not (viewer and viewer.is_member and request.method == "POST"):
        return
    stage = _stage_of(shown_to(database(), viewer))

    @after_this_request
    def add_header(response: Response) -> Response:
        response.headers["X-Live-Stage"] = stage or "none"
        return response


@blueprint.get("/live")
def live_page() -> str:
    db, viewer = database(), current_viewer()
    joined = memberships_of(db, viewer.learner)
    if not joined:
        raise Refused(msg("Join a class first: its questions then appear here."), 404)
    shown = shown_to(db, viewer)
    return render_template(
        "join/live.html",
        slide=Slide(shown) if shown else None,
        board=_board(shown, joined[0].learner_id) if shown else None,
        seen=_stage_of(shown),
        class_id=shown.projection.class_id if shown else joined[0].class_id,
        exams=[(exam.id, assigned_version(db, exam).quiz.title) for exam in viewer.exams],
    )


@blueprint.post("/live/<int:projection_id>")
def live_vote(projection_id: int) -> str:
    db, viewer = database(), current_viewer()
    learner, shown = viewer.learner, shown_to(db, viewer)
    if not (learner and shown and shown.projection.id == projection_id):
        raise VotingOver
    exchange = Exchange(shown.question, _setting(shown), request.form)
    if exchange.answer:
        return exchange.answered(cast_vote(db, learner.id, shown, exchange.answer))
    return exchange.reply(is_answered=lambda: shown.is_solved)


@blueprint.get("/live/stage")
def live_stage() -> ResponseReturnValue:
    """Polled by `follow.js` on a class member's other pages. 410 tells it to stop."""
    viewer = current_viewer()
    if not viewer.is_member:
        return Response(status=410)
    now = _stage_of(shown_to(database(), viewer))
    return UNCHANGED if now == request.args.get("seen") else Response(now, mimetype="text/plain")


@blueprint.get("/live/changes")
def live_changes() -> ResponseReturnValue:
    """Polled by the live page. A step of the reveal is swapped in; anything else needs a fresh page."""
    viewer = current_viewer()
    if not viewer.is_member:
        return RELOAD
    shown, seen = shown_to(database(), viewer), request.args.get("seen", "")
    now = _stage_of(shown)
    if seen == now:
        return UNCHANGED
    if shown and shown.is_revealing:
        steps = (_stage(shown.projection._replace(step=step)) for step in range(shown.steps))
        if seen in steps:
            return draw("join/live_parts.html", "next_step", Slide(shown), now)
    return RELOAD


def _follows_a_class() -> bool:
    """Whether this is a whole page of a class member, and not one for teachers."""
    if is_htmx() or in_teachers_area():
        return False
    try:
        return current_viewer().is_member
    except StoreUnavailable:  # the sandbox and the rule page work without a database
        return False


def _board(shown: ShownQuestion, learner_id: int) -> str | None:
    if shown.is_revealing:
        return None
    vote = projector.vote_of(database(), learner_id, shown.projection.id)
    if vote or shown.is_solved:
        return review(shown.question, _setting(shown), vote.response if vote else None)
    return ask(shown.question, _setting(shown))


def _stage_of(shown: ShownQuestion | None) -> str:
    return _stage(shown.projection) if shown else ""


def _stage(projection: Projection) -> str:
    """What a phone sends with its poll to say what it shows."""
    # Showing the tally changes nothing on a phone, so an answer being given there is left alone.
    return f"{projection.id}-{'open' if projection.takes_votes else projection.step}"


def _setting(shown: ShownQuestion) -> Setting:
    return Setting(
        url_for(".live_vote", projection_id=shown.projection.id),
        msg("Live · Question {number}", number=shown.number),
        retries=False,
        reader=reader(),
        withheld=None if shown.is_solved else msg("The solution follows on the projector, and here."),
    )
