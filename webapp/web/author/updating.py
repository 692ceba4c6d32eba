"""A file as a set's next draft. The teacher sees what it changes, and nothing is stored before they agree."""

from collections.abc import Sequence

from flask import flash, redirect, render_template, request
from werkzeug import Response

from webapp.i18n import gettext
from webapp.quiz.files import Problem
from webapp.quiz.files.problems import Document
from webapp.store import sets
from webapp.web.context import database

from . import blueprint
from .access import own_set, set_path, teacher_id
from .comparing import changes_by, updated
from .shelf import refuse_import, uploaded
from .signing import read_signed, sign


@blueprint.post("/teach/sets/<set_id>/update")
def preview_update(set_id: str) -> str | tuple[str, int]:
    own = own_set(set_id)
    name, report = uploaded()
    if report.document is None:
        return refuse_import(name, report.problems, into=own)
    return _changes_page(own, name, report.document, report.problems)


@blueprint.post("/teach/sets/<set_id>/update/confirm")
def confirm_update(set_id: str) -> Response | tuple[str, int]:
    own = own_set(set_id)
    revision, name, file = read_signed(request.form.get("update", ""), _purpose(own))
    try:
        sets.save_draft(database(), teacher_id(), set_id, revision, updated(own.draft, file))
    except sets.DraftChanged:
        return _changes_page(own_set(set_id), name, file, outdated=True), 409
    flash(gettext("The draft is updated. Learners get it once you publish it."))
    return redirect(set_path(set_id), 303)


def _changes_page(
    own: sets.StoredSet,
    name: str,
    file: Document,
    warnings: Sequence[Problem] = (),
    *,
    outdated: bool = False,
) -> str:
    return render_template(
        "author/update.html",
        own=own,
        name=name,
        changes=changes_by(own.draft, file),
        problems=warnings,
        outdated=outdated,
        update=sign([own.revision, name, file], _purpose(own)),
    )


def _purpose(own: sets.StoredSet) -> str:
    """The checked file waits in the page, signed for this set."""
    return f"update of {own.id}"
