"""Bundled puzzles, as questions and as documents."""

from webapp.quiz import kinds
from webapp.quiz.bundled import bundled_puzzles
from webapp.quiz.files import question_document

PUZZLES = {puzzle.id: puzzle for quiz in bundled_puzzles().values() for puzzle in quiz.questions}
# The defender's, with a monster that arrives on the winning line.
SURVIVAL = PUZZLES["each-to-its-own"]


def puzzle_set(*puzzles):
    return {"format": 2, "title": "Puzzles", "questions": [question_document(each) for each in puzzles]}


def play_out(board, puzzle, right=True):
    """Plays a winning or a losing line on a `Duel`."""
    responses = kinds.kind_of(puzzle).likely_responses(puzzle)
    for move in next(each for each in responses if kinds.grade(puzzle, each).correct == right)["moves"]:
        board.act("play", move=move)
    return board
