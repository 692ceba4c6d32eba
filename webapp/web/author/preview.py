"""A draft as learners will meet it: its questions, and the board to try beside its introduction."""

from flask import render_template, request, url_for
from werkzeug import Response

from webapp.authoring.drafts import DEMO, Draft
from webapp.authoring.own_sets import OwnSet
from webapp.authoring.positions import game_of, with_demo
from webapp.authoring.review import review
from webapp.game import read_fields
from webapp.game.opening import opening
from webapp.i18n import msg
from webapp.quiz.files.documents import localized
from webapp.refusals import Refused
from webapp.store.draft_parts import HEAD
from webapp.ui import questions, sandbox
from webapp.ui.actions import Action, read_action
from webapp.ui.sandbox import Notice, SandboxAction, SandboxView, Tray
from webapp.web.boards import reader, site

from . import blueprint
from .context import own_sets, to_set


class SaveDemo(Action):
    """Learners are to start from this position."""


@blueprint.get("/teach/sets/<set_id>/preview")
def preview_page(set_id: str) -> str:
    """Asks the question `id`, or without one the first, below the set's introduction."""
    own, question_id = own_sets().get(set_id), request.args.get("id")
    if not own.draft.questions:
        raise Refused(msg("A set needs at least one question. Add one."))
    index = 0 if question_id is None else own.draft.index(question_id)
    found, setting = review(own.draft.questions[index], own.draft.rules_in_force), _setting(own, index)
    return render_template(
        "author/preview.html",
        own=own,
        question_id=own.draft.questions[index].id,
        from_the_start=question_id is None,
        intro=localized(own.draft.intro),
        board=questions.ask(found.question, setting) if found.question else None,
        errors=found.errors,
        setting=setting,
    )


@blueprint.post("/teach/sets/<set_id>/preview")
def answer_preview(set_id: str) -> str:
    own = own_sets().get(set_id)
    index = own.draft.index(request.args.get("id", ""))
    found = review(own.draft.questions[index], own.draft.rules_in_force)
    if found.question is None:
        raise Refused(found.errors[0])
    return questions.respond(found.question, _setting(own, index), request.form)


@blueprint.get("/teach/sets/<set_id>/demo")
def demo_page(set_id: str) -> str:
    """A board that was removed opens here again, so that removing can be taken back."""
    own = own_sets().get(set_id, DEMO)
    demo, rules = own.draft.demo or own.draft.removed_demo, own.draft.rules_in_force
    view = SandboxView(game_of(demo, rules) if demo else opening(rules))
    return render_template("author/demo.html", own=own, view=view, intro=localized(own.draft.intro))


@blueprint.post("/teach/sets/<set_id>/demo")
def edit_demo(set_id: str) -> str:
    own_sets().head(set_id)
    action: SandboxAction | SaveDemo = read_action(request.form, SandboxAction | SaveDemo)
    if not isinstance(action, SaveDemo):
        return sandbox.respond(request.form, action, site()).changes()
    game = read_fields(request.form)
    own_sets().change(set_id, lambda draft: with_demo(draft, game), only=HEAD)
    notice = Notice(msg("Saved. Learners start from this position once you publish the set."))
    tray = Tray.read(request.form, site().cards)
    return SandboxView(game, request.form.get("past", ""), tray, notice=notice).changes()


@blueprint.post("/teach/sets/<set_id>/demo/remove")
def remove_demo(set_id: str) -> Response:
    own_sets().change(set_id, Draft.without_demo, only=DEMO)
    return to_set(set_id, _anchor="demo")


def _setting(own: OwnSet, index: int) -> questions.Setting:
    this_and_next = own.draft.questions[index : index + 2]
    url, *following = (url_for("author.preview_page", set_id=own.id, id=each.id) for each in this_and_next)
    back = questions.Onward(msg("Back to the set"), url_for("author.set_page", set_id=own.id))
    return questions.Setting(
        url,
        f"{index + 1}/{len(own.draft.questions)} · {own.name}",
        onward=questions.Onward(msg("Next"), following[0]) if following else back,
        reader=reader(),
    )
