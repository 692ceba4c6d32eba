"""The grid of learners by questions, as the page and the spreadsheet show it."""

from collections import Counter
from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import NamedTuple

from webapp.classroom.versions import quiz_of
from webapp.i18n import Text, msg
from webapp.quiz.scoring import Score, together
from webapp.store.results import Grid, GridRow
from webapp.store.runs import HELPED, RIGHT, WRONG, WRONG_WITH_HINT
from webapp.web.context import database

from .columns import Column, columns_of


class Look(NamedTuple):
    style: str  # a CSS class, which begins with the look's mark
    sign: str
    name: Text


LOOKS = {
    RIGHT: Look("right", "✓", msg("right")),
    HELPED: Look("helped", "(✓)", msg("right, with the hint")),
    WRONG: Look("wrong", "✗", msg("wrong")),
}
UNANSWERED = "-"


class Row(NamedTuple):
    source: GridRow
    marks: str  # for each column a key of `LOOKS`, or `UNANSWERED`
    tally: Score  # out of 0 for a learner who does not count yet
    passed: bool | None  # None outside exams, and until the learner's exam is over

    @property
    def score(self) -> str:
        return f"{self.tally.right}/{self.tally.total}" if self.tally.total else "–"

    @property
    def standing_style(self) -> str:
        return "" if self.passed is None else "right" if self.passed else "wrong"


class Total(NamedTuple):
    right: int
    answered: int


class Gradebook:
    legend = LOOKS

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.columns = columns_of(grid)
        self._places = {
            (column.question.id, version): place
            for place, column in enumerate(self.columns)
            for version in column.versions
        }
        self._lengths = {
            each: len(quiz_of(database(), each, grid.assignment.set_id).questions) for each in grid.versions
        }
        self._pickers: dict[tuple[object, ...], Callable[[str], Iterable[str]]] = {}
        self.rows = [self._row(row) for row in grid.rows]

    def column(self, question_id: str, version: str) -> Column | None:
        return next((c for c in self.columns if c.question.id == question_id and version in c.versions), None)

    def questions_of(self, row: Row) -> list[tuple[Column, Look | None]]:
        """Those that a learner was set in an exam, each with the look of their answer."""
        version = row.source.runs[0].version if row.source.runs else self.columns[0].versions[0]
        marked = zip(self.columns, row.marks, strict=True)
        return [(column, LOOKS.get(mark)) for column, mark in marked if version in column.versions]

    def misconceptions_of(self, row: Row) -> list[str]:
        """In an exam, in the order of the questions."""
        cells = row.source.cells
        answered = (cells[column.question.id] for column, look in self.questions_of(row) if look)
        return list(dict.fromkeys(cell.misconception for cell in answered if cell.misconception))

    def standing(self, row: Row) -> Text:
        """In an exam."""
        clock = row.source.clock
        if row.passed is not None:
            return msg("Passed") if row.passed else msg("Not passed")
        if self.grid.assignment.closed:
            return msg("Joined later")
        if clock and clock.running_since:
            return msg("{minutes} min left", minutes=clock.minutes_left)
        return msg("Under way") if row.tally.answered else msg("Not begun")

    @property
    def totals(self) -> list[Total]:
        marks, width = "".join([row.marks for row in self.rows]), len(self.columns)
        return [_total(marks[place::width]) for place in range(width)]

    @property
    def score(self) -> Score:
        return together(row.tally for row in self.rows)

    @property
    def passes(self) -> Total:
        """Of those whose exam is over."""
        counts = Counter(row.passed for row in self.rows)
        return Total(counts[True], counts[True] + counts[False])

    @property
    def begun(self) -> int:
        return sum(1 for row in self.grid.rows if row.runs or (row.clock and row.clock.running_since))

    def _row(self, row: GridRow) -> Row:
        marks, exam = self._marks(row), self.grid.assignment
        right, answered = _total(marks)
        # A lesson is scored on what was answered so far; an exam on all that the learner was set.
        tally = Score(answered, right, self._exam_length(row) if exam.exam else answered)
        is_decided = exam.exam and tally.total and (tally.complete or self._is_over(row))
        return Row(row, marks, tally, tally.passes(exam.settings.pass_mark) if is_decided else None)

    def _marks(self, row: GridRow) -> str:
        """Learners who have answered the same questions share the work of finding their columns."""
        asked = tuple([(run.version, run.questions) for run in row.runs])
        if asked not in self._pickers:
            answered = [self._places[id_, version] for version, ids in asked for id_ in ids]
            sources = {place: source for source, place in enumerate(answered)}
            self._pickers[asked] = itemgetter(*(sources.get(n, -1) for n in range(len(self.columns))))
        marks = "".join([run.marks for run in row.runs]).replace(WRONG_WITH_HINT, WRONG)
        return "".join(self._pickers[asked](marks + UNANSWERED))

    def _exam_length(self, row: GridRow) -> int:
        if row.runs:
            return self._lengths[row.runs[0].version]
        return sum(not column.is_earlier for column in self.columns) if self._is_over(row) else 0

    def _is_over(self, row: GridRow) -> bool:
        exam = self.grid.assignment
        if exam.closed:
            return bool(row.runs) or not exam.closed_before(row.member.joined_at)
        return bool(row.clock and row.clock.is_up)


def _total(marks: str) -> Total:
    answered = len(marks) - marks.count(UNANSWERED)
    return Total(answered - marks.count(WRONG), answered)
