"""What a chat shows of the course, the rule or a puzzle. No picture holds a move, or a set's question."""

from sys import getsizeof
from threading import Condition

from cachetools import LRUCache, cached
from flask import Response, request, url_for

from webapp.i18n import msg
from webapp.learning import puzzles
from webapp.learning.guides import START, guides
from webapp.learning.puzzles import TitledPuzzle
from webapp.quiz import kinds
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.moves import game_after
from webapp.store.errors import found
from webapp.store.viewers import Viewer
from webapp.ui import diagram
from webapp.web.context import database
from webapp.web.previews import Preview, picture_reply, preview_of
from webapp.wording import rules_text

from . import blueprint

_LEARN = msg("Learn the replay rule")
_PITCH = msg("The field changes during a Yu-Gi-Oh! attack. What now? Try it out.")
_PUZZLE_PITCH = msg("A Yu-Gi-Oh! puzzle on the Battle Phase. Can you solve it?")


@blueprint.app_template_global()
def course_preview() -> Preview | None:
    """Only for pages that anybody may open by their link, and so never for a class's or a learner's own."""
    section, named = request.path.split("/")[1], request.view_args or {}
    if section not in ("", "quizzes", "practice", "puzzles", "daily", "rule", "rulings"):
        return None
    pictures = []
    if named.get("set_id") in bundled_sets():
        pictures.append(url_for("learn.lesson_picture", lesson=named["set_id"]))
    elif "puzzle_id" in named:
        pictures.append(url_for("learn.puzzle_picture", puzzle_id=named["puzzle_id"]))
    elif section == "daily":
        pictures.append(url_for("learn.daily_picture", day=puzzles.today().toordinal()))
    return preview_of(_PUZZLE_PITCH if section in ("puzzles", "daily") else _PITCH, [request.path], pictures)


@blueprint.get("/picture.png")
def start_picture() -> Response:
    return picture_reply(_drawn(diagram.cover_svg(guides()[START].game, _LEARN, _PITCH)))


@blueprint.get("/quizzes/<lesson>/picture.png")
def lesson_picture(lesson: str) -> Response:
    title, guide = found(bundled_sets().get(lesson)).quiz.title, guides().get(lesson, guides()[START])
    return picture_reply(_drawn(diagram.cover_svg(guide.game, _LEARN, title, [_PITCH])))


@blueprint.get("/puzzles/<puzzle_id>/picture.png")
def puzzle_picture(puzzle_id: str) -> Response:
    return _of_puzzle(puzzles.bundled(database(), Viewer(), puzzle_id))


@blueprint.get("/daily/<int:day>/picture.png")
def daily_picture(day: int) -> Response:
    return _of_puzzle(puzzles.daily(database(), Viewer(), day))


def _of_puzzle(puzzle: TitledPuzzle) -> Response:
    question = puzzle.drill.question
    game, task = game_after(question), kinds.task(question, on_board=True)
    svg = diagram.cover_svg(game, msg("Can you solve it?"), puzzle.title, [task], rules_text(game.rules))
    return picture_reply(_drawn(svg))


@cached(LRUCache(4 * 2**20, getsizeof=getsizeof), condition=Condition())
def _drawn(svg: str) -> bytes:
    return diagram.as_png(svg)
