"""The bundled puzzles, the endless ones and the daily one."""

import secrets

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.i18n import joined, msg
from webapp.learning import practice, puzzles
from webapp.learning.puzzles import TitledPuzzle
from webapp.quiz.bundled import bundled_puzzles
from webapp.ui.questions import Exchange, Onward, Shared
from webapp.web.context import absolute_url, database
from webapp.web.learners import current_learner, current_viewer, preferred_rules, rules_named, this_device

from . import blueprint
from .practice import board_of, setting_of


@blueprint.get("/puzzles")
def puzzles_page() -> str:
    solved = puzzles.solved_by(database(), current_learner())
    return render_template("learn/puzzles.html", levels=bundled_puzzles().values(), solved=solved)


@blueprint.route("/puzzles/<puzzle_id>", methods=["GET", "POST"])
def bundled_puzzle(puzzle_id: str) -> str:
    mended = request.args.get("mended")
    puzzle = puzzles.bundled(database(), current_viewer(), puzzle_id, mended=bool(mended))
    url = url_for(".bundled_puzzle", puzzle_id=puzzle_id, mended=1 if mended else None)
    if puzzle.is_outdated:
        today = url_for(".bundled_puzzle", puzzle_id=puzzle_id, mended=1)
        return _play(puzzle, url, Onward(msg("New version"), today))
    after = puzzles.bundled_after(puzzle_id)
    onward = url_for(".bundled_puzzle", puzzle_id=after) if after else url_for(".next_endless_puzzle")
    return _play(puzzle, url, Onward(msg("Next"), onward))


@blueprint.get("/puzzles/endless")
def next_endless_puzzle() -> ResponseReturnValue:
    rules = rules_named(request.args.get("rules")) or preferred_rules()
    return redirect(url_for(".endless_puzzle", rules=rules, seed=secrets.randbelow(practice.SEEDS), number=1))


@blueprint.route("/puzzles/endless/<rules>/<int:seed>/<int:number>", methods=["GET", "POST"])
def endless_puzzle(rules: str, seed: int, number: int) -> str:
    puzzle = puzzles.endless(database(), current_viewer(), rules_named(rules) or abort(404), seed, number)
    url = url_for(".endless_puzzle", rules=rules, seed=seed, number=number)
    onward = url_for(".endless_puzzle", rules=rules, seed=seed, number=number + 1)
    return _play(puzzle, url, Onward(msg("Next"), onward))


@blueprint.get("/daily")
def daily_page() -> str:
    return daily_move(puzzles.today().toordinal())


@blueprint.post("/daily/<int:day>")
def daily_move(day: int) -> str:
    """Its address names the day, so that a puzzle begun before midnight can be finished."""
    puzzle = puzzles.daily(database(), current_viewer(), day)
    shared = Shared(joined(("Makimodoshi", puzzle.title), " · "), absolute_url(url_for(".daily_page")))
    onward = Onward(msg("More"), url_for(".puzzles_page"))
    return _play(puzzle, url_for(".daily_move", day=day), onward, shared)


def _play(puzzle: TitledPuzzle, url: str, onward: Onward, shared: Shared | None = None) -> str:
    """The puzzle's page, or the reply to a move on it."""
    title, drill, _ = puzzle
    setting = setting_of(drill, url, title, onward, shared)
    if request.method != "POST":
        return render_template("learn/puzzle.html", board=board_of(drill, setting), heading=title)
    drill.check_fingerprint(request.form.get("fingerprint"))
    exchange = Exchange(drill.question, setting, request.form)
    if not exchange.answer:
        return exchange.reply(is_answered=lambda: drill.last_try is not None)
    return exchange.answered(practice.record_answer(database(), this_device(), drill, exchange.answer))
