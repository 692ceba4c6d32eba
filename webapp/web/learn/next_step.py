"""The learner's next step, as a link."""

from typing import NamedTuple

from flask import redirect, url_for
from flask.typing import ResponseReturnValue

from webapp.learning import course
from webapp.learning.course import Progress
from webapp.learning.next_step import NextStep, next_step
from webapp.web.context import database
from webapp.web.visitor.learners import current_viewer

from . import blueprint


class UpNext(NamedTuple):
    step: NextStep
    path: str


@blueprint.get("/next")
def to_next_step() -> ResponseReturnValue:
    following = up_next()
    return redirect(following.path if following else url_for(".start_page"))


def up_next(progress: Progress | None = None) -> UpNext | None:
    db, viewer = database(), current_viewer()
    step = next_step(db, viewer, progress or course.progress_of(db, viewer))
    return UpNext(step, _path(step)) if step else None


def _path(step: NextStep) -> str:
    match step.kind:
        case "assignment":
            return url_for(".resume", assignment_id=step.id)
        case "lesson" if step.new_run:
            return url_for(".question_page", set_id=step.id, run=step.new_run, number=1)
        case "lesson":
            return url_for(".resume", set_id=step.id)
        case "topic":
            return url_for(".next_practice", concept=step.id)
        case "puzzle":
            return url_for(".next_rated_puzzle")
