"""What a learner knows, and what to do next."""

from webapp.quiz.concepts import CONCEPTS
from webapp.web.learners import current_learner

from . import blueprint
from .pages import render_page
from .standing import course, mastery_in, next_lesson, standings, summary_of

_SUGGESTIONS = 2


@blueprint.get("/progress")
def progress_page() -> str:
    learner = current_learner()
    summary = summary_of(learner)
    lessons, known = standings(learner, summary, course()), mastery_in(summary)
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
