"""`aftermath` with `who_may_attack`: tick the monsters that may declare the next attack."""

from collections.abc import Iterator

from webapp.engine import RULE_SETS
from webapp.i18n import Text, msg
from webapp.quiz.answers import AnswerField, Choice, Finding
from webapp.quiz.concepts import Clause, Focus
from webapp.wording import attack_status

from .situation import Picks, Situation

FOCUS = Focus(("battle_phase",), reads_trace=False, asked=lambda verdict: None)


def findings(situation: Situation) -> Iterator[Finding]:
    state = situation.ruling.state
    if state.phase.winner:
        yield Finding(msg("The duel is over, so there is nothing to ask. Remove the last step."), "timeline")
    elif not state.between_attacks:
        message = msg(
            "Asking who may still attack needs an attack that is over. Cancel it, stop it or fight the "
            "battle as the last step."
        )
        yield Finding(message, "who_may_attack")
    elif not state.board.attacker:
        yield Finding(msg("The turn player has no monster left to ask about. Add one."), "board")


def task(situation: Situation) -> Text:
    return msg("Which monsters may declare an attack now? Tick each one; there may be none.")


def fields(situation: Situation) -> tuple[AnswerField, ...]:
    monsters = sorted(situation.ruling.state.board.attacker, key=lambda monster: monster.zone or 0)
    choices = tuple(Choice(monster.id, situation.names.of(monster)) for monster in monsters)
    return (AnswerField("may_attack", msg("May still attack"), True, choices),)


def key(situation: Situation) -> Picks:
    return {"may_attack": situation.game.overview.may_attack or ()}


def why(situation: Situation, field: str, value: str) -> Text:
    state = situation.ruling.state
    return attack_status(state, state.board.locate(value)[1], situation.names)


def explanation(situation: Situation) -> tuple[Text, ...]:
    if RULE_SETS[situation.ruling.state.rules].cancelling_is_free:
        return (msg("Under these rules a battle or a stop uses an attack up, but cancelling does not."),)
    return (msg("An attack is used up however it ends: fought, stopped or cancelled."),)


def misconception(situation: Situation, picks: Picks) -> str | None:
    state = situation.ruling.state
    cancelled = {
        frame.state.attacker.id
        for frame in situation.ruling.frames
        if frame.kind == "choice" and frame.state.verdict.outcome == "cancelled" and frame.state.attacker
    }
    spent = {monster.id for monster in state.board.attacker if not state.phase.has_attack(monster)}
    too_free = cancelled & spent & set(picks["may_attack"])
    return "cancelling_is_free" if too_free and not RULE_SETS[state.rules].cancelling_is_free else None


def clause(situation: Situation) -> Clause:
    return "further-attacks"
