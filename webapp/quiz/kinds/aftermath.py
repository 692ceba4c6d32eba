"""`aftermath`: say what the monster may still do after cancelling its attack."""

from collections.abc import Iterator

from webapp.i18n import Text, msg
from webapp.quiz.answers import Choice, Field, Finding
from webapp.quiz.concepts import Clause, Focus

from .situation import Picks, Situation

NAME = msg("After cancelling")
SUMMARY = msg("Learners say what the monster may still do.")
OWN_KEYS: tuple[str, ...] = ()
FOCUS = Focus(("cancelling",), reads_trace=False)

_LABELS = {
    "attack_again": msg("Attack again this turn?"),
    "change_position": msg("Change position in Main Phase 2?"),
}
_REASONS = {
    ("attack_again", "yes"): msg("The cancelled attack is not used up, so the monster may attack again."),
    ("attack_again", "no"): msg("The monster has declared its attack, so it cannot attack again this turn."),
    ("change_position", "yes"): msg("The monster counts as not having attacked, so it may change position."),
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
    monster = situation.names[situation.question.scenario.attack.by]
    return msg("The attack was cancelled. What may {monster} still do this turn?", monster=monster)


def fields(situation: Situation) -> tuple[Field, ...]:
    choices = (Choice("yes", msg("Yes")), Choice("no", msg("No")))
    return tuple(Field(name, label, False, choices) for name, label in _LABELS.items())


def key(situation: Situation) -> Picks:
    verdict = situation.ruling.verdict
    return {
        "attack_again": ("yes" if verdict.can_attack_again else "no",),
        "change_position": ("yes" if verdict.can_change_position else "no",),
    }


def why(situation: Situation, field: str, value: str) -> Text | None:
    return _REASONS[field, value] if value in key(situation)[field] else None


def explanation(situation: Situation) -> tuple[Text, ...]:
    if situation.ruling.verdict.can_attack_again:
        return (msg("Under these rules, cancelling in a replay costs nothing."),)
    return (msg("Cancelling does not take the declaration back: the monster has had its attack."),)


def misconception(situation: Situation, picks: Picks) -> str | None:
    too_free = any("yes" in picks[field] and "no" in right for field, right in key(situation).items())
    return "cancelling_is_free" if too_free else None


def clause(situation: Situation) -> Clause:
    return "cancelling"
