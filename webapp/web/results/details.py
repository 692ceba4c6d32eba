"""What a cell and a column heading of the grid open."""

from urllib.parse import urlencode

from flask import render_template, request

from webapp.classroom.versions import assigned_version
from webapp.i18n import msg
from webapp.store import NotFound, assignments, results
from webapp.store.errors import found
from webapp.ui.questions import Setting, respond, review, review_try
from webapp.web.boards import reader
from webapp.web.context import database
from webapp.web.teachers import current_teacher

from . import blueprint
from .columns import Column, numbered
from .grid import current_table
from .stored import described
from .tallies import Tally


@blueprint.get("/teach/assignments/<int:assignment_id>/results/<int:member_id>")
def answer_page(assignment_id: int, member_id: int) -> str:
    """Every try of one learner at one question, and one of them on the board."""
    teacher, question_id = current_teacher(), request.args.get("question", "")
    assignment = assignments.get(database(), teacher.id, assignment_id)
    records = results.cell(database(), teacher.id, assignment_id, member_id, question_id)
    position = request.args.get("try", 1, type=int)
    record = found(dict(enumerate(records, start=1)).get(position))
    number, question = numbered(record.version, assignment.set_id, question_id)
    shown = current_table(assignment_id).column(question_id, record.version)
    # A later run may be on a version that has no column.
    heading = shown.title if shown else msg("Question {number}", number=f"{number}*")
    setting = _setting(assignment_id, record.version, question_id)
    return render_template(
        "results/cell.html",
        assignment=assignment,
        member=record.member,
        heading=heading,
        question_id=question_id,
        position=position,
        tries=[
            (
                each,
                described(numbered(each.version, assignment.set_id, question_id)[1], each.answer.response),
            )
            for each in records
        ],
        latest=assigned_version(database(), assignment).hash,
        board=review_try(question, setting, record.answer),
    )


@blueprint.get("/teach/assignments/<int:assignment_id>/results/question")
def question_page(assignment_id: int) -> str:
    """One question with its key, and what the class answered."""
    assignment, shown = _column(assignment_id)
    question = shown.question
    shares = results.tally(database(), current_teacher().id, assignment_id, shown.versions, question.id)
    return render_template(
        "results/column.html",
        assignment=assignment,
        column=shown,
        tally=Tally(question, shares),
        board=review(question, _setting(assignment_id, shown.versions[0], question.id), None),
    )


@blueprint.post("/teach/assignments/<int:assignment_id>/results/board")
def answer_board(assignment_id: int) -> str:
    """Lets the teacher look at cards and play on from an answer. Nothing is stored."""
    question_id, version = request.args.get("question", ""), request.args.get("version", "")
    assignment = _assignment_with(assignment_id, version)
    _, question = numbered(version, assignment.set_id, question_id)
    return respond(question, _setting(assignment_id, version, question_id), request.form)


def _assignment_with(assignment_id: int, version: str) -> assignments.Assignment:
    """Only versions of this assignment may be opened, whatever other hash a teacher may know."""
    grid = current_table(assignment_id).grid
    if version not in (assigned_version(database(), grid.assignment).hash, *grid.versions):
        raise NotFound
    return grid.assignment


def _column(assignment_id: int) -> tuple[assignments.Assignment, Column]:
    table = current_table(assignment_id)
    shown = table.column(request.args.get("question", ""), request.args.get("version", ""))
    return table.grid.assignment, found(shown)


def _setting(assignment_id: int, version: str, question_id: str) -> Setting:
    query = urlencode({"question": question_id, "version": version})
    return Setting(
        f"/teach/assignments/{assignment_id}/results/board?{query}", retries=False, reader=reader()
    )
