"""A question's board in a list of questions."""

from markupsafe import Markup

from webapp.quiz.model import Question
from webapp.quiz.moves import game_after

from .drawing import SCREEN, board_svg
from .scene import scene_at, undecided


def thumbnail(question: Question) -> Markup:
    """After its steps, since most questions from the editor start on the same board."""
    last = undecided(game_after(question).ruling).frames[-1]
    return board_svg(scene_at(last, question.names), SCREEN)
