"""The list of a teacher's sets, and the ways to get one: new, copied from the course, or imported."""

from collections.abc import Sequence

from flask import abort, redirect, render_template, request
from werkzeug import Response

from webapp.i18n import gettext, msg, text_language
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import MAX_FILE_BYTES, Problem, Report
from webapp.quiz.files.problems import Document
from webapp.store import sets
from webapp.web.context import database

from . import blueprint, drafts
from .access import set_path, teacher_id
from .carrying import draft_from
from .checking import checked_file
from .sharing import shared_sets
from .texts import Written, tidy

_LONGEST_TITLE = 200


@blueprint.get("/teach/sets")
def sets_page() -> str:
    return render_template(
        "author/shelf.html",
        own_sets=sets.of_teacher(database(), teacher_id()),
        binned=sets.of_teacher(database(), teacher_id(), deleted=True),
        shared=shared_sets(),
        bundled=bundled_sets().values(),
    )


@blueprint.post("/teach/sets")
def create_set() -> Response:
    return _open_new(drafts.empty(typed_title()))


@blueprint.post("/teach/sets/copy")
def copy_bundled() -> Response:
    bundled = bundled_sets().get(request.form.get("bundled", "")) or abort(404)
    # The copy has no place in the course.
    return _open_new(drafts.without(bundled.written, "lesson"))


@blueprint.get("/teach/sets/import")
def back_to_sets() -> Response:
    return redirect("/teach/sets", 303)


@blueprint.post("/teach/sets/import")
def import_file() -> Response | tuple[str, int]:
    name, report = uploaded()
    if report.document is None:
        return refuse_import(name, report.problems)
    created = sets.create(database(), teacher_id(), report.document)
    if not report.problems:
        return redirect(set_path(created.id), 303)
    return render_template("author/imported.html", name=name, problems=report.problems, own=created), 200


@blueprint.post("/teach/sets/<set_id>/duplicate")
def duplicate_set(set_id: str) -> Response:
    if shared := shared_sets().get(set_id):
        draft = draft_from(shared.document)
    else:
        draft = drafts.without(sets.get(database(), teacher_id(), set_id).draft, "editing")
    title = draft.get("title") or gettext("Untitled set")
    if isinstance(title, str):
        return _open_new(draft | {"title": gettext("{title} (copy)", title=title)})
    titles = {
        language: msg("{title} (copy)", title=text).render(language) for language, text in title.items()
    }
    return _open_new(draft | {"title": titles})


@blueprint.post("/teach/sets/<set_id>/delete")
def delete_set(set_id: str) -> Response:
    sets.delete(database(), teacher_id(), set_id)
    return redirect(f"/teach/sets?deleted={set_id}", 303)


@blueprint.post("/teach/sets/<set_id>/restore")
def restore_set(set_id: str) -> Response:
    sets.undelete(database(), teacher_id(), set_id)
    return redirect(set_path(set_id), 303)


def typed_title() -> Written:
    """Filed under the page's language, so that a title in the other one joins it instead of replacing it."""
    title = tidy(request.form.get("title", ""))[:_LONGEST_TITLE]
    return {text_language(): title} if title else gettext("Untitled set")


def _open_new(draft: Document) -> Response:
    return redirect(set_path(sets.create(database(), teacher_id(), draft).id), 303)


def uploaded() -> tuple[str, Report]:
    """The name of the quiz file that came with the form, and what it holds."""
    upload = request.files.get("file")
    if upload is None or not upload.filename:
        return "", Report(None, None, (Problem(msg("Choose a file first.")),))
    name = tidy(upload.filename)[-_LONGEST_TITLE:]
    return name, checked_file(upload.read(MAX_FILE_BYTES + 1), name)


def refuse_import(
    name: str, problems: Sequence[Problem], into: sets.StoredSet | None = None
) -> tuple[str, int]:
    return render_template("author/imported.html", name=name, problems=problems, own=None, into=into), 422
