"""What a learner knows, and what to do next."""

from datetime import UTC, datetime

from flask import Blueprint

from webapp.quiz import mastery
from webapp.quiz.concepts import CONCEPTS
from webapp.store import progress
from webapp.store.learners import Learner

from ..context import database
from ..learners import current_learner
from .pages import render_page
from .standing import course, next_lesson, standings

blueprint = Blueprint("progress", __name__)

_SUGGESTIONS = 2


def mastery_of(learner: Learner | None) -> tuple[mastery.Mastery, ...]:
    return mastery.progress(
        progress.first_tries(database(), learner.id) if learner else (), datetime.now(UTC)
    )


@blueprint.get("/progress")
def page() -> str:
    learner = current_learner()
    lessons, known = standings(learner, course()), mastery_of(learner)
    shaky = sorted((each for each in known if each.status in ("weak", "due")), key=lambda each: each.strength)
    return render_page(
        "progress",
        has_data=learner is not None,
        lessons=lessons,
        next_lesson=next_lesson(lessons),
        mastery=known,
        shaky=shaky[:_SUGGESTIONS],
        concepts=CONCEPTS,
    )
