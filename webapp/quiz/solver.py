"""Searches a `build` question's moves: breadth first, so that a solution is a shortest one."""

from collections.abc import Callable, Hashable, Iterator
from itertools import islice
from typing import NamedTuple

from webapp.engine import (
    EXTRA_ZONES,
    REPLAY_CAUSES,
    SIDES,
    Board,
    Effect,
    Grant,
    Leave,
    Monster,
    Move,
    Outcome,
    Revoke,
    State,
    Stats,
    Swap,
    Turn,
    Verdict,
)
from webapp.game import ByHand, Game

from .caching import cached_by_question
from .model import Goal, Question
from .moves import effects_open, game_after, move_limit, unused_tray

# Positions judged before a search gives up. Three moves of summoning and removing need far fewer.
BUDGET = 10_000
_TOP_ATK = 9900

_KEYS_OF_OUTCOME: dict[Outcome, set[str]] = {
    "replay": {"cause", "options", "chooser"},
    "continues": {"target", "windows"},
    "stopped": {"cause"},
    "cancelled": {"can_attack_again", "can_change_position"},
    "fought": {"target", "destroyed"},
}
# For each cause, the moves of which it needs one, where no card adds to them.
_NEEDED = {
    "monsters_changed": {"summon", "leave", "control", "swap"},
    "direct_attack_lost": {"grant", "revoke"},
    "direct_attack_gained": {"grant", "revoke"},
    "target_unattackable": {"grant"},
    "attacker_lost": {"leave", "control", "swap", "grant", "revoke"},
    "attacker_turned": {"position", "revoke"},
    "attack_negated": {"negate_attack"},
    "battle_phase_ended": {"end_battle_phase"},
    "target_lost": {"leave", "control", "swap"},
    "duel_over": {"lp"},
}


class Reached(NamedTuple):
    moves: tuple[Effect, ...]
    game: Game

    def then(self, move: Effect) -> "Reached":
        return Reached((*self.moves, move), self.game.play(ByHand(move)))


class SearchResult(NamedTuple):
    moves: tuple[Effect, ...] | None
    gave_up: bool = False  # with no moves: there may be some, beyond the budget
    effort: int = 0  # the share of the budget that it took


def solve(question: Question) -> tuple[Effect, ...] | None:
    """A shortest solution. `search` tells whether None means "there is none" or "gave up"."""
    return search(question).moves


@cached_by_question
def search(question: Question) -> SearchResult:
    goal = question.goal
    if goal is None or _ruled_out(question, goal):
        return SearchResult(None)
    return _first(question, reachable(question, goal), lambda verdict: not goal.unmet_keys(verdict))


@cached_by_question
def search_failure(question: Question, goal: Goal) -> SearchResult:
    """Searches for moves that miss the goal."""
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


def reachable(question: Question, goal: Goal | None = None) -> Iterator[Reached]:
    """The games that moves lead to, fewest moves first, skipping twins and those that cannot meet `goal`."""
    level = [Reached((), game_after(question))]
    # In a battle, every number, position and trait can matter.
    fights = "force_battle" in question.allow and (goal is None or "fought" in fitting_outcomes(goal))
    plain = not fights and _has_plain_moves(level[0].game, question)
    seen: set[Hashable] = set()
    for moves_left in reversed(range(move_limit(question))):
        before, level = level, []
        for start in before:
            if goal and not _within_reach(question, goal, start, plain):
                continue
            for reached in map(start.then, _distinct_moves(question, start, plain, fights)):
                yield reached
                if moves_left and reached.game.ruling.verdict.outcome in ("replay", "continues"):
                    essence = _essence(question, reached, plain)
                    if essence not in seen:
                        seen.add(essence)
                        level.append(reached)


def _first(question: Question, found: Iterator[Reached], wanted: Callable[[Verdict], bool]) -> SearchResult:
    # Each game holds the whole timeline, so a long one leaves room for fewer.
    weight = 1 + sum(1 + len(link.cost) + len(link.effects) for link in question.scenario.links) // 16
    effort = 0
    for reached in islice(found, BUDGET // weight):
        effort += weight
        if wanted(reached.game.ruling.verdict):
            return SearchResult(reached.moves, effort=effort)
    return SearchResult(None, next(found, None) is not None, effort)


def _has_plain_moves(game: Game, question: Question) -> bool:
    """Whether each move has only its own effect, because no card is about that could add to it."""
    monsters = (*game.board.monsters, *question.tray)
    return not game.duel.lasting and not any(game.catalogue.behaviour(monster.name) for monster in monsters)


def _distinct_moves(question: Question, start: Reached, plain: bool, fights: bool) -> Iterator[Effect]:
    """The legal moves, with one standing for all that can only close the windows."""
    board, attacker = start.game.board, start.game.ruling.state.attacker
    # Removing one's own attacker is rarely what an author has in mind, so the defender's side comes first.
    own = {monster.id for monster in board.attacker}
    # Whether a card leaves with its monster can depend on where the monster goes.
    tied = {card.monster for card in start.game.duel.lasting}
    legal = effects_open(question, start.game, unused_tray(question, start.moves), question.allow)
    idled = False
    for move in sorted(legal, key=lambda move: getattr(move, "monster", None) in own):
        if isinstance(move, Leave) and move.to != "graveyard" and move.monster not in tied:
            continue
        if isinstance(move, Swap) and move.monsters[0] not in own:
            continue
        if isinstance(move, Move) or (plain and _is_idle(question, move, board, attacker)):
            if not idled:
                yield move
            idled = True
        elif isinstance(move, Stats):
            # Learners may type any ATK. Cards compare it with a number or another ATK, so the extremes do.
            yield from (Stats(move.monster, atk=atk) for atk in (0, _TOP_ATK))
            if fights:
                ties = sorted({monster.atk or 0 for monster in board.monsters} - {0})
                yield from (Stats(move.monster, atk=atk) for atk in ties)
                yield from (Stats(move.monster, def_=points) for points in (0, _TOP_ATK))
        else:
            yield move


def _is_idle(question: Question, move: Effect, board: Board, attacker: Monster | None) -> bool:
    """Whether the move, where no card adds to it, can do no more to a verdict than close the windows."""
    if not isinstance(move, Turn | Grant | Revoke):
        return isinstance(move, Stats)
    monster = board.locate(move.monster)[1]
    if monster == attacker:
        return False
    if isinstance(move, Turn):  # only a face-up monster lets the defender pick
        return not (question.phase_moves or "picks_target" in monster.traits)
    return move.trait not in ("untargetable", "unattackable", "picks_target")


def _essence(question: Question, reached: Reached, plain: bool) -> Hashable:
    """All that later verdicts can depend on."""
    state, lasting = reached.game.ruling.state, reached.game.duel.lasting
    monsters = frozenset(
        (side, monster.id, monster.position, monster.traits, monster.zone in EXTRA_ZONES)
        + (() if plain else (monster.atk, monster.def_))
        for side in SIDES
        for monster in state.board.side(side)
    )
    tray = tuple(unused_tray(question, reached.moves))
    attack = state.verdict, state.could_attack_directly, state.sent_direct
    return attack, state.lp, state.phase.used, monsters, tray, frozenset(lasting.items())


def _ruled_out(question: Question, goal: Goal) -> bool:
    """Whether no number of moves can meet the goal, so that a search would only use up the budget."""
    state = game_after(question).ruling.state
    outcomes = _open_outcomes(question, goal, state.verdict)
    if state.in_damage_step:
        outcomes = [outcome for outcome in outcomes if outcome != "replay"]
    elif goal.cause == "target_lost":
        return True
    if goal.cause in REPLAY_CAUSES:
        return "replay" not in outcomes
    # Every move is a chain, and only a redirect leaves a window open after it.
    reachable_windows = (None, (), ("targeted",)) if "redirect" in question.allow else (None, ())
    return not outcomes or goal.windows not in reachable_windows


def _open_outcomes(question: Question, goal: Goal, verdict: Verdict) -> list[Outcome]:
    may_fight = "force_battle" in question.allow or verdict.outcome == "fought"
    return [outcome for outcome in fitting_outcomes(goal) if may_fight or outcome != "fought"]


def _within_reach(question: Question, goal: Goal, start: Reached, plain: bool) -> bool:
    """Whether further moves may still meet the goal."""
    verdict, allow = start.game.ruling.verdict, set(question.allow)
    if plain and goal.cause not in (None, verdict.cause) and not allow & _NEEDED[str(goal.cause)]:
        return False
    if verdict.outcome != "cancelled" and fitting_outcomes(goal) == ["cancelled"]:
        return False
    redirects = "redirect" in allow
    if _open_outcomes(question, goal, verdict) == ["continues"] and not redirects:
        return verdict.outcome == "continues" and goal.target in (None, verdict.target)
    if goal.options is None or (goal.options == ("cancel",) and goal.cause in (None, "attacker_lost")):
        return True
    available = {monster.id for monster in (*start.game.board.monsters, *unused_tray(question, start.moves))}
    if not set(goal.options) <= available | {"cancel", "direct"}:
        return False
    state = start.game.ruling.state
    if not plain or _has_other_limits(question, state):
        return True
    return _fewest_moves(question, state, goal.options) <= move_limit(question) - len(start.moves)


def _has_other_limits(question: Question, state: State) -> bool:
    """Whether used attacks, a cost or a ban on declaring may take away options that the board offers."""
    attacker = state.attacker
    hindered = attacker and (attacker.attack_cost or "cannot_declare" in attacker.traits)
    return bool(question.phase_moves or hindered or (attacker and state.phase.is_sweeping(attacker)))


def _fewest_moves(question: Question, state: State, options: tuple[str, ...]) -> int:
    """A lower bound on the plain moves that lead from this board to these options."""
    wanted = set(options) - {"cancel", "direct"}
    offered = {monster.id for monster in state.board.defender if monster.can_be_target}
    missing, extra = len(wanted - offered), len(offered - wanted)
    moves = max(missing, extra) if "swap" in question.allow else missing + extra
    attacker = state.attacker
    if attacker and wanted:  # past monsters, only the attacker's own traits decide on a direct attack
        moves += (attacker.traits & {"direct", "no_direct"} == {"direct"}) != ("direct" in options)
    return moves
