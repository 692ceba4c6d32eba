"""A class's assignments as one of its learners sees them, each with how far they are."""

from collections import defaultdict
from typing import NamedTuple

from webapp.i18n import Localized
from webapp.quiz.scoring import Score, best_of
from webapp.store import Database, assignments, progress
from webapp.store.assignments import Assignment
from webapp.store.members import Member
from webapp.store.progress import RunScore
from webapp.store.viewers import Viewer

from .versions import assigned_version, titled, version_of
from .visibility import open_exam_on


class Task(NamedTuple):
    assignment: Assignment
    title: Localized
    questions: int
    answered: int = 0  # in the current run
    first_tries: Score | None = None  # as the teacher sees them; None if there are none to show
    best: Score | None = None  # of several runs
    exam_score: Score | None = None  # once the exam is closed, unless it would give an open one away

    @property
    def is_over(self) -> bool:
        return self.assignment.closed or self.answered >= self.questions


def tasks_of(db: Database, viewer: Viewer, member: Member) -> list[Task]:
    """The viewer's tasks in the class of which they are this member, newest first."""
    assigned = assignments.of_learner(db, member.learner_id)
    marks = progress.first_tries(db, member.learner_id)
    runs = defaultdict(list)
    for run in progress.scores(db, member.learner_id):
        runs[run.key.set_id, run.key.exam_id].append(run)
    return [
        _task(db, viewer, each, runs[each.set_id, each.exam_id], marks.get((each.set_id, each.exam_id), []))
        for each in reversed(assigned)
        if each.class_id == member.class_id
    ]


def _task(
    db: Database, viewer: Viewer, assignment: Assignment, runs: list[RunScore], marks: list[bool]
) -> Task:
    if not runs:
        version = assigned_version(db, assignment)
        exam_score = version.score(0, 0) if assignment.closed else None
        return Task(assignment, version.quiz.title, len(version.quiz.questions), exam_score=exam_score)
    current = runs[-1]
    version = version_of(db, current.version, assignment.set_id)
    task = Task(
        assignment, titled(version.quiz, assignment).title, len(version.quiz.questions), current.answered
    )
    # A vote does not hide the whole score: the store leaves out the one answer.
    if not marks or open_exam_on(db, viewer, version):
        return task
    return task._replace(
        first_tries=Score(len(marks), sum(marks), len(marks)),
        best=best_of(_score(db, run) for run in runs) if len(runs) > 1 else None,
        exam_score=_score(db, current) if assignment.closed else None,
    )


def _score(db: Database, run: RunScore) -> Score:
    return version_of(db, run.version, run.key.set_id).score(run.answered, run.correct or 0)
