"""Changing what a `build` question asks for: its goal, its tray, and the moves that it allows."""

from collections.abc import Callable
from itertools import count, takewhile

from webapp.cards import CATALOGUE
from webapp.engine import (
    CAUSES,
    EFFECT_NAMES,
    OUTCOMES,
    Effect,
    Monster,
    Summon,
    read_monster,
)
from webapp.game import ByHand, Game, monsters_in
from webapp.game.names import summoned_by
from webapp.game.opening import opening
from webapp.i18n import msg
from webapp.quiz.files import question_document
from webapp.quiz.files.problems import Document
from webapp.quiz.files.schema import MAX_CARDS
from webapp.quiz.model import DEFAULT_ALLOW, MAX_MOVES, Question
from webapp.quiz.moves import needs_phase_moves
from webapp.refusals import Refused
from webapp.ui.board import Action
from webapp.ui.board.actions import garbled
from webapp.ui.sandbox import MonsterForm
from webapp.web.known_cards import card_lookup

from .drafts import without
from .positions import shelved_scenario

# The values of each key that the controls offer, beside "any". Those that name monsters are not listed.
GOAL_VALUES: dict[str, tuple[object, ...]] = {
    "outcome": OUTCOMES,
    "cause": CAUSES,
    "windows": ([], ["targeted"], ["attack_declared"], ["attack_declared", "targeted"]),
    "can_attack_again": (True, False),
    "can_change_position": (True, False),
    "chooser": ("defender",),
}
SWITCHES = ("phase_moves", "who_may_attack")  # keys of a question that are on or left out


def with_first_task(question: Document) -> Document:
    """Something that can be solved on most boards, to start from."""
    if "goal" in question:
        return question
    return {"goal": {"outcome": "replay"}, "tray": [{"id": "t1", "name": "Battle Ox"}]} | question


def tray_of(question: Document) -> list[Monster]:
    return [read_monster(CATALOGUE.complete(monster)) for monster in question.get("tray", ())]


def monsters_of(game: Game) -> list[Monster]:
    played = monsters_in(game.scenario) if game.declared else game.setup.defender + game.setup.attacker
    return [*played, *summoned_by(game.chain or ())]


def reserved_ids(question: Document) -> list[str]:
    """Those of the monsters that are not in the game, but may join it: the tray's and the shelved steps'."""
    shelved = shelved_scenario(question)
    return [monster.id for monster in (*tray_of(question), *(monsters_in(shelved) if shelved else ()))]


def with_distinct_tray(question: Document, game: Game) -> Document:
    """A restart or an older page can bring a monster with a tray card's id. That card makes way for it."""
    in_play = {monster.id for monster in monsters_of(game)}
    for old in [card["id"] for card in question.get("tray", ()) if card["id"] in in_play]:
        new, goal = _free_id(question, game), dict(question.get("goal", {}))
        if goal.get("target") == old:
            goal["target"] = new
        if "options" in goal:
            goal["options"] = [new if option == old else option for option in goal["options"]]
        tray = [card | {"id": new} if card["id"] == old else card for card in question["tray"]]
        question = question | {"tray": tray, "goal": goal}
    return question


def trailing_moves(game: Game) -> list[Effect]:
    """The last steps, as far as a learner could make them: one effect each, with what follows from it."""
    last = (_as_move(game, index) for index in reversed(range(len(game.timeline))[-MAX_MOVES:]))
    return [move for move in takewhile(lambda move: move is not None, last) if move is not None][::-1]


def hand_over(question: Document, game: Game, action: Action) -> tuple[Document, Game]:
    """Takes the last moves off the timeline, and asks the learner to bring about what they did."""
    played = trailing_moves(game)
    moves = played[action.index("first", len(played)) :]
    verdict: Document = game.ruling.verdict.to_data()
    telling = {"replay": "options", "continues": "target", "stopped": "cause", "fought": "target"}
    goal = {
        key: value for key, value in verdict.items() if key in ("outcome", telling.get(verdict["outcome"]))
    }
    tray = list(question.get("tray", ()))
    summoned = [move.monster._replace(zone=None) for move in moves if isinstance(move, Summon)]
    for card in map(_written, summoned):
        twins = [other for other in tray if without(other, "id") == without(card, "id")]
        spare = [twin for twin in twins if all(twin["id"] != monster.id for monster in summoned)]
        tray = [other for other in tray if other not in spare[:1]] + [card]
    allowed = {*question.get("allow", DEFAULT_ALLOW), *(move.do for move in moves)}
    task = _with_allowed(_with_tray(question, tray), allowed) | {"goal": goal, "moves": len(moves)}
    if any(map(needs_phase_moves, moves)):
        task["phase_moves"] = True
    return task, game.until(len(game.timeline) - len(moves))


def _as_move(game: Game, index: int) -> Effect | None:
    links = game.until(index + 1).last_chain
    if len(links) != 1:
        return None
    link = links[0]
    if link.cost or link.negated or not link.effects:
        return None
    move = link.effects[0]
    return move if game.until(index).play(ByHand(move)).board == game.until(index + 1).board else None


def _written(monster: Monster) -> Document:
    card: Document = question_document(Question("", "build", opening().scenario, tray=(monster,)))["tray"][0]
    return card


def _free_id(question: Document, game: Game) -> str:
    goal = question.get("goal", {})
    taken = {monster.id for monster in monsters_of(game)}
    taken |= {*reserved_ids(question), goal.get("target"), *goal.get("options", ())}
    return next(id_ for number in count(1) if (id_ := f"t{number}") not in taken)


def _with_tray(question: Document, tray: list[Document]) -> Document:
    if len(tray) > MAX_CARDS:
        raise Refused(msg("There is room for {limit} cards. Remove one first.", limit=MAX_CARDS))
    return question | {"tray": tray}


def _with_allowed(question: Document, allowed: set[str]) -> Document:
    if allowed == set(DEFAULT_ALLOW):
        return without(question, "allow")
    return question | {"allow": [name for name in EFFECT_NAMES if name in allowed]}


def _set_goal(question: Document, _game: Game, action: Action) -> Document:
    key, value, goal = action.text("key"), action.data.get("value"), question.get("goal", {})
    if key not in (*GOAL_VALUES, "target", "options", "destroyed"):
        raise garbled()
    if value is None:
        return question | {"goal": without(goal, key)}
    if key == "target":
        value = action.text("value")
    elif key == "destroyed" and value == sorted(goal.get(key, ())):
        return question  # only a file sets this key
    elif value in (known := GOAL_VALUES.get(key, ())):
        value = known[known.index(value)]  # 1 equals True, but is not to be stored
    else:
        raise garbled()
    # The other keys belong to the old outcome.
    others = {} if key == "outcome" and goal.get(key) != value else goal
    return question | {"goal": others | {key: value}}


def _tick_option(question: Document, _game: Game, action: Action) -> Document:
    goal = question.get("goal", {})
    # Nearly every replay offers cancelling, so the first tick brings it along.
    options = _ticked(set(goal.get("options", ["cancel"])), action)
    return question | {"goal": goal | {"options": sorted(options)} if options else without(goal, "options")}


def _tick_allowed(question: Document, _game: Game, action: Action) -> Document:
    return _with_allowed(question, _ticked(set(question.get("allow", DEFAULT_ALLOW)), action))


def _switch(question: Document, _game: Game, action: Action) -> Document:
    key = action.text("key")
    if key not in SWITCHES:
        raise garbled()
    return question | {key: True} if action.data.get("on") else without(question, key)


def _ticked(ticks: set[str], action: Action) -> set[str]:
    return ticks | {action.text("name")} if action.data.get("on") else ticks - {action.text("name")}


class TrayAdd(MonsterForm): ...


def _add_card(question: Document, game: Game, action: Action) -> Document:
    if not action.value("name"):
        raise Refused(msg("Type the card's name first."))
    card = _written(action.typed(TrayAdd).monster(card_lookup)._replace(id=_free_id(question, game)))
    return _with_tray(question, [*question.get("tray", ()), card])


def _remove_card(question: Document, _game: Game, action: Action) -> Document:
    return question | {
        "tray": [card for card in question.get("tray", ()) if card["id"] != action.text("card")]
    }


CHANGES: dict[str, Callable[[Document, Game, Action], Document]] = {
    "goal": _set_goal,
    "goal_option": _tick_option,
    "allow": _tick_allowed,
    "switch": _switch,
    "moves": lambda question, _, action: question | {"moves": max(action.index("count", MAX_MOVES + 1), 1)},
    "tray_add": _add_card,
    "tray_remove": _remove_card,
}
