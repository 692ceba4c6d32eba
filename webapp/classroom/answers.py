"""Stored answers as a teacher reads them: one learner's tries in words, or a whole class's as a tally."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from webapp.engine import ScenarioError
from webapp.game import IllegalMove
from webapp.i18n import Text, msg
from webapp.quiz import kinds
from webapp.quiz.answers import BadResponse, Grade, Response
from webapp.quiz.misconceptions import MISCONCEPTIONS, Misconception
from webapp.quiz.model import Question
from webapp.store import Database, results
from webapp.store.assignments import Assignment
from webapp.store.projector import ResponseCount
from webapp.store.results import MemberTry

from .versions import question_in

_NO_LONGER_POSSIBLE = msg("An answer that a corrected card no longer allows")
_MOST_LINES = 5  # different answers by moves that fit on a projector


class WordedTry(NamedTuple):
    record: MemberTry
    number: int  # of the question, in the version that was answered
    question: Question
    words: Text


class TallyLine(NamedTuple):
    label: Text
    learners: int
    right: bool | None  # None for a line of several answers


class Belief(NamedTuple):
    """A misconception, and how many in a class showed it."""

    misconception: Misconception
    learners: int
    out_of: int


def grade_today(question: Question, stored: Response) -> Grade | None:
    """The grade that a stored answer gets now, or None if a corrected card no longer allows it."""
    try:
        return kinds.grade(question, stored)
    except (BadResponse, IllegalMove, ScenarioError):
        return None


def confirmed_misconception(question: Question, stored: Response, named: str | None) -> Misconception | None:
    """The misconception that an answer was stored with, if the engine confirms it. Early releases guessed."""
    grade = grade_today(question, stored) if named else None
    return MISCONCEPTIONS[named] if named and grade and grade.misconception == named else None


def in_words(question: Question, stored: Response) -> Text:
    return kinds.describe_response(question, stored) if grade_today(question, stored) else _NO_LONGER_POSSIBLE


def tries_at(
    db: Database, teacher_id: int, assignment: Assignment, member_id: int, question_id: str
) -> list[WordedTry]:
    """Every try of one member at one question, oldest first."""
    tries = []
    for record in results.cell(db, teacher_id, assignment.id, member_id, question_id):
        number, question = question_in(db, record.version, assignment.set_id, question_id)
        tries.append(WordedTry(record, number, question, in_words(question, record.answer.response)))
    return tries


@dataclass(frozen=True)
class Tally:
    """How a class answered one question, without names."""

    question: Question
    counts: list[ResponseCount]

    @property
    def answered(self) -> int:
        return sum(each.learners for each in self.counts)

    @property
    def right(self) -> int:
        return sum(each.learners for each in self.counts if each.correct)

    @property
    def groups(self) -> dict[Text, list[TallyLine]]:
        """Each field's choices in the order of the phones, or else the commonest moves."""
        question = self.question
        if kinds.kind_of(question).answered_by_moves:
            return {msg("Moves"): self._moves()}
        marks = kinds.grade(question, kinds.right_response(question)).marks
        groups = {
            field.label: [
                TallyLine(mark.label, self._picked(field.name, mark.value), mark.in_key)
                for mark in marks
                if mark.field == field.name
            ]
            for field in kinds.fields(question)
        }
        if lost := sum(each.learners for each in self.counts if not grade_today(question, each.response)):
            next(reversed(groups.values())).append(TallyLine(_NO_LONGER_POSSIBLE, lost, None))
        return groups

    @property
    def commonest_belief(self) -> Belief | None:
        holders: Counter[str] = Counter()
        for each in self.counts:
            grade = None if each.correct else grade_today(self.question, each.response)
            if grade and grade.misconception:
                holders[grade.misconception] += each.learners
        for id_, learners in holders.most_common(1):
            return Belief(MISCONCEPTIONS[id_], learners, self.answered)
        return None

    def _picked(self, field: str, value: str) -> int:
        return sum(each.learners for each in self.counts if value in each.response.get(field, ()))

    def _moves(self) -> list[TallyLine]:
        # Summons into different zones are one answer to the room.
        alike: dict[tuple[str, bool], TallyLine] = {}
        for response, correct, learners in self.counts:
            label = in_words(self.question, response)
            before = alike.get((str(label), correct))
            alike[str(label), correct] = TallyLine(
                label, learners + (before.learners if before else 0), correct
            )
        lines = sorted(alike.values(), key=lambda line: -line.learners)
        if len(lines) > _MOST_LINES:
            rest = sum(line.learners for line in lines[_MOST_LINES - 1 :])
            lines[_MOST_LINES - 1 :] = [TallyLine(msg("Other answers"), rest, None)]
        return lines
