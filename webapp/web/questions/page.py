"""A question's page, drawn by the presenter of its kind."""

from collections.abc import Mapping
from typing import NamedTuple

from flask import get_template_attribute
from markupsafe import Markup

from webapp.engine import IllegalStep
from webapp.i18n import Text, joined, msg
from webapp.quiz import kinds
from webapp.quiz.answers import BadResponse, Response
from webapp.quiz.model import Question
from webapp.store.tries import Try

from .building import Building
from .drawing import in_own_format
from .page_state import PageState
from .picking import Picking
from .presenter import Asked, Drawn, Presenter
from .setting import Setting

PRESENTERS: Mapping[str, Presenter] = {
    "predict": Picking(key_is_verdict=True),
    "options": Picking(),
    "build": Building(),
    "windows": Picking(),
    "timing": Picking(),
    "aftermath": Picking(),
}


class View(NamedTuple):
    """What `questions/parts.html` shows."""

    asked: Asked
    drawn: Drawn
    result: str  # open, saved, right, wrong or key
    note: Text | None = None


def view_of(asked: Asked) -> View:
    """The caller vouches for `asked.state.answered`."""
    presenter, state = PRESENTERS[asked.question.kind], asked.state
    if not state.answered or asked.setting.withheld:
        return View(asked, presenter.asking(asked), "saved" if state.answered else "open")
    grade = kinds.grade(asked.question, state.response)
    result = "key" if state.try_number == 0 else "right" if grade.correct else "wrong"
    drawn = presenter.graded(asked, grade)._replace(own_format=in_own_format(asked.question, grade.ruling))
    return View(asked, drawn, result)


def ask(question: Question, setting: Setting) -> Markup:
    return _whole(Asked(question, setting, PageState()))


def review(question: Question, setting: Setting, response: Response | None, try_number: int = 1) -> Markup:
    """A stored answer, which was this try. Without one, the key, marked as nobody's answer."""
    if response is None:
        if setting.withheld:
            return ask(question, setting)
        response, try_number = kinds.right_response(question), 0
    return _whole(Asked(question, setting, PageState(try_number, answered=True, response=response)))


def review_try(question: Question, setting: Setting, stored: Try) -> Markup:
    """A try with its stored grade. The feedback is worked out anew, so a corrected card may contradict it."""
    asked = Asked(question, setting, PageState(stored.try_number, answered=True, response=stored.response))
    try:
        agrees = kinds.grade(question, stored.response).correct == stored.correct
    except (BadResponse, IllegalStep):
        # The answer cannot be given any more. An open exam must not show the key in its place.
        state = PageState() if setting.withheld else PageState(0, False, True, kinds.right_response(question))
        asked, agrees = asked._replace(state=state), False
    if agrees or setting.withheld:
        return _whole(asked)
    counted = (
        msg("This answer was graded as right when it was given, and still counts as right.")
        if stored.correct
        else msg("This answer was graded as wrong when it was given, and still counts as wrong.")
    )
    return _whole(
        asked,
        joined(
            (counted, msg("A card or ruling has been corrected since, and this page shows today's ruling."))
        ),
    )


def _whole(asked: Asked, note: Text | None = None) -> Markup:
    whole = get_template_attribute("questions/parts.html", "whole")
    return Markup(whole(view_of(asked)._replace(note=note), kinds.task(asked.question, on_board=True)))
