"""`predict`: watch the timeline, then say whether the attack is replayed, continues or stops."""

from collections.abc import Iterator
from operator import attrgetter

from webapp.engine import ForceBattle, Outcome, Reason, Revoke
from webapp.i18n import Text, msg
from webapp.quiz.answers import AnswerField, Choice, Finding
from webapp.quiz.concepts import Clause, Focus, clause_of
from webapp.wording import explain, ruling_text

from .diagnosis import misread
from .situation import Picks, Situation, attacks_in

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
        return msg("Watch what happens. What becomes of the last attack?")
    return msg("Watch what happens. What becomes of the attack?")


def fields(situation: Situation) -> tuple[AnswerField, ...]:
    forced = any(isinstance(reason.effect, ForceBattle) for reason in _reasons(situation))
    choices = tuple(Choice(name, label) for name, label in _LABELS.items() if forced or name != "fought")
    return (AnswerField("outcome", msg("The attack"), False, choices),)


def key(situation: Situation) -> Picks:
    return {"outcome": (situation.ruling.verdict.outcome,)}


def why(situation: Situation, field: str, value: str) -> Text:
    ruling = situation.ruling
    return ruling_text(ruling, situation.names) if value == ruling.verdict.outcome else _DENIALS[value]


def explanation(situation: Situation) -> tuple[Text, ...]:
    said, state = explain(situation.ruling, situation.names), situation.ruling.state
    lost_direct = Revoke(situation.attacker.id, "direct") in (each.effect for each in _reasons(situation))
    if lost_direct and state.verdict.target == "direct" and not state.board.defender:
        return (*said, msg("The defender has no monsters, so a direct attack is possible."))
    if state.fought:
        return (*said, msg("The battle ends the attack, so no replay follows, even if one was due."))
    return said


def misconception(situation: Situation, picks: Picks) -> str | None:
    return misread(situation.ruling, next(outcome for outcome in _LABELS if outcome in picks["outcome"]))


def clause(situation: Situation) -> Clause:
    return clause_of(situation.ruling)


def _reasons(situation: Situation) -> Iterator[Reason]:
    return (reason for frame in situation.ruling.latest_attack for reason in frame.reasons)
