import pytest

from tests.support.duels import Table
from webapp.engine import RULES
from webapp.learning.citations import backing
from webapp.quiz.concepts import clause_of
from webapp.rulings import all_published


def cited(table):
    found = backing(table.ruling)
    return [[each.id for each in kind] for kind in (found.agreeing, found.elsewhere, found.dissenting)]


def played(rules, card, on=None):
    table = Table(rules=rules)
    [move, *_] = (offer.move for offer in table.offers(card).values() if on in (None, offer.target))
    return table.move(move).resolve()


@pytest.mark.parametrize("rules", RULES)
def test_book_of_moon_cites_the_ruling_on_the_same_monster(rules):
    on_target, *_ = cited(played(rules, "Book of Moon", "d1"))
    assert on_target[0] == "goat-book-target"
    assert set(on_target) <= {"goat-book-target", "goat-intercepting-target"}
    assert cited(played(rules, "Book of Moon", "a1"))[0][0] == "goat-book-attacker"


@pytest.mark.parametrize(
    ("card", "ruling"), [("Sakuretsu Armor", "prb-sakuretsu-call"), ("Gravity Bind", "edison-gravity-bind")]
)
def test_a_ruling_on_the_same_card_comes_first_and_says_where_the_wiki_differs(card, ruling):
    assert cited(played("tournament", card))[0][0] == ruling
    assert cited(played("wiki", card)) == [[], [ruling], []]


def test_a_dissent_on_one_card_is_shown_only_with_that_card():
    def new_target(attacker):
        return cited(Table([attacker], rules="edison").play("Call of the Haunted").choose("d1"))

    assert new_target("Dark Magician")[2] == []
    assert new_target("Gravekeeper's Assailant")[2] == ["edison-assailant-twice"]


@pytest.mark.parametrize("rules", RULES)
def test_what_is_cited_as_alike_holds_and_turns_on_the_same_clause(rules):
    count = 0
    for position in all_published().values():
        found = backing(position.played(rules).ruling)
        for each in found.agreeing:
            count += 1
            assert each.holds_under(rules) and not each.dissents
            assert clause_of(each.played(rules).ruling) == found.clause
    assert count > 50
