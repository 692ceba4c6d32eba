"""A guide's moves."""

from flask import Blueprint, abort, get_template_attribute, request

from ..board import read_action
from .script import guides
from .walk import Walk

blueprint = Blueprint("guides", __name__)


@blueprint.post("/guides/<guide>")
def move(guide: str) -> str:
    walk, action = Walk.of(guides().get(guide) or abort(404), request.form.get("taken", "")), read_action()
    if action.do == "select":  # a card has one move here, so it needs no menu
        return str(get_template_attribute("board/menu.html", "no_panel")())
    return str(get_template_attribute("guides/parts.html", "changed")(walk.after(action)))
