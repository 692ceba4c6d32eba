"""A question's page, drawn by the presenter of its kind."""

from collections.abc import Mapping
from sys import getsizeof
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from markupsafe import Markup

from webapp.classroom.answers import grade_today
from webapp.game.caveats import Caveat, described_cards
from webapp.i18n import Text, joined, msg
from webapp.quiz import kinds
from webapp.quiz.answers import Response
from webapp.quiz.model import Question
from webapp.store.tries import Try
from webapp.ui.templates import draw

from .asked import Asked, PageState, Setting
from .building import Building
from .duelling import Duelling
from .feedback import in_own_format
from .picking import Picking
from .presenter import Drawn, Presenter

_PRESENTERS: Mapping[str, Presenter] = {
    "predict": Picking(key_is_verdict=True),
    "build": Building(),
    "duel": Duelling(),
}


def presenter_of(question: Question) -> Presenter:
    """A kind that is answered by picking choices needs no presenter of its own."""
    return _PRESENTERS.get(question.kind) or Picking()


class View(NamedTuple):
    """What `questions/parts.html` shows."""

    asked: Asked
    drawn: Drawn
    result: str  # open, saved, right, wrong or key
    note: Text | None = None

    @property
    def task(self) -> Text:
        return kinds.task(self.asked.question, on_board=True)

    @property
    def described_cards(self) -> list[Caveat]:
        scenario = self.asked.question.scenario
        return described_cards((*scenario.face_up, *scenario.links), scenario.board)


def view_of(asked: Asked) -> View:
    """What to show of the question. The caller has checked the page's claim that it is answered."""
    presenter, state = presenter_of(asked.question), asked.state
    if not state.answered or asked.setting.withheld:
        return View(asked, presenter.asking(asked), "saved" if state.answered else "open")
    grade = kinds.grade(asked.question, state.response)
    result = "key" if state.try_number == 0 else "right" if grade.correct else "wrong"
    drawn = presenter.graded(asked, grade)._replace(own_format=in_own_format(asked, grade.ruling))
    return View(asked, drawn, result)


def ask(question: Question, setting: Setting, begun: PageState | None = None) -> Markup:
    return _whole(Asked(question, setting, begun or PageState()))


def review(question: Question, setting: Setting, response: Response | None) -> Markup:
    """A response with its feedback, or without one the key, marked as nobody's answer."""
    if response is None:
        return _whole(Asked(question, setting, _key_state(question, setting)))
    return _whole(Asked(question, setting, PageState(answered=True, response=response)))


def review_try(question: Question, setting: Setting, stored: Try) -> Markup:
    """A try with its stored grade. The feedback is worked out anew, so a corrected card may contradict it."""
    asked = Asked(question, setting, PageState(stored.try_number, stored.hint_used, True, stored.response))
    if drawn := presenter_of(question).as_stored(asked, stored.correct):
        result = "saved" if setting.withheld else "right" if stored.correct else "wrong"
        return draw("questions/parts.html", "whole", View(asked, drawn, result))
    grade = grade_today(question, stored.response)
    if grade is None:
        asked = asked._replace(state=_key_state(question, setting))
    if (grade and grade.correct == stored.correct) or setting.withheld:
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


def _key_state(question: Question, setting: Setting) -> PageState:
    """The state that shows the key, or the bare question if the key is withheld or there is none."""
    key = kinds.right_response(question)
    if setting.withheld or not grade_today(question, key):
        return PageState()
    return PageState(0, answered=True, response=key)


def changed_parts(asked: Asked, note: Text | None = None) -> Markup:
    """The response to an action that led to `asked`."""
    return _drawn("changed", asked, note)


def _whole(asked: Asked, note: Text | None = None) -> Markup:
    return _drawn("whole", asked, note)


@cached(LRUCache(8 * 2**20, getsizeof=getsizeof), lock=Lock())
def _drawn(macro: str, asked: Asked, note: Text | None) -> Markup:
    """Cached, since a class sees the same question and gives the same few answers to it."""
    return draw("questions/parts.html", macro, view_of(asked)._replace(note=note))
