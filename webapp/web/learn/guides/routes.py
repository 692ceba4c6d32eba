"""A guide's moves."""

from flask import abort, get_template_attribute, request

from webapp.ui.board import read_action

from .. import blueprint
from .script import guides
from .walk import Walk


@blueprint.post("/guides/<guide>")
def guided_move(guide: str) -> str:
    walk, action = Walk.of(guides().get(guide) or abort(404), request.form.get("taken", "")), read_action()
    if action.do == "select":  # a card has one move here, so it needs no menu
        return str(get_template_attribute("board/menu.html", "no_panel")())
    return str(get_template_attribute("guides/parts.html", "changed")(walk.after(action)))
