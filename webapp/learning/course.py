"""The course, how far a learner has come in it, and what they should do next."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import pairwise
from typing import NamedTuple

from webapp.classroom.versions import Version, quiz_of, version_of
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

_MOST_SUGGESTED = 2  # topics


class SetProgress(NamedTuple):
    """How far a learner has come with one set."""

    quiz: QuizSet
    best: Score | None = None  # of the complete runs
    latest: Score | None = None
    in_exam: bool = False  # its runs are then left out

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
    other_sets: list[SetProgress]
    topics: tuple[Mastery, ...]

    @property
    def next_lesson(self) -> SetProgress | None:
        """A lesson that was left in the middle, or else the first that is not passed."""
        ahead = [lesson for lesson in self.lessons if not lesson.passed and not lesson.in_exam]
        if any(lesson.best for lesson in self.lessons[1:]):  # the first is for newcomers only
            ahead = [lesson for lesson in ahead if lesson is not self.lessons[0]]
        return next((lesson for lesson in ahead if lesson.unfinished), ahead[0] if ahead else None)

    @property
    def topics_to_practise(self) -> list[Mastery]:
        """The weakest few of the topics that are weak or due."""
        shaky = (topic for topic in self.topics if topic.status in ("weak", "due"))
        return sorted(shaky, key=lambda topic: topic.strength)[:_MOST_SUGGESTED]


def lessons() -> list[QuizSet]:
    """The lessons, in the order of the course."""
    return [bundled.quiz for bundled in bundled_sets().values()]


def is_lesson(quiz: QuizSet) -> bool:
    return quiz.id in bundled_sets()


def lesson_after(quiz: QuizSet) -> QuizSet | None:
    """The following lesson, or None for the last one and for a teacher's set."""
    return next((after for lesson, after in pairwise(lessons()) if lesson.id == quiz.id), None)


def listed_sets(db: Database) -> list[Version]:
    """The sets that teachers have put on the start page."""
    return [version_of(db, each.version, each.set_id) for each in sets.listed(db)]


def lesson_for_deck(db: Database, viewer: Viewer, set_id: str) -> QuizSet:
    """A lesson whose keys the viewer may all take away. Raises `NotFound` or `Refused`."""
    # The keys of a teacher's set are that teacher's to give away.
    lesson = found(bundled_sets().get(set_id))
    check_set(db, viewer, Version(lesson.hash, lesson.quiz))
    if any(key_withheld(viewer, question, set_id) for question in lesson.quiz.questions):
        raise Refused(msg("Your class is voting on this set. Its deck waits until the vote is over."), 403)
    return lesson.quiz


def progress_of(db: Database, viewer: Viewer, other_sets: Iterable[Version] = ()) -> Progress:
    """The viewer's progress in the lessons, in `other_sets` and in each topic."""
    summary = _summary(db, viewer.learner, exams_held_back(db, viewer))
    return Progress(
        [
            _set_progress(db, viewer, Version(each.hash, each.quiz), summary)
            for each in bundled_sets().values()
        ],
        [_set_progress(db, viewer, version, summary) for version in other_sets],
        mastery_at(datetime.now(UTC), summary.memories),
    )


def topics_of(db: Database, learner: Learner | None) -> tuple[Mastery, ...]:
    """How well the learner knows each topic by now."""
    return mastery_at(datetime.now(UTC), _summary(db, learner).memories)


def _summary(db: Database, learner: Learner | None, held_back: Sequence[int] = ()) -> LearnerSummary:
    return summaries.of_learner(db, learner.id, held_back) if learner else NOTHING_YET


def _set_progress(db: Database, viewer: Viewer, version: Version, summary: LearnerSummary) -> SetProgress:
    quiz = version.quiz
    if open_exam_on(db, viewer, version):  # the summary itself leaves out what a vote withholds
        return SetProgress(quiz, in_exam=True)
    best = best_of(_score(db, run) for run in summary.furthest if run.set_id == quiz.id)
    latest = next((_score(db, run) for run in summary.latest if run.set_id == quiz.id), None)
    return SetProgress(quiz, best, latest)


def _score(db: Database, run: RunTotals) -> Score:
    """The run's score, out of the questions of its own version."""
    return Score(run.answered, run.right, len(quiz_of(db, run.version, run.set_id).questions))
