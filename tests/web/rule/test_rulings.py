import pytest

from tests.support.browsing import sandbox_path
from tests.support.clients import Duel, attribute_values, text_of
from webapp.engine import RULES, scenario_data
from webapp.rulings import all_published, sources_for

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


def test_the_list_does_not_deny_a_replay_that_took_place(client):
    text = text_of(client.get("/rulings?q=beaver+warrior&rules=goat").text)
    assert "After a replay, the attack goes on against Sheep Token." in text
    assert "No replay: the attack on" in text_of(client.get("/rulings?q=shrink").text)


@pytest.mark.parametrize("rules", RULES)
def test_a_verdict_links_to_its_clause_and_to_rulings_of_its_rule_set(client, rules):
    duel = Duel(client, "/sandbox").submit("rules", {"rules": rules}).drop("Battle Ox", "defender")
    assert "/rule#monsters-changed" in duel.values("href")
    assert cited(duel.html) and "data-dissent" not in duel.html
    for each in map(all_published().get, cited(duel.html)):
        assert rules in ("wiki", each.scenario.rules)
        assert each.played(rules).ruling.verdict.cause == "monsters_changed"


def test_wiki_borrows_only_what_it_agrees_with():
    assert sources_for("tournament", "attacker_lost").agreeing
    assert not sources_for("wiki", "attacker_lost").agreeing


@pytest.mark.parametrize("published", [each for each in PUBLISHED if each.dissents], ids=lambda each: each.id)
def test_a_position_that_a_dissent_bears_on_says_so(client, published):
    page = client.get(sandbox_path(scenario_data(published.played().ruling.scenario))).text
    assert "Sources disagree" in text_of(page)
    assert published.id in cited(page)
