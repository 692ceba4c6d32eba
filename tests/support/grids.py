"""Unpacks a row of a teacher's grid."""

from typing import NamedTuple

from webapp.store.packed_runs import HELPED, RIGHT, WRONG_WITH_HINT


class Cell(NamedTuple):
    correct: bool
    misconception: str | None
    hint_used: bool
    version: str


def cells_of(row):
    """The first tries of a `GridRow`, by question id."""
    cells = {}
    for run in row.runs:
        beliefs = {each.question_id: each.misconception for each in run.misconceived()}
        for question_id, mark in zip(run.questions, run.marks, strict=True):
            correct, hint_used = mark in (RIGHT, HELPED), mark in (HELPED, WRONG_WITH_HINT)
            cells[question_id] = Cell(correct, beliefs.get(question_id), hint_used, run.version)
    return cells
