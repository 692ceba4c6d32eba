"""Saving a sandbox position as a question."""

from flask import Blueprint, render_template, request
from werkzeug import Response

from webapp.i18n import msg
from webapp.store import sets

from ..accounts import teacher_required
from ..board import field_at
from ..context import database
from ..errors import Refused
from ..sandbox.position import read_position
from ..sandbox.table import Table
from . import drafts
from .access import teacher_id
from .question_list import add_position
from .shelf import typed_title

blueprint = Blueprint("from_sandbox", __name__)


@blueprint.get("/from-sandbox")
@teacher_required
def ask() -> str:
    table = _table(request.args.get("scenario", ""))
    assert table.ruling
    return render_template(
        "author/from_sandbox.html",
        scenario=table.position.to_fields()["scenario"],
        field=field_at(table.ruling, table.names, reveal=True),
        verdict=table.ruling.verdict,
        own_sets=sets.of_teacher(database(), teacher_id()),
    )


@blueprint.post("/from-sandbox")
@teacher_required
def save() -> Response:
    position = _table(request.form.get("scenario", "")).position
    set_id = request.form.get("set") or sets.create(database(), teacher_id(), drafts.empty(typed_title())).id
    return add_position(set_id, position)


def _table(scenario: str) -> Table:
    table = Table(read_position({"scenario": scenario}))
    if table.ruling is None:
        raise Refused(msg("Declare an attack first."))
    return table
