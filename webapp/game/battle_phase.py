"""The moves that take an attack forward, and the steps that follow from them by themselves."""

from collections.abc import Iterator
from contextlib import suppress

from webapp.cards.consequences import consequences
from webapp.cards.duel import Duel
from webapp.cards.resolution import Resolution, activated
from webapp.cards.vocabulary import Later, Moment
from webapp.engine import (
    MAX_STEPS,
    Attack,
    Chain,
    Choose,
    DamageStep,
    Fight,
    Link,
    MalformedScenario,
    battle,
)

from .history import AFTER_BATTLE, History, due_activation, turning_up_target
from .moves import BattleMove, Declare


def open_moves(history: History) -> Iterator[BattleMove]:
    """Those that carry the attack under way on."""
    state = history.ruling.state
    yield from map(Choose, state.verdict.options or ())
    if state.verdict.outcome == "continues" and not state.in_damage_step:
        yield DamageStep()
    # What follows from a battle may need a step too.
    if battle(state) and len(history.timeline) < MAX_STEPS - 1:
        yield Fight()


def after_move(history: History, move: BattleMove) -> History:
    match move:
        case Declare(by, target):
            return with_due(history.then(Attack(by, target)), "declaration")
        case DamageStep():
            return with_due(history.then(move), "damage_step")
        case Choose(option) if option != "cancel":
            return history.then(move)
        case Fight() if battle(history.ruling.state):
            history = _before_calculation(history)
    # A battle and a cancel have no effects of their own, so what cards make of them is a further step.
    after = history.then(move)
    following = consequences(history.duel, after.duel)
    return after.then(Chain((Link("defender", following, intent=AFTER_BATTLE),))) if following else after


def ready_to_fight(history: History) -> History:
    """With all that cards would do by themselves before the battle, if one can be fought now."""
    if battle(history.ruling.state):
        with suppress(MalformedScenario):  # the timeline is full
            return _before_calculation(history)
    return history


def with_due(history: History, moment: Moment) -> History:
    """With a step for each thing that a card which resolved earlier does at this moment."""
    while step := _due_step(history.duel, moment):
        history = history.then(step)
    return history


def has_room_for_due_steps(duel: Duel, steps: int) -> bool:
    """Whether a timeline of that many steps can take a move and all that cards may add to it."""
    due = sum(isinstance(each.rule, Later) for each in duel.lasting)
    return not due or steps + due + 3 <= MAX_STEPS  # the Damage Step, the battle, and what follows it


def _before_calculation(history: History) -> History:
    """With the steps of the Damage Step that change the battle, which fighting at once would pass over."""
    turning_matters = _changes_once_face_up(history.duel)
    if not history.ruling.state.in_damage_step and (
        turning_matters or _due_step(history.duel, "damage_step")
    ):
        history = after_move(history, DamageStep())
    return (history.revealed or history) if turning_matters else history


def _changes_once_face_up(duel: Duel) -> bool:
    """Whether the Set attack target would battle differently then, as it does under Skill Drain."""
    effects = turning_up_target(duel) if duel.lasting else ()
    return len(effects) > 1 and _result(duel) != _result(duel.after(effects))


def _result(duel: Duel) -> tuple[int, list[str]] | None:
    result = battle(duel.state)
    return result and (result.damage, [monster.id for monster in result.destroyed])


def _due_step(duel: Duel, moment: Moment) -> Chain | None:
    for due in duel.lasting:
        if isinstance(due.rule, Later) and due.rule.moment == moment:
            use = due_activation(duel, due)
            link = Link(use.by, card=use.card_name, intent=use.intent)
            if effects := Resolution(activated(duel, link, use), 0).run().settle().effects:
                return Chain((link._replace(effects=tuple(effects)),))
    return None
