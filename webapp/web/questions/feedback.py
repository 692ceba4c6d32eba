"""A question once it is graded."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

from flask import get_template_attribute
from markupsafe import Markup

from webapp.engine import Choose, Scenario, ScenarioError
from webapp.i18n import Language, Text
from webapp.quiz import kinds
from webapp.quiz.answers import Field, Grade, Mark
from webapp.quiz.misconceptions import MISCONCEPTIONS
from webapp.quiz.model import Question
from webapp.wording import disagreements

from ..board import field_at, player_frames
from ..errors import Refused
from ..sandbox.position import Position
from ..sandbox.table import Table
from ..sandbox.view import SandboxView
from .asking import Drawn, names_in, tray_cards
from .turn import moves_in, response_in


class MarkedField(NamedTuple):
    field: Field
    marks: list[Mark]


class Credit(NamedTuple):
    label: str
    url: str | None


@lru_cache(maxsize=512)
def graded(question: Question, response: str) -> Grade:
    """Raises `BadResponse`."""
    return kinds.grade(question, response_in(response))


@lru_cache(maxsize=512)
def feedback(question: Question, response: str, _language: Language) -> Drawn:
    grade, names = graded(question, response), names_in(question)
    ruling, building = grade.ruling, question.kind == "build"
    body = get_template_attribute("questions/feedback.html", "body")(
        question=question,
        grade=grade,
        names=names,
        marked=list(_marked(question, grade)),
        misconception=MISCONCEPTIONS.get(grade.misconception or ""),
        solution=_solution(question) if building and not grade.correct else None,
        differences=disagreements(ruling, names),
        frames=player_frames(ruling, names, reveal=True),
        sandbox=_sandbox_path(ruling.scenario),
        credit=_credit(question.source) if question.source else None,
    )
    if not building:
        return Drawn(_player(question, grade, autoplay=False), body)
    # The player would push the options off a phone's screen, so `stepping` brings it when it is wanted.
    table = get_template_attribute("questions/table.html", "table")(
        field=field_at(ruling, names, reveal=True), cards=tray_cards(question, moves_in(response), {})
    )
    return Drawn(table, body)


def stepping(question: Question, response: str) -> Markup:
    return _player(question, graded(question, response), autoplay=True)


def following(question: Question, response: str, option: str) -> Drawn:
    """What follows from an option of the replay. Raises `IllegalStep`."""
    position = Position.of(graded(question, response).ruling.scenario).then(Choose(option))
    view = SandboxView(Table(position))
    assert view.table.ruling
    return Drawn(
        get_template_attribute("questions/table.html", "table")(
            field_at(view.table.ruling, view.table.names, reveal=True)
        ),
        get_template_attribute("questions/feedback.html", "following")(
            view, _sandbox_path(position.scenario)
        ),
    )


def _player(question: Question, grade: Grade, *, autoplay: bool) -> Markup:
    frames = player_frames(grade.ruling, names_in(question), reveal=True)
    html: Markup = get_template_attribute("questions/table.html", "table")(frames=frames, autoplay=autoplay)
    return html


def _marked(question: Question, grade: Grade) -> Iterator[MarkedField]:
    """Each mark with its reason, mistakes first."""
    for field in kinds.fields(question):
        marks = [mark for mark in grade.marks if mark.field == field.name]
        if not field.multiple:
            hit = any(mark.picked and mark.in_key for mark in marks)
            marks = [mark for mark in marks if mark.picked or (mark.in_key and not hit)]
        if question.kind == "predict":  # its key is the verdict's headline
            marks = [mark for mark in marks if not mark.in_key]
        if marks:
            yield MarkedField(
                field, sorted(marks, key=lambda mark: (mark.picked == mark.in_key, mark.in_key))
            )


def _solution(question: Question) -> Text:
    return kinds.describe_response(question, kinds.right_response(question))


def _sandbox_path(scenario: Scenario) -> str | None:
    try:
        return Position.of(scenario).shareable_path()
    except (Refused, ScenarioError):
        return None


def _credit(source: str) -> Credit:
    try:
        address = urlsplit(source)
    except ValueError:
        return Credit(source, None)
    if address.scheme in ("http", "https") and address.hostname and len(source.split()) == 1:
        # On GitHub, the host alone would credit nobody.
        owner = address.path.split("/")[1:3] if address.hostname == "github.com" else []
        return Credit("/".join([address.hostname, *owner]), source)
    return Credit(source, None)
