"""The editor's page, and the actions that it sends."""

from flask import render_template, request

from webapp.quiz.files.documents import rules_of
from webapp.quiz.files.problems import Document
from webapp.ui.board import read_action
from webapp.ui.sandbox.view import SandboxView

from . import blueprint, copies, drafts
from .access import change_draft, own_head, own_set, set_path
from .editing import QUIET, Edit, respond
from .positions import game_of
from .texts import with_typed
from .upgrading import in_latest_format

_TEXT_KEYS = ("prompt", "hint", "explanation", "source")


@blueprint.get("/teach/sets/<set_id>/question")
def question_page(set_id: str) -> str:
    own = own_set(set_id)
    index = drafts.located(own.draft, request.args.get("id", ""))
    draft = in_latest_format(drafts.with_only(own.draft, index))
    (question,), rules = draft["questions"], rules_of(draft)
    return render_template(
        "author/editor.html",
        own=own,
        index=index,
        edit=Edit(question, rules, SandboxView(game_of(question, rules))),
        copy=copies.open_copy(set_id, draft, question["id"]),
    )


@blueprint.post("/teach/sets/<set_id>/question")
def edit_question(set_id: str) -> str:
    rules = rules_of(own_head(set_id).draft)
    copy, action = copies.sent_copy(set_id, of_head=False), read_action()
    question = with_typed(copy.content, request.form.get("texts", ""), _TEXT_KEYS)
    edit = respond(question, rules, request.form, action)
    copy = copy._replace(content=edit.question)
    if action.do == "save_apart":
        return render_template("author/moved_on.html", path=_save_apart(copy))
    copy, conflict = copies.save(copy, action)
    return render_template(
        "author/response.html", edit=edit, copy=copy, conflict=conflict, quiet=action.do in QUIET
    )


def _save_apart(copy: copies.Copy) -> str:
    """Keeps both versions: this page's becomes a question of its own, after the other."""
    once = f"{copy.page}-{copy.turn}"

    def add(draft: Document) -> Document:
        index = drafts.index_of(draft, copy.part)
        return drafts.added(draft, [copy.content], once, None if index is None else index + 1)

    return set_path(copy.set_id, "/question", id=drafts.first_added(change_draft(copy.set_id, add), once))
