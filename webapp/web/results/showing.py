"""A question on the projector and on the phones. The reveal has a step for each frame, then the solution."""

from dataclasses import dataclass
from functools import cached_property

from webapp.classroom.versions import quiz_of
from webapp.i18n import Text
from webapp.quiz import kinds
from webapp.quiz.answers import Grade
from webapp.quiz.model import Question
from webapp.quiz.moves import game_after
from webapp.store.projector import Projection, Stage
from webapp.ui.board import MonsterFace, goal_highlights, monster_face, player_frames
from webapp.ui.board.player import PlayerFrame
from webapp.web.context import database
from webapp.wording import disagreements

from .columns import numbered


@dataclass(frozen=True)
class Showing:
    projection: Projection
    question: Question
    number: int
    out_of: int

    @classmethod
    def of(cls, projection: Projection) -> "Showing":
        version, set_id = projection.version, projection.set_id
        number, question = numbered(version, set_id, projection.question_id)
        return cls(projection, question, number, len(quiz_of(database(), version, set_id).questions))

    @property
    def kind(self) -> kinds.Kind:
        return kinds.kind_of(self.question)

    @property
    def is_open(self) -> bool:
        return self.projection.phase != "reveal"

    @property
    def is_solved(self) -> bool:
        return not self.is_open and self.projection.step >= len(self.frames)

    @cached_property
    def key(self) -> Grade:
        return kinds.grade(self.question, kinds.right_response(self.question))

    @property
    def solution(self) -> Text:
        return kinds.describe_response(self.question, kinds.right_response(self.question))

    @property
    def differences(self) -> list[tuple[Text, Text]]:
        return disagreements(self.key.ruling, self.kind.names(self.question, self.key.ruling))

    @cached_property
    def frames(self) -> list[PlayerFrame]:
        """As the question gives them; from the reveal on with their reasons and a solution's moves."""
        ruling = game_after(self.question).ruling if self.is_open else self.key.ruling
        highlights = goal_highlights(self.question) if self.is_open else None
        return player_frames(
            ruling, self.kind.names(self.question, ruling), reveal=not self.is_open, highlights=highlights
        )

    @property
    def frame_number(self) -> int:
        return min(self.projection.step + 1, len(self.frames))

    @property
    def frame(self) -> PlayerFrame:
        return self.frames[self.frame_number - 1]

    @property
    def tray(self) -> list[MonsterFace]:
        names, highlights = self.question.names, goal_highlights(self.question)
        return [
            monster_face(each, names.of(each), highlight=highlights.get(each.id, ""))
            for each in self.question.tray
        ]

    @property
    def next_stage(self) -> Stage | None:
        stage = self.projection.stage
        if self.is_open:
            return stage._replace(phase="tally" if stage.phase == "question" else "reveal")
        return None if self.is_solved else stage._replace(step=stage.step + 1)

    @property
    def previous_stage(self) -> Stage | None:
        """Never out of the reveal, which would reopen the vote to those who have seen it."""
        stage = self.projection.stage
        if stage.phase == "tally":
            return stage._replace(phase="question")
        return stage._replace(step=stage.step - 1) if stage.step else None
