"""Giving a set to others: as a published version, or as a file."""

from flask import Response, redirect, request
from werkzeug import Response as BaseResponse

from webapp.i18n import msg
from webapp.quiz.files import Report, check_document, format_of, to_json
from webapp.quiz.files.documents import rules_of
from webapp.quiz.files.problems import Document
from webapp.refusals import Refused
from webapp.store import sets
from webapp.web.context import database
from webapp.web.downloads import file_name

from . import blueprint, drafts
from .access import own_head, own_set, set_path, teacher_id, title_of
from .checking import watched, worked_out
from .exporting import exported, yaml_with_omissions
from .review import review
from .set_page import Hindrance, render_set


@blueprint.post("/teach/sets/<set_id>/publish")
def publish_set(set_id: str) -> BaseResponse | tuple[str, int]:
    own = own_set(set_id)
    document, in_the_way = worked_out(_checked, own.draft, set_id)
    if document is None:
        return render_set(own, in_the_way), 422
    sets.publish(database(), teacher_id(), set_id, own.revision, document)
    return redirect(set_path(set_id, published=1), 303)


@blueprint.post("/teach/sets/<set_id>/listing")
def list_or_hide(set_id: str) -> BaseResponse:
    own_head(set_id)
    sets.set_listed(database(), teacher_id(), set_id, request.form.get("listed") == "yes")
    return redirect(set_path(set_id, focus="listing"), 303)


@blueprint.get("/teach/sets/<set_id>/export.<any(yaml, json):ending>")
def export_set(set_id: str, ending: str) -> Response:
    draft = own_set(set_id).draft
    text = yaml_with_omissions(draft) if ending == "yaml" else to_json(exported(draft))
    disposition = f'attachment; filename="{file_name(str(title_of(draft)))}.{ending}"'
    return Response(text, mimetype=f"application/{ending}", headers={"Content-Disposition": disposition})


def _checked(draft: Document, set_id: str) -> tuple[Document | None, list[Hindrance]]:
    report = check_document(drafts.finished(draft), set_id, watched)
    # A document has no place for an open chain, so its checks cannot see one.
    if report.document is None or any(question.get("stack") for question in draft["questions"]):
        return None, _hindrances(draft, report)
    return report.document, []


def publishable(own: sets.StoredSet) -> Document:
    """The draft as it would be published. Raises `Refused` with the first thing that is in the way."""
    document, in_the_way = worked_out(_checked, own.draft, own.id)
    if document is not None:
        return document
    message, number, _ = in_the_way[0]
    if number:
        raise Refused(msg("Question {number} is not ready. {reason}", number=number, reason=message))
    raise Refused(message)


def _hindrances(draft: Document, report: Report) -> list[Hindrance]:
    """Those of the questions in the editor's words, after those of the set."""
    errors = [problem for problem in report.problems if not problem.warning]
    of_set = [error.message for error in errors if error.path[:1] != ("questions",) or len(error.path) == 1]
    if not draft.get("title"):
        of_set = [msg("The title is empty. Write one.")]
    found = [Hindrance(message) for message in of_set] + [
        Hindrance(error, number, question["id"])
        for number, question in enumerate(watched(draft["questions"]), 1)
        for error in review(question, rules_of(draft), format_of(draft)).errors
    ]
    return found or [Hindrance(error.message) for error in errors]
