"""Giving sets to a class, an exam's settings, closing exams, and taking assignments back."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.authoring.fresh_exams import publish_fresh, with_fresh_questions
from webapp.authoring.own_sets import OwnSets
from webapp.classroom.assignments import assign_set, exposure_of, offered_set, own_exam
from webapp.classroom.versions import Version, assigned_version
from webapp.i18n import Text, gettext, msg
from webapp.quiz.exam_settings import INPUTS, ExamSettings
from webapp.refusals import Refused
from webapp.store import assignments, classes
from webapp.store.assignments import Assignment
from webapp.ui import diagram
from webapp.ui.templates import draw
from webapp.web import form_jobs
from webapp.web.context import database
from webapp.web.visitor.teachers import current_teacher

from . import blueprint

_LONGEST_TITLE = 80  # a flashed message travels in the cookie, which browsers drop beyond 4 kB
_MOST_SHOWN = 50  # questions to look over; the set's own page has them all


@blueprint.post("/teach/classes/<int:class_id>/assignments")
def assign(class_id: int) -> ResponseReturnValue:
    db, teacher_id, mode = database(), current_teacher().id, request.form.get("mode")
    group, version = classes.get(db, teacher_id, class_id), _offered(request.form)
    quiz = version.quiz
    if mode not in ("lesson", "exam"):
        raise Refused(msg("Choose when the learners get their feedback."))
    if mode == "exam" and "fresh" in request.form:
        set_id = publish_fresh(OwnSets(db, teacher_id), form_jobs.run(with_fresh_questions(db, version).work))
        typed: dict[str, Any] = {
            name: request.form[name][:_LONGEST_TITLE] for name in INPUTS if name in request.form
        }
        return redirect(url_for(".fresh_exam_page", class_id=group.id, set=set_id, **typed), 303)
    try:
        exam = ExamSettings.from_form(request.form) if mode == "exam" else None
        made = assign_set(db, teacher_id, group.id, quiz.id, exam)
    except Refused as refusal:
        return _settings_form(group.id, quiz.title, request.form, refusal.message, set_id=quiz.id), 422
    return _done(made, gettext("“{title}” is now on your learners' class page.", title=_title(made)))


@blueprint.get("/teach/classes/<int:class_id>/exposure")
def exam_exposure(class_id: int) -> str:
    """Fetched by the form that assigns a set, whenever another one is chosen."""
    db, teacher_id = database(), current_teacher().id
    group = classes.get(db, teacher_id, class_id)
    return draw(
        "classes/exposure.html",
        "before_assigning",
        exposure_of(db, teacher_id, group.id, _offered(request.args)),
    )


@blueprint.get("/teach/classes/<int:class_id>/exam")
def fresh_exam_page(class_id: int) -> str:
    """The set with its fresh questions, to look over and then assign."""
    db, teacher_id = database(), current_teacher().id
    group, version = classes.get(db, teacher_id, class_id), _offered(request.args)
    quiz = version.quiz
    return render_template(
        "classes/fresh_exam.html",
        class_id=group.id,
        quiz=quiz,
        boards=[(question, diagram.thumbnail(question)) for question in quiz.questions[:_MOST_SHOWN]],
        exposure=exposure_of(db, teacher_id, group.id, version),
        exam_inputs=INPUTS,
        exam_values=request.args,
    )


@blueprint.get("/teach/assignments/<int:assignment_id>/settings")
def settings_page(assignment_id: int) -> str:
    exam = own_exam(database(), current_teacher().id, assignment_id)
    return _settings_form(exam.class_id, assigned_version(database(), exam).quiz.title, asdict(exam.settings))


@blueprint.post("/teach/assignments/<int:assignment_id>/settings")
def save_settings(assignment_id: int) -> ResponseReturnValue:
    db, teacher_id = database(), current_teacher().id
    exam = own_exam(db, teacher_id, assignment_id)
    try:
        exam = assignments.change_settings(db, teacher_id, exam.id, ExamSettings.from_form(request.form))
    except Refused as refusal:
        title = assigned_version(db, exam).quiz.title
        return _settings_form(exam.class_id, title, request.form, refusal.message), 422
    return _done(exam, gettext("The settings of “{title}” are saved.", title=_title(exam)))


@blueprint.post("/teach/assignments/<int:assignment_id>/close")
def close_assignment(assignment_id: int) -> ResponseReturnValue:
    exam = own_exam(database(), current_teacher().id, assignment_id)
    assignments.set_closed(database(), current_teacher().id, exam.id, True)
    return _done(exam, gettext("“{title}” is closed. Learners now see their results.", title=_title(exam)))


@blueprint.post("/teach/assignments/<int:assignment_id>/reopen")
def reopen_assignment(assignment_id: int) -> ResponseReturnValue:
    exam = own_exam(database(), current_teacher().id, assignment_id)
    assignments.set_closed(database(), current_teacher().id, exam.id, False)
    news = gettext(
        "“{title}” is open again. Learners may have seen its solutions meanwhile.", title=_title(exam)
    )
    return _done(exam, news)


@blueprint.post("/teach/assignments/<int:assignment_id>/withdraw")
def withdraw_assignment(assignment_id: int) -> ResponseReturnValue:
    assignment = assignments.set_withdrawn(database(), current_teacher().id, assignment_id, True)
    return _done(assignment, gettext("“{title}” is withdrawn. Its results stay.", title=_title(assignment)))


@blueprint.post("/teach/assignments/<int:assignment_id>/restore")
def restore_assignment(assignment_id: int) -> ResponseReturnValue:
    assignment = assignments.set_withdrawn(database(), current_teacher().id, assignment_id, False)
    return _done(
        assignment, gettext("“{title}” is now on your learners' class page.", title=_title(assignment))
    )


def _offered(fields: Mapping[str, str]) -> Version:
    version = offered_set(database(), current_teacher().id, fields.get("set", ""))
    if version is None:
        raise Refused(msg("Choose a lesson of the course, or one of your sets that is published."))
    return version


def _settings_form(
    class_id: int,
    title: Text,
    values: Mapping[str, object],
    mistake: Text | None = None,
    set_id: str | None = None,
) -> str:
    """The form of an exam's settings. With `set_id`, sending it assigns that set."""
    return render_template(
        "classes/exam.html",
        class_id=class_id,
        title=title,
        set_id=set_id,
        exam_inputs=INPUTS,
        exam_values=values,
        mistake=mistake,
    )


def _title(assignment: Assignment) -> str:
    title = str(assigned_version(database(), assignment).quiz.title)
    return title if len(title) <= _LONGEST_TITLE else title[: _LONGEST_TITLE - 1] + "…"


def _done(assignment: Assignment, news: str) -> ResponseReturnValue:
    flash(news)
    return redirect(url_for(".class_page", class_id=assignment.class_id), 303)
