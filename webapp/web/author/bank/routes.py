from collections import Counter
from math import ceil

from flask import flash, redirect, render_template, request
from werkzeug import Response

from webapp.cards import card_name
from webapp.i18n import msg, ngettext
from webapp.quiz.concepts import CONCEPTS
from webapp.refusals import Refused
from webapp.store import results, sets
from webapp.web.author import drafts
from webapp.web.author.access import change_draft, form_mark, own_head, set_path, teacher_id
from webapp.web.author.carrying import carried, with_carried
from webapp.web.author.shelf import typed_title
from webapp.web.context import database

from .. import blueprint
from .entries import Entry, entries_of, sources
from .record import Record
from .search import LONGEST_QUERY, Search

_PAGE_SIZE = 12


@blueprint.get("/teach/bank")
def bank_page() -> str:
    """The address holds the search and what is ticked, in the order of ticking."""
    search, shelves = Search.sent(request.args), [(source, entries_of(source)) for source in sources()]
    everything = {entry.pick: entry for _, entries in shelves for entry in entries}
    picks = [pick for pick in dict.fromkeys(request.args.getlist("pick")) if _is_ready(everything.get(pick))]
    only_ticked = "ticked" in request.args
    if only_ticked:
        found = [everything[pick] for pick in picks]
    else:
        found = [entry for shelf in shelves for entry in search.among(*shelf)]
    pages = max(ceil(len(found) / _PAGE_SIZE), 1)
    number = min(max(request.args.get("page", 1, type=int), 1), pages)
    names = {name for entry in everything.values() for name in entry.reading.cards}
    return render_template(
        "bank/page.html",
        search=search,
        sources=[source for source, _ in shelves],
        topics=CONCEPTS,
        cards=sorted({str(card_name(name)) for name in names}),
        longest_query=LONGEST_QUERY,
        count=len(found),
        shown=found[(number - 1) * _PAGE_SIZE : number * _PAGE_SIZE],
        page=number,
        pages=pages,
        picks=picks,
        only_ticked=only_ticked,
        record=Record(results.first_tries(database(), teacher_id())),
    )


@blueprint.post("/teach/bank")
def take_from_bank() -> Response:
    """Copies the ticked questions to the end of `set`, or else into a new set."""
    set_id, once = request.form.get("set"), form_mark()
    if set_id:
        own_head(set_id)
    readings = [entry.reading for entry in _ticked()]
    questions = [carried(each.written, each.rules, each.format) for each in readings]
    if set_id:
        draft = change_draft(set_id, lambda draft: with_carried(draft, questions, once))
    else:
        ((commonest, _),) = Counter(each.rules for each in readings).most_common(1)
        draft = with_carried(drafts.empty(typed_title()) | {"rules": commonest}, questions, once)
        set_id = sets.create(database(), teacher_id(), draft).id
    flash(ngettext("{count} question was added.", "{count} questions were added.", len(questions)))
    return redirect(set_path(set_id, at=drafts.first_added(draft, once), focus="none"), 303)


def _ticked() -> list[Entry]:
    everything = {entry.pick: entry for source in sources() for entry in entries_of(source)}
    picks = dict.fromkeys(request.form.getlist("pick"))
    if not picks:
        raise Refused(msg("Tick at least one question."))
    if not all(_is_ready(everything.get(pick)) for pick in picks):
        raise Refused(
            msg(
                "A ticked question is gone or no longer ready, so nothing was added. Go back: your other "
                "ticks are kept."
            ),
            409,
        )
    return [everything[pick] for pick in picks]


def _is_ready(entry: Entry | None) -> bool:
    return bool(entry and entry.reading.review.question)
