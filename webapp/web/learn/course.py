"""The start page, the progress page, the choice of format, and a lesson's deck."""

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.sitting import exam_being_sat
from webapp.i18n import msg
from webapp.learning import course, devices, puzzles
from webapp.learning.guides import START, Walk, guides
from webapp.quiz.concepts import CONCEPTS
from webapp.refusals import Refused
from webapp.ui.paper.anki import served_deck
from webapp.ui.templates import draw
from webapp.web.context import database
from webapp.web.responses import download
from webapp.web.visitor.formats import own_format, rules_named, set_own_format
from webapp.web.visitor.learners import current_viewer, is_shared_device

from . import blueprint
from .guides import WalkView
from .next_step import up_next


@blueprint.get("/")
def start_page() -> str:
    db, viewer = database(), current_viewer()
    progress, in_exam = course.progress_of(db, viewer), exam_being_sat(db, viewer) is not None
    return render_template(
        "learn/start.html",
        progress=progress,
        up_next=up_next(progress),
        listed=course.listed_sets(db, viewer, progress.summary),
        memberships=devices.memberships_of(db, viewer.learner),
        is_shared=is_shared_device(),
        in_exam=in_exam,
        walk=None if in_exam or viewer.learner else WalkView(Walk.of(guides()[START])),
        has_solved_daily=puzzles.has_solved_daily(db, viewer.learner),
        guides=guides(),
        own_format=own_format(),
    )


@blueprint.get("/sets/<int(min=1, max=100000):page>")
def sets_page(page: int) -> str:
    db, viewer = database(), current_viewer()
    listed = course.listed_sets(db, viewer, course.progress_of(db, viewer).summary, page)
    return render_template("learn/sets.html", listed=listed) if listed.entries or page == 1 else abort(404)


@blueprint.get("/progress")
def progress_page() -> str:
    viewer = current_viewer()
    progress = course.progress_of(database(), viewer)
    return render_template(
        "learn/progress.html",
        progress=progress,
        up_next=up_next(progress),
        has_data=viewer.learner is not None,
        concepts=CONCEPTS,
    )


@blueprint.post("/format")
def choose_format() -> str:
    rules = rules_named(request.form.get("rules"))
    if rules is None:
        raise Refused(msg("Pick one of the formats on offer."), 400)
    set_own_format(rules)
    return draw("own_format.html", "format_question", rules, True)


@blueprint.get("/quizzes/<lesson>/deck.apkg")
def lesson_deck(lesson: str) -> ResponseReturnValue:
    quiz = course.lesson_for_deck(database(), current_viewer(), lesson)
    return download(served_deck(database(), quiz), quiz.title, "apkg")
