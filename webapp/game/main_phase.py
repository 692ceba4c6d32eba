"""Main Phase 2. A scenario has no step for it, so it is written as chains whose intent says what they are."""

from collections.abc import Iterator

from webapp.cards import card_name
from webapp.cards.consequences import consequences
from webapp.cards.vocabulary import CannotChangePosition
from webapp.engine import Chain, EndBattlePhase, IllegalStep, Intent, Link, Step, Turn, overview
from webapp.i18n import msg

from .battle_phase import with_due
from .history import History
from .moves import ChangePosition, EnterMainPhase2, IllegalMove, MainPhaseMove

_TURNING = Intent("position_change")
ENTERING = Chain((Link("attacker", (EndBattlePhase(),), intent=Intent("main_phase_2")),))


def open_moves(history: History) -> Iterator[MainPhaseMove]:
    if not _entering_obstacle(history):
        yield EnterMainPhase2()
    if ENTERING in history.timeline:
        monsters = history.duel.board.attacker
        yield from (ChangePosition(m.id) for m in monsters if not turn_obstacle(history, m.id))


def after_move(history: History, move: MainPhaseMove) -> History:
    if isinstance(move, EnterMainPhase2):
        if obstacle := _entering_obstacle(history):
            raise obstacle
        return with_due(history.then(ENTERING), "phase_end")
    if ENTERING not in history.timeline:
        raise IllegalMove(msg("Positions cannot be changed in the Battle Phase."))
    if obstacle := turn_obstacle(history, move.monster):
        raise obstacle
    duel = history.duel
    _, monster = duel.board.locate(move.monster)
    turn = Turn(monster.id, "defense" if monster.position == "attack" else "attack")
    effects = (turn, *consequences(duel, duel.after([turn])))
    return history.then(Chain((Link("attacker", effects, intent=_TURNING),)))


def main_phase_move(step: Step) -> MainPhaseMove | None:
    """The move of Main Phase 2 that this step stands for, if any."""
    if step == ENTERING:
        return EnterMainPhase2()
    link = step.links[0] if isinstance(step, Chain) and step.links else None
    if link and link.intent == _TURNING and link.effects and isinstance(link.effects[0], Turn):
        return ChangePosition(link.effects[0].monster)
    return None


def _entering_obstacle(history: History) -> IllegalMove | IllegalStep | None:
    state = history.ruling.state
    if state.phase.winner:
        return IllegalStep("duel_is_over")
    if ENTERING in history.timeline:
        return IllegalMove(msg("Main Phase 2 has already begun."))
    if not state.between_attacks:
        return IllegalMove(msg("The Battle Phase cannot end while an attack is under way."))
    if owing := overview(state).must_attack:
        return IllegalMove(
            msg("{monster} must attack before the Battle Phase can end.", monster=history.names[owing[0]])
        )
    return None


def turn_obstacle(history: History, monster_id: str) -> IllegalMove | IllegalStep | None:
    duel = history.duel
    side, monster = duel.board.locate(monster_id)
    name = history.names.of(monster)
    if side != "attacker":
        return IllegalMove(msg("{monster} is not the turn player's.", monster=name))
    if obstacle := duel.state.phase.turn_obstacle(monster):
        return obstacle
    for card in duel.lasting:
        if isinstance(card.rule, CannotChangePosition) and card.monster == monster_id:
            return IllegalMove(
                msg("{card} keeps {monster} in its position.", card=card_name(card.card), monster=name)
            )
    if ChangePosition(monster_id) in map(main_phase_move, history.timeline):
        return IllegalMove(msg("{monster} has already changed its position this turn.", monster=name))
    return None
