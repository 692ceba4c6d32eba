"""Presents the kinds that are answered by picking choices."""

from collections.abc import Iterator
from dataclasses import dataclass

from webapp.i18n import msg
from webapp.quiz import kinds
from webapp.quiz.answers import AnswerField, Grade, Mark, Response
from webapp.quiz.model import Question
from webapp.refusals import Refused
from webapp.ui.actions import Action, Drop, Inputs, MakeEffect, Undo
from webapp.ui.board.player import player_frames
from webapp.ui.templates import draw

from .asked import Asked
from .feedback import feedback_on
from .presenter import Drawn, Presenter, card_notes, table
from .short_feedback import short_feedback


class Pick(Action, tag="answer"):
    fields: Inputs = {}  # noqa: RUF012 (msgspec copies it)


@dataclass(frozen=True)
class Picking(Presenter):
    actions = Pick | Drop | MakeEffect | Undo

    key_is_verdict: bool = False  # then the verdict's headline says it, and no mark needs to

    def asking(self, asked: Asked) -> Drawn:
        question, ruling = asked.question, self.ruling(asked)
        frames = player_frames(ruling, question.names, reveal=False)
        fields, cards = kinds.fields(question), card_notes(question, ruling)
        return Drawn(
            table(frames=frames, autoplay=not asked.state.answered),
            draw("questions/picking.html", "asking", asked, fields, frames, cards),
        )

    def graded(self, asked: Asked, grade: Grade) -> Drawn:
        feedback, short = feedback_on(asked, grade), short_feedback(asked.question, grade)
        marked = list(self._marked(asked.question, grade))
        frames = [*feedback.frames[:-1], feedback.frames[-1]._replace(field=short.field)]
        return Drawn(
            table(frames=frames),
            draw("questions/picking.html", "graded", feedback, short, marked, self.key_is_verdict),
        )

    def act(self, asked: Asked, action: Action) -> tuple[Response, bool]:
        if not isinstance(action, Pick):
            raise Refused(msg("In this question the cards stay where they are."))
        return {field.name: action.fields.get(field.name, []) for field in kinds.fields(asked.question)}, True

    def _marked(self, question: Question, grade: Grade) -> Iterator[tuple[AnswerField, list[Mark]]]:
        """The marks worth showing, mistakes first."""
        for field in kinds.fields(question):
            marks = [mark for mark in grade.marks if mark.field == field.name]
            if not field.multiple:
                hit = any(mark.picked and mark.in_key for mark in marks)
                marks = [mark for mark in marks if mark.picked or (mark.in_key and not hit)]
            if self.key_is_verdict:
                marks = [mark for mark in marks if not mark.in_key]
            if marks:
                yield field, sorted(marks, key=lambda mark: (mark.picked == mark.in_key, mark.in_key))
