"""A projected question as the projector and the phones draw it."""

from dataclasses import dataclass
from functools import cached_property

from webapp.classroom.columns import wording_of
from webapp.classroom.projector import ShownQuestion
from webapp.engine import Side
from webapp.game import Game
from webapp.i18n import Text
from webapp.quiz import kinds
from webapp.quiz.kinds.kind import Kind
from webapp.quiz.moves import game_after
from webapp.wording import disagreements

from .board.faces import MonsterFace, monster_face
from .board.goal import goal_highlights
from .board.player import PlayerFrame, player_frames


@dataclass(frozen=True)
class Slide:
    shown: ShownQuestion

    @property
    def kind(self) -> Kind:
        return kinds.kind_of(self.shown.question)

    @property
    def wording(self) -> Text:
        return wording_of(self.shown.question, on_board=self.shown.is_open)

    @property
    def solution(self) -> Text:
        return kinds.describe_response(self.shown.question, kinds.right_response(self.shown.question))

    @property
    def differences(self) -> list[tuple[Text, Text]]:
        """How the other rule sets decide."""
        ruling = self.shown.key.ruling
        return disagreements(ruling, self.kind.names(self.shown.question, ruling))

    @cached_property
    def frames(self) -> list[PlayerFrame]:
        """The question's own frames, and from the reveal on those of its solution, with reasons."""
        question, is_open = self.shown.question, self.shown.is_open
        ruling = game_after(question).ruling if is_open else self.shown.key.ruling
        highlights = goal_highlights(question) if is_open else None
        names = self.kind.names(question, ruling)
        return player_frames(ruling, names, reveal=not is_open, highlights=highlights, you=self.side)

    @property
    def side(self) -> Side | None:
        """The one that the class plays."""
        return kinds.learners_side(self.shown.question)

    @property
    def game(self) -> Game:
        """The reveal as far as it has come, to the end of the chain on show, as the sandbox plays it."""
        step = self.frame.frame.step
        return Game.of(self.shown.key.ruling.scenario.until(0 if step is None else step + 1))

    @property
    def frame_number(self) -> int:
        return min(self.shown.projection.step + 1, len(self.frames))

    @property
    def frame(self) -> PlayerFrame:
        return self.frames[self.frame_number - 1]

    @property
    def tray(self) -> list[MonsterFace]:
        question = self.shown.question
        names, highlights = question.names, goal_highlights(question)
        return [
            monster_face(each, names.of(each), highlight=highlights.get(each.id, ""))
            for each in question.tray
        ]
