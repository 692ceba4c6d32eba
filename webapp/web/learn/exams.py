"""Starting an exam's clock, and keeping its open pages up to date."""

from flask import Blueprint, get_template_attribute, redirect, request
from flask.typing import ResponseReturnValue

from webapp.store import clocks

from ..context import database
from ..errors import Refused
from .lessons import to_the_exam
from .sitting import ExamFirst, sitting_at

blueprint = Blueprint("exams", __name__, url_prefix="/assignments/<int:assignment_id>")
blueprint.register_error_handler(ExamFirst, to_the_exam)

_RELOAD = "", 204, {"HX-Refresh": "true"}


@blueprint.post("/start")
def start(assignment_id: int) -> ResponseReturnValue:
    sitting = sitting_at(assignment_id=assignment_id)
    if sitting.learner and sitting.assignment:
        clocks.start(database(), sitting.learner.id, sitting.assignment)
    return redirect(sitting.path, 303)


@blueprint.get("/changes")
def changes(assignment_id: int) -> ResponseReturnValue:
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
