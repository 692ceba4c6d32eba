"""The format that this browser's learner plays. It is in the cookie, and stored for their other devices."""

from flask import session

from webapp.engine import RULES, Rules
from webapp.store import learners
from webapp.web.context import database

from .learners import learner_token

FORMAT_KEY = "format"  # the name is in cookies that learners hold, and so cannot change


def own_format() -> Rules | None:
    """The format that was picked in this browser, if one was."""
    return rules_named(session.get(FORMAT_KEY))


def set_own_format(rules: Rules) -> None:
    session[FORMAT_KEY] = rules
    session.permanent = True
    keep_own_format()


def keep_own_format() -> None:
    """Stores this browser's format with its learner, if it has both, so that their links bring it along."""
    if (rules := own_format()) and (learner := learners.find(database(), learner_token())):
        learners.keep_format(database(), learner.id, rules)


def take_kept_format() -> None:
    """Replaces this browser's format with the one that is stored with its learner, or with none."""
    session.pop(FORMAT_KEY, None)
    learner = learners.find(database(), learner_token())
    if rules := learner and learners.kept_format(database(), learner.id):
        session[FORMAT_KEY] = rules


def preferred_rules() -> Rules:
    """The rule set that a page starts with."""
    return own_format() or RULES[0]


def rules_named(name: object) -> Rules | None:
    """The rule set of this name, or None for anything else that a visitor sends."""
    return next((rules for rules in RULES if rules == name), None)
