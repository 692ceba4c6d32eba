"""Saving a sandbox position as a question."""

from flask import render_template, request
from werkzeug import Response

from webapp.game import Game, game_fields, read_fields
from webapp.i18n import msg
from webapp.refusals import Refused
from webapp.store import sets
from webapp.ui.board import field_at
from webapp.web.context import database

from . import blueprint, drafts
from .access import teacher_id
from .question_list import add_position
from .shelf import typed_title


@blueprint.get("/teach/from-sandbox")
def from_sandbox_page() -> str:
    game = _declared_game(request.args.get("scenario", ""))
    return render_template(
        "author/from_sandbox.html",
        scenario=game_fields(game)["scenario"],
        field=field_at(game.ruling, game.names, reveal=True),
        verdict=game.ruling.verdict,
        own_sets=sets.of_teacher(database(), teacher_id()),
    )


@blueprint.post("/teach/from-sandbox")
def save_from_sandbox() -> Response:
    game = _declared_game(request.form.get("scenario", ""))
    set_id = request.form.get("set") or sets.create(database(), teacher_id(), drafts.empty(typed_title())).id
    return add_position(set_id, game)


def _declared_game(scenario: str) -> Game:
    game = read_fields({"scenario": scenario})
    if not game.declared:
        raise Refused(msg("Declare an attack first."))
    return game
