"""Looking up published rulings, each with what the engine makes of it."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from webapp import wording
from webapp.cardlist.search import NameIndex, words_of
from webapp.engine import Rules
from webapp.game import Game, Names
from webapp.i18n import LANGUAGES, Text, joined, msg
from webapp.rulings import Published, all_published, sources_for
from webapp.store.errors import found

LONGEST_QUERY = 200


class CheckedRuling(NamedTuple):
    """A published ruling, played through by the engine."""

    published: Published
    verdict: Text  # the engine's, which is the source's unless it dissents
    claim: Text | None  # what a dissenting source says instead
    ends_in_refusal: bool  # its last step is one that the rules forbid

    @property
    def game(self) -> Game:
        """Its position, as far as it can be played."""
        return Game.of(self.published.played().ruling.scenario)


def with_id(ruling_id: str) -> CheckedRuling:
    """The ruling of this id. Raises `NotFound`."""
    return _checked(found(all_published().get(ruling_id)))


def search(query: str, rules: Rules | None, ground: str | None) -> list[CheckedRuling]:
    """The rulings that mention a card, narrowed to a rule set and to one reason in it if those are given."""
    rulings: Iterable[Published] = all_published().values()
    if rules and ground:
        agreeing, dissenting = sources_for(rules, ground)
        rulings = (*agreeing, *dissenting)
    elif rules:
        rulings = (each for each in rulings if _belongs_to(each, rules))
    hits = _ids_mentioning(query)
    return [_checked(each) for each in rulings if each.id in hits]


def _belongs_to(published: Published, rules: Rules) -> bool:
    # Some rulings of 2010 are filed under `tournament`, with which Edison mostly agrees.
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


def _ids_mentioning(query: str) -> set[str]:
    ids = list(all_published())
    return {ids[place] for place in _by_card().search(query, (), ())} if words_of(query) else set(ids)


def _checked(published: Published) -> CheckedRuling:
    (ruling, refusal), names = published.played(), Names(published.scenario)
    verdict = wording.ruling_text(ruling, names)
    if refusal:
        verdict = joined((msg("The next step is not allowed."), wording.refusal(refusal, names)))
    claim = None
    if published.dissents:
        claim = wording.OUTCOME_NAMES[published.expect["outcome"]]
        if target := published.expect.get("target"):
            claim = msg("The attack continues against {monster}", monster=names[target])
    return CheckedRuling(published, verdict, claim, refusal is not None)
