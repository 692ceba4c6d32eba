"""The gradebook's columns: an assignment's questions, across the versions that its learners answered.

Mended wording leaves a question in its column. A changed board or key makes another question of it, so
that no total mixes the two; the earlier one keeps a column for as long as it has results.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from webapp.i18n import Text, joined, msg
from webapp.quiz import kinds
from webapp.quiz.key_changes import same_question
from webapp.quiz.model import Question
from webapp.store import Database
from webapp.store.results import Grid, GridRow

from .versions import Version, assigned_version, version_of


@dataclass
class Column:
    label: str  # its number in its set, with a star if the latest version no longer has it
    question: Question  # in its latest wording
    versions: list[str]  # those that hold this question, the latest first

    @property
    def is_earlier(self) -> bool:
        return self.label.endswith("*")

    @property
    def title(self) -> Text:
        return msg("Question {number}", number=self.label)

    @cached_property
    def wording(self) -> Text:
        return wording_of(self.question)

    def has_results_in(self, row: GridRow) -> bool:
        return any(run.version in self.versions and self.question.id in run.questions for run in row.runs)


def columns_of(db: Database, grid: Grid) -> list[Column]:
    assignment = grid.assignment
    # Nobody will sit what was published after an exam closed.
    latest = [] if assignment.closed and grid.versions else [assigned_version(db, assignment).hash]
    hashes = dict.fromkeys([*latest, *reversed(grid.versions)])
    return [
        column
        for column in _across([version_of(db, each, assignment.set_id) for each in hashes])
        if not column.is_earlier or any(map(column.has_results_in, grid.rows))
    ]


def wording_of(question: Question, *, on_board: bool = False) -> Text:
    """The question's prompt and its task, as one line."""
    return joined(filter(None, (question.lead_in, kinds.task(question, on_board=on_board))))


def _across(versions: list[Version]) -> list[Column]:
    columns: dict[str, Column] = {}  # by label
    with_id: defaultdict[str, list[Column]] = defaultdict(list)
    for version in versions:
        for number, question in enumerate(version.quiz.questions, start=1):
            alike = (column for column in with_id[question.id] if same_question(question, column.question))
            if column := next(alike, None):
                column.versions.append(version.hash)
                continue
            label = str(number) if version is versions[0] else f"{number}*"
            while label in columns:
                label += "*"
            columns[label] = Column(label, question, [version.hash])
            with_id[question.id].append(columns[label])
    return list(columns.values())
