"""A draft's questions as learners will meet them. Nothing is stored."""

from flask import render_template, request

from webapp.i18n import msg
from webapp.quiz.files import format_of
from webapp.quiz.files.documents import rules_of
from webapp.refusals import Refused
from webapp.store import sets
from webapp.ui import questions
from webapp.web.boards import reader

from . import blueprint, drafts
from .access import own_set, set_path, title_of
from .review import Review, review
from .texts import localized


@blueprint.get("/teach/sets/<set_id>/preview")
def preview_page(set_id: str) -> str:
    """Without `id`, from the beginning."""
    own = own_set(set_id)
    if not own.draft["questions"]:
        raise Refused(msg("A set needs at least one question. Add one."))
    index = drafts.located(own.draft, request.args["id"]) if "id" in request.args else 0
    found, setting = _review(own, index), _setting(own, index)
    return render_template(
        "author/preview.html",
        own=own,
        question_id=own.draft["questions"][index]["id"],
        intro=None if "id" in request.args else localized(own.draft.get("intro")),
        board=questions.ask(found.question, setting) if found.question else None,
        review=found,
        setting=setting,
    )


@blueprint.post("/teach/sets/<set_id>/preview")
def answer_preview(set_id: str) -> str:
    own = own_set(set_id)
    index = drafts.located(own.draft, request.args.get("id", ""))
    found = _review(own, index)
    if found.question is None:
        raise Refused(found.errors[0])
    return questions.respond(found.question, _setting(own, index), request.form)


def _review(own: sets.StoredSet, index: int) -> Review:
    return review(own.draft["questions"][index], rules_of(own.draft), format_of(own.draft))


def _setting(own: sets.StoredSet, index: int) -> questions.Setting:
    paths = [
        set_path(own.id, "/preview", id=each["id"]) for each in own.draft["questions"][index : index + 2]
    ]
    last = questions.Onward(msg("Back to the set"), set_path(own.id))
    return questions.Setting(
        paths[0],
        f"{index + 1}/{len(own.draft['questions'])} · {title_of(own.draft)}",
        onward=questions.Onward(msg("Next"), paths[1]) if paths[1:] else last,
        reader=reader(),
    )
