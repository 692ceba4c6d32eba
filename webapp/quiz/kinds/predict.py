"""`predict`: watch the timeline, then say whether the attack is replayed, continues or stops."""

from collections.abc import Iterator
from operator import attrgetter

from webapp.engine import ForceBattle, Outcome, Reason, Revoke, Ruling
from webapp.i18n import Text, msg
from webapp.quiz.answers import AnswerField, Choice, Finding
from webapp.quiz.concepts import Clause, Focus, clause_of
from webapp.wording import explain, ruling_text

from .diagnosis import ABOUT_THE_OUTCOME, keys_as_believed
from .situation import BelievedKeys, KeyIn, Picks, Situation, attacks_in

NAME = msg("Predict")
SUMMARY = msg("Learners watch the steps and say what becomes of the attack.")
OWN_KEYS: tuple[str, ...] = ()
FOCUS = Focus(asked=attrgetter("outcome"))

_LABELS: dict[Outcome, Text] = {
    "replay": msg("Replay"),
    "continues": msg("It continues"),
    "stopped": msg("It stops"),
    "fought": msg("The battle happens at once"),
}
_DENIALS = {
    "replay": msg("The turn player does not get to choose again here."),
    "continues": msg("The attack does not simply go on here."),
    "stopped": msg("The attack does not just end here."),
    "fought": msg("No battle is forced here."),
}


def findings(situation: Situation) -> Iterator[Finding]:
    if situation.ruling.verdict.outcome == "cancelled":
        yield Finding(
            msg(
                "The attack is cancelled, so there is nothing to predict. Remove the step “choose: cancel”, "
                "or use the kind “aftermath”."
            ),
            "kind",
        )
    elif any(frame.kind == "battle" for frame in situation.ruling.latest_attack):
        message = msg(
            "The battle has been fought, so there is nothing to predict. Remove that step, or declare "
            "another attack."
        )
        yield Finding(message, "kind")


def task(situation: Situation) -> Text:
    if attacks_in(situation.ruling) > 1:
        return msg("What becomes of the last attack?")
    return msg("What becomes of the attack?")


def fields(situation: Situation) -> tuple[AnswerField, ...]:
    forced = any(isinstance(reason.effect, ForceBattle) for reason in _reasons(situation.ruling))
    choices = tuple(Choice(name, label) for name, label in _LABELS.items() if forced or name != "fought")
    return (AnswerField("outcome", msg("The attack"), False, choices),)


def key(situation: Situation) -> Picks:
    return {"outcome": (situation.ruling.verdict.outcome,)}


def why(situation: Situation, field: str, value: str) -> Text:
    ruling = situation.ruling
    return ruling_text(ruling, situation.names) if value == ruling.verdict.outcome else _DENIALS[value]


def explanation(situation: Situation) -> tuple[Text, ...]:
    return (*explain(situation.ruling, situation.names), *remarks(situation.ruling))


def remarks(ruling: Ruling) -> Iterator[Text]:
    """Why there is no replay now, although something has happened that usually causes one."""
    state, effects = ruling.state, [reason.effect for reason in _reasons(ruling)]
    lost_direct = state.attacker and Revoke(state.attacker.id, "direct") in effects
    if lost_direct and state.verdict.target == "direct" and not state.board.defender:
        yield msg("The defender has no monsters, so a direct attack is possible.")
    elif ruling.frames[-1].kind == "choice":
        yield msg("That choice settled the replay, and nothing has changed since.")
    elif state.fought:
        yield msg("The battle ends the attack, so no replay follows, even if one was due.")


def believed_keys(situation: Situation, key_in: KeyIn) -> BelievedKeys:
    return keys_as_believed(situation.ruling, (*ABOUT_THE_OUTCOME, "interrupts_chain"), key_in)


def clause(situation: Situation) -> Clause:
    return clause_of(situation.ruling)


def _reasons(ruling: Ruling) -> Iterator[Reason]:
    return (reason for frame in ruling.latest_attack for reason in frame.reasons)
