"""`predict`: watch the timeline, then say whether the attack is replayed, continues or stops."""

from collections.abc import Iterator
from operator import attrgetter

from webapp.engine import Outcome, Revoke
from webapp.i18n import Text, msg
from webapp.quiz.answers import Choice, Field, Finding
from webapp.quiz.concepts import Clause, Focus, clause_of
from webapp.wording import explain, verdict_text

from .diagnosis import misread
from .situation import Picks, Situation

NAME = msg("Predict")
SUMMARY = msg("Learners watch the steps and say what becomes of the attack.")
OWN_KEYS: tuple[str, ...] = ()
FOCUS = Focus(asked=attrgetter("outcome"))

_LABELS: dict[Outcome, Text] = {
    "replay": msg("Replay"),
    "continues": msg("It continues"),
    "stopped": msg("It stops"),
}
_DENIALS = {
    "replay": msg("The turn player does not get to choose again here."),
    "continues": msg("The attack does not simply go on here."),
    "stopped": msg("The attack does not just end here."),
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
    elif situation.ruling.verdict.outcome == "fought":
        yield Finding(
            msg(
                "The battle is fought, so there is nothing to predict. "
                "Declare the next attack, or remove the battle."
            ),
            "kind",
        )


def task(situation: Situation) -> Text:
    return msg("Watch what happens. What becomes of the attack?")


def fields(situation: Situation) -> tuple[Field, ...]:
    choices = tuple(Choice(outcome, label) for outcome, label in _LABELS.items())
    return (Field("outcome", msg("The attack"), False, choices),)


def key(situation: Situation) -> Picks:
    return {"outcome": (situation.ruling.verdict.outcome,)}


def why(situation: Situation, field: str, value: str) -> Text:
    verdict = situation.ruling.verdict
    return verdict_text(verdict, situation.names) if value == verdict.outcome else _DENIALS[value]


def explanation(situation: Situation) -> tuple[Text, ...]:
    said, state = explain(situation.ruling, situation.names), situation.ruling.state
    effects = (reason.effect for frame in situation.ruling.frames for reason in frame.reasons)
    lost_direct = Revoke(situation.question.scenario.attack.by, "direct") in effects
    if lost_direct and state.verdict.target == "direct" and not state.board.defender:
        return (*said, msg("The defender has no monsters, so a direct attack is possible."))
    return said


def misconception(situation: Situation, picks: Picks) -> str | None:
    return misread(situation.ruling, next(outcome for outcome in _LABELS if outcome in picks["outcome"]))


def clause(situation: Situation) -> Clause:
    return clause_of(situation.ruling)
