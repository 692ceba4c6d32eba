"""A lesson as a deck for Anki."""

from flask import Response

from webapp.classroom.visibility import any_key_withheld
from webapp.i18n import msg
from webapp.quiz.bundled import bundled_sets
from webapp.refusals import Refused
from webapp.store.errors import found
from webapp.web.downloads import deck_download
from webapp.web.learners import current_viewer
from webapp.web.limits import count_drawing

from . import blueprint


@blueprint.get("/quizzes/<lesson>/deck.apkg")
def lesson_deck(lesson: str) -> Response:
    """The course is everybody's. The keys of a teacher's set are that teacher's to give away."""
    quiz, viewer = found(bundled_sets().get(lesson)).quiz, current_viewer()
    withheld = any_key_withheld(viewer, quiz)
    if withheld and withheld.exam_id:
        raise Refused(
            msg("You are sitting an exam on this set. Its deck waits until the exam is closed."), 403
        )
    if withheld:
        raise Refused(msg("Your class is voting on this set. Its deck waits until the vote is over."), 403)
    count_drawing()
    return deck_download(quiz)
