"""A set from its introduction to its score.

Each page has two addresses: below the set's own, and below that of an assignment of it.
"""

from typing import Any

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from webapp.classroom.sitting import hold_second_name
from webapp.game import Game
from webapp.i18n import gettext, msg
from webapp.learning import course, runs
from webapp.learning.guides import Walk
from webapp.learning.runs import Place, Run, SavedGame, Visit
from webapp.refusals import Refused
from webapp.store import clocks
from webapp.ui.questions import Exchange, Onward, PageState, Setting, ask, review, review_try
from webapp.ui.sandbox import SandboxView
from webapp.ui.templates import draw
from webapp.web.boards import reader
from webapp.web.context import database
from webapp.web.responses import RELOAD, UNCHANGED
from webapp.web.solving import unless_it_takes_long
from webapp.web.visitor.exam_notes import note_exams
from webapp.web.visitor.learners import current_viewer
from webapp.web.visitor.storing import this_device

from . import blueprint
from .guides import WalkView
from .next_step import up_next


@blueprint.get("/quizzes/<set_id>")
@blueprint.get("/assignments/<int:assignment_id>")
def resume(set_id: str = "", assignment_id: int = 0) -> ResponseReturnValue:
    run = runs.latest_run(database(), _visit(set_id, assignment_id))
    if run.opens_with_intro:
        return _intro(run, guided=True)
    return redirect(_way_on(run) or _url(".overview", run.visit, run=run.number))


@blueprint.get("/quizzes/<set_id>/intro")
@blueprint.get("/assignments/<int:assignment_id>/intro")
def intro(set_id: str = "", assignment_id: int = 0) -> str:
    run = runs.latest_run(database(), _visit(set_id, assignment_id))
    return _intro(run, guided="guided" in request.args)


@blueprint.get("/quizzes/<set_id>/<int:run>/<int:number>")
@blueprint.get("/assignments/<int:assignment_id>/<int:run>/<int:number>")
def question_page(run: int, number: int, set_id: str = "", assignment_id: int = 0) -> ResponseReturnValue:
    visit = _visit(set_id, assignment_id)
    this_run = runs.run_numbered(database(), visit, run)
    if this_run is None or visit.is_ahead or visit.stage == "out-of-time":
        return redirect(_url(".resume", visit))
    place = this_run.place(number)
    if visit.in_open_exam:
        note_exams(visit.viewer, shown=assignment_id)
    question, setting, upcoming = place.question, _setting(place), None
    if tried := this_run.try_to_show(question):
        board, upcoming = review_try(question, setting, tried), _upcoming(place)
    elif runs.is_left_behind(database(), this_run):
        return redirect(_url(".resume", visit))
    elif place.is_under_vote:
        return redirect(url_for("join.live_page"))
    else:
        board = review(question, setting, None) if visit.stage == "closed" else _ask(place, setting)
    return _render("learn/question.html", visit, place=place, board=board, upcoming=upcoming)


@blueprint.post("/quizzes/<set_id>/<int:run>/<int:number>")
@blueprint.post("/assignments/<int:assignment_id>/<int:run>/<int:number>")
def question_action(run: int, number: int, set_id: str = "", assignment_id: int = 0) -> str:
    db, form, visit = database(), request.form, _visit(set_id, assignment_id)
    place = runs.place_on_page(
        db, visit, run, number, version_hash=form.get("version", ""), question_id=form.get("question")
    )
    game = runs.saved_game(db, place)
    exchange = Exchange(place.question, _setting(place), form, _state_of(game))
    if not exchange.answer:
        if game and exchange.moved:
            runs.save_moves(db, place, game, exchange.moved)
        return exchange.reply(is_answered=lambda: runs.is_settled(db, place))
    stored = runs.record_answer(db, this_device(), place, exchange.answer)
    return exchange.answered(stored) + _upcoming(place)


@blueprint.get("/quizzes/<set_id>/<int:run>")
@blueprint.get("/assignments/<int:assignment_id>/<int:run>")
def overview(run: int, set_id: str = "", assignment_id: int = 0) -> ResponseReturnValue:
    db, visit = database(), _visit(set_id, assignment_id)
    this_run = runs.run_numbered(db, visit, run)
    if this_run is None or visit.is_ahead:
        return redirect(_url(".resume", visit))
    result, way_on = runs.result_of(db, this_run), _way_on(this_run)
    if result.withheld:
        return _render("learn/withheld.html", visit, run=this_run, way_on=way_on)
    return _render(
        "learn/score.html",
        visit,
        run=this_run,
        result=result,
        way_on=way_on,
        new_run=runs.new_run_number(db, visit),
        is_lesson=course.is_lesson(this_run.quiz),
        up_next=up_next(),
    )


@blueprint.post("/assignments/<int:assignment_id>/start")
def start_exam(assignment_id: int) -> ResponseReturnValue:
    visit = _visit("", assignment_id)
    if visit.seat and visit.stage == "before":
        clocks.start(database(), visit.seat.learner_id, visit.seat.exam)
    return redirect(_url(".resume", visit), 303)


@blueprint.get("/assignments/<int:assignment_id>/changes")
def exam_changes(assignment_id: int) -> ResponseReturnValue:
    """Polled by an exam's pages. More time only sets the clock, so that a half-given answer stays."""
    try:
        seat = runs.visit_assignment(database(), current_viewer()).seat
    except Refused:
        return RELOAD
    if seat and seat.stage == "closed":
        return "", 204, {"HX-Redirect": url_for(".overview", assignment_id=assignment_id, run=1)}
    if seat is None or seat.stage != request.args.get("stage"):
        return RELOAD
    return draw("learn/clock.html", "clock", seat) if seat.clock else UNCHANGED


def _visit(set_id: str, assignment_id: int) -> Visit:
    if set_id:
        return runs.visit_set(database(), current_viewer(), set_id)
    viewer = current_viewer()
    if hold_second_name(database(), viewer, assignment_id):
        note_exams(viewer, shown=assignment_id)  # so that it is held once
        viewer = viewer._replace(waits_for=viewer.waits_for | {assignment_id})
    return runs.visit_assignment(database(), viewer)


def _address(visit: Visit) -> dict[str, Any]:
    """What `url_for` needs to stay below the address by which the learner came."""
    return {"assignment_id": visit.assignment.id} if visit.assignment else {"set_id": visit.current.quiz.id}


def _url(endpoint: str, visit: Visit, **values: Any) -> str:
    return url_for(endpoint, **_address(visit), **values)


def _render(template: str, visit: Visit, **values: object) -> str:
    return render_template(template, visit=visit, address=_address(visit), **values)


def _way_on(run: Run) -> str | None:
    """The address of the question to answer next, if there is one."""
    number = run.next_question
    return _url(".question_page", run.visit, run=run.number, number=number) if number else None


def _intro(run: Run, *, guided: bool) -> str:
    way_on = _way_on(run) or _url(".resume", run.visit)
    if run.guide and guided:
        walk = WalkView(Walk.of(run.guide, request.args.get("taken", "")))
        return _render("learn/guided.html", run.visit, run=run, way_on=way_on, walk=walk)
    demo = SandboxView(Game.of(run.demo)) if run.demo else None
    return _render("learn/intro.html", run.visit, run=run, way_on=way_on, demo=demo)


def _setting(place: Place) -> Setting:
    visit, run, quiz, withheld = place.visit, place.run_number, place.quiz, place.withheld
    if place.is_last:
        onward = _url(".overview", visit, run=run)
    else:
        onward = _url(".question_page", visit, run=run, number=place.number + 1)
    return Setting(
        url=_url(".question_action", visit, run=run, number=place.number),
        heading=gettext(
            "{number} of {total} · {title}", number=place.number, total=len(quiz.questions), title=place.title
        ),
        fields={"version": place.version.hash, "question": place.question.id},
        onward=Onward(msg("Next"), onward),
        retries=visit.seat is None,
        withheld=withheld.message if withheld else None,
        reader=reader(),
    )


def _ask(place: Place, setting: Setting) -> Markup:
    return ask(place.question, setting, _state_of(runs.saved_game(database(), place)))


def _state_of(game: SavedGame | None) -> PageState | None:
    return PageState(answered=game.is_over, response=game.response) if game else None


def _upcoming(answered: Place) -> Markup:
    """The following question, for Next to turn to without a request."""
    if place := runs.upcoming(database(), answered):
        setting, address = _setting(place), _address(place.visit)
        with unless_it_takes_long():
            return draw(
                "learn/upcoming.html", "upcoming_lesson", setting.url, _ask(place, setting), place, address
            )
    return draw("learn/upcoming.html", "nothing_upcoming")
