"""The grid of learners by questions, as the page and the spreadsheet show it."""

import hashlib
from collections import Counter
from functools import cached_property
from typing import NamedTuple

from webapp.i18n import Text, current_language, msg
from webapp.quiz.scoring import Tally, together
from webapp.store.results import Cell, Grid, GridRow

from ..quiz_sets import quiz_of
from .columns import Column, columns_of


class Look(NamedTuple):
    sign: str
    name: Text


LOOKS = {
    "right": Look("✓", msg("right")),
    "helped": Look("(✓)", msg("right, with the hint")),
    "wrong": Look("✗", msg("wrong")),
}


class Row(NamedTuple):
    source: GridRow
    looks: list[str | None]  # for each column a key of `LOOKS`, or None if unanswered
    tally: Tally  # out of 0 for a learner who does not count yet
    passed: bool | None  # None outside exams, and until the learner's exam is over

    @property
    def stamp(self) -> str:
        """Changes whenever the row would be drawn differently."""
        clock = self.source.clock
        time = clock and (clock.minutes_left, int(bool(clock.running_since)))
        return "-".join(map(str, (self.source.tries, *(time or ()))))


class Total(NamedTuple):
    right: int
    answered: int


class Gradebook:
    legend = LOOKS

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.columns = columns_of(grid)
        self.rows = [self._row(row) for row in grid.rows]

    @cached_property
    def seen(self) -> str:
        """What a page sends back to say what it shows: a hash of the headings, then each row's stamp."""
        rows = self.grid.rows
        columns = [(column.label, column.question.id) for column in self.columns], self.columns[0].versions[0]
        names = [(row.member.id, row.member.name) for row in rows]
        exam = self.grid.assignment.closed, self.grid.assignment.terms
        headings = repr((current_language.get(), columns, names, exam))
        digest = hashlib.blake2s(headings.encode(), digest_size=6).hexdigest()
        return ".".join([digest, *(row.stamp for row in self.rows)])

    def column(self, question_id: str, version: str) -> Column | None:
        return next((c for c in self.columns if c.question.id == question_id and version in c.versions), None)

    def questions_of(self, row: Row) -> list[tuple[Column, str | None]]:
        """Those that a learner was set in an exam, each with the look of their answer."""
        version = next((cell.version for cell in row.source.cells.values()), self.columns[0].versions[0])
        return [pair for pair in zip(self.columns, row.looks, strict=True) if version in pair[0].versions]

    def rows_since(self, seen: str) -> list[Row] | None:
        """Those that a page lacks; None if it needs the whole table."""
        (their_headings, *theirs), (headings, *ours) = seen.split("."), self.seen.split(".")
        if their_headings != headings or len(theirs) != len(ours):
            return None
        return [row for row, shown, stored in zip(self.rows, theirs, ours, strict=True) if shown != stored]

    @property
    def totals(self) -> list[Total]:
        counts = [Counter(looks) for looks in zip(*(row.looks for row in self.rows), strict=True)]
        return [Total(c["right"] + c["helped"], c.total() - c[None]) for c in counts]

    @property
    def score(self) -> Tally:
        return together(row.tally for row in self.rows)

    @property
    def passes(self) -> Total:
        """Of those whose exam is over."""
        counts = Counter(row.passed for row in self.rows)
        return Total(counts[True], counts[True] + counts[False])

    @property
    def begun(self) -> int:
        return sum(1 for row in self.grid.rows if row.cells or (row.clock and row.clock.running_since))

    def _row(self, row: GridRow) -> Row:
        exam = self.grid.assignment
        tally = Tally.of((cell.correct for cell in row.cells.values()), self._out_of(row))
        is_decided = exam.exam and tally.total and (tally.complete or self._is_over(row))
        looks = [_look(column.cell(row)) for column in self.columns]
        return Row(row, looks, tally, tally.reaches(exam.pass_mark) if is_decided else None)

    def _out_of(self, row: GridRow) -> int:
        """A lesson is scored on what was answered so far; an exam on all that the learner was set."""
        assignment = self.grid.assignment
        if not assignment.exam:
            return len(row.cells)
        if row.cells:
            return len(quiz_of(next(iter(row.cells.values())).version, assignment.set_id).questions)
        return sum(not column.is_earlier for column in self.columns) if self._is_over(row) else 0

    def _is_over(self, row: GridRow) -> bool:
        exam = self.grid.assignment
        if exam.closed:
            return bool(row.cells) or not exam.closed_before(row.member.joined_at)
        return bool(row.clock and row.clock.is_up)


def _look(cell: Cell | None) -> str | None:
    if cell is None:
        return None
    return ("helped" if cell.hint_used else "right") if cell.correct else "wrong"
