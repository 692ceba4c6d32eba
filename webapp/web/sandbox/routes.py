"""The sandbox's page and its moves."""

from flask import Blueprint, render_template, request

from webapp.engine import ScenarioError
from webapp.game import read_fields
from webapp.i18n import msg
from webapp.wording import located_refusal

from ..board import read_action
from .actions import respond
from .links import opening
from .view import SandboxView

blueprint = Blueprint("sandbox", __name__)


@blueprint.get("/sandbox")
def page() -> tuple[str, int]:
    try:
        game = read_fields(request.args) if "scenario" in request.args else opening()
        return render_template("sandbox/page.html", view=SandboxView(game)), 200
    except ScenarioError as error:
        message = msg("This link does not hold a valid position. {reason}", reason=located_refusal(error))
        return render_template("error.html", message=message, status=400), 400


@blueprint.post("/sandbox/moves")
def move() -> str:
    return render_template("sandbox/response.html", view=respond(request.form, read_action()))
