"""Giving sets to a class, closing exams, and taking assignments back."""

from typing import NamedTuple

from flask import flash, redirect, request
from flask.typing import ResponseReturnValue

from webapp.classroom.versions import assigned_version, quiz_of
from webapp.i18n import Text, msg
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.exam_settings import ExamSettings
from webapp.quiz.model import QuizSet
from webapp.refusals import Refused
from webapp.store import assignments, classes, sets
from webapp.store.assignments import Assignment
from webapp.store.classes import Class
from webapp.web.author.sharing import shared_sets
from webapp.web.context import database
from webapp.web.teachers import current_teacher

from . import blueprint
from .exam_form import form_page


class Assigned(NamedTuple):
    assignment: Assignment
    quiz: QuizSet


def assigned_to(group: Class) -> list[Assigned]:
    """Newest first, withdrawn ones last."""
    found = assignments.of_class(database(), current_teacher().id, group.id)
    found.sort(key=lambda assignment: (assignment.withdrawn, -assignment.id))
    return [Assigned(assignment, assigned_version(database(), assignment).quiz) for assignment in found]


def own_quizzes() -> list[QuizSet]:
    """The teacher's published sets, last changed first."""
    own_sets = sets.of_teacher(database(), current_teacher().id)
    return [quiz_of(database(), own.published.version, own.id) for own in own_sets if own.published]


def shared_quizzes() -> list[QuizSet]:
    return [shared.quiz for shared in shared_sets().values()]


def bundled_quizzes() -> list[QuizSet]:
    return [bundled.quiz for bundled in bundled_sets().values()]


@blueprint.post("/teach/classes/<int:class_id>/assignments")
def assign(class_id: int) -> ResponseReturnValue:
    teacher_id = current_teacher().id
    group = classes.get(database(), teacher_id, class_id)
    set_id, mode = request.form.get("set", ""), request.form.get("mode")
    bundled = set_id in bundled_sets()
    offered = bundled_quizzes() if bundled else own_quizzes() + shared_quizzes()
    quiz = next((each for each in offered if each.id == set_id), None)
    if quiz is None:
        raise Refused(msg("Choose a lesson of the course, or one of your sets that is published."))
    if mode not in ("lesson", "exam"):
        raise Refused(msg("Choose when the learners get their feedback."))
    try:
        terms = ExamSettings.from_form(request.form) if mode == "exam" else None
        made = assignments.assign(
            database(), teacher_id, group.id, set_id, bundled=bundled, exam=mode == "exam", settings=terms
        )
    except Refused as refusal:
        return form_page(group.id, quiz.title, mistake=refusal.message), 422
    return _done(made, msg("“{title}” is now on your learners' class page.", title=_title(made)))


@blueprint.get("/teach/assignments/<int:assignment_id>/settings")
def settings_page(assignment_id: int) -> str:
    exam = _own_exam(assignment_id)
    return form_page(exam.class_id, assigned_version(database(), exam).quiz.title, exam.settings)


@blueprint.post("/teach/assignments/<int:assignment_id>/settings")
def save_settings(assignment_id: int) -> ResponseReturnValue:
    exam = _own_exam(assignment_id)
    try:
        assignments.change_settings(
            database(), current_teacher().id, exam.id, ExamSettings.from_form(request.form)
        )
    except Refused as refusal:
        return form_page(
            exam.class_id, assigned_version(database(), exam).quiz.title, mistake=refusal.message
        ), 422
    return _done(exam, msg("The settings of “{title}” are saved.", title=_title(_own(exam.id))))


@blueprint.post("/teach/assignments/<int:assignment_id>/close")
def close_assignment(assignment_id: int) -> ResponseReturnValue:
    exam = _own_exam(assignment_id)
    assignments.set_closed(database(), current_teacher().id, exam.id, True)
    return _done(exam, msg("“{title}” is closed. Learners now see their results.", title=_title(exam)))


@blueprint.post("/teach/assignments/<int:assignment_id>/reopen")
def reopen_assignment(assignment_id: int) -> ResponseReturnValue:
    exam = _own_exam(assignment_id)
    assignments.set_closed(database(), current_teacher().id, exam.id, False)
    news = msg("“{title}” is open again. Learners may have seen its solutions meanwhile.", title=_title(exam))
    return _done(exam, news)


@blueprint.post("/teach/assignments/<int:assignment_id>/withdraw")
def withdraw_assignment(assignment_id: int) -> ResponseReturnValue:
    assignment = _own(assignment_id)
    assignments.set_withdrawn(database(), current_teacher().id, assignment.id, True)
    return _done(assignment, msg("“{title}” is withdrawn. Its results stay.", title=_title(assignment)))


@blueprint.post("/teach/assignments/<int:assignment_id>/restore")
def restore_assignment(assignment_id: int) -> ResponseReturnValue:
    assignment = _own(assignment_id)
    assignments.set_withdrawn(database(), current_teacher().id, assignment.id, False)
    return _done(assignment, msg("“{title}” is now on your learners' class page.", title=_title(assignment)))


def _own(assignment_id: int) -> Assignment:
    return assignments.get(database(), current_teacher().id, assignment_id)


def _own_exam(assignment_id: int) -> Assignment:
    assignment = _own(assignment_id)
    if not assignment.exam:
        raise Refused(msg("This assignment is not an exam."))
    return assignment


def _title(assignment: Assignment) -> str:
    # A flashed message travels in the cookie, which browsers drop beyond 4 kB.
    title = str(assigned_version(database(), assignment).quiz.title)
    return title if len(title) <= 80 else title[:79] + "…"


def _done(assignment: Assignment, news: Text) -> ResponseReturnValue:
    flash(str(news))
    return redirect(f"/teach/classes/{assignment.class_id}", 303)
