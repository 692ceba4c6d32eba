"""What a cell and a column heading of the grid open."""

from flask import render_template, request, url_for

from webapp.classroom.answers import Tally, tries_at
from webapp.classroom.gradebook import Gradebook, gradebook_of
from webapp.classroom.versions import assigned_version, question_in
from webapp.store import NotFound, results
from webapp.store.errors import found
from webapp.ui.questions import Setting, respond, review, review_try
from webapp.web.boards import reader
from webapp.web.context import database
from webapp.web.visitor.teachers import current_teacher

from . import blueprint


@blueprint.get("/teach/assignments/<int:assignment_id>/results/<int:member_id>")
def answer_page(assignment_id: int, member_id: int) -> str:
    """Every try of one learner at one question, and one of them on the board."""
    db, teacher_id = database(), current_teacher().id
    question_id, position = request.args.get("question", ""), request.args.get("try", 1, type=int)
    book = gradebook_of(db, teacher_id, assignment_id)
    tries = tries_at(db, teacher_id, book.assignment, member_id, question_id)
    shown = found(dict(enumerate(tries, start=1)).get(position))
    version = shown.record.version
    column = book.column(question_id, version)  # a later run may be on a version that has none
    return render_template(
        "results/cell.html",
        assignment=book.assignment,
        member=shown.record.member,
        label=column.label if column else f"{shown.number}*",
        question_id=question_id,
        position=position,
        tries=tries,
        latest=assigned_version(db, book.assignment).hash,
        board=review_try(shown.question, _setting(book, version, question_id), shown.record.answer),
    )


@blueprint.get("/teach/assignments/<int:assignment_id>/results/question")
def question_page(assignment_id: int) -> str:
    """One question with its key, and what the class answered."""
    db, teacher_id = database(), current_teacher().id
    book = gradebook_of(db, teacher_id, assignment_id)
    column = found(book.column(request.args.get("question", ""), request.args.get("version", "")))
    question = column.question
    return render_template(
        "results/column.html",
        assignment=book.assignment,
        column=column,
        tally=Tally(question, results.tally(db, teacher_id, assignment_id, column.versions, question.id)),
        board=review(question, _setting(book, column.versions[0], question.id), None),
    )


@blueprint.post("/teach/assignments/<int:assignment_id>/results/board")
def answer_board(assignment_id: int) -> str:
    """Lets the teacher look at cards and play on from an answer. Nothing is stored."""
    db, question_id, version = database(), request.args.get("question", ""), request.args.get("version", "")
    book = gradebook_of(db, current_teacher().id, assignment_id)
    # Only versions of this assignment may be opened, whatever other hash a teacher may know.
    if version not in (assigned_version(db, book.assignment).hash, *book.versions):
        raise NotFound
    _, question = question_in(db, version, book.assignment.set_id, question_id)
    return respond(question, _setting(book, version, question_id), request.form)


def _setting(book: Gradebook, version: str, question_id: str) -> Setting:
    url = url_for(".answer_board", assignment_id=book.assignment.id, question=question_id, version=version)
    return Setting(url, retries=False, reader=reader())
