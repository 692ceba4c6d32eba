"""Solves a puzzle whole, so that the opponent's reply and the judgement of any move are look-ups."""

from collections.abc import Callable, Hashable
from statistics import fmean
from threading import Condition
from typing import NamedTuple

from cachetools import LRUCache, cached

from webapp.engine import Side
from webapp.game.caveats import battle_caveats
from webapp.i18n import Text
from webapp.quiz.model import Held, Question

from .moves import End, PuzzlePosition, UseCard, opening

MAX_POSITIONS = 4000  # not counting the choices that the first edition lacked, so that its puzzles still fit
_GROWTH = 5  # the most that those choices may multiply the positions by
_CACHE_BYTES, _BYTES_OF_A_POSITION, _BYTES_OF_A_QUESTION = 32 * 2**20, 200, 64 * 2**10
_COST_OF_A_CARD = 100
_QUICK_POSITIONS = 1500  # under half a second, which is less than a child process takes to start

Report = Callable[[int, int | None], object]  # is told the positions so far, and the limit

# A server sets this, to have large puzzles searched in another process.
elsewhere: Callable[["Task"], "SolvedPuzzle | None"] | None = None


class TooLarge(Exception):
    pass


class Node(NamedTuple):
    """What is known of a position. `children` are in the order of its moves."""

    wins: bool  # the learner does, with best play on both sides
    luck: float  # how often the learner wins from here by moving at random
    lp: int  # that the defender ends with, if both fight for every point
    cost: int  # of the best line: fewer cards first, then fewer choices
    steps: int  # that the longest line adds to the timeline
    best: int = 0  # the move to make
    children: tuple["Node", ...] = ()


class SolvedPuzzle(NamedTuple):
    root: Node
    positions: int
    playable: frozenset[Held]  # the cards that some line activates, with the monsters named for them
    caveats: tuple[Text, ...]  # what some line's battle leaves out


class Task(NamedTuple):
    """One search, which gives up beyond `limit` positions."""

    question: Question
    limit: int | None
    first_edition: bool

    @property
    def searched_before(self) -> int:
        """The positions of the search with a lower limit that has given up."""
        return 0 if self.limit == MAX_POSITIONS else MAX_POSITIONS

    def run(self, report: Report | None = None) -> SolvedPuzzle | None:
        try:
            return solve(*self, report)
        except TooLarge:
            return None


def solved(question: Question, first_edition: bool = False) -> SolvedPuzzle:
    """The puzzle solved, however large: one that was accepted once must always be playable."""
    solution = _within(question, MAX_POSITIONS, first_edition)
    solution = solution or _within(question, _GROWTH * MAX_POSITIONS, first_edition)
    solution = solution or _within(question, None, first_edition)
    assert solution
    return solution


def fits(question: Question) -> bool:
    """Whether the puzzle is small enough to accept. Raises `ScenarioError` if some line cannot be played."""
    if _within(question, MAX_POSITIONS, False):
        return True
    return bool(_within(question, MAX_POSITIONS, True) and _within(question, _GROWTH * MAX_POSITIONS, False))


def _size(solution: SolvedPuzzle | None) -> int:
    return _BYTES_OF_A_QUESTION + _BYTES_OF_A_POSITION * (solution.positions if solution else 0)


_results: LRUCache[Task, SolvedPuzzle | None] = LRUCache(_CACHE_BYTES, getsizeof=_size)


# With the condition, a class that opens one puzzle at the same time waits for a single search.
@cached(_results, key=lambda task, _run=None: task, condition=Condition())
def result_of(task: Task, run: Callable[[Task], SolvedPuzzle | None] = Task.run) -> SolvedPuzzle | None:
    return run(task)


def _within(question: Question, limit: int | None, first_edition: bool) -> SolvedPuzzle | None:
    # Without its words, so that rewording it, or an exam that hides its hint, needs no second search.
    bare = Question(
        "", "duel", question.scenario, catalogue=question.catalogue, side=question.side, cards=question.cards
    )
    task = Task(bare, limit, first_edition)
    if elsewhere is None:
        return result_of(task)
    quick = result_of(task._replace(limit=_QUICK_POSITIONS))
    return quick or (result_of(task) if task in _results else elsewhere(task))


def solve(
    question: Question, limit: int | None, first_edition: bool = False, report: Report | None = None
) -> SolvedPuzzle:
    """Searches every line, without the cache. Raises `TooLarge` beyond `limit` positions."""
    search = _Search(question.side, limit, report)
    root = search.node(opening(question, first_edition))
    return SolvedPuzzle(root, search.visited, frozenset(search.playable), tuple(search.caveats))


class _Search:
    def __init__(self, learner: Side, limit: int | None, report: Report | None) -> None:
        self.learner, self.limit, self.report, self.visited = learner, limit, report, 0
        self.known: dict[Hashable, Node] = {}
        self.playable: set[Held] = set()
        self.caveats: dict[Text, None] = {}

    def node(self, position: PuzzlePosition) -> Node:
        self.visited += 1
        if self.limit and self.visited > self.limit:
            raise TooLarge
        if self.report:
            self.report(self.visited, self.limit)
        self.caveats.update(dict.fromkeys(battle_caveats(position.game)))
        if not position.moves:
            wins = position.winner == self.learner
            return Node(wins, float(wins), position.game.ruling.state.lp.defender, 0, 0)
        key = position.key
        if key not in self.known:
            self.known[key] = self._expanded(position)
        return self.known[key]

    def _expanded(self, position: PuzzlePosition) -> Node:
        plays = (move for move in position.moves if isinstance(move, UseCard))
        self.playable.update(play.held for play in plays if play.can_bring_its_monster)
        children, costs, steps = [], [], 0
        for move in position.moves:
            following = position.after(move)
            children.append(child := self.node(following))
            costs.append(child.cost + (_COST_OF_A_CARD if isinstance(move, UseCard) else 1))
            steps = max(steps, child.steps + len(following.game.timeline) - len(position.game.timeline))
        sign = 1 if position.player == "attacker" else -1
        lp = sign * min(sign * child.lp for child in children)
        priced = zip(children, costs, strict=True)
        if position.player == self.learner:
            best = _least([(not each.wins, cost, sign * each.lp) for each, cost in priced])
            # Giving up is no guess.
            luck = fmean(
                child.luck
                for move, child in zip(position.moves, children, strict=True)
                if not isinstance(move, End)
            )
        else:
            # Where it cannot win, the opponent takes the line on which the learner most easily goes wrong.
            # Answers of the first edition lack the replies, so they rest on this order.
            best = _least([(each.wins, round(each.luck, 9), sign * each.lp, cost) for each, cost in priced])
            luck = children[best].luck
        return Node(children[best].wins, luck, lp, costs[best], steps, best, tuple(children))


def _least(ranks: list[tuple[float, ...]]) -> int:
    """Of equal moves the last, which is the quietest: passing, cancelling or ending."""
    return min(reversed(range(len(ranks))), key=ranks.__getitem__)
