"""Main Phase 2. A scenario has no step for it, so it is written as chains whose intent says what they are."""

from collections.abc import Sequence

from webapp.cards.duel import Duel
from webapp.engine import (
    Chain,
    Effect,
    EndBattlePhase,
    IllegalStep,
    Intent,
    Link,
    Monster,
    Step,
    Turn,
    overview,
)
from webapp.i18n import msg

from .moves import ChangePosition, EnterMainPhase2, IllegalMove
from .names import Names

_ENTERING, _TURNING = Intent("main_phase_2"), Intent("position_change")
ENTERING = Chain((Link("attacker", (EndBattlePhase(),), intent=_ENTERING),))


def turning(monster: Monster) -> Turn:
    return Turn(monster.id, "defense" if monster.position == "attack" else "attack")


def position_change(effects: tuple[Effect, ...]) -> Chain:
    return Chain((Link("attacker", effects, intent=_TURNING),))


def main_phase_move(step: Step) -> EnterMainPhase2 | ChangePosition | None:
    """The move of Main Phase 2 that this step stands for, if any."""
    if step == ENTERING:
        return EnterMainPhase2()
    link = step.links[0] if isinstance(step, Chain) and step.links else None
    if link and link.intent == _TURNING and link.effects and isinstance(link.effects[0], Turn):
        return ChangePosition(link.effects[0].monster)
    return None


def entering_obstacle(duel: Duel, timeline: Sequence[Step], names: Names) -> IllegalMove | IllegalStep | None:
    if duel.state.phase.winner:
        return IllegalStep("duel_is_over")
    if ENTERING in timeline:
        return IllegalMove(msg("Main Phase 2 has already begun."))
    if not duel.state.between_attacks:
        return IllegalMove(msg("The Battle Phase cannot end while an attack is under way."))
    if owing := overview(duel.state).must_attack:
        return IllegalMove(
            msg("{monster} must attack before the Battle Phase can end.", monster=names[owing[0]])
        )
    return None


def turn_obstacle(
    duel: Duel, timeline: Sequence[Step], names: Names, monster_id: str
) -> IllegalMove | IllegalStep | None:
    side, monster = duel.board.locate(monster_id)
    name = names.of(monster)
    if side != "attacker":
        return IllegalMove(msg("{monster} is not the turn player's.", monster=name))
    if obstacle := duel.state.phase.turn_obstacle(monster):
        return obstacle
    for card in duel.lasting:
        if card.stays.holds_position and card.monster == monster_id:
            return IllegalMove(
                msg("{card} keeps {monster} in its position.", card=card.card.name, monster=name)
            )
    if ChangePosition(monster_id) in map(main_phase_move, timeline):
        return IllegalMove(msg("{monster} has already changed its position this turn.", monster=name))
    return None
