"""The sandbox's page and its moves."""

from flask import Blueprint, render_template, request

from ..board import read_action
from . import posting
from .actions import respond
from .tray import Tray
from .view import SandboxView

blueprint = Blueprint("sandbox", __name__)
blueprint.register_blueprint(posting.blueprint)


@blueprint.get("/sandbox")
def page() -> str:
    game = posting.linked_game()
    asking = posting.asking_page(game) if request.args.get("ask") == "1" else None
    return asking or render_template(
        "sandbox/page.html",
        view=SandboxView(game, tray=Tray.read(request.args)),
        preview=posting.preview(game),
    )


@blueprint.post("/sandbox/moves")
def move() -> str:
    return respond(request.form, read_action()).changes()
