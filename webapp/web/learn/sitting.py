"""A learner at a set, reached by its own address or through an assignment."""

from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from webapp.classroom.exams import assignment_for
from webapp.classroom.versions import Version, assigned_version, current_version, titled, version_of
from webapp.i18n import msg
from webapp.quiz.model import Question
from webapp.quiz.scoring import PASS_MARK
from webapp.refusals import Refused
from webapp.store import attempts, clocks, members
from webapp.store.assignments import Assignment
from webapp.store.attempts import Attempt, AttemptKey
from webapp.store.clocks import Clock
from webapp.store.errors import found
from webapp.store.learners import Learner
from webapp.store.viewers import Viewer
from webapp.web.context import database
from webapp.web.learners import current_viewer


class ExamFirst(Exception):
    """The learner is sitting an exam on this set, so no other page may show it."""

    def __init__(self, exam: Assignment) -> None:
        self.path = f"/assignments/{exam.id}"


class Sitting(NamedTuple):
    path: str
    viewer: Viewer
    current: Version  # what a new attempt gets
    assignment: Assignment | None = None
    clock: Clock | None = None  # in an open exam with a time limit

    @property
    def learner(self) -> Learner | None:
        return self.viewer.learner

    @property
    def exam_id(self) -> int | None:
        return self.assignment.exam_id if self.assignment else None

    @property
    def is_open_exam(self) -> bool:
        return bool(self.assignment and self.assignment.is_open_exam)

    @property
    def is_closed_exam(self) -> bool:
        return self.exam_id is not None and not self.is_open_exam

    @property
    def stage(self) -> str:
        """Where a learner stands in an exam: before their start, open, out of time, or closed."""
        if self.clock and not self.clock.running_since:
            return "before"
        if self.clock and self.clock.is_up:
            return "out-of-time"
        return "closed" if self.is_closed_exam else "open"

    @property
    def pass_mark(self) -> int:
        return self.assignment.settings.pass_mark if self.assignment else PASS_MARK

    def joined_too_late(self) -> bool:
        exam = self.assignment
        if not (self.learner and exam and exam.closed):
            return False
        return any(
            exam.class_id == member.class_id and exam.closed_before(member.joined_at)
            for member in members.of_learner(database(), self.learner.id)
        )

    def under_vote(self) -> set[str]:
        """The ids of the questions whose ruling waits for the projector."""
        if self.is_open_exam:  # another class's vote must not hold up an exam
            return set()
        set_id = self.current.quiz.id
        return {
            each.question_id for each in self.viewer.projections if each.set_id == set_id and each.takes_votes
        }

    def key(self, run: int) -> AttemptKey:
        return AttemptKey(self.current.quiz.id, run, self.exam_id)

    def attempt(self, run: int) -> Attempt | None:
        return attempts.get(database(), self.learner.id, self.key(run)) if self.learner else None

    def latest(self) -> Attempt | None:
        if self.exam_id is not None:
            return self.attempt(1)
        return attempts.latest(database(), self.learner.id, self.current.quiz.id) if self.learner else None

    def new_run(self) -> int:
        """The one run that can be begun."""
        latest = self.latest() if self.exam_id is None else None
        return latest.key.run + 1 if latest else 1

    def version(self, attempt: Attempt | None) -> Version:
        """With the title and in the order that this learner sees."""
        version = self.current
        if attempt and attempt.version != version.hash:
            version = version_of(database(), attempt.version, attempt.key.set_id)
            if self.assignment:
                version = version._replace(quiz=titled(version.quiz, self.assignment))
        if self.assignment and self.assignment.settings.shuffled:
            questions = tuple(sorted(version.quiz.questions, key=self._lot))
            version = version._replace(quiz=replace(version.quiz, questions=questions))
        return version

    def version_shown(self, run: int, version_hash: str) -> Version:
        """The version that a page says it shows, if this run may use it."""
        if version_hash == self.current.hash:
            return self.version(None)
        attempt = self.attempt(run)
        if not attempt or attempt.version != version_hash:
            raise Refused(msg("This set has just been updated. Reload the page to get the new version."), 409)
        return self.version(attempt)

    def _lot(self, question: Question) -> bytes:
        """The same on every server and after every reload, with nothing to store."""
        return sha256(f"{self.exam_id} {self.learner and self.learner.id} {question.id}".encode()).digest()


def sitting_at(set_id: str | None = None, assignment_id: int | None = None) -> Sitting:
    """Raises `NotFound`, `Refused` or `ExamFirst`."""
    viewer = current_viewer()
    if set_id is not None:
        sitting = Sitting(f"/quizzes/{set_id}", viewer, found(current_version(database(), set_id)))
    else:
        assignment = assignment_for(database(), viewer, found(assignment_id))
        clock = (
            None if assignment.closed else clocks.of_learner(database(), found(viewer.learner).id, assignment)
        )
        path = f"/assignments/{assignment.id}"
        sitting = Sitting(path, viewer, assigned_version(database(), assignment), assignment, clock)
    for exam in viewer.exams:
        if exam.is_open_exam and exam.set_id == sitting.current.quiz.id and not sitting.is_open_exam:
            raise ExamFirst(exam)
    return sitting
