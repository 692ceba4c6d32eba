"""The editor's page, and the actions that it sends."""

from dataclasses import replace

from flask import render_template, request

from webapp.authoring import working_copies
from webapp.authoring.positions import game_of
from webapp.authoring.questions import DraftQuestion
from webapp.authoring.working_copies import WorkingCopy
from webapp.ui.actions import read_action
from webapp.ui.sandbox import SandboxView

from . import blueprint
from .actions import EditorAction, Overwrite, QuietAction, SaveApart
from .context import own_sets, read_signed, sign
from .editing import Edit, respond
from .texts import text_fields, with_typed


@blueprint.get("/teach/sets/<set_id>/question")
def question_page(set_id: str) -> str:
    """A question's id may be any text, so it travels in the query."""
    own, question_id = own_sets().get(set_id), request.args.get("id", "")
    draft = own.excerpt(question_id)
    question, rules = draft.questions[draft.index(question_id)], draft.rules_in_force
    return render_template(
        "author/editor.html",
        own=own,
        index=own.question_ids.index(question_id),
        edit=Edit(question, rules, SandboxView(game_of(question, rules))),
        signed_copy=sign(working_copies.open_copy(set_id, question), f"question of {set_id}"),
        texts=text_fields(question),
    )


@blueprint.post("/teach/sets/<set_id>/question")
def edit_question(set_id: str) -> str:
    rules = own_sets().head(set_id).draft.rules_in_force
    copy = read_signed(request.form.get("copy", ""), f"question of {set_id}", WorkingCopy[DraftQuestion])
    action: EditorAction = read_action(request.form, EditorAction)
    copy = with_typed(copy)
    edit = respond(copy.content, rules, request.form, action)
    copy = replace(copy, content=edit.question)
    if isinstance(action, SaveApart):
        question_id = working_copies.save_apart(own_sets(), copy)
        return render_template("author/moved_on.html", set_id=set_id, question_id=question_id)
    overwriting = action.theirs if isinstance(action, Overwrite) else None
    copy, conflict = working_copies.save(own_sets(), copy, overwriting)
    return render_template(
        "author/response.html",
        set_id=set_id,
        edit=edit,
        signed_copy=sign(copy, f"question of {set_id}"),
        conflict=conflict,
        quiet=isinstance(action, QuietAction),
    )
