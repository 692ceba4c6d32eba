"""Sentences about the rule set in force and the others."""

from collections.abc import Iterable

from webapp.engine import Rules
from webapp.i18n import Text, msg

IN_FORCE: dict[Rules, Text] = {
    "wiki": msg("Wiki rules apply."),
    "tournament": msg("Tournament rules apply."),
    "goat": msg("Goat rules apply."),
    "edison": msg("Edison rules apply."),
}
_RIGHT_UNDER: dict[Rules, Text] = {
    "wiki": msg("Your answer would be right under wiki rules."),
    "tournament": msg("Your answer would be right under tournament rules."),
    "goat": msg("Your answer would be right under Goat rules."),
    "edison": msg("Your answer would be right under Edison rules."),
}


def accepted_elsewhere(rule_sets: Iterable[Rules]) -> tuple[Text, ...]:
    return tuple(_RIGHT_UNDER[rules] for rules in rule_sets)
