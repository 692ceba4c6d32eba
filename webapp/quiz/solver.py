"""Searches a `build` question's moves: breadth first, so that a solution is a shortest one."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from webapp.cards import as_chain, legal_moves
from webapp.engine import (
    REPLAY_CAUSES,
    SIDES,
    Board,
    Effect,
    Grant,
    Leave,
    Move,
    Outcome,
    Redirect,
    Revoke,
    Stats,
    Swap,
    Turn,
    Verdict,
    judge,
    play,
)

from .model import Goal, Question
from .moves import move_limit, unused_tray

# Positions judged before a search gives up. Three moves of summoning and removing need far fewer.
BUDGET = 10_000

_KEYS_OF_OUTCOME: dict[Outcome, set[str]] = {
    "replay": {"cause", "options"},
    "continues": {"target", "windows"},
    "stopped": {"cause"},
    "cancelled": {"can_attack_again", "can_change_position"},
}
# For each cause, the effects without which it cannot come about.
_NEEDED = {
    "monsters_changed": {"summon", "leave", "control", "swap"},
    "direct_attack_lost": {"grant", "revoke"},
    "direct_attack_gained": {"grant", "revoke"},
    "target_unattackable": {"grant"},
    "attacker_lost": {"leave", "control", "swap", "grant"},
    "attacker_turned": {"position", "revoke"},
    "attack_negated": {"negate_attack"},
    "battle_phase_ended": {"end_battle_phase"},
    "target_lost": {"leave", "control", "swap"},
}


class Reached(NamedTuple):
    moves: tuple[Effect, ...]
    board: Board
    verdict: Verdict


class Search(NamedTuple):
    moves: tuple[Effect, ...] | None
    gave_up: bool = False  # with no moves: there may be some, beyond the budget
    effort: int = 0  # the share of the budget that it took


def solve(question: Question) -> tuple[Effect, ...] | None:
    """A shortest solution. `search` tells whether None means "there is none" or "gave up"."""
    return search(question).moves


@lru_cache(maxsize=256)
def search(question: Question) -> Search:
    goal = question.goal
    if goal is None or _ruled_out(question, goal):
        return Search(None)
    found = reachable(question, lambda position: _within_reach(question, goal, position))
    return _first(question, found, lambda verdict: not goal.unmet_keys(verdict))


@lru_cache(maxsize=16)
def search_failure(question: Question, goal: Goal) -> Search:
    """Moves that miss the goal."""
    return _first(question, reachable(question), lambda verdict: bool(goal.unmet_keys(verdict)))


def effort_of(question: Question) -> int:
    """What checking the question takes, in positions."""
    if question.goal is None:
        return 0
    solved = search(question)
    return solved.effort + (search_failure(question, question.goal).effort if solved.moves else 0)


def fitting_outcomes(goal: Goal) -> list[Outcome]:
    """The outcomes whose verdicts have all the keys that the goal names."""
    named = {key for key in Verdict._fields[1:] if getattr(goal, key) is not None}
    return [name for name, keys in _KEYS_OF_OUTCOME.items() if named <= keys and goal.outcome in (None, name)]


def reachable(question: Question, promising: Callable[[Reached], bool] = lambda _: True) -> Iterator[Reached]:
    """What can be reached, by number of moves. Of positions that the rule cannot tell apart, one goes on."""
    start = play(question.scenario).state
    level = [Reached((), start.board, start.verdict)]
    seen: set[Hashable] = set()
    for moves_left in reversed(range(move_limit(question))):
        before, level = level, []
        for position in filter(promising, before):
            for move in _distinct_moves(question, position):
                moves = (*position.moves, move)
                verdict = judge(question.scenario.then(*map(as_chain, moves)))
                reached = Reached(moves, move.apply(position.board), verdict)
                yield reached
                if moves_left and verdict.outcome in ("replay", "continues"):
                    essence = _essence(question, reached)
                    if essence not in seen:
                        seen.add(essence)
                        level.append(reached)


def _first(question: Question, found: Iterator[Reached], wanted: Callable[[Verdict], bool]) -> Search:
    # Each position replays the whole timeline, so a long one leaves room for fewer.
    weight = 1 + sum(1 + len(link.cost) + len(link.effects) for link in question.scenario.links) // 16
    effort = 0
    for position in islice(found, BUDGET // weight):
        effort += weight
        if wanted(position.verdict):
            return Search(position.moves, effort=effort)
    return Search(None, next(found, None) is not None, effort)


def _distinct_moves(question: Question, position: Reached) -> Iterator[Effect]:
    """The legal moves, with one standing for all that can only close the windows."""
    board, attacker = position.board, question.scenario.attack.by
    # Removing one's own attacker is rarely what an author has in mind, so the defender's side comes first.
    own = {monster.id for monster in board.attacker}
    legal = legal_moves(board, unused_tray(question, position.moves), question.allow)
    idled = False
    for move in sorted(legal, key=lambda move: getattr(move, "monster", None) in own):
        if isinstance(move, Leave) and move.to != "graveyard":
            continue
        if isinstance(move, Swap) and move.monsters[0] not in own:
            continue
        if _is_idle(move, attacker):
            if idled:
                continue
            idled = True
        yield move


def _is_idle(move: Effect, attacker: str) -> bool:
    if isinstance(move, Turn):
        return move.monster != attacker
    if isinstance(move, Grant | Revoke):
        return move.monster != attacker and move.trait not in ("untargetable", "unattackable")
    return isinstance(move, Stats | Move)


def _essence(question: Question, position: Reached) -> Hashable:
    """All that later verdicts can depend on."""
    moves, board, verdict = position
    if verdict.outcome == "continues" and any(isinstance(move, Redirect) for move in moves):
        return moves  # the engine remembers the board at the moment of the redirect
    monsters = frozenset((side, m.id, m.position, m.traits) for side in SIDES for m in board.side(side))
    return verdict, monsters, tuple(unused_tray(question, moves))


def _ruled_out(question: Question, goal: Goal) -> bool:
    """Goals that no number of moves can meet. Searching for them would use up the budget."""
    outcomes = fitting_outcomes(goal)
    if play(question.scenario).state.in_damage_step:
        outcomes = [outcome for outcome in outcomes if outcome != "replay"]
    elif goal.cause == "target_lost":
        return True
    if goal.cause in REPLAY_CAUSES:
        return "replay" not in outcomes
    # Every move is a chain, and only a redirect leaves a window open after it.
    reachable_windows = (None, (), ("targeted",)) if "redirect" in question.allow else (None, ())
    return not outcomes or goal.windows not in reachable_windows


def _within_reach(question: Question, goal: Goal, position: Reached) -> bool:
    """False only if no further moves can meet the goal."""
    verdict, allow = position.verdict, set(question.allow)
    if goal.cause not in (None, verdict.cause) and not allow & _NEEDED[str(goal.cause)]:
        return False
    if verdict.outcome != "cancelled" and fitting_outcomes(goal) == ["cancelled"]:
        return False
    redirects = "redirect" in allow
    if fitting_outcomes(goal) == ["continues"] and not redirects:
        return verdict.outcome == "continues" and goal.target in (None, verdict.target)
    if goal.options is None or (goal.options == ("cancel",) and goal.cause in (None, "attacker_lost")):
        return True
    available = {monster.id for monster in (*position.board.monsters, *unused_tray(question, position.moves))}
    if not set(goal.options) <= available | {"cancel", "direct"}:
        return False
    moves_left = move_limit(question) - len(position.moves)
    return _fewest_moves(question, position.board, goal.options) <= moves_left


def _fewest_moves(question: Question, board: Board, options: tuple[str, ...]) -> int:
    """A lower bound on the moves that lead from this board to these options."""
    wanted = set(options) - {"cancel", "direct"}
    offered = {monster.id for monster in board.defender if monster.can_be_target}
    missing, extra = len(wanted - offered), len(offered - wanted)
    moves = max(missing, extra) if "swap" in question.allow else missing + extra
    attacker = board.find(question.scenario.attack.by)
    if attacker and wanted:  # past monsters, only the attacker's own traits decide on a direct attack
        moves += (attacker.traits & {"direct", "no_direct"} == {"direct"}) != ("direct" in options)
    return moves
