"""The list of a teacher's sets, and the ways to get one: new, copied, or begun with a sandbox position."""

from dataclasses import replace

from flask import abort, redirect, render_template, request, url_for
from werkzeug import Response

from webapp.authoring import publishing, sharing
from webapp.authoring.drafts import Draft
from webapp.game import Game, game_fields, read_fields
from webapp.i18n import msg
from webapp.quiz.bundled import bundled_sets, lessons
from webapp.refusals import Refused
from webapp.store import sets
from webapp.ui.board.field import field_at
from webapp.web.context import database
from webapp.web.visitor.teachers import current_teacher

from . import blueprint
from .context import own_sets, to_set
from .question_list import add_position
from .texts import typed_title


@blueprint.get("/teach/sets")
def sets_page() -> str:
    own = own_sets().all()
    edited = (each for each in own if each.edited_since_publishing)
    return render_template(
        "author/shelf.html",
        own_sets=own,
        with_changes={each.id for each in edited if publishing.differs(database(), each)},
        binned=own_sets().all(deleted=True),
        just_deleted=request.args.get("deleted"),
        shared=sharing.shared_with(database(), current_teacher().id),
        lessons=lessons(),
    )


@blueprint.post("/teach/sets")
def create_set() -> Response:
    return to_set(own_sets().create(Draft(title=typed_title())))


@blueprint.post("/teach/sets/copy")
def copy_bundled() -> Response:
    bundled = bundled_sets().get(request.form.get("bundled", "")) or abort(404)
    # The copy has no place in the course.
    return to_set(own_sets().create(replace(Draft.read(bundled.written), lesson=None)))


@blueprint.post("/teach/sets/<set_id>/duplicate")
def duplicate_set(set_id: str) -> Response:
    return to_set(sharing.duplicate(own_sets(), set_id))


@blueprint.post("/teach/sets/<set_id>/delete")
def delete_set(set_id: str) -> Response:
    sets.delete(database(), current_teacher().id, set_id)
    return redirect(url_for("author.sets_page", deleted=set_id), 303)


@blueprint.post("/teach/sets/<set_id>/restore")
def restore_set(set_id: str) -> Response:
    sets.undelete(database(), current_teacher().id, set_id)
    return to_set(set_id)


@blueprint.get("/teach/from-sandbox")
def from_sandbox_page() -> str:
    game = _declared_game(request.args.get("scenario", ""))
    return render_template(
        "author/from_sandbox.html",
        scenario=game_fields(game)["scenario"],
        field=field_at(game.ruling, game.names, reveal=True),
        verdict=game.ruling.verdict,
        own_sets=own_sets().all(),
    )


@blueprint.post("/teach/from-sandbox")
def save_from_sandbox() -> Response:
    game = _declared_game(request.form.get("scenario", ""))
    return add_position(request.form.get("set") or own_sets().create(Draft(title=typed_title())), game)


def _declared_game(scenario: str) -> Game:
    game = read_fields({"scenario": scenario})
    if not game.declared:
        raise Refused(msg("Declare an attack first."))
    # A question has no face-up cards. Its board keeps what they do.
    return Game.of(game.scenario._replace(face_up=()))
