"""The teacher's side of the projector: one question at a time, from the vote to the solution."""

from functools import cached_property

from flask import Response, get_template_attribute, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.versions import assigned_version
from webapp.i18n import Text, msg
from webapp.quiz.model import Question
from webapp.refusals import Refused
from webapp.store import assignments, classes, projector
from webapp.ui.board import read_action
from webapp.ui.board.actions import garbled
from webapp.web.addresses import class_address
from webapp.web.context import database
from webapp.web.teachers import current_teacher

from . import blueprint
from .columns import numbered, wording_of
from .showing import Showing
from .tallies import Tally


class Room:
    """An assignment's projector as it stands now. Raises `NotFound` for another teacher's."""

    wording_of = staticmethod(wording_of)

    def __init__(self, assignment_id: int) -> None:
        self._db, self._teacher_id = db, teacher_id = database(), current_teacher().id
        self.assignment = assignments.get(db, teacher_id, assignment_id)
        self.group = classes.get(db, teacher_id, self.assignment.class_id)
        self.version = assigned_version(database(), self.assignment)
        self.obstacle = self._obstacle()
        shown = None if self.obstacle else projector.of_class(db, teacher_id, self.group.id)
        self.showing = Showing.of(shown) if shown and shown.assignment_id == assignment_id else None

    @property
    def stage(self) -> str:
        return "-".join(map(str, self.showing.projection.stage)) if self.showing else str(bool(self.obstacle))

    @property
    def attendance(self) -> str:
        return f"{self.tally.answered if self.tally else 0}-{self.group.size}"

    @property
    def join_address(self) -> str | None:
        return class_address()

    @cached_property
    def tally(self) -> Tally | None:
        if self.showing is None:
            return None
        return Tally(self.showing.question, projector.tally(self._db, self._teacher_id, self.group.id))

    @property
    def next_question(self) -> Question | None:
        """In the latest version, which may have been published since this question was opened."""
        assert self.showing
        questions, shown = self.version.quiz.questions, self.showing.question.id
        place = next(
            (n for n, each in enumerate(questions, start=1) if each.id == shown), self.showing.number - 1
        )
        return questions[place] if place < len(questions) else None

    def show(self, question_id: str) -> None:
        if self.obstacle:
            raise Refused(self.obstacle)
        version = self.version
        numbered(version.hash, self.assignment.set_id, question_id)
        address = self._db, self._teacher_id, self.assignment.id
        projector.show(*address, question_id, version=version.hash, document=version.document)

    def step(self, *, forward: bool) -> None:
        if self.showing is None:
            return
        if stage := self.showing.next_stage if forward else self.showing.previous_stage:
            projector.set_phase(self._db, self._teacher_id, self.group.id, stage.phase, stage.step)
        elif forward and (question := self.next_question):
            self.show(question.id)
        elif forward:
            self.stop()

    def stop(self) -> None:
        if self.showing:
            projector.stop(self._db, self._teacher_id, self.group.id)

    def _obstacle(self) -> Text | None:
        if self.assignment.withdrawn:
            return msg("This assignment is withdrawn. Assign it again to use the projector.")
        others = assignments.of_class(self._db, self._teacher_id, self.group.id)
        if any(o.is_open_exam and not o.withdrawn and o.set_id == self.assignment.set_id for o in others):
            return msg(
                "This class has an open exam on this set, and the projector would give its answers away. "
                "Close the exam first."
            )
        return None


@blueprint.get("/teach/assignments/<int:assignment_id>/projector")
def projector_page(assignment_id: int) -> str:
    return render_template("results/projector.html", room=Room(assignment_id))


@blueprint.post("/teach/assignments/<int:assignment_id>/projector")
def control_projector(assignment_id: int) -> str:
    room, action = Room(assignment_id), read_action()
    if action.do not in ("show", "next", "back", "stop"):
        raise garbled()
    # An action that is sent twice, or from a page that has fallen behind, only brings that page up to date.
    if request.form.get("stage") == room.stage:
        if action.do == "show":
            room.show(action.text("question"))
        elif action.do == "stop":
            room.stop()
        else:
            room.step(forward=action.do == "next")
    return str(get_template_attribute("results/room.html", "parts")(Room(assignment_id)))


@blueprint.get("/teach/assignments/<int:assignment_id>/projector/changes")
def projector_changes(assignment_id: int) -> ResponseReturnValue:
    """The stage changes here when the teacher steers from a second device."""
    room = Room(assignment_id)
    if request.args.get("stage") != room.stage:
        return str(get_template_attribute("results/room.html", "parts")(room))
    if request.args.get("attendance") != room.attendance:
        return str(get_template_attribute("results/room.html", "votes")(room))
    return Response(status=204)
