"""The published rulings: their list, and each on its board."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from flask import abort, render_template, request

from webapp import wording
from webapp.cardlist.search import NameIndex, words_of
from webapp.engine import Rules
from webapp.game import Game, Names
from webapp.i18n import LANGUAGES, Text, joined, listed, msg
from webapp.rulings import Published, all_published, sources_for
from webapp.web.own_format import rules_named

from . import blueprint
from .figures import Figure

_LONGEST_QUERY = 200


class Entry(NamedTuple):
    published: Published
    title: Text
    verdict: Text  # the engine's, which is the source's unless it dissents
    claim: Text | None  # what a dissenting source says instead


@blueprint.get("/rulings")
def rulings_page() -> str:
    query = request.args.get("q", "")[:_LONGEST_QUERY]
    rules = rules_named(request.args.get("rules"))
    ground = request.args.get("ground") if rules else None
    found: Iterable[Published] = all_published().values()
    if rules and ground:
        agreeing, dissenting = sources_for(rules, ground)
        found = (*agreeing, *dissenting)
    elif rules:
        found = (each for each in found if _belongs_to(each, rules))
    hits = _mentioning(query)
    entries = [_entry(each) for each in found if each.id in hits]
    return render_template("rule/rulings.html", entries=entries, query=query, rules=rules, ground=ground)


@blueprint.get("/rulings/<ruling_id>")
def ruling_page(ruling_id: str) -> str:
    published = all_published().get(ruling_id) or abort(404)
    figure = Figure(Game.of(published.played().ruling.scenario))
    return render_template("rule/ruling.html", entry=_entry(published), example=figure)


def title_of(published: Published, most_cards: int = 2) -> Text:
    if cards := published.cards:
        return listed(cards[:most_cards])
    return wording.OUTCOME_NAMES[published.played().ruling.verdict.outcome]


def _belongs_to(published: Published, rules: Rules) -> bool:
    """Some rulings of 2010 are filed under `tournament`, with which Edison mostly agrees."""
    borrowed = rules == "wiki" or (rules, published.era) == ("edison", "2010")
    return published.scenario.rules == rules or (borrowed and published.holds_under(rules))


@cache
def _by_card() -> NameIndex:
    # The note names cards that the position shows as unnamed monsters.
    return NameIndex(
        [
            [*(card.render(language) for card in each.cards for language in LANGUAGES), each.note]
            for each in all_published().values()
        ]
    )


def _mentioning(query: str) -> set[str]:
    ids = list(all_published())
    return {ids[place] for place in _by_card().search(query, (), ())} if words_of(query) else set(ids)


def _entry(published: Published) -> Entry:
    (ruling, refusal), names = published.played(), Names(published.scenario)
    verdict = wording.ruling_text(ruling, names)
    if refusal:
        verdict = joined((msg("The next step is not allowed."), wording.refusal(refusal, names)))
    claim = None
    if published.dissents:
        claim = wording.OUTCOME_NAMES[published.expect["outcome"]]
        if target := published.expect.get("target"):
            claim = msg("The attack continues against {monster}", monster=names[target])
    return Entry(published, title_of(published), verdict, claim)


blueprint.add_app_template_global(title_of, "ruling_title")
