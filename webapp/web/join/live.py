"""The learners' side of the projector."""

from flask import Response, get_template_attribute, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.versions import assigned_version, quiz_of
from webapp.classroom.visibility import key_withheld
from webapp.i18n import msg
from webapp.quiz.answers import Response as Answer
from webapp.quiz.key_changes import same_question
from webapp.quiz.model import Question
from webapp.refusals import Refused
from webapp.store import StoreUnavailable, assignments, attempts, members, projector
from webapp.store.projector import Stage, VotingOver
from webapp.store.tries import Graded
from webapp.store.viewers import Viewer
from webapp.ui.questions import Setting, ask, respond, review
from webapp.web.boards import reader
from webapp.web.context import database
from webapp.web.learners import current_viewer
from webapp.web.results.columns import wording_of
from webapp.web.results.showing import Showing

from . import blueprint


@blueprint.app_template_global()
def follows_a_class() -> bool:
    """Whether this page listens for the projector: every page of a member does, except a teacher's."""
    if request.path.startswith("/teach"):
        return False
    try:
        return _member() is not None
    except StoreUnavailable:  # the sandbox and the rule page work without a database
        return False


@blueprint.get("/live")
def live_page() -> str:
    viewer = _member()
    joined = members.of_learner(database(), viewer.learner.id) if viewer else []
    if not (viewer and joined):
        raise Refused(msg("Join a class first: its questions then appear here."), 404)
    learner, showing, board = viewer.learner, _showing(viewer), None
    if showing and (showing.is_open or showing.is_solved):
        question, setting = showing.question, _setting(showing)
        vote = projector.vote_of(database(), learner.id, showing.projection.id)
        if vote or showing.is_solved:
            board = review(question, setting, vote.response if vote else None)
        else:
            board = ask(question, setting)
    return render_template(
        "results/live.html",
        showing=showing,
        board=board,
        seen=_seen(showing),
        class_id=showing.projection.class_id if showing else joined[0].class_id,
        exams=[
            (each, assigned_version(database(), each).quiz.title)
            for each in assignments.of_learner(database(), learner.id)
            if each.is_open_exam
        ],
        wording_of=wording_of,
    )


@blueprint.post("/live/<int:projection_id>")
def live_vote(projection_id: int) -> str:
    viewer = _member()
    showing = _showing(viewer) if viewer else None
    if not (viewer and showing and showing.projection.id == projection_id):
        raise VotingOver
    learner = viewer.learner

    def record(_try_number: int, graded: Graded) -> Answer:
        version = begun_version_with(learner.id, showing.projection.set_id, showing.question)
        return projector.vote(database(), learner.id, projection_id, graded, version).response

    return respond(showing.question, _setting(showing), request.form, record, lambda: showing.is_solved)


@blueprint.get("/live/stage")
def live_stage() -> ResponseReturnValue:
    """Polled by `follow.js` on a class member's other pages. 410 tells it to stop."""
    viewer = _member()
    if viewer is None:
        return Response(status=410)
    now = _seen(_showing(viewer))
    return Response(status=204) if now == request.args.get("seen") else Response(now, mimetype="text/plain")


@blueprint.get("/live/changes")
def live_changes() -> ResponseReturnValue:
    """Polled by the live page. A step of the reveal is swapped in; anything else needs a fresh page."""
    viewer = _member()
    if viewer is None:
        return Response(headers={"HX-Refresh": "true"})
    showing, seen = _showing(viewer), request.args.get("seen", "")
    now = _seen(showing)
    if seen == now:
        return Response(status=204)
    if showing and not showing.is_open and not showing.is_solved:
        steps = (_mark(showing.projection.stage._replace(step=n)) for n in range(len(showing.frames)))
        if seen in steps:
            return str(get_template_attribute("results/reveal.html", "changes")(showing, now))
    return Response(headers={"HX-Refresh": "true"})


def _member() -> Viewer | None:
    viewer = current_viewer()
    return viewer if viewer.is_member else None


def _showing(viewer: Viewer) -> Showing | None:
    """The question opened last. Nothing for one who is sitting an exam on that set, in whichever class."""
    shown = next(iter(viewer.projections), None)
    if shown is None:
        return None
    showing = Showing.of(shown)
    withheld = key_withheld(viewer, showing.question, shown.set_id)
    return None if withheld and withheld.exam_id else showing


def begun_version_with(learner_id: int, set_id: str, question: Question) -> str | None:
    attempt = attempts.latest(database(), learner_id, set_id)
    if attempt is None:
        return None
    theirs = quiz_of(database(), attempt.version, set_id).questions
    return attempt.version if any(same_question(each, question) for each in theirs) else None


def _seen(showing: Showing | None) -> str:
    """What a phone sends with its poll to say what it shows."""
    return _mark(showing.projection.stage) if showing else ""


def _mark(stage: Stage) -> str:
    """Showing the tally changes nothing on a phone, so an answer being given there is left alone."""
    return f"{stage.id}-{stage.step if stage.phase == 'reveal' else 'open'}"


def _setting(showing: Showing) -> Setting:
    waiting = msg("The solution follows on the projector, and here.")
    return Setting(
        f"/live/{showing.projection.id}",
        msg("Live · Question {number}", number=showing.number),
        retries=False,
        withheld=None if showing.is_solved else waiting,
        reader=reader(),
    )
