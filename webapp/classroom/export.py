"""The gradebook as spreadsheets: the first tries, or every single try."""

from collections.abc import Iterable, Iterator

from webapp.i18n import gettext
from webapp.store import Database, classes, results
from webapp.store.assignments import Assignment
from webapp.store.packed_runs import WRONG
from webapp.store.results import MemberTry

from .answers import confirmed_misconception, in_words
from .gradebook import UNANSWERED, Gradebook, gradebook_of
from .spreadsheet import Spreadsheet, Value, Verbatim
from .versions import assigned_version, question_in


def first_tries_sheet(db: Database, teacher_id: int, assignment_id: int) -> Spreadsheet:
    """A row for each learner."""
    book = gradebook_of(db, teacher_id, assignment_id)
    return Spreadsheet(_name(db, teacher_id, book.assignment, gettext("Results")), _learner_rows(book))


def every_try_sheet(db: Database, teacher_id: int, assignment_id: int) -> Spreadsheet:
    """A row for each try. They are read from the database while the file is written."""
    records = results.records(db, teacher_id, assignment_id)
    book = gradebook_of(db, teacher_id, assignment_id)
    return Spreadsheet(
        _name(db, teacher_id, book.assignment, gettext("Answers")), _try_rows(db, book, records)
    )


def _learner_rows(book: Gradebook) -> Iterator[list[Value]]:
    is_exam = book.assignment.exam
    yield [
        gettext("Name"),
        gettext("Right"),
        gettext("Answered"),
        *(str(column.title) for column in book.columns),
        *((gettext("Maximum"), gettext("Per cent"), gettext("Passed")) if is_exam else ()),
    ]
    for row in book.rows:
        marks = [None if mark == UNANSWERED else int(mark != WRONG) for mark in row.marks]
        score, passed = row.score, None if row.passed is None else int(row.passed)
        result = (score.total, score.percent, passed) if score.total else (None, None, None)
        yield [row.member.name, score.right, score.answered, *marks, *(result if is_exam else ())]


def _try_rows(db: Database, book: Gradebook, records: Iterable[MemberTry]) -> Iterator[list[Value]]:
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
    titles = {(v, column.question.id): str(column.title) for column in book.columns for v in column.versions}
    # Most answers were given by several learners.
    worded: dict[tuple[str | None, ...], tuple[str, str | None]] = {}
    for member, run, version, answer, is_first in records:
        key = version, answer.question_id, repr(answer.response), answer.misconception
        if key not in worded:
            _, question = question_in(db, version, book.assignment.set_id, answer.question_id)
            shown = confirmed_misconception(question, answer.response, answer.misconception)
            worded[key] = str(in_words(question, answer.response)), str(shown.belief) if shown else None
        yield [
            member.name,
            titles.get((version, answer.question_id)),
            answer.question_id,
            run,
            answer.try_number,
            int(is_first),
            int(answer.correct),
            int(answer.hint_used),
            *worded[key],
            # With its T and Z, no Excel takes it for a date of its own locale.
            Verbatim(f"{answer.answered_at:%Y-%m-%dT%H:%M:%SZ}"),
        ]


def _name(db: Database, teacher_id: int, assignment: Assignment, kind: str) -> str:
    group = classes.get(db, teacher_id, assignment.class_id)
    if assignment.exam:  # its number goes in front, where cutting a long name leaves it
        kind = f"{kind} {gettext('Exam')} {assignment.number}"
    return f"{kind} {group.name} {assigned_version(db, assignment._replace(number=1)).quiz.title}"
