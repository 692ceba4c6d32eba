"""A set from a file and as one: importing, updating, exporting, and paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from flask import Response, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.authoring import files, publishing, sharing, updating
from webapp.authoring.drafts import Draft
from webapp.authoring.files import CheckedFile
from webapp.authoring.own_sets import OwnSet
from webapp.i18n import gettext, msg
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import MAX_FILE_BYTES, Problem, load
from webapp.quiz.model import QuizSet
from webapp.store.sets import DraftChanged
from webapp.ui import diagram
from webapp.ui.paper.anki import served_deck
from webapp.ui.paper.handouts import demo_of, posed, solved
from webapp.ui.paper.pages import each_drawn
from webapp.web.context import database
from webapp.web.responses import download
from webapp.web.visitor.teachers import current_teacher

from . import blueprint
from .context import own_sets, read_signed, run_or_offload, sign, to_set
from .set_page import render_set
from .texts import LONGEST_NAME, tidy


@dataclass(frozen=True)
class Update:
    """A checked file that waits in the page until the teacher agrees."""

    name: str
    file: Draft
    revision: int  # of the draft that it was compared with


@blueprint.get("/teach/sets/import")
def back_to_sets() -> ResponseReturnValue:
    return redirect(url_for("author.sets_page"), 303)


@blueprint.post("/teach/sets/import")
def import_file() -> ResponseReturnValue:
    file = uploaded()
    if file.draft is None:
        return render_template("author/imported.html", file=file, set_id=None), 422
    set_id = own_sets().create(file.draft)
    return (
        render_template("author/imported.html", file=file, set_id=set_id) if file.problems else to_set(set_id)
    )


@blueprint.post("/teach/sets/<set_id>/update")
def preview_update(set_id: str) -> ResponseReturnValue:
    own, file = own_sets().get(set_id), uploaded()
    if file.draft is None:
        return render_template("author/imported.html", file=file, set_id=set_id), 422
    return _changes_page(own, file.name, file.draft, file.problems)


@blueprint.post("/teach/sets/<set_id>/update/confirm")
def confirm_update(set_id: str) -> ResponseReturnValue:
    own = own_sets().get(set_id)
    update = read_signed(request.form.get("update", ""), f"update of {set_id}", Update)
    try:
        own_sets().save(set_id, update.revision, run_or_offload(updating.updated(own.draft, update.file)))
    except DraftChanged:
        return _changes_page(own_sets().get(set_id), update.name, update.file, outdated=True), 409
    flash(gettext("The draft is updated. Learners get it once you publish it."))
    return to_set(set_id)


@blueprint.get("/teach/sets/<set_id>/export.<any(yaml, json):ending>")
def export_set(set_id: str, ending: str) -> Response:
    draft = own_sets().get(set_id).draft
    return download(files.as_yaml(draft) if ending == "yaml" else files.as_json(draft), draft.name, ending)


@blueprint.get("/teach/sets/<set_id>/worksheet")
def worksheet(set_id: str) -> str:
    quiz, is_draft = _printable(set_id)
    questions = run_or_offload(each_drawn(quiz.questions, partial(posed, look=diagram.INK)))
    return render_template(
        "paper/worksheet.html", quiz=quiz, demo=demo_of(quiz), questions=questions, is_draft=is_draft
    )


@blueprint.get("/teach/sets/<set_id>/key")
def answer_key(set_id: str) -> str:
    quiz, is_draft = _printable(set_id)
    answers = run_or_offload(each_drawn(quiz.questions, solved))
    return render_template("paper/key.html", quiz=quiz, answers=answers, is_draft=is_draft)


@blueprint.get("/teach/sets/<set_id>/deck.apkg")
def deck(set_id: str) -> Response:
    quiz, is_draft = _printable(set_id)
    return download(served_deck(database(), quiz, run_or_offload, is_draft=is_draft), quiz.title, "apkg")


def uploaded() -> CheckedFile:
    """The quiz file that came with the form."""
    upload = request.files.get("file")
    if upload is None or not upload.filename:
        return CheckedFile("", None, [Problem(msg("Choose a file first."))])
    name = tidy(upload.filename)[-LONGEST_NAME:]
    return run_or_offload(files.checked_file(upload.read(MAX_FILE_BYTES + 1), name))


def _changes_page(
    own: OwnSet, name: str, file: Draft, warnings: Sequence[Problem] = (), *, outdated: bool = False
) -> str:
    return render_template(
        "author/update.html",
        own=own,
        name=name,
        changes=run_or_offload(updating.changes_by(own.draft, file)),
        problems=warnings,
        outdated=outdated,
        update=sign(Update(name, file, own.revision), f"update of {own.id}"),
    )


def _printable(set_id: str) -> tuple[QuizSet, bool]:
    """A lesson, a shared set, or an own draft as it would be published; and whether it is a draft."""
    shared = sharing.shared_with(database(), current_teacher().id)
    if other := bundled_sets().get(set_id) or shared.get(set_id):
        return other.quiz, False
    own = own_sets().get(set_id)
    try:
        document = run_or_offload(publishing.checked_document(own))
    except publishing.NotReady as refusal:
        abort(Response(render_set(own, hindrances=refusal.hindrances, for_paper=True), 422))
    return load(document, set_id), True
