"""An assignment's first tries, learners by questions, as the page, the sheets and the export show them."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import chain
from operator import itemgetter
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from webapp.i18n import Text, msg
from webapp.quiz.misconceptions import MISCONCEPTIONS, Misconception
from webapp.quiz.scoring import Score, together
from webapp.store import Database, results
from webapp.store.clocks import Clock
from webapp.store.members import Member
from webapp.store.packed_runs import WRONG, WRONG_WITH_HINT, Misconceived
from webapp.store.results import Grid, GridRow

from .answers import Belief, confirmed_misconception
from .columns import Column, columns_of
from .versions import Version, question_in, version_of

UNANSWERED = "-"


class Row(NamedTuple):
    stored: GridRow
    marks: str  # a letter for each column: `RIGHT`, `HELPED`, `WRONG` or `UNANSWERED`
    # In an exam, out of its questions, or of 0 for a learner who does not count yet. Anywhere else it is out
    # of those answered, so that `complete` says nothing.
    score: Score
    passed: bool | None  # None outside exams, and until the learner's exam is over

    @property
    def member(self) -> Member:
        return self.stored.member

    @property
    def clock(self) -> Clock | None:
        return self.stored.clock


class Total(NamedTuple):
    right: int
    answered: int


class Gradebook:
    def __init__(
        self,
        grid: Grid,
        columns: list[Column],
        version_with: Callable[[str], Version],
        confirms: Callable[[Misconceived], bool],
    ) -> None:
        self.assignment, self.versions, self.columns = grid.assignment, grid.versions, columns
        self._places = {
            (column.question.id, version): place
            for place, column in enumerate(columns)
            for version in column.versions
        }
        self._pickers: dict[tuple[object, ...], Callable[[str], Iterable[str]]] = {}
        self._version_with = version_with  # by its hash
        self._confirms = confirms
        self.rows = [self._row(row) for row in grid.rows]

    def column(self, question_id: str, version: str) -> Column | None:
        place = self._places.get((question_id, version))
        return None if place is None else self.columns[place]

    def row(self, member_id: int) -> Row | None:
        return next((row for row in self.rows if row.member.id == member_id), None)

    def exam_marks(self, row: Row) -> list[tuple[Column, str]]:
        """The questions that the learner was set in an exam, each with their mark."""
        version = self._version_sat(row.stored)
        marked = zip(self.columns, row.marks, strict=True)
        return [(column, mark) for column, mark in marked if version in column.versions]

    def exam_misconceptions(self, row: Row) -> list[Misconception]:
        """The misconceptions that the learner showed in an exam, in the order of the questions."""
        shown = self._misconceptions(row)
        in_order = (shown.get(column.question.id) for column, _ in self.exam_marks(row))
        return [MISCONCEPTIONS[id_] for id_ in dict.fromkeys(in_order) if id_]

    def exam_status(self, row: Row) -> Text:
        """Where the learner stands in an exam, in a word or two."""
        if row.passed is not None:
            return msg("Passed") if row.passed else msg("Not passed")
        if self.assignment.closed:
            return msg("Not let in") if row.member.id in self.assignment.left_waiting else msg("Joined later")
        if self.assignment.keeps_waiting(row.member):
            return msg("Waiting")
        if row.clock and row.clock.running_since:
            return msg("{minutes} min left", minutes=row.clock.minutes_left)
        return msg("Under way") if row.score.answered else msg("Not begun")

    @property
    def totals(self) -> list[Total]:
        """The class's right answers in each column."""
        marks, width = "".join([row.marks for row in self.rows]), len(self.columns)
        return [_total(marks[place::width]) for place in range(width)]

    @property
    def score(self) -> Score:
        """The score of the whole class."""
        return together(row.score for row in self.rows)

    @property
    def passes(self) -> Total:
        """How many have passed, of those whose exam is over."""
        counts = Counter(row.passed for row in self.rows)
        return Total(counts[True], counts[True] + counts[False])

    @property
    def begun(self) -> int:
        return sum(1 for row in self.rows if row.stored.runs or (row.clock and row.clock.running_since))

    @property
    def beliefs(self) -> list[Belief]:
        """The misconceptions behind first tries, the most widespread first, out of those who have begun."""
        shown = [set(self._misconceptions(row).values()) for row in self.rows if row.stored.runs]
        counts = Counter(chain.from_iterable(shown))
        ranking = sorted(counts, key=lambda id_: (-counts[id_], id_))
        return [Belief(MISCONCEPTIONS[id_], counts[id_], len(shown)) for id_ in ranking]

    def _misconceptions(self, row: Row) -> dict[str, str]:
        stored = (each for run in row.stored.runs for each in run.misconceived())
        return {each.question_id: each.misconception for each in stored if self._confirms(each)}

    def _row(self, row: GridRow) -> Row:
        marks, assignment = self._marks(row), self.assignment
        right, answered = _total(marks)
        if not assignment.exam:
            return Row(row, marks, Score(answered, right, answered), None)
        is_over = self._is_over(row)
        if not (row.runs or is_over):
            return Row(row, marks, Score(0, 0, 0), None)
        score = self._version_with(self._version_sat(row)).score(answered, right)
        passed = score.passes(assignment.settings.pass_mark) if is_over or score.complete else None
        return Row(row, marks, score, passed)

    def _marks(self, row: GridRow) -> str:
        # Learners who have answered the same questions share the work of finding their columns.
        asked = tuple([(run.version, run.questions) for run in row.runs])
        if asked not in self._pickers:
            answered = [self._places[id_, version] for version, ids in asked for id_ in ids]
            sources = {place: source for source, place in enumerate(answered)}
            self._pickers[asked] = itemgetter(*(sources.get(n, -1) for n in range(len(self.columns))))
        marks = "".join([run.marks for run in row.runs]).replace(WRONG_WITH_HINT, WRONG)
        return "".join(self._pickers[asked](marks + UNANSWERED))

    def _version_sat(self, row: GridRow) -> str:
        """The hash of the learner's version of an exam: the latest, if they have answered nothing."""
        return row.runs[0].version if row.runs else self.columns[0].versions[0]

    def _is_over(self, row: GridRow) -> bool:
        if self.assignment.closed:
            return bool(row.runs) or not self.assignment.missed_by(row.member)
        return bool(row.clock and row.clock.is_up)


def gradebook_of(db: Database, teacher_id: int, assignment_id: int) -> Gradebook:
    """Raises `NotFound` for another teacher's assignment."""
    grid = results.grid(db, teacher_id, assignment_id)
    set_id = grid.assignment.set_id
    version_with = cache(partial(version_of, db, set_id=set_id))
    return Gradebook(grid, columns_of(db, grid), version_with, cache(partial(_confirms, db, set_id)))


# The grid is polled, and a version's hash stands for its whole content.
@cached(LRUCache(4096), key=lambda _db, _set_id, answer: answer, lock=Lock())
def _confirms(db: Database, set_id: str, answer: Misconceived) -> bool:
    _, question = question_in(db, answer.version, set_id, answer.question_id)
    return confirmed_misconception(question, json.loads(answer.response), answer.misconception) is not None


def _total(marks: str) -> Total:
    answered = len(marks) - marks.count(UNANSWERED)
    return Total(answered - marks.count(WRONG), answered)
