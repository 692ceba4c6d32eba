"""How a class answered one question, without names."""

from collections import Counter
from typing import NamedTuple

from webapp.i18n import Text, msg
from webapp.quiz import kinds
from webapp.quiz.misconceptions import MISCONCEPTIONS, Misconception
from webapp.quiz.model import Question
from webapp.store.projector import Share
from webapp.ui.questions.page import grade_today

from .stored import NO_LONGER_POSSIBLE, described

_MOST_LINES = 5  # different answers by moves that fit on a projector


class Line(NamedTuple):
    label: Text
    learners: int
    right: bool | None  # None for a line of several answers


class Tally:
    def __init__(self, question: Question, shares: list[Share]) -> None:
        self._question, self._shares = question, shares
        self.answered = sum(share.learners for share in shares)
        self.right = sum(share.learners for share in shares if share.correct)

    @property
    def groups(self) -> dict[Text, list[Line]]:
        """Each field's choices in the order of the phones; or the commonest moves."""
        question = self._question
        if kinds.kind_of(question).answered_by_moves:
            return {msg("Moves"): self._moves()}
        marks = kinds.grade(question, kinds.right_response(question)).marks
        groups = {
            field.label: [
                Line(mark.label, self._picked(field.name, mark.value), mark.in_key)
                for mark in marks
                if mark.field == field.name
            ]
            for field in kinds.fields(question)
        }
        if lost := sum(s.learners for s in self._shares if not grade_today(question, s.response)):
            next(reversed(groups.values())).append(Line(NO_LONGER_POSSIBLE, lost, None))
        return groups

    @property
    def misconception(self) -> tuple[Misconception, int] | None:
        """The most widespread one, and how many showed it."""
        holders: Counter[str] = Counter()
        for share in self._shares:
            grade = None if share.correct else grade_today(self._question, share.response)
            if grade and grade.misconception:
                holders[grade.misconception] += share.learners
        return next(((MISCONCEPTIONS[id_], count) for id_, count in holders.most_common(1)), None)

    def _picked(self, field: str, value: str) -> int:
        return sum(share.learners for share in self._shares if value in share.response.get(field, ()))

    def _moves(self) -> list[Line]:
        # Summons into different zones are one answer to the room.
        alike: dict[tuple[str, bool], Line] = {}
        for response, correct, learners in self._shares:
            label = described(self._question, response)
            before = alike.get((str(label), correct))
            alike[str(label), correct] = Line(label, learners + (before.learners if before else 0), correct)
        lines = sorted(alike.values(), key=lambda line: -line.learners)
        if len(lines) > _MOST_LINES:
            rest = sum(line.learners for line in lines[_MOST_LINES - 1 :])
            lines[_MOST_LINES - 1 :] = [Line(msg("Other answers"), rest, None)]
        return lines
