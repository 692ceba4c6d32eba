"""Changing what a question asks of the learner: its kind, its goal and tray, or the cards that are held."""

from collections.abc import Collection
from dataclasses import replace
from itertools import count, takewhile
from typing import TypeVar

from webapp.cards import MONSTERS, find_effect, find_monster
from webapp.engine import EFFECT_NAMES, Effect, Monster, Side, Summon, Window, read_monster
from webapp.game import ByHand, Game, monsters_in
from webapp.game.names import summoned_by
from webapp.game.opening import opening
from webapp.i18n import msg
from webapp.quiz.files import question_document
from webapp.quiz.files.problems import excerpt
from webapp.quiz.files.schema import MAX_CARDS
from webapp.quiz.misspelt import cannot_play
from webapp.quiz.model import DEFAULT_ALLOW, MAX_HELD, MAX_MOVES, Goal, HandCard, Question
from webapp.quiz.moves import needs_phase_moves
from webapp.refusals import Refused

from .positions import is_fought, shelved_scenario
from .questions import DraftQuestion, PuzzleCard, WrittenMonster

T = TypeVar("T")

_FIRST_HAND = tuple(map(HandCard, ("Mirror Force", "Shift", "Book of Moon")))  # one for each kind of moment


def with_kind(question: DraftQuestion, game: Game, kind: str) -> DraftQuestion:
    """Switches the question's kind. One that needs a task gets a first one, which works on most boards."""
    question = replace(question, kind=kind)
    if question.uses("goal") and question.goal is None:
        return replace(
            question, goal=Goal("replay"), tray=question.tray or ({"id": "t1", "name": "Battle Ox"},)
        )
    if question.uses("hand") and not question.hand:
        return replace(question, hand=_FIRST_HAND)
    if question.uses("who_may_attack") and is_fought(game):
        return replace(question, who_may_attack=True)
    return question


# build


def with_goal_key(question: DraftQuestion, key: str, of: Goal) -> DraftQuestion:
    """Sets one key of the goal as `of` has it. A new outcome drops the keys that went with the old."""
    goal = question.goal or Goal()
    if key == "outcome" and of.outcome not in (None, goal.outcome):
        goal = Goal()
    return replace(question, goal=replace(goal, **{key: getattr(of, key)}))


def with_goal_option(question: DraftQuestion, option: str, on: bool) -> DraftQuestion:
    goal = question.goal or Goal()
    # Nearly every replay offers cancelling, so the first tick brings it along.
    options = _ticked(goal.options or ["cancel"], option, on)
    return replace(question, goal=replace(goal, options=tuple(sorted(options)) or None))


def with_allowed_move(question: DraftQuestion, name: str, on: bool) -> DraftQuestion:
    return _allowing(question, _ticked(question.allowed, name, on))


def with_tray_card(question: DraftQuestion, game: Game, monster: Monster) -> DraftQuestion:
    _need_room(len(question.tray) + 1, MAX_CARDS)
    card = _as_written(monster._replace(id=_free_id(question, game)), game)
    return replace(question, tray=(*question.tray, card))


def without_tray_card(question: DraftQuestion, card_id: str) -> DraftQuestion:
    return replace(question, tray=tuple(card for card in question.tray if card["id"] != card_id))


def tray_of(question: DraftQuestion, game: Game) -> list[Monster]:
    return [read_monster(game.catalogue.complete(card)) for card in question.tray]


def monsters_of(game: Game) -> list[Monster]:
    played = monsters_in(game.scenario) if game.declared else game.setup.defender + game.setup.attacker
    return [*played, *summoned_by(game.chain or ())]


def reserved_ids(question: DraftQuestion) -> list[str]:
    """The ids of the monsters that may yet join the game: the tray's and the shelved steps'."""
    shelved = shelved_scenario(question)
    waiting = [monster.id for monster in monsters_in(shelved)] if shelved else []
    return [card["id"] for card in question.tray] + waiting


def with_distinct_tray(question: DraftQuestion, game: Game) -> DraftQuestion:
    """Gives a tray card a new id if a restart or another tab has brought a monster with its id."""
    in_play = {monster.id for monster in monsters_of(game)}
    for old in [card["id"] for card in question.tray if card["id"] in in_play]:
        new, goal = _free_id(question, game), question.goal
        if goal and goal.target == old:
            goal = replace(goal, target=new)
        if goal and goal.options:
            goal = replace(goal, options=tuple(new if each == old else each for each in goal.options))
        tray = tuple(card | {"id": new} if card["id"] == old else card for card in question.tray)
        question = replace(question, tray=tray, goal=goal)
    return question


def trailing_moves(game: Game) -> list[Effect]:
    """The last steps, as far as a learner could make them: one effect each, with what follows from it."""
    last = (_as_move(game, index) for index in reversed(range(len(game.timeline))[-MAX_MOVES:]))
    return [move for move in takewhile(lambda move: move is not None, last) if move is not None][::-1]


def hand_over(question: DraftQuestion, game: Game, moves: list[Effect]) -> tuple[DraftQuestion, Game]:
    """Takes the game's last moves off its timeline, and asks the learner to bring about what they did."""
    tray = question.tray
    summoned = [move.monster._replace(zone=None) for move in moves if isinstance(move, Summon)]
    for card in (_as_written(monster, game) for monster in summoned):
        twins = [other for other in tray if other | {"id": card["id"]} == card]
        spare = [twin for twin in twins if all(twin["id"] != monster.id for monster in summoned)]
        tray = (*(other for other in tray if other not in spare[:1]), card)
    _need_room(len(tray), MAX_CARDS)
    task = replace(
        _allowing(question, {*question.allowed, *(move.do for move in moves)}),
        tray=tray,
        goal=_goal_met_by(game),
        moves=len(moves),
        phase_moves=question.phase_moves or any(map(needs_phase_moves, moves)),
    )
    return task, game.until(len(game.timeline) - len(moves))


def _goal_met_by(game: Game) -> Goal:
    """The outcome, and the one key that says most about it."""
    verdict = game.ruling.verdict
    match verdict.outcome:
        case "replay":
            return Goal(verdict.outcome, options=verdict.options)
        case "continues" | "fought":
            return Goal(verdict.outcome, target=verdict.target)
        case "stopped":
            return Goal(verdict.outcome, cause=verdict.cause)
    return Goal(verdict.outcome)


def _as_move(game: Game, index: int) -> Effect | None:
    links = game.until(index + 1).last_chain
    if len(links) != 1:
        return None
    link = links[0]
    if link.cost or link.negated or not link.effects:
        return None
    move = link.effects[0]
    return move if game.until(index).play(ByHand(move)).board == game.until(index + 1).board else None


def _as_written(monster: Monster, game: Game) -> WrittenMonster:
    holder = Question("", "build", opening().scenario, tray=(monster,), catalogue=game.catalogue)
    card: WrittenMonster = question_document(holder)["tray"][0]
    return card


def _free_id(question: DraftQuestion, game: Game) -> str:
    goal = question.goal or Goal()
    taken = {*(monster.id for monster in monsters_of(game)), *reserved_ids(question)}
    return next(
        id_
        for number in count(1)
        if (id_ := f"t{number}") not in (*taken, goal.target, *(goal.options or ()))
    )


def _allowing(question: DraftQuestion, names: set[str]) -> DraftQuestion:
    allow = tuple(name for name in EFFECT_NAMES if name in names)
    return replace(question, allow=None if set(allow) == set(DEFAULT_ALLOW) else allow)


def _ticked(ticks: Collection[str], name: str, on: bool) -> set[str]:
    return {*ticks, name} if on else set(ticks) - {name}


# windows


def with_hand_card(question: DraftQuestion, name: str, when: Window | None) -> DraftQuestion:
    """Adds a card to tick. A known card follows its real conditions, so only another keeps `when`."""
    _need_room(len(question.hand) + 1, MAX_CARDS)
    known = find_effect(name)
    return replace(
        question, hand=(*question.hand, HandCard(known.name.en or name) if known else HandCard(name, when))
    )


def without_hand_card(question: DraftQuestion, card: HandCard) -> DraftQuestion:
    return replace(question, hand=_without_first(question.hand, card))


# duel


def with_puzzle_card(question: DraftQuestion, side: Side, name: str, brings: str) -> DraftQuestion:
    """Gives a player a card. `brings` names the monster that it fetches, or is empty."""
    cards, card, monster = question.cards or {}, find_effect(name), find_monster(brings)
    if card is None:
        raise Refused(cannot_play(excerpt(name)))
    if brings and monster is None:
        raise Refused(cannot_play(excerpt(brings), MONSTERS))
    _need_room(sum(map(len, cards.values())) + 1, MAX_HELD)
    held = PuzzleCard(card.name.en or name, {"name": monster.name.en} if monster else None)
    return replace(question, cards=cards | {side: (*cards.get(side, ()), held)})


def without_puzzle_card(question: DraftQuestion, side: Side, card: PuzzleCard) -> DraftQuestion:
    cards = question.cards or {}
    cards = cards | {side: _without_first(cards.get(side, ()), card)}
    return replace(question, cards={each: held for each, held in cards.items() if held} or None)


def _without_first(cards: tuple[T, ...], card: T) -> tuple[T, ...]:
    """Removes a card by its value, since two fast taps would shift the indexes under each other."""
    index = cards.index(card) if card in cards else len(cards)
    return cards[:index] + cards[index + 1 :]


def _need_room(cards: int, limit: int) -> None:
    if cards > limit:
        raise Refused(msg("There is room for {limit} cards. Remove one first.", limit=limit))
