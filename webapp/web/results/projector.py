"""The teacher's side of the projector."""

from dataclasses import replace
from typing import NamedTuple

from flask import render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.columns import wording_of
from webapp.classroom.projector import (
    Projector,
    end_question,
    go_back,
    go_forward,
    projector_of,
    show_question,
)
from webapp.i18n import Text
from webapp.ui.actions import Action, read_action
from webapp.ui.projector import Slide
from webapp.ui.sandbox import SandboxAction, SandboxView, Tray, respond
from webapp.ui.templates import draw
from webapp.web.addresses import class_address
from webapp.web.boards import site
from webapp.web.context import database
from webapp.web.responses import UNCHANGED
from webapp.web.visitor.teachers import current_teacher

from . import blueprint

_PARTS = "results/projector_parts.html"


class Show(Action):
    question: str


class Next(Action):
    """Goes to the next stage, or to the next question."""


class StageBack(Action, tag="back"):
    """Goes back a stage."""


class Stop(Action):
    """Ends the question."""


class WhatIf(Action):
    """Makes the revealed board live. The page alone holds that board, so no stage changes."""


class Return(Action):
    """Leaves the live board."""


_Steering = Show | Next | StageBack | Stop | WhatIf | Return


class Screen(NamedTuple):
    """What the projector's page is drawn from."""

    room: Projector
    slide: Slide | None
    join_address: str | None

    @property
    def stage(self) -> str:
        """Changes whenever the whole screen has to be drawn anew."""
        if self.room.shown is None:
            return "blocked" if self.room.obstacle else "choosing"
        projection = self.room.shown.projection
        return f"{projection.id}-{projection.phase}-{projection.step}"

    @property
    def attendance(self) -> str:
        """Changes whenever somebody joins or votes."""
        return f"{self.room.tally.answered if self.room.tally else 0}-{self.room.group.size}"

    @property
    def choices(self) -> list[tuple[str, Text]]:
        """The id and the wording of each question."""
        return [(question.id, wording_of(question)) for question in self.room.version.quiz.questions]


@blueprint.get("/teach/assignments/<int:assignment_id>/projector")
def projector_page(assignment_id: int) -> str:
    return render_template("results/projector.html", screen=_screen(assignment_id))


@blueprint.post("/teach/assignments/<int:assignment_id>/projector")
def control_projector(assignment_id: int) -> str:
    screen = _screen(assignment_id)
    action: _Steering | SandboxAction = read_action(request.form, _Steering | SandboxAction)
    slide = screen.slide
    if not isinstance(action, _Steering):
        return replace(respond(request.form, action, site()), you=slide.side if slide else None).changes()
    if "scenario" in request.form:
        return draw(_PARTS, "after_what_if", screen)
    # An action that is sent twice, or from a page that has fallen behind, only brings that page up to date.
    if request.form.get("stage") == screen.stage:
        match action:
            case Show(question):
                show_question(database(), screen.room, question)
            case Next():
                go_forward(database(), screen.room)
            case StageBack():
                go_back(database(), screen.room)
            case Stop():
                end_question(database(), screen.room)
            case WhatIf() if slide and not slide.shown.is_open:
                view = SandboxView(slide.game, tray=Tray.read({}, site().cards), you=slide.side)
                return draw("results/what_if.html", "what_if", view)
    return draw(_PARTS, "parts", _screen(assignment_id))


@blueprint.get("/teach/assignments/<int:assignment_id>/projector/changes")
def projector_changes(assignment_id: int) -> ResponseReturnValue:
    """Polled by the projector's page. The stage changes when the teacher steers from a second device."""
    screen = _screen(assignment_id)
    if request.args.get("stage") != screen.stage:
        return draw(_PARTS, "parts", screen)
    if request.args.get("attendance") != screen.attendance:
        return draw(_PARTS, "votes", screen)
    return UNCHANGED


def _screen(assignment_id: int) -> Screen:
    room = projector_of(database(), current_teacher().id, assignment_id)
    return Screen(room, Slide(room.shown) if room.shown else None, class_address())
