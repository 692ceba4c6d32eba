"""A set's own page: its texts, its questions a page at a time, publishing and sharing."""

from collections.abc import Sequence

from flask import abort, flash, redirect, render_template, request, url_for
from werkzeug import Response

from webapp.authoring import files, publishing, sharing, updating, working_copies
from webapp.authoring.drafts import DELETED_KEPT, MOST_GENERATED, Draft, Heading
from webapp.authoring.own_sets import OwnSet
from webapp.authoring.positions import with_set_rules
from webapp.authoring.publishing import Hindrance, NotReady
from webapp.authoring.review import label_of, summaries
from webapp.authoring.working_copies import WorkingCopy
from webapp.i18n import Text, gettext
from webapp.quiz.concepts import CONCEPTS
from webapp.quiz.published_keys import CorrectedKey
from webapp.refusals import Refused
from webapp.store import sets, shares
from webapp.ui.actions import read_action
from webapp.ui.templates import draw
from webapp.web.addresses import url_for_others
from webapp.web.context import database
from webapp.web.visitor.formats import rules_named
from webapp.web.visitor.teachers import current_teacher

from . import blueprint
from .actions import Overwrite, SaveText
from .context import own_sets, read_signed, run_or_offload, sign, to_set
from .paging import page_of
from .texts import LONGEST_NAME, text_fields, tidy, with_typed

_PAGE_SIZE = 25


@blueprint.get("/teach/sets/<set_id>")
def set_page(set_id: str) -> str:
    return render_set(own_sets().get(set_id))


@blueprint.get("/teach/sets/<set_id>/publish")
@blueprint.get("/teach/sets/<set_id>/questions/generate")
@blueprint.get("/teach/sets/<set_id>/sharing")
@blueprint.get("/teach/sets/<set_id>/update")
@blueprint.get("/teach/sets/<set_id>/update/confirm")
def back_to_page(set_id: str) -> Response:
    """A refused form leaves its address in the browser, where the language switch takes it up."""
    return to_set(own_sets().head(set_id).id)


@blueprint.post("/teach/sets/<set_id>/texts")
def save_texts(set_id: str) -> str:
    own_sets().head(set_id)
    copy = read_signed(request.form.get("copy", ""), f"heading of {set_id}", WorkingCopy[Heading])
    action: SaveText | Overwrite = read_action(request.form, SaveText | Overwrite)
    overwriting = action.theirs if isinstance(action, Overwrite) else None
    copy, conflict = working_copies.save(own_sets(), with_typed(copy), overwriting)
    own, db = own_sets().head(set_id), database()
    differs = publishing.heading_differs(db, own) or publishing.differs(db, own_sets().get(set_id))
    return draw("author/set_parts.html", "saved", own, sign(copy, f"heading of {set_id}"), conflict, differs)


@blueprint.post("/teach/sets/<set_id>/rules")
def switch_rules(set_id: str) -> Response:
    earlier = own_sets().head(set_id).draft.rules_in_force
    rules = rules_named(request.form.get("rules")) or abort(400)
    own_sets().change(set_id, lambda draft: with_set_rules(draft, rules))
    return to_set(set_id, focus="rules", was=earlier if earlier != rules else None)


@blueprint.post("/teach/sets/<set_id>/publish")
def publish_set(set_id: str) -> Response | tuple[str, int]:
    own = own_sets().get(set_id)
    try:
        checked = run_or_offload(publishing.checked_set(own))
    except NotReady as refusal:
        return render_set(own, hindrances=refusal.hindrances), 422
    publishing.publish(own_sets(), own, checked)
    return to_set(set_id, published=1)


@blueprint.post("/teach/sets/<set_id>/listing")
def list_or_hide(set_id: str) -> Response:
    own_sets().head(set_id)
    sets.set_listed(database(), current_teacher().id, set_id, request.form.get("listed") == "yes")
    return to_set(set_id, focus="listing")


@blueprint.post("/teach/sets/<set_id>/sharing")
def share_set(set_id: str) -> Response | tuple[str, int]:
    own = own_sets().get(set_id)
    try:
        name = sharing.share(own_sets(), own, tidy(request.form.get("name", ""))[:LONGEST_NAME])
    except Refused as refusal:
        return render_set(own, sharing_mistake=refusal.message), 422
    flash(gettext("{name} now finds this set under Sets.", name=name))
    return to_set(set_id)


@blueprint.post("/teach/sets/<set_id>/sharing/end")
def end_sharing(set_id: str) -> Response:
    """The owner stops sharing with `colleague`. Without that field, a colleague gives the set up."""
    teacher_id = current_teacher().id
    if "colleague" not in request.form:
        shares.end(database(), teacher_id, set_id, teacher_id)
        return redirect(url_for("author.sets_page"), 303)
    with_access = {str(each.id): each for each in shares.colleagues(database(), teacher_id, set_id)}
    colleague = with_access.get(request.form["colleague"]) or abort(404)
    shares.end(database(), teacher_id, set_id, colleague.id)
    flash(gettext("You no longer share this set with {name}.", name=colleague.name))
    return to_set(set_id)


def render_set(
    own: OwnSet,
    *,
    hindrances: Sequence[Hindrance] = (),
    for_paper: bool = False,
    generating_mistake: Text | None = None,
    sharing_mistake: Text | None = None,
) -> str:
    db, teacher_id, draft = database(), current_teacher().id, own.draft
    shown, page, pages = page_of(draft.questions, _wanted_page(draft), _PAGE_SIZE)
    binned = reversed(draft.editing.bin.items())
    corrections = publishing.corrections(db, own, run_or_offload)
    was = rules_named(request.args.get("was"))
    return render_template(
        "author/set.html",
        own=own,
        signed_copy=sign(working_copies.open_copy(own.id, draft.heading), f"heading of {own.id}"),
        texts=text_fields(draft.heading),
        rows=zip(shown, run_or_offload(summaries(draft.with_only(shown))), strict=True),
        page=page,
        pages=pages,
        page_size=_PAGE_SIZE,
        binned={key: label_of(each.question, draft.rules_in_force) for key, each in binned},
        deleted_kept=DELETED_KEPT,
        concepts=CONCEPTS.values(),
        most_generated=MOST_GENERATED,
        differs=publishing.differs(db, own),
        corrections=corrections,
        earlier_rules=was,
        changed_keys=run_or_offload(updating.keys_changed_since(draft, was)) if was else (),
        to_mend=_first_to_mend(draft, corrections),
        versions=sets.publications(db, teacher_id, own.id),
        link=url_for_others(url_for("learn.resume", set_id=own.id)),
        colleagues=shares.colleagues(db, teacher_id, own.id),
        omissions=files.omissions(draft),
        hindrances=hindrances,
        for_paper=for_paper,
        generating_mistake=generating_mistake,
        sharing_mistake=sharing_mistake,
    )


def _first_to_mend(draft: Draft, corrections: Sequence[CorrectedKey]) -> CorrectedKey | None:
    """A question that has lost its key, and still keeps the draft from being published."""
    for each in corrections:
        if each.fault and (index := draft.find(each.question_id)) is not None:
            (summary,) = run_or_offload(summaries(draft.with_only([draft.questions[index]])))
            if summary.errors:
                return each
    return None


def _wanted_page(draft: Draft) -> int:
    """The page with the question `at`, or where the question `deleted` was, or else `page`."""
    deleted = draft.editing.bin.get(request.args.get("deleted", ""))
    index = deleted.at if deleted else draft.find(request.args.get("at", ""))
    return request.args.get("page", 1, type=int) if index is None else index // _PAGE_SIZE + 1
