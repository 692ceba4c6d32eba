"""The sets that a teacher can give to a class, and those that the class has got."""

from typing import NamedTuple

from webapp.i18n import msg
from webapp.quiz.bundled import bundled_sets, lessons
from webapp.quiz.exam_settings import ExamSettings
from webapp.quiz.model import QuizSet
from webapp.refusals import Refused
from webapp.store import Database, assignments, open_exams, sets, shares
from webapp.store.assignments import Assignment
from webapp.store.errors import found
from webapp.store.sets import Publication

from .versions import Version, assigned_version, bundled_version, positions_in, quiz_of, version_of


class Assignable(NamedTuple):
    """The sets that a teacher can assign."""

    own: list[QuizSet]  # last changed first
    shared: list[QuizSet]
    course: list[QuizSet]


class Assigned(NamedTuple):
    assignment: Assignment
    quiz: QuizSet  # under the title that the class sees


class Exposure(NamedTuple):
    """Where the keys of an exam's questions can be seen while it is open."""

    questions: int
    public: int  # of them, in the course or the bundled puzzles
    own_classes: list[str]  # the teacher's others that see keys of the rest
    colleagues_classes: int


def assignable_by(db: Database, teacher_id: int) -> Assignable:
    return Assignable(
        own=[quiz_of(db, each.version, each.set_id) for each in sets.published_by(db, teacher_id)],
        shared=[quiz_of(db, each.version, each.set_id) for each in _shared_with(db, teacher_id)],
        course=lessons(),
    )


def offered_set(db: Database, teacher_id: int, set_id: str) -> Version | None:
    """That set, if the teacher can assign it."""
    if bundled := bundled_version(set_id):
        return bundled
    published = sets.published_by(db, teacher_id) + _shared_with(db, teacher_id)
    return next((version_of(db, each.version, set_id) for each in published if each.set_id == set_id), None)


def exposure_of(db: Database, teacher_id: int, class_id: int, version: Version) -> Exposure:
    """What the teacher should know about this set as an exam for this class."""
    positions = positions_in(db, version.hash, version.quiz.id)
    others = {
        each.assignment.class_id: each
        for each in (open_exams.showing_keys(db) if positions.own else ())
        if each.assignment.class_id != class_id
        and positions.own & positions_in(db, found(each.assignment.version), each.assignment.set_id).own
    }
    own = [each.class_name for each in others.values() if each.teacher_id == teacher_id]
    return Exposure(len(version.quiz.questions), positions.public, own, len(others) - len(own))


def assign_set(
    db: Database, teacher_id: int, class_id: int, set_id: str, exam: ExamSettings | None = None
) -> Assignment:
    """Gives the set to the class: as an exam with these settings, or else with feedback at once."""
    bundled = set_id in bundled_sets()
    return assignments.assign(
        db, teacher_id, class_id, set_id, bundled=bundled, exam=exam is not None, settings=exam
    )


def assigned_to(db: Database, teacher_id: int, class_id: int) -> list[Assigned]:
    """The class's assignments, newest first, and withdrawn ones last."""
    given = assignments.of_class(db, teacher_id, class_id)
    given.sort(key=lambda assignment: (assignment.withdrawn, -assignment.id))
    return [Assigned(assignment, assigned_version(db, assignment).quiz) for assignment in given]


def own_exam(db: Database, teacher_id: int, assignment_id: int) -> Assignment:
    """The teacher's exam. Raises `NotFound`, or `Refused` for an assignment of the other kind."""
    assignment = assignments.get(db, teacher_id, assignment_id)
    if not assignment.exam:
        raise Refused(msg("This assignment is not an exam."))
    return assignment


def _shared_with(db: Database, teacher_id: int) -> list[Publication]:
    return [shared.published for shared in shares.with_teacher(db, teacher_id)]
