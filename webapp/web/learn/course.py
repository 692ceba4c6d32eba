"""The start page, the progress page, the choice of format, and a lesson's deck."""

from flask import render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.sitting import exam_being_sat
from webapp.i18n import msg
from webapp.learning import course, devices
from webapp.learning.guides import START, Walk, guides
from webapp.quiz.concepts import CONCEPTS
from webapp.refusals import Refused
from webapp.ui.paper.anki import served_deck
from webapp.ui.templates import draw
from webapp.web.context import database
from webapp.web.learners import current_viewer, is_shared_device, own_format, rules_named, set_own_format
from webapp.web.limits import count_drawing
from webapp.web.responses import download

from . import blueprint
from .guides import WalkView


@blueprint.get("/")
def start_page() -> str:
    db, viewer = database(), current_viewer()
    exam = exam_being_sat(db, viewer)
    return render_template(
        "learn/start.html",
        progress=course.progress_of(db, viewer, course.listed_sets(db)),
        memberships=devices.memberships_of(db, viewer.learner),
        is_shared=is_shared_device(),
        is_returning=viewer.learner is not None,
        walk=None if exam else WalkView(Walk.of(guides()[START])),
        own_exam=exam if exam in viewer.exams else None,
        guides=guides(),
        own_format=own_format(),
    )


@blueprint.get("/progress")
def progress_page() -> str:
    viewer = current_viewer()
    return render_template(
        "learn/progress.html",
        progress=course.progress_of(database(), viewer),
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
    count_drawing()
    return download(served_deck(database(), quiz), quiz.title, "apkg")
