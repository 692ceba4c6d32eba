"""What a page may ask of a kind of question: how it looks, and what the learner's actions mean in it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from markupsafe import Markup

from webapp.engine import Effect, Ruling
from webapp.i18n import Text
from webapp.quiz.answers import Grade, Response
from webapp.quiz.model import Question
from webapp.quiz.moves import game_after
from webapp.ui.actions import Action
from webapp.ui.board.faces import EffectFace, MonsterFace
from webapp.ui.board.field import Field
from webapp.ui.board.menus import Menu
from webapp.ui.board.player import PlayerFrame
from webapp.ui.templates import draw

from .asked import Asked


class Drawn(NamedTuple):
    table: Markup  # the board
    body: Markup  # beside it, under the result
    own_format: Text | None = None  # how the learner's own format differs; said first
    headline: Text | None = None  # in place of "Right!"


class Presenter(ABC):
    """Any method may raise `BadResponse`, since the response so far comes from the page."""

    actions: ClassVar[Any]  # the union of this kind's own actions

    @abstractmethod
    def asking(self, asked: Asked) -> Drawn:
        """Gives nothing away. Without its controls, it also shows an answer whose feedback is withheld."""

    @abstractmethod
    def graded(self, asked: Asked, grade: Grade) -> Drawn: ...

    @abstractmethod
    def act(self, asked: Asked, action: Any) -> tuple[Response, bool]:
        """The response after one of `actions`, and whether it is now to be graded."""

    def as_stored(self, asked: Asked, correct: bool) -> Drawn | None:
        """An answer that cannot be played again as it was given, since a card has been corrected."""
        return None

    def ruling(self, asked: Asked) -> Ruling:
        """The ruling of the position on the board."""
        return game_after(asked.question).ruling

    def menu(self, asked: Asked, action: Action) -> Menu | None:
        """A panel of this kind's own, which answers the action in place of everything else."""
        return None

    def moves_of(self, asked: Asked, card: str) -> list[Effect]:
        """What the menu of this monster offers."""
        return []


def table(
    field: Field | None = None,
    frames: Sequence[PlayerFrame] = (),
    cards: Sequence[MonsterFace | EffectFace] | None = None,
    *,
    autoplay: bool = False,
    graveyard: bool = False,
) -> Markup:
    """The playmat, or with `frames` the player, and with `cards` or `graveyard` the tray."""
    return draw("questions/table.html", "table", field, frames, cards, autoplay, graveyard)


def card_notes(question: Question, ruling: Ruling) -> dict[Text, Text]:
    """What the known cards of this question do, for those who do not know them by heart."""
    played = [link.card for link in question.scenario.links]
    monsters = [monster for frame in ruling.frames for monster in frame.state.board.monsters]
    named = (
        *(held.card for held in question.hand + question.cards),
        *played,
        *(m.name for m in (*monsters, *question.tray)),
    )
    known = (question.catalogue.effect(name) or question.catalogue.monster(name) for name in named if name)
    return {card.name: card.summary for card in known if card and card.summary}
