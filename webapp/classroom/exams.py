"""The rules of an exam for the learner who sits it: when it takes answers, and in which order it asks."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Literal

from webapp.i18n import msg
from webapp.quiz.model import Question, QuizSet
from webapp.refusals import Refused
from webapp.store import Database, assignments, clocks, members
from webapp.store.assignments import Assignment
from webapp.store.clocks import Clock
from webapp.store.viewers import Viewer

Stage = Literal["before", "open", "out-of-time", "closed"]


@dataclass(frozen=True)
class Seat:
    """One learner's place in an exam."""

    exam: Assignment
    learner_id: int
    clock: Clock | None  # in an open exam with a time limit

    @property
    def stage(self) -> Stage:
        if self.exam.closed:
            return "closed"
        if self.clock and not self.clock.running_since:
            return "before"
        return "out-of-time" if self.clock and self.clock.is_up else "open"

    def in_order(self, quiz: QuizSet) -> QuizSet:
        """The set with its questions in the order in which this learner gets them."""
        if not self.exam.settings.shuffled:
            return quiz
        return replace(quiz, questions=tuple(sorted(quiz.questions, key=self._lot)))

    def _lot(self, question: Question) -> bytes:
        # The same on every server and after every reload, with nothing to store.
        return sha256(f"{self.exam.id} {self.learner_id} {question.id}".encode()).digest()


def assignment_for(db: Database, viewer: Viewer, assignment_id: int) -> Assignment:
    """One of the viewer's assignments. Raises `Refused` for any other."""
    for exam in viewer.exams:
        if exam.id == assignment_id:
            return exam
    assignment = viewer.learner and assignments.one_of_learner(db, viewer.learner.id, assignment_id)
    # An exam that has opened since the viewer was read would not have its keys withheld.
    if not assignment or assignment.is_open_exam:
        raise Refused(
            msg("This assignment is not open to you. Join its class first, or ask your teacher."), 404
        )
    return assignment


def seat_in(db: Database, assignment: Assignment, learner_id: int) -> Seat | None:
    """The learner's seat, or None if the assignment is no exam."""
    if not assignment.exam:
        return None
    clock = None if assignment.closed else clocks.of_learner(db, learner_id, assignment)
    return Seat(assignment, learner_id, clock)


def joined_too_late(db: Database, seat: Seat) -> bool:
    """Whether the exam was closed before the learner joined its class."""
    return seat.exam.closed and any(
        member.class_id == seat.exam.class_id and seat.exam.closed_before(member.joined_at)
        for member in members.of_learner(db, seat.learner_id)
    )
