"""The format that this browser's user plays. Like the language, it needs no stored learner."""

from flask import session

from webapp.engine import RULES, Rules

from .learners import FORMAT_KEY


def own_format() -> Rules | None:
    """The format that was picked in this browser, if one was."""
    return rules_named(session.get(FORMAT_KEY))


def set_own_format(rules: Rules) -> None:
    session[FORMAT_KEY] = rules
    session.permanent = True


def preferred_rules() -> Rules:
    """The rule set that a page starts with."""
    return own_format() or RULES[0]


def rules_named(name: object) -> Rules | None:
    """The rule set of this name, or None for anything else that a visitor sends."""
    return next((rules for rules in RULES if rules == name), None)
