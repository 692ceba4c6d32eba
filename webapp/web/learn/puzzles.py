"""The bundled puzzles and the daily one."""

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.i18n import msg
from webapp.learning import practice, puzzles, rated
from webapp.learning.puzzles import TitledPuzzle
from webapp.quiz.bundled import bundled_puzzles
from webapp.store import NotFound
from webapp.ui.questions import Exchange, Onward
from webapp.web.context import absolute_url, database
from webapp.web.visitor.formats import rules_named
from webapp.web.visitor.learners import current_learner, current_viewer
from webapp.web.visitor.storing import this_device

from . import blueprint
from .next_step import up_next
from .practice import board_of, setting_of


@blueprint.get("/puzzles")
def puzzles_page() -> str:
    db, learner = database(), current_learner()
    return render_template(
        "learn/puzzles.html",
        levels=bundled_puzzles().values(),
        solved=puzzles.solved_by(db, learner),
        standing=rated.standing_of(db, learner),
        has_solved_daily=puzzles.has_solved_daily(db, learner),
    )


@blueprint.route("/puzzles/<puzzle_id>", methods=["GET", "POST"])
def bundled_puzzle(puzzle_id: str) -> str:
    mended = request.args.get("mended")
    puzzle = puzzles.bundled(database(), current_viewer(), puzzle_id, mended=bool(mended))
    url = url_for(".bundled_puzzle", puzzle_id=puzzle_id, mended=1 if mended else None)
    if puzzle.is_outdated:
        today = url_for(".bundled_puzzle", puzzle_id=puzzle_id, mended=1)
        return _play(puzzle, url, Onward(msg("New version"), today))
    after = puzzles.bundled_after(puzzle_id)
    onward = url_for(".bundled_puzzle", puzzle_id=after) if after else url_for(".to_next_step")
    return _play(puzzle, url, Onward(msg("Next"), onward))


@blueprint.get("/puzzles/endless")
def endless_puzzles() -> ResponseReturnValue:
    return redirect(url_for(".next_rated_puzzle", rules=rules_named(request.args.get("rules"))))


@blueprint.route("/puzzles/endless/<rules>/<int:seed>/<int:number>", methods=["GET", "POST"])
def endless_puzzle(rules: str, seed: int, number: int) -> ResponseReturnValue:
    played, onward = rules_named(rules) or abort(404), url_for(".next_rated_puzzle")
    try:
        puzzle = puzzles.answered_endless(database(), current_viewer(), played, seed, number)
    except NotFound:
        return abort(404) if request.method == "POST" else redirect(onward)
    return _play(puzzle, request.path, Onward(msg("Next"), onward))


@blueprint.get("/daily")
def daily_page() -> str:
    return daily_move(puzzles.today().toordinal())


@blueprint.post("/daily/<int:day>")
def daily_move(day: int) -> str:
    """Its address names the day, so that a puzzle begun before midnight can be finished."""
    puzzle = puzzles.daily(database(), current_viewer(), day)
    onward = Onward(msg("Next"), url_for(".to_next_step"))
    return _play(puzzle, url_for(".daily_move", day=day), onward, absolute_url(url_for(".daily_page")))


def _play(puzzle: TitledPuzzle, url: str, onward: Onward, shared_address: str | None = None) -> str:
    """The puzzle's page, or the reply to a move on it."""
    title, drill, _ = puzzle
    setting = setting_of(drill, url, title, onward, shared_address)
    if request.method != "POST":
        board = board_of(drill, setting)
        return render_template("learn/puzzle.html", board=board, heading=title, up_next=up_next())
    drill.check_fingerprint(request.form.get("fingerprint"))
    exchange = Exchange(drill.question, setting, request.form)
    if not exchange.answer:
        return exchange.reply(is_answered=lambda: drill.last_try is not None)
    return exchange.answered(practice.record_answer(database(), this_device(), drill, exchange.answer))
