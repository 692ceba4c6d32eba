"""A puzzle as far as it has been played: the learner's moves, and the opponent's replies to them."""

from collections.abc import Iterator, Mapping
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from webapp.engine import Side, step_data
from webapp.i18n import msg
from webapp.quiz.answers import BadResponse, Response
from webapp.quiz.model import Question

from .search import Node, solved
from .turns import Move, Position, move_data, opening

# Each request goes through its line from the start, and feedback through several more. About 3 kB a line.
_LINES_KEPT, _BEGINNINGS_KEPT = 1024, 64


class Line(NamedTuple):
    learner: Side
    position: Position
    node: Node
    before: "Line | None" = None
    move: Move | None = None  # that led here

    @property
    def is_over(self) -> bool:
        return not self.position.moves

    @property
    def learners_turn(self) -> bool:
        return not self.is_over and self.position.player == self.learner

    @property
    def best_move(self) -> Move:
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

    # The result holds this line, so its id cannot pass to another while the entry lasts.
    @cached(LRUCache(_LINES_KEPT), key=lambda line, index: (id(line), index), lock=Lock())
    def then(self, index: int) -> "Line":
        move = self.position.moves[index]
        return Line(self.learner, self.position.after(move), self.node.children[index], self, move)

    def answered(self) -> "Line":
        """With the opponent's replies, up to the learner's next choice."""
        return self if self.is_over or self.learners_turn else self.then(self.node.best).answered()

    def played(self, data: object) -> "Line":
        """With this move of the learner's, and the replies. Raises `BadResponse`."""
        for index, move in enumerate(self.position.moves):
            if move_data(move) == data:
                return self.then(index).answered()
        raise BadResponse(msg("That move is not possible in this position."))

    def continued(self, response: Response) -> "Line":
        """With all of the learner's moves in a response. Raises `BadResponse`."""
        is_sound = isinstance(response, Mapping) and set(response) <= {"moves", "timeline"}
        moves = response.get("moves", []) if is_sound else None
        if not isinstance(moves, list):
            raise BadResponse(msg("That answer does not belong to this question."))
        line = self
        for move in moves:
            line = line.played(move)
        return line

    def played_out(self) -> "Line":
        """To the end, with best play on both sides."""
        return self if self.is_over else self.then(self.node.best).played_out()

    def fought_out(self) -> "Line":
        """To the end of a lost puzzle, with the learner's moves that make the opponent work hardest."""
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
    move: Move
    after: Line


def beginning(question: Question, root: Node, first_edition: bool = False) -> Line:
    return Line(question.side, opening(question, first_edition), root)


@cached(LRUCache(_BEGINNINGS_KEPT), lock=Lock())
def first_choice(question: Question, first_edition: bool = False) -> Line:
    """The line at the learner's first choice."""
    return beginning(question, solved(question, first_edition).root, first_edition).answered()


def start(question: Question) -> Line:
    """As learners get it: a published puzzle that only the first edition's opponent loses keeps that one."""
    can_be_won = solved(question).root.wins
    return first_choice(question, first_edition=not can_be_won and solved(question, True).root.wins)


def line_of(question: Question, response: Response) -> Line:
    """The line that these moves give today. Raises `BadResponse`."""
    return start(question).continued(response)
