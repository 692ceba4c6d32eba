"""The results as spreadsheets: the grid, and every single try."""

from collections.abc import Iterable, Iterator

from flask import Response

from webapp.classroom.versions import assigned_version
from webapp.i18n import gettext
from webapp.quiz.misconceptions import MISCONCEPTIONS
from webapp.store import classes, results
from webapp.store.assignments import Assignment
from webapp.store.runs import WRONG
from webapp.web.context import database
from webapp.web.teachers import current_teacher

from . import blueprint
from .columns import numbered
from .gradebook import UNANSWERED, Gradebook
from .grid import current_table
from .spreadsheet import Value, Verbatim, download
from .stored import described


@blueprint.get("/teach/assignments/<int:assignment_id>/results.csv")
def results_csv(assignment_id: int) -> Response:
    table = current_table(assignment_id)
    return download(_file_name(gettext("Results"), table.grid.assignment), _grid_rows(table))


@blueprint.get("/teach/assignments/<int:assignment_id>/answers.csv")
def answers_csv(assignment_id: int) -> Response:
    records = results.records(database(), current_teacher().id, assignment_id)
    table = current_table(assignment_id)
    return download(_file_name(gettext("Answers"), table.grid.assignment), _try_rows(table, records))


def _grid_rows(table: Gradebook) -> Iterator[list[Value]]:
    is_exam = table.grid.assignment.exam
    yield [
        gettext("Name"),
        gettext("Right"),
        gettext("Answered"),
        *(str(column.title) for column in table.columns),
        *((gettext("Maximum"), gettext("Per cent"), gettext("Passed")) if is_exam else ()),
    ]
    for row in table.rows:
        marks = [None if mark == UNANSWERED else int(mark != WRONG) for mark in row.marks]
        tally, passed = row.tally, None if row.passed is None else int(row.passed)
        result = (tally.total, tally.percent, passed) if tally.total else (None, None, None)
        yield [row.source.member.name, tally.right, tally.answered, *marks, *(result if is_exam else ())]


def _try_rows(table: Gradebook, records: Iterable[results.MemberTry]) -> Iterator[list[Value]]:
    yield [
        gettext("Name"),
        gettext("Question"),
        gettext("Question id"),
        gettext("Run"),
        gettext("Try"),
        gettext("Scores"),
        gettext("Right"),
        gettext("Hint"),
        gettext("Answer"),
        gettext("Misconception"),
        gettext("Time (UTC)"),
    ]
    set_id = table.grid.assignment.set_id
    titles = {(v, column.question.id): str(column.title) for column in table.columns for v in column.versions}
    beliefs = {id_: str(each.belief) for id_, each in MISCONCEPTIONS.items()}
    in_words: dict[tuple[str, str, str], str] = {}
    for member, run, version, answer, scores in records:
        key = version, answer.question_id, repr(answer.response)
        if key not in in_words:
            _, question = numbered(version, set_id, answer.question_id)
            in_words[key] = str(described(question, answer.response))
        yield [
            member.name,
            titles.get(key[:2]),
            answer.question_id,
            run,
            answer.try_number,
            int(scores),
            int(answer.correct),
            int(answer.hint_used),
            in_words[key],
            beliefs.get(answer.misconception or ""),
            # With its T and Z, no Excel takes it for a date of its own locale.
            Verbatim(f"{answer.answered_at:%Y-%m-%dT%H:%M:%SZ}"),
        ]


def _file_name(kind: str, assignment: Assignment) -> str:
    group = classes.get(database(), current_teacher().id, assignment.class_id)
    if assignment.exam:  # in front, where cutting a long name leaves it
        kind = f"{kind} {gettext('Exam')} {assignment.number}"
    return f"{kind} {group.name} {assigned_version(database(), assignment._replace(number=1)).quiz.title}"
