"""The judge's card, and a set as a worksheet, an answer key or a deck."""

from flask import Blueprint, Response, abort, render_template, request

from webapp.engine import RULE_SETS
from webapp.i18n import msg
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import load
from webapp.quiz.model import QuizSet
from webapp.store import assignments
from webapp.store.errors import found

from .. import diagram
from ..accounts import teacher_required
from ..author.access import own_set, set_path
from ..author.publishing import file_name, publishable
from ..author.sharing import shared_sets
from ..context import database
from ..errors import Refused
from ..learners import current_viewer
from ..limits import count_drawing
from ..own_format import rules_named
from .anki import deck_file
from .handouts import posed, solved

blueprint = Blueprint("paper", __name__)
blueprint.add_app_template_global(bundled_sets)


@blueprint.get("/rule/card")
def judges_card() -> str:
    rules = rules_named(request.args.get("rules", "tournament")) or abort(404)
    return render_template("paper/judges_card.html", rules=rules, rule_set=RULE_SETS[rules])


@blueprint.get("/teach/sets/<set_id>/worksheet")
@teacher_required
def worksheet(set_id: str) -> str:
    quiz = _finished(set_id)
    questions = [posed(question, diagram.INK) for question in quiz.questions]
    return render_template("paper/worksheet.html", quiz=quiz, questions=questions, back=_way_back(set_id))


@blueprint.get("/teach/sets/<set_id>/key")
@teacher_required
def answer_key(set_id: str) -> str:
    quiz = _finished(set_id)
    answers = [solved(question) for question in quiz.questions]
    return render_template("paper/key.html", quiz=quiz, answers=answers, back=_way_back(set_id))


@blueprint.get("/teach/sets/<set_id>/deck.apkg")
@teacher_required
def deck(set_id: str) -> Response:
    return _download(_finished(set_id))


@blueprint.get("/quizzes/<lesson>/deck.apkg")
def lesson_deck(lesson: str) -> Response:
    """The course is everybody's. The keys of a teacher's set are that teacher's to give away."""
    quiz, viewer = found(bundled_sets().get(lesson)).quiz, current_viewer()
    if viewer and assignments.open_exam(database(), viewer.learner.id, lesson):
        raise Refused(
            msg("You are sitting an exam on this set. Its deck waits until the exam is closed."), 403
        )
    if viewer and viewer.under_vote(lesson):
        raise Refused(msg("Your class is voting on this set. Its deck waits until the vote is over."), 403)
    count_drawing()
    return _download(quiz)


def _finished(set_id: str) -> QuizSet:
    """A bundled or shared set, or the teacher's draft as it would be published. Raises `Refused`."""
    if bundled := bundled_sets().get(set_id):
        return bundled.quiz
    if shared := shared_sets().get(set_id):
        return shared.quiz
    return load(publishable(own_set(set_id)), set_id)


def _way_back(set_id: str) -> str:
    return "/teach/sets" if set_id in bundled_sets() or set_id in shared_sets() else set_path(set_id)


def _download(quiz: QuizSet) -> Response:
    disposition = f'attachment; filename="{file_name(str(quiz.title))}.apkg"'
    return Response(
        deck_file(quiz), mimetype="application/apkg", headers={"Content-Disposition": disposition}
    )
