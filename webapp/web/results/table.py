"""The grid as HTML. It is polled while a whole hall answers, so each row is drawn once per change."""

import hashlib
from collections import Counter, defaultdict
from functools import cached_property
from operator import getitem
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup, escape

from webapp.i18n import Language, Text, current_language, msg
from webapp.store.results import Grid, GridRow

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
    looks: list[str | None]
    html: str


class Total(NamedTuple):
    right: int
    answered: int


class Table:
    """Unchanging once made, so threads can share it."""

    def __init__(self, grid: Grid, earlier: "Table | None" = None) -> None:
        self.grid = grid
        self.language: Language = current_language.get()
        self.columns = columns_of(grid)
        self._layout = (self.language, [(c.label, c.question.id, c.versions) for c in self.columns])
        self._places: dict[str, dict[str, int]] = defaultdict(dict)
        for place, column in enumerate(self.columns):
            for version in column.versions:
                self._places[version][column.question.id] = place
        drawn = {}
        if earlier and earlier._layout == self._layout:
            self._cells: list[dict[str | None, str]] = earlier._cells
            drawn = {row.source.member.id: row for row in earlier.rows}
        else:
            self._cells = [_cells_of(column) for column in self.columns]
        self.rows: list[Row] = [
            kept if (kept := drawn.get(row.member.id)) and kept.source is row else self._draw(row)
            for row in grid.rows
        ]

    @cached_property
    def seen(self) -> str:
        """What a page sends back to say what it shows: a hash of the headings, then each row's tries."""
        rows = self.grid.rows
        columns = [(column.label, column.question.id) for column in self.columns], self.columns[0].versions[0]
        headings = repr((self.language, columns, [(row.member.id, row.member.name) for row in rows]))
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
    def possible(self) -> int:
        return sum(map(self.out_of, self.grid.rows))

    @property
    def begun(self) -> int:
        return sum(1 for row in self.grid.rows if row.cells)

    @staticmethod
    def html(rows: list[Row]) -> Markup:
        return Markup("".join(row.html for row in rows))

    def _draw(self, row: GridRow) -> Row:
        member = row.member
        looks: list[str | None] = [None] * len(self.columns)
        for question_id, (correct, _, hint_used, version) in row.cells.items():
            looks[self._places[version][question_id]] = (
                ("helped" if hint_used else "right") if correct else "wrong"
            )
        cells = "".join(map(getitem, self._cells, looks))
        answered = len(row.cells)
        score = f"{answered - looks.count('wrong')}/{self.out_of(row)}" if answered else "–"
        html = (
            f'<tr id="m{member.id}" hx-swap-oob="outerMorph"><th scope="row">{escape(member.name)}</th>'
            f"<td>{score}</td>{cells.replace('{member}', str(member.id))}</tr>"
        )
        return Row(row, looks, html)


def _cells_of(column: Column) -> dict[str | None, str]:
    link = f"results/{{member}}?question={quote(column.question.id, safe='')}"
    cells: dict[str | None, str] = {
        key: f'<td><a class="{key}" href="{link}" aria-label="{escape(look.name)}">{look.sign}</a></td>'
        for key, look in LOOKS.items()
    }
    return {**cells, None: "<td></td>"}
