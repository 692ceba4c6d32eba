"""Closes every page to a device that is sitting an exam, unless it is listed here."""

from flask import Flask, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.classroom.sitting import check_not_sitting
from webapp.classroom.visibility import AfterTheExam
from webapp.store import StoreUnavailable
from webapp.web.context import database, is_htmx
from webapp.web.visitor.exam_notes import note_exams, noted_exams
from webapp.web.visitor.learners import current_viewer
from webapp.web.visitor.teachers import in_teachers_area

FOR_NOBODY_IN_PARTICULAR = {
    None,
    "static",
    "health",
    "home_screen.manifest",
    "home_screen.icon",
    "home_screen.service_worker",
}
# These rule on no position, or only on a set's questions, for which they ask `classroom.visibility`.
OPEN_IN_EXAMS = {
    # sets and assignments
    "learn.start_page",
    "learn.sets_page",
    "learn.to_next_step",
    "learn.resume",
    "learn.intro",
    "learn.question_page",
    "learn.question_action",
    "learn.overview",
    "learn.start_exam",
    "learn.exam_changes",
    # the learner's own data
    "learn.progress_page",
    "learn.choose_format",
    "learn.make_link",
    "learn.link_gone",
    "learn.open_link_page",
    "learn.open_link",
    "learn.switch_page",
    "learn.switch_learner",
    "learn.revoke_links_page",
    "learn.revoke_links",
    "learn.delete_data_page",
    "learn.delete_data",
    "host.privacy_page",
    "host.imprint_page",
    # their class
    "join.code_page",
    "join.name_page",
    "join.join_class",
    "join.class_page",
    "join.class_tasks",
    "join.live_page",
    "join.live_vote",
    "join.live_stage",
    "join.live_changes",
    # a teacher who is trying out their own exam
    "signin.sign_in_page",
    "signin.submit_sign_in",
    "signin.submit_sign_out",
    "signin.invitation",
    "sandbox.card_suggestions",
}


def init_app(app: Flask) -> None:
    app.before_request(_guard)
    app.register_error_handler(AfterTheExam, _come_back_later)


def _guard() -> None:
    if request.endpoint in FOR_NOBODY_IN_PARTICULAR or in_teachers_area():
        return
    try:
        viewer = current_viewer()
    except StoreUnavailable:  # the sandbox and the rule page work without a database
        if noted_exams():
            raise
        return
    note_exams(viewer)
    if request.endpoint not in OPEN_IN_EXAMS:
        check_not_sitting(database(), viewer)


def _come_back_later(refusal: AfterTheExam) -> ResponseReturnValue:
    if is_htmx():
        return str(refusal.message), refusal.status, {"Content-Type": "text/plain; charset=utf-8"}
    exam = refusal.own_exam
    if exam and refusal.is_its_set and request.method == "GET" and request.endpoint in OPEN_IN_EXAMS:
        return redirect(url_for("learn.resume", assignment_id=exam.id))
    return render_template("learn/after_the_exam.html", message=refusal.message, exam=exam), refusal.status
