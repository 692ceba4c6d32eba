"""Who may see a question's key. A hint, a ruling, a mark and a score all give it away, and wait with it.

check_set, check_question    before any page shows a set or a puzzle: open exams close it, by its content
key_withheld                 on a page that may be shown: in the exam itself, and during a vote
sitting.exam_being_sat       whatever rules on other positions, such as the sandbox, waits for the learner
"""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from webapp.i18n import Text, msg
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.likeness import likeness_of
from webapp.quiz.model import Question
from webapp.refusals import Refused
from webapp.store import Database, assignments, open_exams, viewers
from webapp.store.assignments import Assignment
from webapp.store.viewers import ExamOnDevice, Viewer

from .versions import Version, assigned_version, positions_in

_UNTIL_CLOSED = msg("You will see the ruling once your teacher closes the exam.")
_UNTIL_REVEALED = msg("Your class is voting on this question. The ruling is shown once the vote is over.")


class Withheld(NamedTuple):
    """Why a key has to wait."""

    message: Text  # for the learner, in place of the feedback
    exam_id: int | None = None  # the open exam; None for a vote


class AfterTheExam(Refused):
    """A page has to wait for an exam, and the message says until when."""

    def __init__(self, message: Text, own_exam: Assignment | None = None, set_id: str | None = None) -> None:
        super().__init__(message, 403)
        self.own_exam = own_exam  # if it is the present learner's
        self.is_its_set = own_exam is not None and own_exam.set_id == set_id


def viewer_of(
    db: Database,
    token: str | None,
    noted: Mapping[int, tuple[Sequence[int], float]] | None = None,
    *,
    visiting: int | None = None,
) -> Viewer:
    """Whoever holds this browser's token, with all that this module needs to know about them.

    `noted` has the exams that the device has met, by id, each with the rest of its `ExamOnDevice`.
    `visiting` is the id of the assignment whose page they ask for.
    """
    viewer = viewers.with_token(db, token, visiting) if token else Viewer()
    if not noted:
        return viewer
    exams = [*viewer.exams, *open_exams.among(db, noted.keys() - {exam.id for exam in viewer.exams})]
    met = ((exam, *noted[exam.id]) for exam in exams if exam.id in noted)
    return viewer._replace(on_device=tuple(ExamOnDevice(exam, tuple(ids), at) for exam, ids, at in met))


def whole_class(db: Database, teacher_id: int, class_id: int) -> Viewer:
    """The class as it looks at its projector."""
    assigned = assignments.of_class(db, teacher_id, class_id)
    return Viewer(exams=tuple(each for each in assigned if each.is_running))


def key_withheld(viewer: Viewer, question: Question, set_id: str) -> Withheld | None:
    """Why this viewer may not see the key of the set's question yet, or None if they may."""
    for exam in viewer.exams:
        if exam.set_id == set_id:
            return Withheld(_UNTIL_CLOSED, exam.id)
    for shown in viewer.projections:
        if shown.takes_votes and (shown.set_id, shown.question_id) == (set_id, question.id):
            return Withheld(_UNTIL_REVEALED)
    return None


def open_exam_on(db: Database, viewer: Viewer, version: Version) -> Assignment | None:
    """An open exam of this learner or device that the set would give away, if there is one."""
    exams = viewer.all_exams
    if not exams:
        return None
    same_set = next((exam for exam in exams if exam.set_id == version.quiz.id), None)
    return same_set or _exam_asking(db, exams, positions_in(db, version.hash, version.quiz.id).all)


def exams_held_back(db: Database, viewer: Viewer) -> list[int]:
    """The learner's closed exams whose marks wait for an open one. The store leaves them out of its sums."""
    assigned = assignments.of_learner(db, viewer.learner.id) if viewer.learner and viewer.all_exams else ()
    return [
        each.id for each in assigned if each.closed and open_exam_on(db, viewer, assigned_version(db, each))
    ]


def check_set(db: Database, viewer: Viewer, version: Version, *, is_assigned: bool = False) -> None:
    """Raises `AfterTheExam` unless the viewer may have the set with its keys.

    `is_assigned` says that they come by an assignment of their own, and so are no stranger to it.
    """
    if exam := open_exam_on(db, viewer, version):
        raise _until_closed(viewer, exam, version.quiz.id)
    if not is_assigned and _is_in_any_exam(db, version) and not _has_with_feedback(db, viewer, version):
        raise AfterTheExam(
            msg(
                "A class is sitting an exam with questions from this set. Come back when its teacher has "
                "closed the exam. If your own class has this set, open it from the class's page."
            )
        )


def check_question(db: Database, viewer: Viewer, question: Question) -> None:
    """Raises `AfterTheExam` if a practice question or a puzzle would give away an exam of the viewer's."""
    exams = viewer.all_exams
    if exams and (exam := _exam_asking(db, exams, {likeness_of(question).position})):
        raise _until_closed(viewer, exam)


def _until_closed(viewer: Viewer, exam: Assignment, set_id: str | None = None) -> AfterTheExam:
    if exam in viewer.exams:
        return AfterTheExam(msg("This page waits until your teacher has closed the exam."), exam, set_id)
    return AfterTheExam(
        msg("Someone who used this device has an open exam. This page waits until it is closed.")
    )


def _exam_asking(db: Database, exams: Sequence[Assignment], positions: Set[bytes]) -> Assignment | None:
    for exam in exams:
        lesson = bundled_sets().get(exam.set_id)
        asked = [(exam.set_id, lesson.hash)] if lesson else open_exams.versions_asked(db, exam.id)
        if any(positions_in(db, version, set_id).all & positions for set_id, version in asked):
            return exam
    return None


def _is_in_any_exam(db: Database, version: Version) -> bool:
    """Whether the set would give away a teacher's own question in an open exam. The course stays public."""
    if version.quiz.id in bundled_sets():
        return False
    return any(
        positions_in(db, asked, set_id).own & positions_in(db, version.hash, version.quiz.id).own
        for set_id, asked in open_exams.versions_asked(db)
    )


def _has_with_feedback(db: Database, viewer: Viewer, version: Version) -> bool:
    assigned = assignments.of_learner(db, viewer.learner.id) if viewer.learner else ()
    return any(each.set_id == version.quiz.id and not each.exam for each in assigned)
