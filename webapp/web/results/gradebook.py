"""The grid of learners by questions, as the page and the spreadsheet show it."""

import hashlib
from collections import Counter
from functools import cached_property
from typing import NamedTuple

from webapp.i18n import Text, current_language, msg
from webapp.quiz.scoring import Tally, together
from webapp.store.results import Cell, Grid, GridRow

from ..quiz_sets import quiz_of
from .columns import columns_of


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


class Total(NamedTuple):
    right: int
    answered: int


class Gradebook:
    legend = LOOKS

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.columns = columns_of(grid)
        self.rows = [Row(row, [_look(column.cell(row)) for column in self.columns]) for row in grid.rows]

    @cached_property
    def seen(self) -> str:
        """What a page sends back to say what it shows: a hash of the headings, then each row's tries."""
        rows = self.grid.rows
        columns = [(column.label, column.question.id) for column in self.columns], self.columns[0].versions[0]
        names = [(row.member.id, row.member.name) for row in rows]
        headings = repr((current_language.get(), columns, names))
        digest = hashlib.blake2s(headings.encode(), digest_size=6).hexdigest()
        return ".".join([digest, *(str(row.tries) for row in rows)])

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

    def out_of(self, row: GridRow) -> int:
        """A lesson is scored on what was answered so far; an exam on all that the learner was set."""
        assignment = self.grid.assignment
        if not (assignment.exam and row.cells):
            return len(row.cells)
        return len(quiz_of(next(iter(row.cells.values())).version, assignment.set_id).questions)

    @property
    def score(self) -> Tally:
        return together(
            Tally.of((cell.correct for cell in row.cells.values()), self.out_of(row))
            for row in self.grid.rows
        )

    @property
    def begun(self) -> int:
        return sum(1 for row in self.grid.rows if row.cells)


def _look(cell: Cell | None) -> str | None:
    if cell is None:
        return None
    return ("helped" if cell.hint_used else "right") if cell.correct else "wrong"
