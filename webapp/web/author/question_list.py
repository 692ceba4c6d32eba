"""Adding, ordering and deleting a set's questions. Each form can be sent twice without harm."""

from flask import redirect, request, url_for
from werkzeug import Response

from webapp.authoring.drafts import generated_questions
from webapp.authoring.positions import question_at
from webapp.game import Game
from webapp.game.opening import opening
from webapp.i18n import msg
from webapp.quiz.model import MAX_QUESTIONS
from webapp.refusals import Refused

from . import blueprint
from .context import form_mark, own_sets, to_set
from .set_page import render_set


@blueprint.post("/teach/sets/<set_id>/questions")
def add_question(set_id: str) -> Response:
    return add_position(set_id, opening(own_sets().head(set_id).draft.rules_in_force))


def add_position(set_id: str, game: Game) -> Response:
    """Makes it the set's last question, and opens that in the editor."""
    form = form_mark()
    draft = own_sets().change(
        set_id, lambda draft: draft.added([question_at(game, draft.rules_in_force)], form)
    )
    return redirect(url_for("author.question_page", set_id=set_id, id=draft.editing.forms[form]), 303)


@blueprint.post("/teach/sets/<set_id>/questions/generate")
def generate_questions(set_id: str) -> Response | tuple[str, int]:
    own, form = own_sets().get(set_id), form_mark()
    topics, count = request.form.getlist("concepts"), request.form.get("count", 0, type=int)
    try:
        questions = generated_questions(topics, count, own.draft.rules_in_force)
    except Refused as refusal:
        return render_set(own, generating_mistake=refusal.message), 422
    draft = own_sets().change(set_id, lambda draft: draft.taken_in(questions, form))
    return to_set(set_id, at=draft.editing.forms[form])


@blueprint.post("/teach/sets/<set_id>/questions/duplicate")
def duplicate_question(set_id: str) -> Response:
    form = form_mark()
    draft = own_sets().change(set_id, lambda draft: draft.duplicated(_question_id(), form))
    return to_set(set_id, at=draft.editing.forms[form])


@blueprint.post("/teach/sets/<set_id>/questions/move")
def move_question(set_id: str) -> Response:
    """The arrow buttons send `up` or `down`, dragging `dropped`, the field `to`: each is the new number."""
    own_sets().head(set_id)
    control = next((name for name in ("up", "down", "dropped") if name in request.form), "to")
    number = request.form.get(control, 0, type=int)
    if not 1 <= number <= MAX_QUESTIONS:
        raise Refused(msg("Give the number that the question should get."))
    own_sets().change(set_id, lambda draft: draft.moved(_question_id(), number - 1))
    return to_set(set_id, at=_question_id(), focus=control)


@blueprint.post("/teach/sets/<set_id>/questions/delete")
def delete_question(set_id: str) -> Response:
    own_sets().change(set_id, lambda draft: draft.deleted(_question_id()))
    return to_set(set_id, deleted=_question_id())


@blueprint.post("/teach/sets/<set_id>/questions/restore")
def restore_question(set_id: str) -> Response:
    own_sets().change(set_id, lambda draft: draft.restored(_question_id()))
    return to_set(set_id, at=_question_id())


def _question_id() -> str:
    return request.form.get("id", "")[:200]
