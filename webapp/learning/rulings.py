"""Looking up published rulings."""

from functools import cache
from typing import get_args

from webapp.cardlist.search import NameIndex, words_of
from webapp.cards import card_name
from webapp.engine import Rules
from webapp.i18n import LANGUAGES
from webapp.quiz.concepts import Clause, clause_of
from webapp.rulings import Published, all_published
from webapp.store.errors import found

LONGEST_QUERY = 200

# These are about what follows from their verdict, and are looked for there.
_FILED_UNDER: dict[str | None, Clause] = {
    "chosen": "windows",
    "must_attack": "cancelling",
    "defender_picks": "options",
    "sweeper": "further-attacks",
    "attack_cost": "further-attacks",
    "lifted_in_time": "chains",
}


def with_id(ruling_id: str) -> Published:
    """The ruling of this id. Raises `NotFound`."""
    return found(all_published().get(ruling_id))


def search(query: str = "", rules: Rules | None = None) -> dict[Clause, list[Published]]:
    """The rulings that mention these words, by clause. With `rules`, those that count for that rule set."""
    rulings = list(all_published().values())
    if words_of(query):
        rulings = [rulings[place] for place in _index().search(query, (), ())]
    by_clause: dict[Clause, list[Published]] = {clause: [] for clause in get_args(Clause)}
    for each in rulings:
        if rules is None or _counts_for(each, rules):
            by_clause[_topic_of(each)].append(each)
    return {clause: hits for clause, hits in by_clause.items() if hits}


def _counts_for(published: Published, rules: Rules) -> bool:
    # `wiki` has no rulings of its own, so it borrows those that it agrees with.
    borrowed = rules == "wiki" or published.is_for(rules)
    return published.scenario.rules == rules or (borrowed and published.holds_under(rules))


@cache
def _topic_of(published: Published) -> Clause:
    played = published.played()
    return _FILED_UNDER.get(played.ground) or clause_of(played.ruling)


@cache
def _index() -> NameIndex:
    return NameIndex(
        [
            [
                text.render(language)
                for text in (*map(card_name, each.cards), each.title, each.says)
                for language in LANGUAGES
            ]
            for each in all_published().values()
        ]
    )
