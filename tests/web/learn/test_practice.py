import pytest

from tests.support.clients import Duel, attribute_values, text_of
from tests.support.learning import answer, give, response_to, secrets_in
from webapp.learning import practice
from webapp.quiz.concepts import CONCEPTS
from webapp.quiz.practice import generate


def drill(client, concept, seed, right=True, rules="wiki"):
    return answer(client, f"/practice/{concept}/{rules}/{seed}", generate(concept, rules, seed), right)


@pytest.mark.parametrize("concept", CONCEPTS)
@pytest.mark.sqlite_only
def test_each_topic_can_be_practised_under_the_rules_picked(client, concept):
    assert client.get(f"/practice/next?concept={concept}&rules=goat").location.startswith(
        f"/practice/{concept}/goat/"
    )
    for seed in range(4):
        duel, question = Duel(client, f"/practice/{concept}/goat/{seed}"), generate(concept, "goat", seed)
        assert secrets_in(duel.html, question) == []
        assert give(duel, response_to(question, right=False)).values("data-result") == ["wrong"]
        assert give(duel.act("retry"), response_to(question)).values("data-result") == ["right"]
    assert f"/practice/next?rules=goat&concept={concept}&number=2" in duel.values("href")


def test_the_rule_set_is_remembered(client):
    drill(client, "options", 1, rules="tournament")
    assert "/tournament/" in client.get("/practice/next?rules=nonsense").location


def test_a_mix_favours_what_went_wrong_and_does_not_name_it(client, monkeypatch):
    seeds = iter(range(100))
    monkeypatch.setattr(practice.secrets, "randbelow", lambda _: next(seeds))

    def dealt():
        return [client.get("/practice/next").location for _ in range(30)]

    assert not any("/cancelling/" in path for path in dealt())
    drill(client, "cancelling", 1, right=False)
    weak = [path for path in dealt() if "/cancelling/" in path]
    assert len(weak) >= 5
    assert "The price of cancelling" not in Duel(client, weak[0]).text
    assert "The price of cancelling" in Duel(client, weak[0].removesuffix("?mixed=1")).text


def test_progress_counts_first_tries_and_leads_to_the_weak_topic(client):
    give(
        drill(client, "cancelling", 1, right=False).act("retry"),
        response_to(generate("cancelling", "wiki", 1)),
    )
    for seed in range(3):
        drill(client, "windows", seed)
    html = client.get("/progress").text
    assert "The price of cancelling Needs practice · 0 of 1 right" in text_of(html)
    assert "Which cards still answer Solid · 3 of 3 right" in text_of(html)
    assert "/practice/next?concept=cancelling" in attribute_values(html, "href")


def test_an_answered_question_outlives_its_generator(client, monkeypatch):
    drill(client, "windows", 1)
    monkeypatch.setattr(practice, "generate", lambda *_: generate("chains", "wiki", 2))
    duel = Duel(client, "/practice/windows/wiki/1")
    assert (duel.values("data-question"), duel.values("data-result")) == (["windows-wiki-1"], ["right"])


def test_an_answer_is_never_graded_against_a_question_that_its_page_did_not_show(client, monkeypatch):
    duel = Duel(client, "/practice/no_replay/wiki/1")
    monkeypatch.setattr(practice, "generate", lambda *_: generate("no_replay", "wiki", 2))
    response = duel.send("answer", fields={"outcome": ["replay"]})
    assert (response.status_code, "Reload the page" in response.text) == (409, True)
    reloaded = Duel(client, "/practice/no_replay/wiki/1")
    assert reloaded.values("data-result") == []
    assert give(reloaded, response_to(generate("no_replay", "wiki", 2))).values("data-result") == ["right"]


@pytest.mark.parametrize("path", ["nothing/wiki/1", "windows/house/1", f"windows/wiki/{10**30}"])
def test_unknown_drills_are_not_found(client, path):
    assert client.get(f"/practice/{path}").status_code == 404
