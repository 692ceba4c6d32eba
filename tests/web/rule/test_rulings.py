import pytest

from tests.support.browsing import sandbox_path
from tests.support.clients import Duel, attribute_values, text_of
from webapp.cards import find_effect, find_monster
from webapp.engine import RULES, scenario_data
from webapp.i18n import LANGUAGES
from webapp.rulings import all_published

pytestmark = pytest.mark.sqlite_only

PUBLISHED = list(all_published().values())


def listed(client, **query):
    return attribute_values(client.get("/rulings", query_string=query).text, "data-ruling")


def cited(html):
    return [
        link.removeprefix("/rulings/")
        for link in attribute_values(html, "href")
        if link.startswith("/rulings/")
    ]


def test_all_are_listed_and_only_the_dissent_disagrees_with_the_engine(client):
    assert len(set(listed(client))) == 49 + 48 + 8
    assert [each.holds_under(each.scenario.rules) for each in PUBLISHED] == [True] * 97 + [False] * 8


@pytest.mark.parametrize("language", ["en", "de"])
def test_each_opens_on_the_board_with_its_source(client, language):
    for each in PUBLISHED:
        page = client.get(f"/rulings/{each.id}?lang={language}").text
        assert each.source in attribute_values(page, "href")
        assert attribute_values(page, "data-outcome") == [each.played().ruling.verdict.outcome]
        assert ("data-dissent" in page) == each.dissents


def test_the_list_is_searched_by_card_in_either_language_and_filtered_by_format(client):
    assert "guide-shrink" in listed(client, q="SCHRUMPF")
    assert set(listed(client, q="dark elf", rules="goat")) == {"goat-dark-elf-no-refund"}
    assert "edison-yariza" in listed(client, rules="edison")
    assert "goat-asura-clears-tokens" in listed(client, rules="goat")
    assert "goat-asura-clears-tokens" not in listed(client, rules="wiki")
    assert listed(client, q="<b>zzz</b>") == []
    assert listed(client, q="call of the hanted") == listed(client, q="call of the haunted") != []


def test_a_card_that_only_the_summary_names_is_found_in_either_language(client):
    assert listed(client, q="Spiegelkraft") == listed(client, q="mirror force") == ["prb-call-no-mirror"]


def test_each_has_a_title_of_its_own_and_names_its_cards_in_both_languages():
    for language in LANGUAGES:
        assert len({each.title.render(language) for each in PUBLISHED}) == len(PUBLISHED)
        for each in PUBLISHED:
            text = f"{each.title.render(language)} {each.says.render(language)}"
            bundled = filter(None, (find_effect(name) or find_monster(name) for name in each.cards))
            assert all(card.name.render(language) in text for card in bundled), each.id
            assert each.title.languages == each.says.languages == LANGUAGES


@pytest.mark.parametrize("rules", RULES)
def test_a_verdict_links_to_its_clause_and_to_rulings_of_its_rule_set(client, rules):
    duel = Duel(client, "/sandbox").submit("rules", {"rules": rules}).drop("Battle Ox", "defender")
    assert "/rule#monsters-changed" in duel.values("href")
    assert cited(duel.html) and "data-dissent" not in duel.html
    for each in map(all_published().get, cited(duel.html)):
        assert rules == "wiki" or each.is_for(rules)
        assert each.played(rules).ruling.verdict.cause == "monsters_changed"


@pytest.mark.parametrize("published", [each for each in PUBLISHED if each.dissents], ids=lambda each: each.id)
def test_a_position_that_a_dissent_bears_on_says_so(client, published):
    page = client.get(sandbox_path(scenario_data(published.played().ruling.scenario))).text
    assert "Sources disagree" in text_of(page)
    assert published.id in cited(page)
