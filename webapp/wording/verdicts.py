"""Verdicts, battles and the other rule sets' views as sentences."""

from webapp.engine import Difference, Rules, Ruling, Verdict, differences
from webapp.game import Names
from webapp.i18n import Text, joined, listed, msg, nmsg

from .reasons import cancelling_price
from .terms import CAUSE_NAMES, RULES_NAMES

_HEADINGS: dict[Rules, Text] = {
    "wiki": msg("Wiki rules:"),
    "tournament": msg("Tournament rules:"),
    "goat": msg("Goat rules:"),
    "edison": msg("Edison rules:"),
}


def verdict_text(verdict: Verdict, names: Names) -> Text:
    """The verdict in a sentence or two."""
    if verdict.outcome == "cancelled":
        return joined((msg("The attack is cancelled."), cancelling_price(verdict)))
    if verdict.outcome == "fought":
        gone = verdict.destroyed or ()
        destroyed = nmsg(
            "{monsters} is destroyed.",
            "{monsters} are destroyed.",
            len(gone),
            monsters=listed(names[id_] for id_ in gone),
        )
        return joined(
            (msg("The battle has been fought."), destroyed if gone else msg("No monster is destroyed."))
        )
    if verdict.cause is None:
        if verdict.target in (None, "direct"):
            return msg("No replay: the direct attack continues.")
        return msg("No replay: the attack on {target} continues.", target=names[verdict.target or ""])
    cause = CAUSE_NAMES[verdict.cause]
    if verdict.options is None:
        return msg("The attack stops without a replay: {cause}.", cause=cause)
    ordered = sorted(verdict.options, key=lambda option: (option == "cancel", option == "direct"))
    options = listed((_option(option, names) for option in ordered), "or")
    return msg("Replay: {cause}. The turn player may {options}.", cause=cause, options=options)


def disagreements(ruling: Ruling, names: Names) -> list[tuple[Text, Text]]:
    """A heading and a text for each other view of this position. Rule sets that agree share one."""
    views: dict[Text, list[Rules]] = {}
    for other in differences(ruling):
        views.setdefault(difference_text(other, ruling.verdict, names), []).append(other.rules)
    return [(_under(rule_sets), text) for text, rule_sets in views.items()]


def _under(rule_sets: list[Rules]) -> Text:
    if len(rule_sets) > 1:
        return joined((listed(RULES_NAMES[rules] for rules in rule_sets), ":"), "")
    return _HEADINGS[rule_sets[0]]


def difference_text(difference: Difference, own: Verdict, names: Names) -> Text:
    """How another rule set sees the same steps."""
    other = difference.verdict
    if difference.refused_step is not None:
        intro = msg("Step {number} would not be possible.", number=difference.refused_step + 1)
        return joined((intro, verdict_text(other, names)))
    if other._replace(windows=own.windows) != own:
        return verdict_text(other, names)
    if "attack_declared" in (other.windows or ()):
        return msg("The choice is a new declaration, so cards like Mirror Force can be activated again.")
    return msg("The choice is not a new declaration, so it is too late for cards like Mirror Force.")


def _option(option: str, names: Names) -> Text:
    if option == "cancel":
        return msg("cancel")
    return msg("attack directly") if option == "direct" else msg("attack {monster}", monster=names[option])
