"""The questions of an assignment, across the versions that its learners answered.

Mended wording leaves a question in its column. A changed board or key makes another question of it, so
that no total mixes the two; the earlier one keeps a column for as long as it has results.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlencode

from webapp.classroom.versions import assigned_version, quiz_of
from webapp.i18n import Text, joined, msg
from webapp.quiz import kinds
from webapp.quiz.key_changes import same_question
from webapp.quiz.model import Question
from webapp.store.errors import found
from webapp.store.results import Grid, GridRow
from webapp.web.context import database


class Column(NamedTuple):
    label: str  # its number in its set, with a star if the latest version no longer has it
    question: Question  # in its latest wording
    versions: tuple[str, ...]  # those that hold this question, the latest first

    @property
    def is_earlier(self) -> bool:
        return self.label.endswith("*")

    @property
    def title(self) -> Text:
        return msg("Question {number}", number=self.label)

    @property
    def query(self) -> str:
        return urlencode({"question": self.question.id, "version": self.versions[0]})

    def has_results_in(self, row: GridRow) -> bool:
        return any(run.version in self.versions and self.question.id in run.questions for run in row.runs)


def columns_of(grid: Grid) -> list[Column]:
    # Nobody will sit what was published after an exam closed.
    is_over = grid.assignment.closed and grid.versions
    latest = () if is_over else (assigned_version(database(), grid.assignment).hash,)
    versions = tuple(dict.fromkeys((*latest, *reversed(grid.versions))))
    return [
        column
        for column in _across(versions, grid.assignment.set_id)
        if not column.is_earlier or any(map(column.has_results_in, grid.rows))
    ]


def numbered(version: str, set_id: str, question_id: str) -> tuple[int, Question]:
    """The question with its place in that version, from 1. Raises `NotFound`."""
    questions = enumerate(quiz_of(database(), version, set_id).questions, start=1)
    return found(next((entry for entry in questions if entry[1].id == question_id), None))


@lru_cache(maxsize=512)
def wording_of(question: Question, *, on_board: bool = False) -> Text:
    separator = " · " if kinds.kind_of(question).prompt_is_title else " "
    return joined(filter(None, (question.prompt, kinds.task(question, on_board=on_board))), separator)


@lru_cache(maxsize=64)
def _across(versions: tuple[str, ...], set_id: str) -> tuple[Column, ...]:
    columns: list[Column] = []
    places: defaultdict[str, list[int]] = defaultdict(list)  # by question id
    for version in versions:
        for number, question in enumerate(quiz_of(database(), version, set_id).questions, start=1):
            place = next(
                (n for n in places[question.id] if same_question(question, columns[n].question)), None
            )
            if place is None:
                label, place = str(number), len(columns)
                while version != versions[0] and _is_taken(label, columns):
                    label += "*"
                columns.append(Column(label, question, ()))
                places[question.id].append(place)
            columns[place] = columns[place]._replace(versions=(*columns[place].versions, version))
    return tuple(columns)


def _is_taken(label: str, columns: list[Column]) -> bool:
    return not label.endswith("*") or any(column.label == label for column in columns)
