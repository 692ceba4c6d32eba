"""A learner's page of a class: what is assigned, and how far they are."""

from typing import NamedTuple

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from webapp.i18n import Localized, msg
from webapp.store import assignments, members, progress
from webapp.store.assignments import Assignment
from webapp.store.members import Member
from webapp.store.progress import Score
from webapp.web.context import database
from webapp.web.learners import current_learner
from webapp.web.quiz_sets import assigned_version, quiz_of

from .polling import fingerprint, is_unchanged

blueprint = Blueprint("classroom", __name__, url_prefix="/class")


class Task(NamedTuple):
    assignment: Assignment
    title: Localized
    questions: int
    answered: int
    correct: int | None  # None: not to be shown


def membership(class_id: int) -> Member | None:
    """This browser's place in the class."""
    learner = current_learner()
    joined = members.of_learner(database(), learner.id) if learner else []
    return next((member for member in joined if member.class_id == class_id), None)


@blueprint.get("/<int:class_id>")
def show(class_id: int) -> ResponseReturnValue:
    member = membership(class_id)
    if member is None:
        mistake = msg(
            "You are not in this class on this device. Join with its code, "
            "or open your personal link if you joined on another device."
        )
        return render_template("classes/enter_code.html", mistake=mistake, typed=""), 404
    return _render("classes/classroom.html", member, _tasks(member))


@blueprint.get("/<int:class_id>/tasks")
def poll(class_id: int) -> ResponseReturnValue:
    member = membership(class_id)
    if member is None:
        return "", 204, {"HX-Refresh": "true"}
    tasks = _tasks(member)
    return ("", 204) if is_unchanged((member, tasks)) else _render("classes/tasks.html", member, tasks)


def _render(template: str, member: Member, tasks: list[Task]) -> str:
    return render_template(template, member=member, tasks=tasks, seen=fingerprint((member, tasks)))


def _tasks(member: Member) -> list[Task]:
    """Newest first."""
    assigned = assignments.of_learner(database(), member.learner_id)
    under_exam = {assignment.set_id for assignment in assigned if assignment.is_open_exam}
    scores = progress.scores(database(), member.learner_id)
    last_runs = {(score.key.set_id, score.key.exam_id): score for score in scores}
    return [
        _task(each, last_runs.get((each.set_id, each.exam_id)), scored=each.set_id not in under_exam)
        for each in reversed(assigned)
        if each.class_id == member.class_id
    ]


def _task(assignment: Assignment, score: Score | None, scored: bool) -> Task:
    if score is None:
        quiz = assigned_version(assignment).quiz
        return Task(assignment, quiz.title, len(quiz.questions), 0, None)
    quiz = quiz_of(score.version, assignment.set_id)
    return Task(
        assignment, quiz.title, len(quiz.questions), score.answered, score.correct if scored else None
    )
