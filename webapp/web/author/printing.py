"""A set as a worksheet, an answer key or a deck."""

from flask import Response, render_template

from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import load
from webapp.quiz.model import QuizSet
from webapp.ui import diagram
from webapp.ui.paper.handouts import posed, solved
from webapp.web.downloads import deck_download

from . import blueprint
from .access import own_set, set_path
from .publishing import publishable
from .sharing import shared_sets

blueprint.add_app_template_global(bundled_sets)


@blueprint.get("/teach/sets/<set_id>/worksheet")
def worksheet(set_id: str) -> str:
    quiz = _finished(set_id)
    questions = [posed(question, diagram.INK) for question in quiz.questions]
    return render_template("paper/worksheet.html", quiz=quiz, questions=questions, back=_way_back(set_id))


@blueprint.get("/teach/sets/<set_id>/key")
def answer_key(set_id: str) -> str:
    quiz = _finished(set_id)
    answers = [solved(question) for question in quiz.questions]
    return render_template("paper/key.html", quiz=quiz, answers=answers, back=_way_back(set_id))


@blueprint.get("/teach/sets/<set_id>/deck.apkg")
def deck(set_id: str) -> Response:
    return deck_download(_finished(set_id))


def _finished(set_id: str) -> QuizSet:
    """A bundled or shared set, or the teacher's draft as it would be published. Raises `Refused`."""
    if bundled := bundled_sets().get(set_id):
        return bundled.quiz
    if shared := shared_sets().get(set_id):
        return shared.quiz
    return load(publishable(own_set(set_id)), set_id)


def _way_back(set_id: str) -> str:
    return "/teach/sets" if set_id in bundled_sets() or set_id in shared_sets() else set_path(set_id)
