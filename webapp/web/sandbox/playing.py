"""Actions that change the position."""

from collections.abc import Callable

from webapp import cards
from webapp.engine import (
    RULES,
    Attack,
    Board,
    Choose,
    DamageStep,
    Effect,
    IllegalStep,
    Link,
    Monster,
    Step,
    Summon,
    judge,
    read_effect,
    read_monster,
)
from webapp.i18n import msg

from ..board import Action, dropped_effect, stated_effect
from ..board.actions import garbled
from ..board.drops import DRAGGABLE
from ..errors import Refused
from . import stacking
from .position import OPENING, Position
from .table import Table


def tray_monster(table: Table, name: str) -> Monster:
    card = cards.find_monster(name)
    if card is None:
        raise garbled()
    return table.with_new_id(card.monster(name))


def typed_monster(action: Action) -> Monster:
    """The monster of the form in `sandbox/custom_monster.html`; a known name fills what was left empty."""
    typed = {
        **{key: action.value(key) for key in ("name", "attribute", "position")},
        **{key: action.number(key) for key in ("atk", "def", "level")},
        "traits": action.values("traits"),
    }
    stated = {key: value for key, value in typed.items() if value or value == 0}
    return read_monster(cards.complete({"id": "new", **stated}))


def play_link(table: Table, link: Link) -> Position:
    """Add the link to the open chain, or resolve it at once as a chain of its own."""
    position = table.position
    if position.stack is not None:
        return position.with_stack(*position.stack, link)
    return position.then(cards.resolve(table.declared(), [link]))


def _play_effect(table: Table, effect: Effect) -> Position:
    if isinstance(effect, Summon):
        # Three fast taps on one button must give three monsters.
        effect = Summon(effect.side, table.with_new_id(effect.monster))
    if table.ruling is None:
        return table.position._replace(board=cards.arranged(table.board, effect))
    effect.apply(table.board)  # `resolve` would pass over an illegal one without a word
    return play_link(table, cards.as_chain(effect).links[0])


def _drop(table: Table, action: Action) -> Position:
    card, onto = action.text("card"), action.text("onto")
    if action.text("from") == "tray":
        monster = tray_monster(table, card)
        moves = cards.legal_moves(table.board, [monster], DRAGGABLE, only=monster.id)
    elif table.ruling is None and _faces(table.board, card, onto):
        return table.position._replace(attack=Attack(card, onto))
    else:
        moves = cards.legal_moves(table.board, allow=DRAGGABLE, only=card)
    return _play_effect(table, dropped_effect(action, table.board, moves, lambda: table.names))


def _faces(board: Board, own: str, enemy: str) -> bool:
    return board.find(own) in board.attacker and board.find(enemy) in board.defender


def _summon_typed(table: Table, action: Action) -> Position:
    placed = read_effect({"do": "summon", "side": action.value("side"), "monster": {"id": "new"}})
    assert isinstance(placed, Summon)
    return _play_effect(table, Summon(placed.side, typed_monster(action)))


def _step(table: Table, step: Step) -> Position:
    table.declared()
    if table.position.stack:
        raise Refused(msg("Resolve the chain first."))
    return table.position.then(step)


def _declare(table: Table, action: Action) -> Position:
    by, target = (action.text(key) or action.value(key) for key in Attack._fields)
    if table.ruling or not by or not target:
        raise garbled()
    return table.position._replace(attack=Attack(by, target))


def _switch_rules(table: Table, action: Action) -> Position:
    """Steps that the new rule set does not allow are taken back."""
    rules = next((rules for rules in RULES if rules == action.value("rules")), None)
    if rules is None:
        raise garbled()
    position = table.position._replace(rules=rules)
    if table.ruling:
        try:
            judge(position.scenario)
        except IllegalStep as error:
            return position._replace(timeline=position.timeline[: int(error.path[1])], stack=None)
    return position


def _reset(table: Table, _action: Action) -> Position:
    position = table.position
    if position.timeline or position.stack is not None:
        return position._replace(timeline=(), stack=None)
    return OPENING._replace(rules=position.rules)


CHANGES: dict[str, Callable[[Table, Action], Position]] = {
    "drop": _drop,
    "effect": lambda table, action: _play_effect(table, stated_effect(action)),
    "summon_typed": _summon_typed,
    "choose": lambda table, action: _step(table, Choose(action.text("option"))),
    "damage_step": lambda table, _: _step(table, DamageStep()),
    "declare": _declare,
    "rules": _switch_rules,
    "reset": _reset,
    "arrange": lambda table, _: Position(table.position.board.placed(), rules=table.position.rules),
    "clear": lambda table, _: Position(Board(), rules=table.position.rules),
    **stacking.CHANGES,
}
