"""The start page."""

from webapp.classroom.versions import quiz_of
from webapp.store import members, sets
from webapp.web.context import database
from webapp.web.learners import current_learner, is_shared_device

from . import blueprint
from .guides import START, Walk, guides
from .pages import render_page
from .standing import course, next_lesson, standings, summary_of


@blueprint.get("/")
def start_page() -> str:
    learner, bundled = current_learner(), course()
    listed = [quiz_of(database(), each.version, each.set_id) for each in sets.listed(database())]
    shown = standings(learner, summary_of(learner), [*bundled, *listed])
    lessons = shown[: len(bundled)]
    return render_page(
        "start",
        classes=members.of_learner(database(), learner.id) if learner else [],
        is_shared=is_shared_device(),
        is_returning=learner is not None,
        walk=Walk.of(guides()[START]),
        guides=guides(),
        lessons=lessons,
        next_lesson=next_lesson(lessons),
        listed=shown[len(bundled) :],
    )
