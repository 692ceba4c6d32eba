"""The course and the teachers' listed sets, and how far a learner has come in them."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from webapp.classroom.versions import Version, bundled_version, version_of
from webapp.classroom.visibility import check_set, exams_held_back, key_withheld, open_exam_on
from webapp.i18n import msg
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.mastery import Mastery, mastery_at
from webapp.quiz.model import QuizSet
from webapp.quiz.scoring import Score, best_of
from webapp.quiz.summary import NOTHING_YET, LearnerSummary, RunTotals
from webapp.refusals import Refused
from webapp.store import Database, sets, summaries
from webapp.store.errors import found
from webapp.store.learners import Learner
from webapp.store.viewers import Viewer

_SETS_A_PAGE = 12


class SetProgress(NamedTuple):
    """How far a learner has come with one set."""

    quiz: QuizSet
    best: Score | None = None  # of the complete runs
    latest: Score | None = None
    in_exam: bool = False  # its runs are then left out
    runs: int = 0

    @property
    def passed(self) -> bool:
        return bool(self.best and self.best.passes())

    @property
    def unfinished(self) -> Score | None:
        """The latest run, if it was left in the middle."""
        return self.latest if self.latest and not self.latest.complete else None


class Progress(NamedTuple):
    """How far a learner has come in all."""

    lessons: list[SetProgress]
    topics: tuple[Mastery, ...]
    summary: LearnerSummary

    @property
    def next_lesson(self) -> SetProgress | None:
        """A lesson that was left in the middle, or else the first that is not passed."""
        ahead = [lesson for lesson in self.lessons if not lesson.passed and not lesson.in_exam]
        if any(lesson.best for lesson in self.lessons[1:]):  # the first is for newcomers only
            ahead = [lesson for lesson in ahead if lesson is not self.lessons[0]]
        return next((lesson for lesson in ahead if lesson.unfinished), ahead[0] if ahead else None)


class ListedSets(NamedTuple):
    entries: list[SetProgress]
    next_page: int | None


def is_lesson(quiz: QuizSet) -> bool:
    return quiz.id in bundled_sets()


def listed_sets(db: Database, viewer: Viewer, summary: LearnerSummary, page: int = 1) -> ListedSets:
    """One page of the sets that teachers have listed, the newest first."""
    listed = sets.listed(db, (page - 1) * _SETS_A_PAGE, _SETS_A_PAGE + 1)
    versions = (version_of(db, each.version, each.set_id) for each in listed[:_SETS_A_PAGE])
    entries = [set_progress(db, viewer, version, summary) for version in versions]
    return ListedSets(entries, page + 1 if len(listed) > _SETS_A_PAGE else None)


def lesson_for_deck(db: Database, viewer: Viewer, set_id: str) -> QuizSet:
    """A lesson whose keys the viewer may all take away. Raises `NotFound` or `Refused`."""
    # The keys of a teacher's set are that teacher's to give away.
    lesson = found(bundled_version(set_id))
    check_set(db, viewer, lesson)
    if any(key_withheld(viewer, question, set_id) for question in lesson.quiz.questions):
        raise Refused(msg("Your class is voting on this set. Its deck waits until the vote is over."), 403)
    return lesson.quiz


def progress_of(db: Database, viewer: Viewer) -> Progress:
    """The viewer's progress in the lessons, in each topic and in puzzles."""
    summary = summary_of(db, viewer.learner, exams_held_back(db, viewer))
    return Progress(
        [
            set_progress(db, viewer, Version(each.hash, each.quiz), summary)
            for each in bundled_sets().values()
        ],
        mastery_at(datetime.now(UTC), summary.memories),
        summary,
    )


def topics_of(db: Database, learner: Learner | None) -> tuple[Mastery, ...]:
    """How well the learner knows each topic by now."""
    return mastery_at(datetime.now(UTC), summary_of(db, learner).memories)


def summary_of(db: Database, learner: Learner | None, held_back: Sequence[int] = ()) -> LearnerSummary:
    return summaries.of_learner(db, learner.id, held_back) if learner else NOTHING_YET


def set_progress(db: Database, viewer: Viewer, version: Version, summary: LearnerSummary) -> SetProgress:
    quiz = version.quiz
    if open_exam_on(db, viewer, version):  # the summary itself leaves out what a vote withholds
        return SetProgress(quiz, in_exam=True)
    best = best_of(_score(db, run) for run in summary.furthest if run.set_id == quiz.id)
    latest = next((run for run in summary.latest if run.set_id == quiz.id), None)
    return SetProgress(quiz, best, _score(db, latest), runs=latest.number) if latest else SetProgress(quiz)


def _score(db: Database, run: RunTotals) -> Score:
    return version_of(db, run.version, run.set_id).score(run.answered, run.right)
