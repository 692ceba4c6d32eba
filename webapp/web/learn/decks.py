"""A lesson as a deck for Anki."""

from flask import Response

from webapp.i18n import msg
from webapp.quiz.bundled import bundled_sets
from webapp.refusals import Refused
from webapp.store import assignments
from webapp.store.errors import found
from webapp.web.context import database
from webapp.web.downloads import deck_download
from webapp.web.learners import current_viewer
from webapp.web.limits import count_drawing

from . import blueprint


@blueprint.get("/quizzes/<lesson>/deck.apkg")
def lesson_deck(lesson: str) -> Response:
    """The course is everybody's. The keys of a teacher's set are that teacher's to give away."""
    quiz, viewer = found(bundled_sets().get(lesson)).quiz, current_viewer()
    if viewer and assignments.open_exam(database(), viewer.learner.id, lesson):
        raise Refused(
            msg("You are sitting an exam on this set. Its deck waits until the exam is closed."), 403
        )
    if viewer and viewer.under_vote(lesson):
        raise Refused(msg("Your class is voting on this set. Its deck waits until the vote is over."), 403)
    count_drawing()
    return deck_download(quiz)
