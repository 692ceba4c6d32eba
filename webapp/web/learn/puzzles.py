"""The bundled puzzles, the endless ones and the daily one. Answers are stored as practice is."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime

from babel.dates import format_date
from flask import redirect, request
from werkzeug import Response

from webapp.engine import RULES
from webapp.i18n import current_language, joined, msg
from webapp.quiz import answers
from webapp.quiz.files import load_stored_question, stored_question
from webapp.quiz.model import Question
from webapp.quiz.puzzles.bundled import bundled_puzzles
from webapp.quiz.puzzles.generator import generate
from webapp.quiz.puzzles.quality import LEVELS
from webapp.store import NotFound, practice
from webapp.store.tries import Graded
from webapp.ui.questions import Onward, Setting, Shared, ask, respond, review_try
from webapp.web.boards import reader
from webapp.web.context import absolute_url, database
from webapp.web.learners import current_learner, ensure_learner
from webapp.web.own_format import own_format, rules_named

from . import blueprint
from .dealt import dealt_fields, require_as_dealt
from .pages import render_page

_SEEDS, _LONGEST_RUN = 10**9, 10**4
_PUZZLES_A_LEVEL = 3
_LEVEL_BY_WEEKDAY = (2, 2, 2, 3, 3, 4, 4)
_BUNDLED = "puzzle:"
_BOTH = ("GET", "POST")


@blueprint.get("/puzzles")
def puzzles_page() -> str:
    learner = current_learner()
    solved = practice.solved(database(), learner.id, _BUNDLED) if learner else set()
    return render_page("puzzles", sets=bundled_puzzles(), solved=solved)


@blueprint.route("/puzzles/<puzzle_id>", methods=_BOTH)
def bundled_puzzle(puzzle_id: str) -> str:
    puzzles = [puzzle for quiz in bundled_puzzles().values() for puzzle in quiz.questions]
    index = next((index for index, puzzle in enumerate(puzzles) if puzzle.id == puzzle_id), None)
    if index is None:
        raise NotFound
    following = puzzles[index + 1].id if index + 1 < len(puzzles) else "endless"
    heading = joined((f"{index + 1}/{len(puzzles)}", puzzles[index].prompt), " · ")
    setting = Setting(
        request.path, heading, onward=Onward(msg("Next"), f"/puzzles/{following}"), reader=reader()
    )
    return _serve(_BUNDLED + puzzle_id, lambda: replace(puzzles[index], prompt=None), setting)


@blueprint.get("/puzzles/endless")
def next_endless_puzzle() -> Response:
    rules = rules_named(request.args.get("rules")) or own_format() or RULES[0]
    return redirect(f"/puzzles/endless/{rules}/{secrets.randbelow(_SEEDS)}/1")


@blueprint.route("/puzzles/endless/<rules>/<int:seed>/<int:number>", methods=_BOTH)
def endless_puzzle(rules: str, seed: int, number: int) -> str:
    rule_set = rules_named(rules)
    if rule_set is None or seed >= _SEEDS or not 0 < number < _LONGEST_RUN:
        raise NotFound
    level = min(1 + (number - 1) // _PUZZLES_A_LEVEL, LEVELS[-1])
    setting = Setting(
        request.path,
        msg("Puzzle {number} · difficulty {level} of {most}", number=number, level=level, most=LEVELS[-1]),
        onward=Onward(msg("Next"), f"/puzzles/endless/{rules}/{seed}/{number + 1}"),
        reader=reader(),
    )
    name = f"endless:{rules}:{seed}:{number}"
    return _serve(name, lambda: generate(level, rule_set, seed * _LONGEST_RUN + number), setting)


@blueprint.get("/daily")
def daily_page() -> str:
    return daily_move(today().toordinal())


@blueprint.post("/daily/<int:day>")
def daily_move(day: int) -> str:
    """The address names the day, so that a puzzle begun before midnight can be finished."""
    if not 0 < day <= today().toordinal():
        raise NotFound
    when = date.fromordinal(day)
    heading = msg("Puzzle of {date}", date=format_date(when, "long", current_language.get()))
    setting = Setting(
        f"/daily/{day}",
        heading,
        onward=Onward(msg("More"), "/puzzles"),
        shared=Shared(joined(("Makimodoshi", heading), " · "), absolute_url("/daily")),
        reader=reader(),
    )
    level, rules = _LEVEL_BY_WEEKDAY[when.weekday()], RULES[day % len(RULES)]
    # Below zero, so that no endless run shows it ahead of its day.
    return _serve(f"daily:{when}", lambda: generate(level, rules, -day), setting)


def today() -> date:
    return datetime.now(UTC).date()


def _serve(name: str, deal: Callable[[], Question], setting: Setting) -> str:
    """The page, or the response to a move on it. An answered puzzle stays as it was stored."""
    learner = current_learner()
    tried = practice.get(database(), learner.id, name) if learner else None
    question = load_stored_question(tried.question, RULES[0]) if tried else deal()
    document = tried.question if tried else stored_question(question)
    setting = replace(setting, fields=dealt_fields(document))
    if request.method != "POST":
        board = review_try(question, setting, tried.tries[-1]) if tried else ask(question, setting)
        return render_page("puzzle", board=board, heading=setting.heading)
    require_as_dealt(setting)

    def record(try_number: int, graded: Graded) -> answers.Response:
        learner_id = (learner or ensure_learner()).id
        return practice.record(database(), learner_id, name, try_number, graded, document).response

    return respond(question, setting, request.form, record, lambda: tried is not None)
