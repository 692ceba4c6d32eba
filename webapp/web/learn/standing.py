"""How far a learner has come with each set."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from webapp.quiz.bundled import bundled_sets
from webapp.quiz.model import QuizSet
from webapp.quiz.scoring import Tally, best_of
from webapp.store import assignments, progress
from webapp.store.learners import Learner

from ..context import database
from ..quiz_sets import tally_of


class Standing(NamedTuple):
    quiz: QuizSet
    runs: list[Tally]
    in_exam: bool  # its runs are then left out

    @property
    def best(self) -> Tally | None:
        return best_of(self.runs)

    @property
    def passed(self) -> bool:
        return bool(self.best and self.best.passed)

    @property
    def unfinished(self) -> Tally | None:
        return self.runs[-1] if self.runs and not self.runs[-1].complete else None


def course() -> list[QuizSet]:
    return [bundled.quiz for bundled in bundled_sets().values()]


def standings(learner: Learner | None, quizzes: Iterable[QuizSet]) -> list[Standing]:
    runs: defaultdict[str, list[Tally]] = defaultdict(list)
    exams: set[str] = set()
    if learner:
        exams = {each.set_id for each in assignments.of_learner(database(), learner.id) if each.is_open_exam}
        for score in progress.scores(database(), learner.id):
            if score.key.exam_id is None and score.key.set_id not in exams:
                runs[score.key.set_id].append(tally_of(score))
    return [Standing(quiz, runs[quiz.id], quiz.id in exams) for quiz in quizzes]


def next_lesson(lessons: Iterable[Standing]) -> Standing | None:
    """One that was left in the middle, or else the first that is not passed."""
    ahead = [lesson for lesson in lessons if not lesson.passed and not lesson.in_exam]
    return next((lesson for lesson in ahead if lesson.unfinished), ahead[0] if ahead else None)


def lesson_after(quiz: QuizSet) -> QuizSet | None:
    ids = list(bundled_sets())
    return course()[ids.index(quiz.id) + 1] if quiz.id in ids[:-1] else None
