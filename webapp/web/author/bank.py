"""The question bank's page."""

from typing import NamedTuple

from flask import abort, flash, render_template, request
from markupsafe import Markup
from werkzeug import Response

from webapp.authoring.bank import Bank, BankSearch, Entry, solution_of
from webapp.authoring.drafts import Draft
from webapp.authoring.review import summaries
from webapp.authoring.track_record import TrackRecord
from webapp.i18n import ngettext
from webapp.quiz.concepts import CONCEPTS
from webapp.quiz.moves import game_after
from webapp.quiz.scoring import Score
from webapp.ui import diagram
from webapp.web.context import database
from webapp.web.visitor.teachers import current_teacher

from . import blueprint
from .context import form_mark, own_sets, run_or_offload, to_set
from .paging import page_of
from .texts import typed_title

_PAGE_SIZE = 12
_LONGEST_QUERY = 200


class Tile(NamedTuple):
    """An entry as it is drawn. One that is not ready has no board."""

    entry: Entry
    board: Markup | None = None
    score: Score | None = None


@blueprint.get("/teach/bank")
def bank_page() -> str:
    """The address holds the search and what is ticked, in the order of ticking."""
    bank, record = Bank(own_sets()), TrackRecord(database(), current_teacher().id)
    search = BankSearch._make(
        request.args.get(name, "").strip()[:_LONGEST_QUERY] for name in BankSearch._fields
    )
    ticked, only_ticked = bank.ready(request.args.getlist("pick")), "ticked" in request.args
    found = ticked if only_ticked else bank.find(search, run_or_offload)
    shown, page, pages = page_of(found, request.args.get("page", 1, type=int), _PAGE_SIZE)
    return render_template(
        "bank/page.html",
        search=search,
        sources=bank.sources,
        topics=CONCEPTS,
        cards=bank.card_names,
        longest_query=_LONGEST_QUERY,
        count=len(found),
        tiles=[_tile(entry, record) for entry in shown],
        page=page,
        pages=pages,
        picks=[entry.pick for entry in ticked],
        only_ticked=only_ticked,
    )


@blueprint.get("/teach/bank/key")
def bank_key() -> str:
    """The steps and the key of one question, when the teacher unfolds them."""
    entry = Bank(own_sets()).entries.get(request.args.get("pick", "")) or abort(404)
    question = entry.question
    return render_template(
        "bank/key.html",
        entry=entry,
        story=list(diagram.story(game_after(question).ruling, question.names)) if question else (),
        solution=run_or_offload(solution_of(entry)),
        topics=CONCEPTS,
    )


@blueprint.post("/teach/bank")
def take_from_bank() -> Response:
    set_id = request.form.get("set")
    if set_id:
        own_sets().head(set_id)
    bank, picks = Bank(own_sets()), request.form.getlist("pick")
    # Listing never searches for a solution, so only now does it show that a draft's puzzle has none.
    drafted = tuple(entry.written for entry in bank.ready(picks) if entry.source.origin in ("own", "shared"))
    checked = run_or_offload(summaries(Draft(title=None, questions=drafted)))
    taken = bank.take(picks, form_mark(), set_id, typed_title())
    flash(ngettext("{count} question was added.", "{count} questions were added.", taken.number))
    if unready := sum(bool(each.errors) for each in checked):
        flash(
            ngettext(
                "{count} question is marked “Not ready”. Mend or delete it before you publish.",
                "{count} questions are marked “Not ready”. Mend or delete them before you publish.",
                unready,
            ),
            "bad",
        )
    return to_set(taken.set_id, at=taken.first_id, focus="none")


def _tile(entry: Entry, record: TrackRecord) -> Tile:
    question = entry.question
    if question is None:
        return Tile(entry)
    return Tile(entry, diagram.thumbnail(question), record.of(question))
