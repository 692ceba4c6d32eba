"""Starting an exam's clock, and keeping its open pages up to date."""

from flask import get_template_attribute, redirect, request
from flask.typing import ResponseReturnValue

from webapp.refusals import Refused
from webapp.store import clocks
from webapp.web.context import database

from . import blueprint
from .lessons import to_the_exam
from .sitting import ExamFirst, sitting_at

blueprint.register_error_handler(ExamFirst, to_the_exam)

_RELOAD = "", 204, {"HX-Refresh": "true"}


@blueprint.post("/assignments/<int:assignment_id>/start")
def start_exam(assignment_id: int) -> ResponseReturnValue:
    sitting = sitting_at(assignment_id=assignment_id)
    if sitting.learner and sitting.assignment:
        clocks.start(database(), sitting.learner.id, sitting.assignment)
    return redirect(sitting.path, 303)


@blueprint.get("/assignments/<int:assignment_id>/changes")
def exam_changes(assignment_id: int) -> ResponseReturnValue:
    """More time only sets the clock, so that a half-given answer stays. Another stage needs a fresh page."""
    try:
        sitting = sitting_at(assignment_id=assignment_id)
    except (Refused, ExamFirst):
        return _RELOAD
    if sitting.stage != request.args.get("stage"):
        return _RELOAD
    return (
        str(get_template_attribute("learn/exam_parts.html", "clock")(sitting)) if sitting.clock else ("", 204)
    )
