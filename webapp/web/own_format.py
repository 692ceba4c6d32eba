"""The format that this browser's user plays. Like the language, it needs no stored learner."""

import re

from flask import Blueprint, redirect, request, session
from flask.blueprints import BlueprintSetupState
from werkzeug import Response

from webapp.engine import RULES, Rules
from webapp.i18n import Text, msg

from .errors import Refused
from .learners import FORMAT_KEY

blueprint = Blueprint("own_format", __name__)

_OWN_PAGE = re.compile(r"(/[\w-]+)+", re.ASCII)
FORMAT_NAMES: dict[Rules, Text] = {
    "tournament": msg("Today's TCG and OCG"),
    "edison": msg("Edison (2010)"),
    "goat": msg("Goat (2005)"),
    "wiki": msg("The wiki article's rule"),
}


@blueprint.record_once
def _offer_to_templates(state: BlueprintSetupState) -> None:
    state.app.jinja_env.globals.update(own_format=own_format, format_names=FORMAT_NAMES)


def own_format() -> Rules | None:
    """None until the question is answered."""
    return rules_named(session.get(FORMAT_KEY))


def preferred_rules() -> Rules:
    """The rule set that a page starts with. Never reads the database."""
    return own_format() or RULES[0]


def rules_named(name: object) -> Rules | None:
    return next((rules for rules in RULES if rules == name), None)


@blueprint.post("/format")
def choose() -> Response:
    rules = rules_named(request.form.get("rules"))
    if rules is None:
        raise Refused(msg("Pick one of the formats on offer."), 400)
    session[FORMAT_KEY], session.permanent = rules, True
    back = request.form.get("next", "")
    return redirect(back if _OWN_PAGE.fullmatch(back) else "/", 303)
