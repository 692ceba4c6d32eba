"""A question on the projector and on the phones. The reveal has a step for each frame, then the solution."""

from functools import lru_cache
from typing import NamedTuple

from webapp.engine import play
from webapp.i18n import Language, Text, current_language
from webapp.quiz import kinds
from webapp.quiz.answers import Grade
from webapp.quiz.model import Question
from webapp.store.projector import Projection, Stage
from webapp.wording import Names, disagreements

from ..board import MonsterFace, monster_face, player_frames
from ..board.player import PlayerFrame
from ..quiz_sets import quiz_of
from .columns import numbered


class Showing(NamedTuple):
    projection: Projection
    question: Question
    number: int
    out_of: int

    @classmethod
    def of(cls, projection: Projection) -> "Showing":
        version, set_id = projection.version, projection.set_id
        number, question = numbered(version, set_id, projection.question_id)
        return cls(projection, question, number, len(quiz_of(version, set_id).questions))

    @property
    def is_open(self) -> bool:
        return self.projection.phase != "reveal"

    @property
    def is_solved(self) -> bool:
        return not self.is_open and self.projection.step >= len(self.frames)

    @property
    def key(self) -> Grade:
        return _key(self.question)

    @property
    def solution(self) -> Text:
        return kinds.describe_response(self.question, kinds.right_response(self.question))

    @property
    def differences(self) -> list[tuple[Text, Text]]:
        return disagreements(self.key.ruling, _names(self.question))

    @property
    def frames(self) -> list[PlayerFrame]:
        """As the question gives them; from the reveal on with their reasons and, for `build`, a solution."""
        return _frames(self.question, not self.is_open, current_language.get())

    @property
    def frame_number(self) -> int:
        return min(self.projection.step + 1, len(self.frames))

    @property
    def frame(self) -> PlayerFrame:
        return self.frames[self.frame_number - 1]

    @property
    def tray(self) -> list[MonsterFace]:
        names = _names(self.question)
        return [monster_face(monster, names.of(monster)) for monster in self.question.tray]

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


def _names(question: Question) -> Names:
    return Names(question.scenario, question.tray)


@lru_cache(maxsize=32)
def _key(question: Question) -> Grade:
    return kinds.grade(question, kinds.right_response(question))


@lru_cache(maxsize=32)
def _frames(question: Question, reveal: bool, _language: Language) -> list[PlayerFrame]:
    ruling = _key(question).ruling if reveal else play(question.scenario)
    return player_frames(ruling, _names(question), reveal=reveal)
