"""A learner's page of a class: what is assigned, and how far they are."""

from collections import defaultdict
from typing import NamedTuple

from flask import render_template
from flask.typing import ResponseReturnValue

from webapp.classroom.versions import assigned_version, quiz_of, titled
from webapp.i18n import Localized, msg
from webapp.quiz.scoring import Score, best_of
from webapp.store import assignments, classes, members, progress
from webapp.store.assignments import Assignment
from webapp.store.members import Member
from webapp.store.progress import RunScore
from webapp.web.classes.polling import fingerprint, is_unchanged
from webapp.web.context import database
from webapp.web.learners import current_learner

from . import blueprint


class Task(NamedTuple):
    assignment: Assignment
    title: Localized
    questions: int
    answered: int
    result: Score | None  # as the teacher sees it; None: not to be shown
    best: Score | None  # of several runs

    @property
    def verdict(self) -> Score | None:
        """A closed exam's score, which counts unanswered questions too."""
        if not self.assignment.closed or (self.answered and not self.result):
            return None
        return Score(self.answered, self.result.right if self.result else 0, self.questions)


def memberships() -> list[Member]:
    learner = current_learner()
    return members.of_learner(database(), learner.id) if learner else []


def membership(class_id: int) -> Member | None:
    """This browser's place in the class."""
    return next((member for member in memberships() if member.class_id == class_id), None)


@blueprint.get("/class/<int:class_id>")
def class_page(class_id: int) -> ResponseReturnValue:
    member = membership(class_id)
    if member is None:
        mistake = msg(
            "You are not in this class on this device. Join with its code, "
            "or open your personal link if you joined on another device."
        )
        return render_template("classes/enter_code.html", mistake=mistake, typed=""), 404
    return _render("classes/classroom.html", member, _tasks(member))


@blueprint.get("/class/<int:class_id>/tasks")
def class_tasks(class_id: int) -> ResponseReturnValue:
    member = membership(class_id)
    if member is None:
        return "", 204, {"HX-Refresh": "true"}
    tasks = _tasks(member)
    return ("", 204) if is_unchanged((member, tasks)) else _render("classes/tasks.html", member, tasks)


def _render(template: str, member: Member, tasks: list[Task]) -> str:
    code = classes.code_of(database(), member.class_id)
    return render_template(template, member=member, code=code, tasks=tasks, seen=fingerprint((member, tasks)))


def _tasks(member: Member) -> list[Task]:
    """Newest first."""
    assigned = assignments.of_learner(database(), member.learner_id)
    under_exam = {assignment.set_id for assignment in assigned if assignment.is_open_exam}
    results = progress.results(database(), member.learner_id)
    runs = defaultdict(list)
    for score in progress.scores(database(), member.learner_id):
        runs[score.key.set_id, score.key.exam_id].append(score)
    return [
        _task(
            each,
            runs[each.set_id, each.exam_id],
            None if each.set_id in under_exam else results.get((each.set_id, each.exam_id)),
        )
        for each in reversed(assigned)
        if each.class_id == member.class_id
    ]


def _task(assignment: Assignment, runs: list[RunScore], marks: list[bool] | None) -> Task:
    if not runs:
        quiz = assigned_version(database(), assignment).quiz
        return Task(assignment, quiz.title, len(quiz.questions), 0, None, None)
    current = runs[0] if assignment.exam else runs[-1]
    quiz = titled(quiz_of(database(), current.version, assignment.set_id), assignment)
    result = Score.of(marks, len(marks)) if marks else None
    best = best_of(map(_score, runs)) if marks and current is not runs[0] else None
    return Task(assignment, quiz.title, len(quiz.questions), current.answered, result, best)


def _score(run: RunScore) -> Score:
    return Score(
        run.answered, run.correct or 0, len(quiz_of(database(), run.version, run.key.set_id).questions)
    )
