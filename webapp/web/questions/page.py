"""Puts a question's cached parts together with what differs from one learner to the next."""

from typing import NamedTuple

from flask import get_template_attribute
from markupsafe import Markup

from webapp.i18n import Text, current_language
from webapp.quiz import kinds
from webapp.quiz.answers import Response
from webapp.quiz.model import Question

from .asking import Drawn, asking, prompt
from .feedback import feedback, graded
from .setting import Setting
from .turn import Turn, moves_in, response_in


class View(NamedTuple):
    """What `questions/parts.html` shows."""

    question: Question
    setting: Setting
    turn: Turn
    drawn: Drawn
    result: str = "open"  # or: saved, right, wrong, key
    note: Text | None = None

    @property
    def moves_made(self) -> int:
        return len(moves_in(self.turn.response))

    @property
    def move_limit(self) -> int:
        return kinds.move_limit(self.question)

    @property
    def answer(self) -> Text:
        return kinds.describe_response(self.question, response_in(self.turn.response))


def view_of(question: Question, setting: Setting, turn: Turn) -> View:
    """The caller vouches for `turn.answered`."""
    language = current_language.get()
    if not turn.answered:
        return View(question, setting, turn, asking(question, turn.response, language))
    if setting.withheld:
        return View(question, setting, turn, asking(question, turn.response, language, locked=True), "saved")
    drawn = feedback(question, turn.response, language)
    if turn.try_number == 0:
        return View(question, setting, turn, drawn, "key")
    return View(
        question, setting, turn, drawn, "right" if graded(question, turn.response).correct else "wrong"
    )


def ask(question: Question, setting: Setting) -> Markup:
    return _whole(view_of(question, setting, Turn()))


def review(question: Question, setting: Setting, response: Response | None, try_number: int = 1) -> Markup:
    """A stored answer, which was this try. Without one, the key, marked as nobody's answer."""
    if response is None:
        if setting.withheld:
            return ask(question, setting)
        response, try_number = kinds.right_response(question), 0
    return _whole(view_of(question, setting, Turn(try_number, answered=True).with_response(response)))


def _whole(view: View) -> Markup:
    html: Markup = get_template_attribute("questions/parts.html", "whole")(
        view, prompt(view.question, current_language.get())
    )
    return html
