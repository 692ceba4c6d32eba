"""The rules of an exam for the learner who sits it: when it takes answers, and in which order it asks."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Literal, NamedTuple

from webapp.quiz.model import Question, QuizSet
from webapp.store import Database, assignments, clocks, members
from webapp.store.assignments import Assignment
from webapp.store.clocks import Clock
from webapp.store.members import Member

Stage = Literal["waiting", "before", "open", "out-of-time", "closed"]


@dataclass(frozen=True)
class Seat:
    """One learner's place in an exam."""

    exam: Assignment
    learner_id: int
    clock: Clock | None  # in an open exam with a time limit
    is_waiting: bool = False  # to be let in by the teacher

    @property
    def stage(self) -> Stage:
        if self.exam.closed:
            return "closed"
        if self.is_waiting:
            return "waiting"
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


class Waiting(NamedTuple):
    """Those who joined a class after one of its exams had opened, and have yet to be let in."""

    members: list[Member]
    erased_sittings: int  # learners who began such an exam and deleted their data, and so may be among them


def seat_in(
    db: Database, assignment: Assignment, learner_id: int, *, is_waiting: bool = False
) -> Seat | None:
    """The learner's seat, or None if the assignment is no exam."""
    if not assignment.exam:
        return None
    clock = None if assignment.closed else clocks.of_learner(db, learner_id, assignment)
    return Seat(assignment, learner_id, clock, is_waiting)


def joined_too_late(db: Database, seat: Seat) -> bool:
    """Whether the exam was closed before the learner had joined its class and been let in."""
    return seat.exam.closed and any(
        member.class_id == seat.exam.class_id and seat.exam.missed_by(member)
        for member in members.of_learner(db, seat.learner_id)
    )


def waiting_in(db: Database, teacher_id: int, class_id: int) -> Waiting:
    assigned = assignments.of_class(db, teacher_id, class_id)
    exams = [each for each in assigned if each.can_be_sat]
    joined = members.of_class(db, teacher_id, class_id) if exams else []
    waiting = [member for member in joined if any(exam.keeps_waiting(member) for exam in exams)]
    return Waiting(waiting, assignments.erased_sittings(db, [exam.id for exam in exams]) if waiting else 0)
