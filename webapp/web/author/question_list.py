"""Adding, ordering and deleting a set's questions. Each form can be sent twice without harm."""

import secrets
from itertools import cycle, islice

from flask import redirect, request
from werkzeug import Response

from webapp.game import Game
from webapp.game.opening import opening
from webapp.i18n import msg
from webapp.quiz import practice
from webapp.quiz.concepts import CONCEPTS
from webapp.quiz.files import question_document
from webapp.quiz.files.documents import rules_of
from webapp.quiz.files.problems import Document
from webapp.quiz.model import MAX_QUESTIONS
from webapp.refusals import Refused

from . import blueprint, drafts
from .access import change_draft, form_mark, own_head, own_set, set_path
from .positions import question_at
from .set_page import render_set

MOST_GENERATED = 50


@blueprint.post("/teach/sets/<set_id>/questions")
def add_question(set_id: str) -> Response:
    return add_position(set_id, opening(rules_of(own_head(set_id).draft)))


def add_position(set_id: str, game: Game) -> Response:
    """Makes it the set's last question, and opens that in the editor."""
    once = form_mark()
    draft = change_draft(
        set_id, lambda draft: drafts.added(draft, [question_at(game, rules_of(draft))], once)
    )
    return redirect(set_path(set_id, "/question", id=drafts.first_added(draft, once)), 303)


@blueprint.post("/teach/sets/<set_id>/questions/generate")
def generate_questions(set_id: str) -> Response | tuple[str, int]:
    own, once = own_set(set_id), form_mark()
    concepts = [concept for concept in CONCEPTS if concept in request.form.getlist("concepts")]
    count = request.form.get("count", 0, type=int)
    if not concepts:
        return render_set(own, mistake=msg("Tick at least one topic.")), 422
    if not 1 <= count <= MOST_GENERATED:
        return render_set(own, mistake=msg("Ask for 1 to {limit} questions.", limit=MOST_GENERATED)), 422
    rules = rules_of(own.draft)
    questions = [
        question_document(practice.generate(concept, rules, secrets.randbits(40)))
        for concept in islice(cycle(concepts), count)
    ]

    def fill(draft: Document) -> Document:
        same = rules_of(draft) == rules
        return drafts.added(draft, [drafts.without(q, "rules") if same else q for q in questions], once)

    return _back(set_id, drafts.first_added(change_draft(set_id, fill), once))


@blueprint.post("/teach/sets/<set_id>/questions/duplicate")
def duplicate_question(set_id: str) -> Response:
    once = form_mark()

    def add_twin(draft: Document) -> Document:
        index = drafts.located(draft, _question_id())
        return drafts.added(draft, [draft["questions"][index]], once, index + 1)

    return _back(set_id, drafts.first_added(change_draft(set_id, add_twin), once))


@blueprint.post("/teach/sets/<set_id>/questions/move")
def move_question(set_id: str) -> Response:
    """The arrow buttons send `up` or `down`, dragging `dropped`, the field `to`: each is the new number."""
    own_head(set_id)
    control = next((name for name in ("up", "down", "dropped") if name in request.form), "to")
    number = request.form.get(control, 0, type=int)
    if not 1 <= number <= MAX_QUESTIONS:
        raise Refused(msg("Give the number that the question should get."))
    change_draft(set_id, lambda draft: drafts.moved(draft, _question_id(), number - 1))
    return redirect(set_path(set_id, at=_question_id(), focus=control), 303)


@blueprint.post("/teach/sets/<set_id>/questions/delete")
def delete_question(set_id: str) -> Response:
    change_draft(set_id, lambda draft: drafts.deleted(draft, _question_id()))
    return redirect(set_path(set_id, deleted=_question_id()), 303)


@blueprint.post("/teach/sets/<set_id>/questions/restore")
def restore_question(set_id: str) -> Response:
    change_draft(set_id, lambda draft: drafts.restored(draft, _question_id()))
    return _back(set_id, _question_id())


def _question_id() -> str:
    return request.form.get("id", "")[:200]


def _back(set_id: str, question_id: str) -> Response:
    return redirect(set_path(set_id, at=question_id), 303)
