"""A finished answer to a puzzle, which may have been given before a card was corrected.

It holds the learner's `moves` and the game's `timeline`. One of the first edition holds the moves alone.
"""

from collections.abc import Sequence
from typing import Any

from webapp.engine import read_step
from webapp.game import Game
from webapp.i18n import Text, msg
from webapp.quiz.answers import BadResponse, Response
from webapp.quiz.model import Question

from .first_edition import plays_as_then
from .lines import Line, first_choice, line_of, start
from .moves import Pass, PuzzleMove, UseCard, move_data
from .search import fits
from .wording import own_moves_text


def finished_line(question: Question, response: Response) -> Line:
    """The very game that was played. Raises `BadResponse` if today's cards cannot be shown to give it."""
    if "timeline" in response:
        line = line_of(question, response)
        is_the_same = line.response == response
    else:
        line = first_choice(question, first_edition=True).continued(response)
        is_the_same = plays_as_then(question)
    if not line.is_over:
        raise BadResponse(msg("Play the puzzle to its end first."))
    if not is_the_same:
        raise BadResponse(msg("That answer does not belong to this question."))
    return line


def recorded_game(question: Question, response: Response) -> Game | None:
    """The game as the answer recorded it, with each link taken at its word. Raises `ScenarioError`."""
    steps = response.get("timeline")
    if not isinstance(steps, list):
        return None
    return Game.of(question.scenario._replace(timeline=tuple(map(read_step, steps))), question.catalogue)


def wins_today(question: Question, response: Response) -> bool:
    """Whether the answer's moves win against today's opponent, with a pass at each chance that is new."""
    line, written = first_choice(question), list(response.get("moves", ()))
    picks = [move | {"do": "pick"} for move in written if move.get("do") == "activate"]
    while line.node.wins and not line.is_over:
        moves = line.position.moves
        index = _index_of(written[0], moves) if written else None
        if index is not None:
            del written[0]
        else:
            added = (_index_of(move, moves) for move in (*picks, move_data(Pass())))
            index = next((each for each in added if each is not None), None)
        if index is None:
            return False
        line = line.then(index).answered()
    return line.node.wins


def first_edition_key(question: Question) -> Text | None:
    """The solution that the first edition gave, if it is known and no longer wins."""
    then = first_choice(question, first_edition=True).played_out()
    is_known = then.node.wins and plays_as_then(question)
    return own_moves_text(then) if is_known and not wins_today(question, then.response) else None


def keeps_earlier_rules(question: Question) -> bool:
    """Whether learners play the puzzle as the first edition did, because only so can it be won."""
    return fits(question) and start(question).position.first_edition


def _index_of(written: Any, moves: Sequence[PuzzleMove]) -> int | None:
    """Which of the moves was written. The first edition named a card's picks along with its activation."""
    for index, move in enumerate(moves):
        whole = [move._replace(offers=(offer,)) for offer in move.offers] if isinstance(move, UseCard) else []
        if written in map(move_data, (move, *whole)):
            return index
    return None
