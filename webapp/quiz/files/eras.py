"""Warns where a Goat or Edison question holds a card that came out later."""

from collections.abc import Iterator

from webapp.cards import card_name
from webapp.cards.eras import is_too_new
from webapp.engine import Rules
from webapp.i18n import msg

from .documents import names_in
from .problems import Document, Problem


def era_warnings(question: Document, rules: Rules) -> Iterator[Problem]:
    """One for each such card, at the first place that names it."""
    warned = set()
    for path, name in names_in(question):
        if is_too_new(name, rules) and (card := card_name(name)) not in warned:
            warned.add(card)
            message = msg(
                "{card} came out after {format} format. Take a card of that time, or another rule set.",
                card=card,
                format=rules.capitalize(),
            )
            yield Problem(message, path=path, warning=True)
