"""What a page may ask of a kind of question: how it looks, and what the learner's actions mean in it."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from webapp.engine import Effect, Ruling
from webapp.i18n import Text
from webapp.quiz import kinds
from webapp.quiz.answers import Grade, Response
from webapp.quiz.model import Question
from webapp.quiz.moves import game_after
from webapp.ui.board import Action, Menu

from .page_state import PageState
from .setting import Setting


class Asked(NamedTuple):
    """A question as one learner has it now."""

    question: Question
    setting: Setting
    state: PageState

    @property
    def answer(self) -> Text:
        return kinds.describe_response(self.question, self.state.response)


def grade_of(question: Question, response: Response) -> Grade:
    """`kinds.grade`, remembered. Raises `BadResponse`."""
    return _grade(question, PageState(response=response))  # a bare response cannot be hashed


@lru_cache(maxsize=256)
def _grade(question: Question, state: PageState) -> Grade:
    return kinds.grade(question, state.response)


class Drawn(NamedTuple):
    table: Markup  # the board
    body: Markup  # beside it, under the result
    own_format: Text | None = None  # how the learner's own format differs; said first


class Presenter(ABC):
    """Any method may raise `BadResponse`, since the response so far comes from the page."""

    @abstractmethod
    def asking(self, asked: Asked) -> Drawn:
        """Gives nothing away. Without its controls, it also shows an answer whose feedback is withheld."""

    @abstractmethod
    def graded(self, asked: Asked, grade: Grade) -> Drawn: ...

    @abstractmethod
    def act(self, asked: Asked, action: Action) -> tuple[Response, bool]:
        """The response after an action of this kind's own, and whether it is now to be graded."""

    def ruling(self, asked: Asked) -> Ruling:
        """Of what the board shows."""
        return game_after(asked.question).ruling

    def menu(self, asked: Asked, action: Action) -> Menu | None:
        """A panel of this kind's own, which answers the action in place of everything else."""
        return None

    def moves_of(self, asked: Asked, card: str) -> list[Effect]:
        """What the menu of this monster offers."""
        return []
