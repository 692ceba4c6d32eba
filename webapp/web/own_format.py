"""The format that this browser's user plays. Like the language, it needs no stored learner."""

from flask import Flask, session

from webapp.engine import RULES, Rules
from webapp.i18n import Text, msg

from .learners import FORMAT_KEY

FORMAT_NAMES: dict[Rules, Text] = {
    "tournament": msg("Today's TCG and OCG"),
    "edison": msg("Edison (2010)"),
    "goat": msg("Goat (2005)"),
    "wiki": msg("The wiki article's rule"),
}


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(own_format=own_format, format_names=FORMAT_NAMES)


def own_format() -> Rules | None:
    """None until the question is answered."""
    return rules_named(session.get(FORMAT_KEY))


def preferred_rules() -> Rules:
    """The rule set that a page starts with. Never reads the database."""
    return own_format() or RULES[0]


def rules_named(name: object) -> Rules | None:
    return next((rules for rules in RULES if rules == name), None)
