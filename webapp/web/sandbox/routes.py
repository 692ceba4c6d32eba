"""The sandbox's page and its moves."""

from flask import render_template, request

from webapp.ui.board import read_action
from webapp.ui.sandbox.actions import respond
from webapp.ui.sandbox.tray import Tray
from webapp.ui.sandbox.view import SandboxView

from . import blueprint, posting


@blueprint.get("/sandbox")
def sandbox_page() -> str:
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
