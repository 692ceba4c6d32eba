"""Verdicts, battles and the other rule sets' views as sentences."""

from collections.abc import Collection, Iterable, Iterator

from webapp.engine import (
    RULES,
    Attack,
    Difference,
    IllegalStep,
    Rules,
    Ruling,
    State,
    Verdict,
    differences,
    final_state,
    overview,
)
from webapp.game import Names
from webapp.i18n import Text, joined, listed, msg

from .events import destroyed_text
from .phase import cancelling_price, winner_text
from .refusals import refusal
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
        destroyed = destroyed_text([names[id_] for id_ in verdict.destroyed or ()])
        return joined((msg("The battle has been fought."), destroyed))
    if verdict.cause is None:
        if verdict.target in (None, "direct"):
            return msg("No replay: the direct attack continues.")
        return msg("No replay: the attack on {target} continues.", target=names[verdict.target or ""])
    cause = CAUSE_NAMES[verdict.cause]
    if verdict.options is None:
        return msg("The attack stops without a replay: {cause}.", cause=cause)
    ordered = sorted(verdict.options, key=lambda option: (option == "cancel", option == "direct"))
    options = listed((_option(option, names) for option in ordered), "or")
    replay = msg("Replay: {cause}. The turn player may {options}.", cause=cause, options=options)
    if verdict.chooser:
        return joined((replay, msg("If the attack goes on, the defender picks its target.")))
    return replay


def ruling_text(ruling: Ruling, names: Names) -> Text:
    """As `verdict_text`, which alone would say "No replay" of an attack that went on after one."""
    verdict = ruling.verdict
    if verdict.outcome != "continues" or all(frame.kind != "choice" for frame in ruling.latest_attack):
        return verdict_text(verdict, names)
    if verdict.target in (None, "direct"):
        return msg("After a replay, the attack goes on as a direct attack.")
    return msg("After a replay, the attack goes on against {target}.", target=names[verdict.target or ""])


def rules_text(rules: Rules) -> Text:
    return msg("Rules: {rules}", rules=RULES_NAMES[rules])


def disagreements(ruling: Ruling, names: Names, among: Collection[Rules] = RULES) -> list[tuple[Text, Text]]:
    """A heading and a text for each other view of this position. Rule sets that agree share one."""
    others = differences(ruling, whole_phase=True)
    return views_of((other for other in others if other.rules in among), ruling, names)


def views_of(others: Iterable[Difference], ruling: Ruling, names: Names) -> list[tuple[Text, Text]]:
    """The `disagreements` for differences that have been worked out already."""
    views: dict[Text, list[Rules]] = {}
    for other in others:
        views.setdefault(_view(other, ruling, names), []).append(other.rules)
    return [(_under(rule_sets), text) for text, rule_sets in views.items()]


def _view(other: Difference, ruling: Ruling, names: Names) -> Text:
    scenario, own = ruling.scenario.under(other.rules), ruling.state
    try:
        state = final_state(scenario)
    except IllegalStep as error:
        assert other.refused_step is not None
        if not isinstance(scenario.timeline[other.refused_step], Attack):
            return difference_text(other, own.verdict, names)
        return msg("One of the attacks could not be declared. {reason}", reason=refusal(error, names))
    said = (
        [difference_text(other, own.verdict, names)]
        if other.verdict != own.verdict
        else [msg("The latest attack is ruled alike."), *_other_monsters(state, own, names)]
    )
    if state.lp != own.lp:
        lp = msg(
            "The turn player would have {attacker} LP and the defender {defender}.", **state.lp._asdict()
        )
        said += [lp, *winner_text(state)]
    return joined(said)


def _other_monsters(state: State, own: State, names: Names) -> Iterator[Text]:
    """Which monsters would be there, and what they could still do, as far as that differs."""
    theirs, ours = overview(state), overview(own)
    there, here = ({monster.id for monster in each.board.monsters} for each in (state, own))

    def only(these: Iterable[str] | None, those: Iterable[str] | None) -> list[Text]:
        return [names[id_] for id_ in sorted((set(these or ()) - set(those or ())) & there & here)]

    for id_ in sorted(there - here):
        yield msg("{monster} would still be on the field.", monster=names[id_])
    for id_ in sorted(here - there):
        yield msg("{monster} would no longer be on the field.", monster=names[id_])
    for monster in only(theirs.may_attack, ours.may_attack):
        yield msg("{monster} could still attack.", monster=monster)
    for monster in only(ours.may_attack, theirs.may_attack):
        yield msg("{monster} could not attack any more.", monster=monster)
    for monster in only(theirs.may_turn, ours.may_turn):
        yield msg("{monster} could change its position in Main Phase 2.", monster=monster)
    for monster in only(ours.may_turn, theirs.may_turn):
        yield msg("{monster} could not change its position in Main Phase 2.", monster=monster)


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
