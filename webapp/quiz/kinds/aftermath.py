"""`aftermath`: say what the monster may still do after cancelling its attack."""

from collections.abc import Iterator

from webapp.engine import RULE_SETS, State
from webapp.i18n import Text, msg
from webapp.quiz.answers import AnswerField, Choice, Finding
from webapp.quiz.concepts import Clause, Focus
from webapp.wording import cancelling_details, refusal

from .diagnosis import keys_as_believed
from .situation import BelievedKeys, KeyIn, Picks, Situation, since_target_was_chosen

NAME = msg("After cancelling")
SUMMARY = msg("Learners say what the monster may still do.")
OWN_KEYS: tuple[str, ...] = ("who_may_attack",)
FOCUS = Focus(("cancelling",), reads_trace=False)

_SEVERAL_ATTACKS = {"attacks_twice", "attacks_thrice", "attacks_all"}
_LABELS = {
    "attack_again": msg("Attack again this turn?"),
    "change_position": msg("Change position in Main Phase 2?"),
}
_REASONS = {
    ("attack_again", "yes"): msg(
        "Under Goat rules the cancelled attack is not used up, so it may attack again."
    ),
    ("attack_again", "no"): msg("The monster has declared its attack, so it cannot attack again this turn."),
    ("change_position", "yes"): msg(
        "Under Goat rules it counts as not having attacked, so it may change position."
    ),
    ("change_position", "no"): msg("A monster that declared an attack cannot change its position that turn."),
}


def findings(situation: Situation) -> Iterator[Finding]:
    if situation.ruling.verdict.outcome != "cancelled":
        yield Finding(
            msg(
                "An “aftermath” question needs a cancelled attack. Cause a replay and add the step "
                "“choose: cancel”, or use another kind."
            ),
            "kind",
        )
    elif situation.ruling.state.attacker not in situation.ruling.state.board.attacker:
        yield Finding(
            msg("The attacker is no longer on its side, so asking what it may still do will confuse."),
            "timeline",
            warning=True,
        )


def task(situation: Situation) -> Text:
    monster = situation.names.of(situation.attacker)
    return msg("The attack was cancelled. What may {monster} still do this turn?", monster=monster)


def fields(situation: Situation) -> tuple[AnswerField, ...]:
    choices = (Choice("yes", msg("Yes")), Choice("no", msg("No")))
    return tuple(AnswerField(name, label, False, choices) for name, label in _LABELS.items())


def key(situation: Situation) -> Picks:
    verdict = situation.ruling.verdict
    return {
        "attack_again": ("yes" if verdict.can_attack_again else "no",),
        "change_position": ("yes" if verdict.can_change_position else "no",),
    }


def why(situation: Situation, field: str, value: str) -> Text | None:
    if value not in key(situation)[field]:
        return None
    state = _at_the_cancel(situation)
    if state.attacker and _is_free(state):
        if field == "change_position" and (obstacle := state.phase.turn_obstacle(state.attacker)):
            return refusal(obstacle, situation.names)
    elif field == "attack_again" and value == "yes":
        return msg("The cancelled attack is used up, but this monster has more than one.")
    elif field == "attack_again" and situation.attacker.traits & _SEVERAL_ATTACKS:
        return msg("Even this monster has no attack left.")
    return _REASONS[field, value]


def explanation(situation: Situation) -> tuple[Text, ...]:
    state = _at_the_cancel(situation)
    if not _is_free(state):
        said = msg("Cancelling does not take the declaration back: the monster has had its attack.")
    elif situation.attacker.attack_cost:
        said = msg("Under Goat rules, cancelling in a replay uses up no attack.")
    else:
        said = msg("Under Goat rules, cancelling in a replay costs nothing.")
    return (said, *cancelling_details(state, situation.names))


def believed_keys(situation: Situation, key_in: KeyIn) -> BelievedKeys:
    return keys_as_believed(situation.ruling, ("cancelling_is_free",), key_in)


def clause(situation: Situation) -> Clause:
    return "cancelling"


def _at_the_cancel(situation: Situation) -> State:
    """The game as it stood at the cancel, since later chains do not change what that has cost."""
    return since_target_was_chosen(situation.ruling)[0].state


def _is_free(state: State) -> bool:
    return RULE_SETS[state.rules].cancelling_is_free
