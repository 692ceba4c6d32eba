"""A set's own page: its texts, its questions a page at a time, and how it is published."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from flask import abort, redirect, render_template, request
from werkzeug import Response

from webapp.i18n import Text
from webapp.quiz.concepts import CONCEPTS
from webapp.quiz.files import format_of
from webapp.quiz.files.documents import rules_of
from webapp.quiz.files.problems import Document
from webapp.store import sets, shares
from webapp.store.draft_parts import HEAD
from webapp.ui.board import read_action
from webapp.web.addresses import class_address
from webapp.web.context import absolute_url, database
from webapp.web.own_format import rules_named

from . import blueprint, copies, drafts
from .access import change_draft, own_head, own_set, set_path, teacher_id
from .checking import watched, worked_out
from .labels import label_of
from .positions import with_set_rules
from .review import review
from .texts import with_typed
from .upgrading import without_changed_keys

_PAGE_SIZE = 25


class Row(NamedTuple):
    number: int
    question: Document
    label: Text
    key: Text | None  # None if there is an error
    errors: tuple[Text, ...]
    warnings: tuple[Text, ...]


class Hindrance(NamedTuple):
    """A reason why the set cannot be published, with the question that it lies in."""

    message: Text
    number: int | None = None
    question_id: str | None = None


@blueprint.get("/teach/sets/<set_id>")
def set_page(set_id: str) -> str:
    return render_set(own_set(set_id))


@blueprint.get("/teach/sets/<set_id>/publish")
@blueprint.get("/teach/sets/<set_id>/questions/generate")
@blueprint.get("/teach/sets/<set_id>/sharing")
@blueprint.get("/teach/sets/<set_id>/update")
@blueprint.get("/teach/sets/<set_id>/update/confirm")
def back_to_page(set_id: str) -> Response:
    """A refused form leaves its address in the browser, where the language switch takes it up."""
    return redirect(set_path(own_head(set_id).id), 303)


@blueprint.post("/teach/sets/<set_id>/texts")
def save_texts(set_id: str) -> str:
    own_head(set_id)
    copy = copies.sent_copy(set_id, of_head=True)
    content = with_typed(copy.content, request.form.get("texts", ""), copies.HEAD_KEYS)
    copy, conflict = copies.save(copy._replace(content=content), read_action())
    return render_template("author/set_response.html", own=own_head(set_id), copy=copy, conflict=conflict)


@blueprint.post("/teach/sets/<set_id>/rules")
def switch_rules(set_id: str) -> Response:
    own_head(set_id)
    rules = rules_named(request.form.get("rules")) or abort(400)
    change_draft(set_id, lambda draft: with_set_rules(draft, rules))
    return redirect(set_path(set_id, focus="rules"), 303)


@blueprint.post("/teach/sets/<set_id>/changed-keys/seen")
def dismiss_changed_keys(set_id: str) -> Response:
    change_draft(set_id, without_changed_keys)
    return redirect(set_path(set_id), 303)


def render_set(
    own: sets.StoredSet,
    hindrances: Sequence[Hindrance] = (),
    mistake: Text | None = None,
    sharing_mistake: Text | None = None,
) -> str:
    """`mistake` is one in the form for generated questions."""
    draft, rules = own.draft, rules_of(own.draft)
    pages = max(ceil(len(draft["questions"]) / _PAGE_SIZE), 1)
    number = min(max(_wanted_page(draft), 1), pages)
    first = (number - 1) * _PAGE_SIZE
    shown = draft["questions"][first : first + _PAGE_SIZE]
    binned = drafts.records(draft, "bin")
    return render_template(
        "author/set.html",
        own=own,
        rules=rules,
        copy=copies.open_copy(own.id, draft, HEAD),
        rows=worked_out(_rows, drafts.without(draft, "editing") | {"questions": shown}, first + 1),
        page=number,
        pages=pages,
        page_size=_PAGE_SIZE,
        binned={key: label_of(entry["question"], rules) for key, entry in reversed(binned.items())},
        versions=sets.publications(database(), teacher_id(), own.id),
        link=(class_address() or absolute_url("")) + f"/quizzes/{own.id}",
        concepts=CONCEPTS.values(),
        hindrances=hindrances,
        mistake=mistake,
        colleagues=shares.colleagues(database(), teacher_id(), own.id),
        sharing_mistake=sharing_mistake,
    )


def _rows(excerpt: Document, first: int) -> list[Row]:
    """Until it is edited, a set is published and exported in its own format."""
    rows, rules, format = [], rules_of(excerpt), format_of(excerpt)
    for number, question in enumerate(watched(excerpt["questions"]), first):
        found = review(question, rules, format)
        key = None if found.errors else found.key
        rows.append(Row(number, question, label_of(question, rules), key, found.errors, found.warnings))
    return rows


def _wanted_page(draft: Document) -> int:
    """The one with the question `at`, or where the question `deleted` was, or else `page`."""
    index = drafts.index_of(draft, request.args.get("at", ""))
    if entry := drafts.records(draft, "bin").get(request.args.get("deleted", "")):
        index = entry["at"]
    return request.args.get("page", 1, type=int) if index is None else index // _PAGE_SIZE + 1
