"""How far a learner has come with each set and each concept."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from webapp.classroom.versions import quiz_of
from webapp.quiz import mastery
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.model import QuizSet
from webapp.quiz.scoring import Score, best_of
from webapp.quiz.summary import NOTHING_YET, Run, Summary
from webapp.store import assignments, summaries
from webapp.store.learners import Learner
from webapp.web.context import database


class Standing(NamedTuple):
    quiz: QuizSet
    best: Score | None = None  # of the complete runs
    latest: Score | None = None
    in_exam: bool = False  # its runs are then left out

    @property
    def passed(self) -> bool:
        return bool(self.best and self.best.passes())

    @property
    def unfinished(self) -> Score | None:
        return self.latest if self.latest and not self.latest.complete else None


def course() -> list[QuizSet]:
    return [bundled.quiz for bundled in bundled_sets().values()]


def summary_of(learner: Learner | None) -> Summary:
    return summaries.of_learner(database(), learner.id) if learner else NOTHING_YET


def mastery_in(summary: Summary) -> tuple[mastery.Mastery, ...]:
    return mastery.progress(summary.traces, datetime.now(UTC))


def mastery_of(learner: Learner | None) -> tuple[mastery.Mastery, ...]:
    return mastery_in(summary_of(learner))


def standings(learner: Learner | None, summary: Summary, quizzes: Iterable[QuizSet]) -> list[Standing]:
    assigned = assignments.of_learner(database(), learner.id) if learner else []
    exams = {each.set_id for each in assigned if each.is_open_exam}
    return [
        Standing(quiz, in_exam=True) if quiz.id in exams else _standing(quiz, summary) for quiz in quizzes
    ]


def next_lesson(lessons: Iterable[Standing]) -> Standing | None:
    """One that was left in the middle, or else the first that is not passed."""
    ahead = [lesson for lesson in lessons if not lesson.passed and not lesson.in_exam]
    return next((lesson for lesson in ahead if lesson.unfinished), ahead[0] if ahead else None)


def lesson_after(quiz: QuizSet) -> QuizSet | None:
    ids = list(bundled_sets())
    return course()[ids.index(quiz.id) + 1] if quiz.id in ids[:-1] else None


def _standing(quiz: QuizSet, summary: Summary) -> Standing:
    best = best_of(_tally(run) for run in summary.furthest if run.set_id == quiz.id)
    return Standing(quiz, best, next((_tally(run) for run in summary.latest if run.set_id == quiz.id), None))


def _tally(run: Run) -> Score:
    """Out of the questions of the run's own version."""
    return Score(run.answered, run.right, len(quiz_of(database(), run.version, run.set_id).questions))
