"""`predict`: watch the timeline, then say whether the attack is replayed, continues or stops."""

from collections.abc import Iterator

from webapp.engine import Outcome, Revoke
from webapp.i18n import Text, msg
from webapp.quiz.answers import Choice, Field, Finding
from webapp.quiz.concepts import Clause, clause_of
from webapp.wording import explain, verdict_text

from .case import Case, Picks
from .diagnosis import misread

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


def findings(case: Case) -> Iterator[Finding]:
    if case.ruling.verdict.outcome == "cancelled":
        yield Finding(
            msg(
                "The attack is cancelled, so there is nothing to predict. Remove the step “choose: cancel”, "
                "or use the kind “aftermath”."
            ),
            "kind",
        )


def task(case: Case) -> Text:
    return msg("Watch what happens. What becomes of the attack?")


def fields(case: Case) -> tuple[Field, ...]:
    choices = tuple(Choice(outcome, label) for outcome, label in _LABELS.items())
    return (Field("outcome", msg("The attack"), False, choices),)


def key(case: Case) -> Picks:
    return {"outcome": (case.ruling.verdict.outcome,)}


def why(case: Case, field: str, value: str) -> Text:
    verdict = case.ruling.verdict
    return verdict_text(verdict, case.names) if value == verdict.outcome else _DENIALS[value]


def explanation(case: Case) -> tuple[Text, ...]:
    said, state = explain(case.ruling, case.names), case.ruling.state
    effects = (reason.effect for frame in case.ruling.frames for reason in frame.reasons)
    lost_direct = Revoke(case.question.scenario.attack.by, "direct") in effects
    if lost_direct and state.verdict.target == "direct" and not state.board.defender:
        return (*said, msg("The defender has no monsters, so a direct attack is possible."))
    return said


def misconception(case: Case, picks: Picks) -> str | None:
    return misread(case.ruling, next(outcome for outcome in _LABELS if outcome in picks["outcome"]))


def clause(case: Case) -> Clause:
    return clause_of(case.ruling)
