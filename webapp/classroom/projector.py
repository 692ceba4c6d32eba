"""The projector: one question for the whole class, from the vote to its solution.

The teacher opens it, shows the tally, and closes the vote. The reveal then goes through what happens step by
step, and ends with the solution.
"""

from dataclasses import dataclass
from functools import cached_property

from webapp.i18n import Text, msg
from webapp.quiz import kinds
from webapp.quiz.answers import Answer, Grade, Response
from webapp.quiz.key_changes import same_question
from webapp.quiz.model import Question
from webapp.refusals import Refused
from webapp.store import Database, assignments, attempts, classes, projector
from webapp.store.assignments import Assignment
from webapp.store.classes import Class
from webapp.store.projector import Projection
from webapp.store.tries import Graded
from webapp.store.viewers import Viewer
from webapp.wording import moments

from .answers import Tally
from .versions import Version, assigned_version, question_in, quiz_of, version_of
from .visibility import key_withheld, open_exam_on, whole_class


@dataclass(frozen=True)
class ShownQuestion:
    """The question on a class's projector, and how far the class has got with it."""

    projection: Projection
    question: Question
    number: int
    out_of: int

    @property
    def is_open(self) -> bool:
        return self.projection.takes_votes

    @property
    def is_revealing(self) -> bool:
        return not self.is_open and not self.is_solved

    @property
    def is_solved(self) -> bool:
        return not self.is_open and self.projection.step >= self.steps

    @cached_property
    def key(self) -> Grade:
        return kinds.grade(self.question, kinds.right_response(self.question))

    @cached_property
    def steps(self) -> int:
        """How many steps the reveal takes before the solution."""
        return len(moments(self.key.ruling, self.question.names))

    @property
    def next_stage(self) -> Projection | None:
        now = self.projection
        if self.is_open:
            return now._replace(phase="tally" if now.phase == "question" else "reveal")
        return None if self.is_solved else now._replace(step=now.step + 1)

    @property
    def previous_stage(self) -> Projection | None:
        """There is no way back out of the reveal, which would reopen the vote to those who have seen it."""
        now = self.projection
        if now.phase == "tally":
            return now._replace(phase="question")
        return now._replace(step=now.step - 1) if now.step else None


@dataclass(frozen=True)
class Projector:
    """An assignment's projector as its teacher finds it."""

    teacher_id: int
    assignment: Assignment
    group: Class
    version: Version
    obstacle: Text | None  # why no question can be shown
    shown: ShownQuestion | None = None
    tally: Tally | None = None

    @property
    def next_question(self) -> Question | None:
        """The one that follows in the latest version, which may be newer than the question shown."""
        if self.shown is None:
            return None
        questions, shown = self.version.quiz.questions, self.shown
        places = (place for place, each in enumerate(questions, start=1) if each.id == shown.question.id)
        place = next(places, shown.number - 1)
        return questions[place] if place < len(questions) else None


def projector_of(db: Database, teacher_id: int, assignment_id: int) -> Projector:
    """Raises `NotFound` for another teacher's assignment."""
    assignment = assignments.get(db, teacher_id, assignment_id)
    group, version = classes.get(db, teacher_id, assignment.class_id), assigned_version(db, assignment)
    obstacle = _obstacle(db, assignment, whole_class(db, teacher_id, group.id), version)
    projection = None if obstacle else projector.of_class(db, teacher_id, group.id)
    if projection is None or projection.assignment_id != assignment.id:
        return Projector(teacher_id, assignment, group, version, obstacle)
    shown = _shown(db, projection)
    tally = Tally(shown.question, projector.tally(db, teacher_id, group.id))
    return Projector(teacher_id, assignment, group, version, None, shown, tally)


def show_question(db: Database, room: Projector, question_id: str) -> None:
    """Opens the vote on a question, in place of any other. Raises `Refused` or `NotFound`."""
    if room.obstacle:
        raise Refused(room.obstacle)
    version, assignment = room.version, room.assignment
    _, question = question_in(db, version.hash, assignment.set_id, question_id)
    projector.show(
        db, room.teacher_id, assignment.id, question.id, version=version.hash, document=version.document
    )


def go_forward(db: Database, room: Projector) -> None:
    """Goes to the next stage, from the solution to the next question, and from the last one to the end."""
    if room.shown and (stage := room.shown.next_stage):
        projector.set_phase(db, room.teacher_id, room.group.id, stage.phase, stage.step)
    elif room.next_question:
        show_question(db, room, room.next_question.id)
    else:
        end_question(db, room)


def go_back(db: Database, room: Projector) -> None:
    if room.shown and (stage := room.shown.previous_stage):
        projector.set_phase(db, room.teacher_id, room.group.id, stage.phase, stage.step)


def end_question(db: Database, room: Projector) -> None:
    if room.shown:
        projector.stop(db, room.teacher_id, room.group.id)


def shown_to(db: Database, viewer: Viewer) -> ShownQuestion | None:
    """The question that a learner's phone follows: the last opened of those that they may see."""
    for projection in viewer.projections:
        if open_exam_on(db, viewer, version_of(db, projection.version, projection.set_id)):
            continue
        shown = _shown(db, projection)
        if shown.is_open or not key_withheld(viewer, shown.question, projection.set_id):
            return shown
    return None


def cast_vote(db: Database, learner_id: int, shown: ShownQuestion, answer: Answer) -> Response:
    """Grades and stores a vote, and returns the learner's first, which stands. Raises `VotingOver`."""
    graded = Graded.of(answer, kinds.grade(shown.question, answer.response))
    version = _begun_version_with(db, learner_id, shown)
    return projector.vote(db, learner_id, shown.projection.id, graded, version).response


def _shown(db: Database, projection: Projection) -> ShownQuestion:
    version, set_id = projection.version, projection.set_id
    number, question = question_in(db, version, set_id, projection.question_id)
    return ShownQuestion(projection, question, number, len(quiz_of(db, version, set_id).questions))


def _obstacle(db: Database, assignment: Assignment, audience: Viewer, version: Version) -> Text | None:
    if assignment.withdrawn:
        return msg("This assignment is withdrawn. Assign it again to use the projector.")
    if open_exam_on(db, audience, version):
        return msg(
            "This class has an open exam with questions from this set, and the projector would give "
            "their answers away. Close the exam first."
        )
    return None


def _begun_version_with(db: Database, learner_id: int, shown: ShownQuestion) -> str | None:
    """The version of the learner's current run, if it has this question in any wording."""
    attempt = attempts.latest(db, learner_id, shown.projection.set_id)
    if attempt is None:
        return None
    theirs = quiz_of(db, attempt.version, shown.projection.set_id).questions
    return attempt.version if any(same_question(each, shown.question) for each in theirs) else None
