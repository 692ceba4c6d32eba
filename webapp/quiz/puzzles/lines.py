"""A puzzle as far as it has been played: the learner's moves, and the opponent's replies to them."""

from collections.abc import Iterator, Mapping
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from webapp.engine import Side, step_data
from webapp.i18n import msg
from webapp.quiz.answers import BadResponse, Response
from webapp.quiz.caching import cached_by_question
from webapp.quiz.model import Question

from .moves import PuzzleMove, PuzzlePosition, move_data, opening
from .search import Node, solved

_CACHE_BYTES, _BYTES_OF_A_POSITION, _BYTES_OF_A_STEP = 16 * 2**20, 8000, 2000


class Line(NamedTuple):
    learner: Side
    position: PuzzlePosition
    node: Node
    before: "Line | None" = None
    move: PuzzleMove | None = None  # that led here

    @property
    def is_over(self) -> bool:
        return not self.position.moves

    @property
    def learners_turn(self) -> bool:
        return not self.is_over and self.position.player == self.learner

    @property
    def best_move(self) -> PuzzleMove:
        return self.position.moves[self.node.best]

    @property
    def plies(self) -> list["Ply"]:
        """Both players' moves, from the first on."""
        return [*self.before.plies, Ply(self.before, self.move, self)] if self.before and self.move else []

    @property
    def own_plies(self) -> list["Ply"]:
        return [ply for ply in self.plies if ply.before.learners_turn]

    @property
    def mistake(self) -> "Ply | None":
        """The move that threw the win away."""
        return next((ply for ply in self.plies if ply.before.node.wins and not ply.after.node.wins), None)

    @property
    def response(self) -> Response:
        """The learner's moves and, at the end, the whole game, which no later change to a card can alter."""
        moves = {"moves": [move_data(ply.move) for ply in self.own_plies]}
        timeline = self.position.game.timeline
        return moves | {"timeline": list(map(step_data, timeline))} if self.is_over else moves

    def then(self, index: int) -> "Line":
        _, after = _step(self.position, index)
        return Line(self.learner, after, self.node.children[index], self, self.position.moves[index])

    def answered(self) -> "Line":
        """The line with the opponent's replies, up to the learner's next choice."""
        return self if self.is_over or self.learners_turn else self.then(self.node.best).answered()

    def played(self, data: object) -> "Line":
        """The line with this move of the learner's, and the replies. Raises `BadResponse`."""
        for index, move in enumerate(self.position.moves):
            if move_data(move) == data:
                return self.then(index).answered()
        raise BadResponse(msg("That move is not possible in this position."))

    def continued(self, response: Response) -> "Line":
        """The line with all of the learner's moves in a response. Raises `BadResponse`."""
        is_sound = isinstance(response, Mapping) and set(response) <= {"moves", "timeline"}
        moves = response.get("moves", []) if is_sound else None
        if not isinstance(moves, list):
            raise BadResponse(msg("That answer does not belong to this question."))
        line = self
        for move in moves:
            line = line.played(move)
        return line

    def played_out(self) -> "Line":
        """The line to its end, with best play on both sides."""
        return self if self.is_over else self.then(self.node.best).played_out()

    def fought_out(self) -> "Line":
        """A lost line to its end, with the learner's moves that make the opponent work hardest."""
        line = self.answered()
        costs = [child.cost for child in line.node.children]
        return line if line.is_over else line.then(costs.index(max(costs))).fought_out()

    def slips(self) -> Iterator["Line"]:
        """Each way to leave this line by a losing move, played out."""
        for ply in self.own_plies:
            for index, child in enumerate(ply.before.node.children):
                if not child.wins:
                    yield ply.before.then(index).played_out()


class Ply(NamedTuple):
    before: Line
    move: PuzzleMove
    after: Line


def _size(step: tuple[PuzzlePosition, PuzzlePosition]) -> int:
    return _BYTES_OF_A_POSITION + _BYTES_OF_A_STEP * len(step[1].game.timeline)


# Each request goes through its line from the start, and feedback through several more. Positions are kept,
# not lines, which would keep whole searches alive.
@cached(LRUCache(_CACHE_BYTES, _size), key=lambda position, index: (id(position), index), lock=Lock())
def _step(position: PuzzlePosition, index: int) -> tuple[PuzzlePosition, PuzzlePosition]:
    """The position before and after a move. Holding the first keeps its id from passing to another."""
    return position, position.after(position.moves[index])


_opening = cached_by_question(opening)


def first_choice(question: Question, first_edition: bool = False) -> Line:
    """The line at the learner's first choice."""
    root = solved(question, first_edition).root
    return Line(question.side, _opening(question, first_edition), root).answered()


def start(question: Question) -> Line:
    """The line that learners begin on, against the first edition's opponent if only that one can lose."""
    can_be_won = solved(question).root.wins
    return first_choice(question, first_edition=not can_be_won and solved(question, True).root.wins)


def line_of(question: Question, response: Response) -> Line:
    """The line that these moves give today. Raises `BadResponse`."""
    return start(question).continued(response)
