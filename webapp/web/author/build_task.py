"""Changing what a `build` question asks for: its goal, its tray, and the moves that it allows."""

from collections.abc import Callable
from itertools import count, takewhile

from webapp.cards import complete
from webapp.engine import (
    CAUSES,
    EFFECT_NAMES,
    OUTCOMES,
    Chain,
    Effect,
    Monster,
    Step,
    Summon,
    judge,
    read_monster,
)
from webapp.i18n import msg
from webapp.quiz.files import question_document
from webapp.quiz.files.problems import Document
from webapp.quiz.files.schema import MAX_CARDS
from webapp.quiz.model import DEFAULT_ALLOW, MAX_MOVES, Question

from ..board import Action
from ..board.actions import garbled
from ..errors import Refused
from ..sandbox.playing import typed_monster
from ..sandbox.position import OPENING, Position
from .drafts import without

# The values of each key that the controls offer, beside "any". Those that name monsters are not listed.
GOAL_VALUES: dict[str, tuple[object, ...]] = {
    "outcome": OUTCOMES,
    "cause": CAUSES,
    "windows": ([], ["targeted"], ["attack_declared"], ["attack_declared", "targeted"]),
    "can_attack_again": (True, False),
    "can_change_position": (True, False),
}


def with_first_task(question: Document) -> Document:
    """Something that can be solved on most boards, to start from."""
    if "goal" in question:
        return question
    return {"goal": {"outcome": "replay"}, "tray": [{"id": "t1", "name": "Battle Ox"}]} | question


def tray_of(question: Document) -> list[Monster]:
    return [read_monster(complete(monster)) for monster in question.get("tray", ())]


def monsters_of(position: Position) -> list[Monster]:
    played = position.scenario.links
    effects = (effect for link in (*played, *(position.stack or ())) for effect in link.cost + link.effects)
    return [*position.board.monsters, *(effect.monster for effect in effects if isinstance(effect, Summon))]


def with_distinct_tray(question: Document, position: Position) -> Document:
    """The board gives out ids without knowing the tray, so a tray card makes way and the goal follows it."""
    in_play = {monster.id for monster in monsters_of(position)}
    for old in [card["id"] for card in question.get("tray", ()) if card["id"] in in_play]:
        new, goal = _free_id(question, position), dict(question.get("goal", {}))
        if goal.get("target") == old:
            goal["target"] = new
        if "options" in goal:
            goal["options"] = [new if option == old else option for option in goal["options"]]
        tray = [card | {"id": new} if card["id"] == old else card for card in question["tray"]]
        question = question | {"tray": tray, "goal": goal}
    return question


def trailing_moves(position: Position) -> list[Effect]:
    """The last steps, as far as a learner could make them: one plain effect each."""
    last = map(_as_move, reversed(position.timeline[-MAX_MOVES:]))
    return [move for move in takewhile(lambda move: move is not None, last) if move is not None][::-1]


def hand_over(question: Document, position: Position, action: Action) -> tuple[Document, Position]:
    """Takes the last moves off the timeline, and asks the learner to bring about what they did."""
    played = trailing_moves(position)
    moves = played[action.index("first", len(played)) :]
    verdict: Document = judge(position.scenario).to_data()
    telling = {"replay": "options", "continues": "target", "stopped": "cause"}.get(verdict["outcome"])
    goal = {key: value for key, value in verdict.items() if key in ("outcome", telling)}
    tray = list(question.get("tray", ()))
    summoned = [move.monster._replace(zone=None) for move in moves if isinstance(move, Summon)]
    for card in map(_written, summoned):
        twins = [other for other in tray if without(other, "id") == without(card, "id")]
        spare = [twin for twin in twins if all(twin["id"] != monster.id for monster in summoned)]
        tray = [other for other in tray if other not in spare[:1]] + [card]
    allowed = {*question.get("allow", DEFAULT_ALLOW), *(move.do for move in moves)}
    task = _with_allowed(_with_tray(question, tray), allowed) | {"goal": goal, "moves": len(moves)}
    return task, position._replace(timeline=position.timeline[: -len(moves)], stack=None)


def _as_move(step: Step) -> Effect | None:
    if not isinstance(step, Chain) or len(step.links) != 1:
        return None
    link = step.links[0]
    return link.effects[0] if len(link.effects) == 1 and not link.cost and not link.negated else None


def _written(monster: Monster) -> Document:
    card: Document = question_document(Question("", "build", OPENING.scenario, tray=(monster,)))["tray"][0]
    return card


def _free_id(question: Document, position: Position) -> str:
    goal = question.get("goal", {})
    taken = {monster.id for monster in (*monsters_of(position), *tray_of(question))}
    taken |= {goal.get("target"), *goal.get("options", ())}
    return next(id_ for number in count(1) if (id_ := f"t{number}") not in taken)


def _with_tray(question: Document, tray: list[Document]) -> Document:
    if len(tray) > MAX_CARDS:
        raise Refused(msg("There is room for {limit} cards. Remove one first.", limit=MAX_CARDS))
    return question | {"tray": tray}


def _with_allowed(question: Document, allowed: set[str]) -> Document:
    if allowed == set(DEFAULT_ALLOW):
        return without(question, "allow")
    return question | {"allow": [name for name in EFFECT_NAMES if name in allowed]}


def _set_goal(question: Document, _position: Position, action: Action) -> Document:
    key, value, goal = action.text("key"), action.data.get("value"), question.get("goal", {})
    if key not in (*GOAL_VALUES, "target", "options"):
        raise garbled()
    if value is None:
        return question | {"goal": without(goal, key)}
    if key == "target":
        value = action.text("value")
    elif value in (known := GOAL_VALUES.get(key, ())):
        value = known[known.index(value)]  # 1 equals True, but is not to be stored
    else:
        raise garbled()
    # The other keys belong to the old outcome.
    others = {} if key == "outcome" and goal.get(key) != value else goal
    return question | {"goal": others | {key: value}}


def _tick_option(question: Document, _position: Position, action: Action) -> Document:
    goal = question.get("goal", {})
    # Nearly every replay offers cancelling, so the first tick brings it along.
    options = _ticked(set(goal.get("options", ["cancel"])), action)
    return question | {"goal": goal | {"options": sorted(options)} if options else without(goal, "options")}


def _tick_allowed(question: Document, _position: Position, action: Action) -> Document:
    return _with_allowed(question, _ticked(set(question.get("allow", DEFAULT_ALLOW)), action))


def _ticked(ticks: set[str], action: Action) -> set[str]:
    return ticks | {action.text("name")} if action.data.get("on") else ticks - {action.text("name")}


def _add_card(question: Document, position: Position, action: Action) -> Document:
    if not action.value("name"):
        raise Refused(msg("Type the card's name first."))
    card = _written(typed_monster(action)._replace(id=_free_id(question, position)))
    return _with_tray(question, [*question.get("tray", ()), card])


def _remove_card(question: Document, _position: Position, action: Action) -> Document:
    return question | {
        "tray": [card for card in question.get("tray", ()) if card["id"] != action.text("card")]
    }


CHANGES: dict[str, Callable[[Document, Position, Action], Document]] = {
    "goal": _set_goal,
    "goal_option": _tick_option,
    "allow": _tick_allowed,
    "moves": lambda question, _, action: question | {"moves": max(action.index("count", MAX_MOVES + 1), 1)},
    "tray_add": _add_card,
    "tray_remove": _remove_card,
}
