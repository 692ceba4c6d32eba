"""The live grid of learners by questions, an exam's sheet for each learner, and more time for one of them."""

from flask import Response, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from webapp.classroom.exams import waiting_in
from webapp.classroom.gradebook import gradebook_of
from webapp.classroom.versions import assigned_version
from webapp.i18n import ngettext
from webapp.quiz.exam_settings import MINUTES
from webapp.store import NotFound, classes, clocks, members, projector
from webapp.store.errors import found
from webapp.web.context import database
from webapp.web.responses import UNCHANGED
from webapp.web.visitor.teachers import current_teacher

from . import blueprint
from .downloads import spooled_page
from .grid_rows import LOOKS, GridRows


@blueprint.get("/teach/assignments/<int:assignment_id>/results")
def results_page(assignment_id: int) -> Response:
    db, teacher_id = database(), current_teacher().id
    book = gradebook_of(db, teacher_id, assignment_id)
    assignment = book.assignment
    shown = projector.of_class(db, teacher_id, assignment.class_id)
    return spooled_page(
        "results/grid.html",
        book=book,
        rows=GridRows(book),
        looks=LOOKS,
        group=classes.get(db, teacher_id, assignment.class_id),
        title=assigned_version(db, assignment).quiz.title,
        waiting=waiting_in(db, teacher_id, assignment.class_id),
        projecting=shown and shown.assignment_id == assignment.id,
    )


@blueprint.get("/teach/assignments/<int:assignment_id>/results/changes")
def results_changes(assignment_id: int) -> ResponseReturnValue:
    book = gradebook_of(database(), current_teacher().id, assignment_id)
    rows = GridRows(book)
    news = rows.news_since(request.args.get("seen", ""))
    return UNCHANGED if news == [] else spooled_page("results/changes.html", book=book, rows=rows, news=news)


@blueprint.get("/teach/assignments/<int:assignment_id>/sheets")
@blueprint.get("/teach/assignments/<int:assignment_id>/sheets/<int:member_id>")
def sheets_page(assignment_id: int, member_id: int | None = None) -> Response:
    book = gradebook_of(database(), current_teacher().id, assignment_id)
    if not book.assignment.exam:
        raise NotFound
    only = found(book.row(member_id)) if member_id else None
    return spooled_page(
        "results/sheets.html",
        book=book,
        exam=book.assignment,
        title=assigned_version(database(), book.assignment).quiz.title,
        only=only,
        rows=[only] if only else [row for row in book.rows if row.score.total],
        looks=LOOKS,
        max_minutes=MINUTES.highest,
    )


@blueprint.post("/teach/assignments/<int:assignment_id>/sheets/<int:member_id>/time")
def give_time(assignment_id: int, member_id: int) -> ResponseReturnValue:
    db, teacher_id = database(), current_teacher().id
    member = members.get(db, teacher_id, member_id)
    minutes = MINUTES.read(request.form.get("minutes", ""))
    clock = clocks.give_time(db, teacher_id, assignment_id, member.learner_id, minutes)
    flash(
        ngettext(
            "{name} now has {count} extra minute.",
            "{name} now has {count} extra minutes.",
            clock.extra_minutes,
            name=member.name,
        )
    )
    return redirect(url_for(".results_page", assignment_id=assignment_id), 303)
