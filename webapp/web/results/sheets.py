"""An exam's results to hand out, a page for each learner; and more time for one of them."""

from flask import Response, flash, redirect, request
from flask.typing import ResponseReturnValue

from webapp.classroom.versions import assigned_version
from webapp.i18n import ngettext
from webapp.quiz.exam_settings import MAX_MINUTES, MINUTES
from webapp.quiz.misconceptions import MISCONCEPTIONS
from webapp.store import NotFound, assignments, clocks, members
from webapp.store.errors import found
from webapp.web.context import database
from webapp.web.teachers import current_teacher

from . import blueprint
from .columns import wording_of
from .grid import current_table
from .spooling import spooled_page


@blueprint.get("/teach/assignments/<int:assignment_id>/sheets")
@blueprint.get("/teach/assignments/<int:assignment_id>/sheets/<int:member_id>")
def sheets_page(assignment_id: int, member_id: int | None = None) -> Response:
    table = current_table(assignment_id)
    exam = table.grid.assignment
    if not exam.exam:
        raise NotFound
    only = found({row.source.member.id: row for row in table.rows}.get(member_id)) if member_id else None
    return spooled_page(
        "results/sheets.html",
        exam=exam,
        title=assigned_version(database(), exam).quiz.title,
        table=table,
        only=only,
        rows=[only] if only else [row for row in table.rows if row.tally.total],
        wording_of=wording_of,
        misconceptions=MISCONCEPTIONS,
        max_minutes=MAX_MINUTES,
    )


@blueprint.post("/teach/assignments/<int:assignment_id>/sheets/<int:member_id>/time")
def give_time(assignment_id: int, member_id: int) -> ResponseReturnValue:
    db, teacher_id = database(), current_teacher().id
    exam, member = assignments.get(db, teacher_id, assignment_id), members.get(db, teacher_id, member_id)
    minutes, so_far = MINUTES.read(request.form.get("minutes", "")), request.form.get("so_far", 0, type=int)
    extra = clocks.give_time(db, teacher_id, exam.id, member.learner_id, minutes, so_far=so_far).extra_minutes
    flash(
        ngettext(
            "{name} now has {count} extra minute.",
            "{name} now has {count} extra minutes.",
            extra,
            name=member.name,
        )
    )
    return redirect(f"/teach/assignments/{exam.id}/results", 303)
