"""Presents the kinds that are answered by picking choices."""

from collections.abc import Iterator
from dataclasses import dataclass

from flask import get_template_attribute

from webapp.i18n import msg
from webapp.quiz import kinds
from webapp.quiz.answers import AnswerField, Grade, Mark, Response
from webapp.quiz.model import Question
from webapp.refusals import Refused
from webapp.ui.board import Action, player_frames
from webapp.ui.board.actions import garbled

from .drawing import card_notes, feedback_on, table
from .gist import gist_of
from .presenter import Asked, Drawn, Presenter


@dataclass(frozen=True)
class Picking(Presenter):
    key_is_verdict: bool = False  # then the verdict's headline says it, and no mark needs to

    def asking(self, asked: Asked) -> Drawn:
        question, ruling = asked.question, self.ruling(asked)
        frames = player_frames(ruling, question.names, reveal=False)
        body = get_template_attribute("questions/picking.html", "asking")
        return Drawn(
            table(frames=frames, autoplay=not asked.state.answered),
            body(asked, kinds.fields(question), frames, card_notes(question, ruling)),
        )

    def graded(self, asked: Asked, grade: Grade) -> Drawn:
        feedback, gist = feedback_on(asked.question, grade), gist_of(asked.question, grade)
        body = get_template_attribute("questions/picking.html", "graded")
        marked = list(self._marked(asked.question, grade))
        frames = [*feedback.frames[:-1], feedback.frames[-1]._replace(field=gist.field)]
        return Drawn(table(frames=frames), body(feedback, gist, marked, self.key_is_verdict))

    def act(self, asked: Asked, action: Action) -> tuple[Response, bool]:
        if action.do in ("drop", "effect", "undo"):
            raise Refused(msg("In this question the cards stay where they are."))
        if action.do != "answer":
            raise garbled()
        return {field.name: action.values(field.name) for field in kinds.fields(asked.question)}, True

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
