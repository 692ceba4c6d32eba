"""The board to try beside a set's introduction: looking at it, replacing it and removing it."""

from flask import redirect, render_template, request
from werkzeug import Response

from webapp.game import Game, read_fields
from webapp.game.opening import opening
from webapp.i18n import msg
from webapp.quiz.files.documents import rules_of
from webapp.quiz.files.problems import Document
from webapp.refusals import Refused
from webapp.store.draft_parts import HEAD
from webapp.ui.board import read_action
from webapp.ui.sandbox import SandboxAction, respond
from webapp.ui.sandbox.tray import Tray
from webapp.ui.sandbox.view import Note, SandboxView
from webapp.web.boards import site

from . import blueprint, drafts
from .access import change_part, own_head, own_set, set_path
from .positions import game_of, with_game
from .texts import localized
from .upgrading import in_latest_format

_REMOVED = "demo"  # the key of the record that holds a removed board


@blueprint.get("/teach/sets/<set_id>/demo")
def demo_page(set_id: str) -> str:
    """A board that was removed opens here again, so that removing can be taken back."""
    own = own_set(set_id, _REMOVED)
    draft, rules = in_latest_format(own.draft), rules_of(own.draft)
    demo = draft.get("demo") or drafts.records(draft, "removed").get(_REMOVED)
    view = SandboxView(game_of(demo, rules) if demo else opening(rules))
    return render_template("author/demo.html", own=own, view=view, intro=localized(draft.get("intro")))


@blueprint.post("/teach/sets/<set_id>/demo")
def edit_demo(set_id: str) -> str:
    own_head(set_id)
    action = read_action()
    if action.do != "save_demo":
        return respond(request.form, action.typed(SandboxAction), site()).changes()
    game = read_fields(request.form)
    if not game.declared:
        raise Refused(msg("Declare an attack first."))
    if game.chain is not None:
        raise Refused(msg("Resolve the chain first."))
    change_part(set_id, HEAD, lambda draft: _with_demo(draft, game))
    note = Note(msg("Saved. Learners start from this position once you publish the set."))
    return SandboxView(
        game, request.form.get("past", ""), Tray.read(request.form, site().cards), note=note
    ).changes()


@blueprint.post("/teach/sets/<set_id>/demo/remove")
def remove_demo(set_id: str) -> Response:
    def set_aside(draft: Document) -> Document:
        if "demo" not in draft:
            return draft
        demo = {"rules": rules_of(draft)} | draft["demo"]
        return drafts.recorded(drafts.without(draft, "demo"), "removed", _REMOVED, demo)

    change_part(set_id, _REMOVED, set_aside)
    return redirect(set_path(set_id) + "#demo", 303)


def _with_demo(draft: Document, game: Game) -> Document:
    return draft | {"demo": with_game({"board": {}}, game, rules_of(draft))}
