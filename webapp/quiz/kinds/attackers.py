"""`aftermath` with `who_may_attack`: tick the monsters that may declare the next attack."""

from collections.abc import Iterator

from webapp.engine import RULE_SETS
from webapp.i18n import Text, joined, msg
from webapp.quiz.answers import AnswerField, Choice, Finding
from webapp.quiz.concepts import Clause, Focus
from webapp.wording import attack_status

from .diagnosis import keys_as_believed
from .situation import BelievedKeys, KeyIn, Picks, Situation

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
    state, name = situation.ruling.state, situation.names[value]
    monster = state.board.locate(value)[1]
    status, used = attack_status(state, monster, situation.names), state.phase.used_by(monster)
    cancelled = _has_cancelled(situation, value)
    if value not in key(situation)["may_attack"]:
        if cancelled and not _is_free(situation) and not state.phase.has_attack(monster):
            return joined((status, msg("Except in Goat, an attack that was cancelled counts too.")))
        return status
    if cancelled and _is_free(situation):
        cause = msg(
            "{monster} cancelled in a replay, and under Goat rules that uses up nothing.", monster=name
        )
    elif not used:
        cause = msg(
            "{monster} has not attacked yet, and other monsters' attacks cost it nothing.", monster=name
        )
    else:
        return status
    return joined((cause, status))


def explanation(situation: Situation) -> tuple[Text, ...]:
    if _is_free(situation):
        return (msg("Under Goat rules a battle or a stop uses an attack up, but cancelling does not."),)
    return (msg("An attack is used up however it ends: fought, stopped or, except in Goat, cancelled."),)


def believed_keys(situation: Situation, key_in: KeyIn) -> BelievedKeys:
    return keys_as_believed(situation.ruling, ("cancelling_is_free",), key_in)


def clause(situation: Situation) -> Clause:
    return "further-attacks"


def _is_free(situation: Situation) -> bool:
    return RULE_SETS[situation.ruling.state.rules].cancelling_is_free


def _has_cancelled(situation: Situation, monster_id: str) -> bool:
    states = (frame.state for frame in situation.ruling.frames if frame.kind == "choice")
    return any(
        s.verdict.outcome == "cancelled" and s.attacker and s.attacker.id == monster_id for s in states
    )
