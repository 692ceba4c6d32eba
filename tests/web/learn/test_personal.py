import pytest

from tests.support.clients import Duel, attribute_values, text_of
from tests.support.learning import answer, give, lesson, play_through, response_to
from tests.support.teaching import path_in


def solve(client, number):
    answer(client, f"/quizzes/first-steps/1/{number}", lesson().questions[number - 1])


def solved(client):
    return [n for n in (1, 2, 3) if Duel(client, f"/quizzes/first-steps/1/{n}").values("data-result")]


def link_of(client):
    return path_in(client.post("/progress/link").text, "/me/")


def test_a_link_carries_progress_over_once_confirmed(web_app, client):
    solve(client, 1)
    link, other = link_of(client), web_app.test_client()
    assert "Carry on here" in other.get(link).text
    assert other.post(link, csrf=False).status_code == 400
    assert solved(other) == []
    other.post(link)
    solve(other, 2)
    assert solved(client) == solved(other) == [1, 2]


@pytest.mark.parametrize("path", ["/", "/quizzes/first-steps/1/1", "/practice/options/wiki/1", "/progress"])
def test_a_first_page_gives_the_token_so_that_two_first_answers_make_one_learner(client, rows, path):
    client.get(path)
    with client.session_transaction() as session:
        assert session["learner"]
    assert rows("learners") == 0


def test_progress_on_both_devices_is_combined(web_app, client):
    other = web_app.test_client()
    solve(client, 1)
    solve(other, 2)
    other.post(link_of(client))
    assert solved(client) == solved(other) == [1, 2]


@pytest.mark.parametrize("link_of_longer", [True, False])
def test_combining_carries_on_with_the_longer_run_and_keeps_the_format(web_app, link_of_longer):
    longer, shorter = web_app.test_client(), web_app.test_client()
    shorter.post("/format", data={"rules": "goat"})
    for number in range(1, 11):
        solve(longer, number)
    solve(shorter, 1)
    owner, opener = (longer, shorter) if link_of_longer else (shorter, longer)
    old_tab = Duel(longer, "/quizzes/first-steps/1/11")
    old_tab.state["learner"] = attribute_values(old_tab.html.partition("learner-mark")[2], "content")[0]
    opener.post(link_of(owner))
    with pytest.raises(AssertionError, match="Reload it to carry on"):
        give(old_tab, response_to(lesson().questions[10]))
    assert Duel(longer, old_tab.url).url == "/quizzes/first-steps/2/11"
    for device in (owner, opener):
        assert "10 of 12 answered" in text_of(device.get("/").text)
        assert device.get("/quizzes/first-steps").location.endswith("/11")
    assert "Your format: Goat" in opener.get("/").text


def test_a_format_leaves_a_shared_device_with_its_learner_and_returns_with_them(client):
    client.post("/format", data={"rules": "goat"})
    solve(client, 1)
    client.post("/progress/switch")
    assert "Your format: Goat" not in client.get("/").text
    client.post(path_in(client.get("/progress/switch").text, "/me/"), data={"apart": "back"})
    assert "Your format: Goat" in client.get("/").text


def test_combining_keeps_a_pass(web_app, client):
    other = web_app.test_client()
    for number in range(1, 5):
        answer(other, f"/quizzes/first-steps/1/{number}", lesson().questions[number - 1], right=False)
    play_through(client, "/quizzes/first-steps", lesson())
    other.post(link_of(client))
    assert "Passed with 100 % · 4 of 12 answered" in text_of(other.get("/").text)


def test_keeping_apart_leaves_a_way_back_that_outlasts_a_double_click_and_a_reload(web_app, client):
    shared, elsewhere, link = web_app.test_client(), web_app.test_client(), link_of(client)
    solve(client, 1)
    solve(shared, 2)
    (page,) = {shared.post(link, data={"apart": "1"}).location for _ in range(2)}
    (way_back,) = {path_in(shared.get(page + query).text, "/me/") for query in ("", "?lang=de")}
    elsewhere.post(way_back)
    assert (solved(shared), solved(elsewhere)) == ([1], [2])


def test_revoking_ends_links_and_other_devices_but_not_this_one(web_app, client):
    solve(client, 1)
    link, finder = link_of(client), web_app.test_client()
    finder.post(link)
    assert "no longer work" in client.post("/progress/revoke", follow_redirects=True).text
    assert (solved(client), solved(finder), finder.get(link).status_code) == ([1], [], 404)


@pytest.mark.sqlite_only
def test_guessing_links_is_limited_but_a_hall_is_not(web_app, client):
    link = link_of(client)
    guesser = web_app.test_client()
    statuses = [guesser.get(f"/me/wrong{number}").status_code for number in range(30)]
    assert (statuses[0], statuses[-1]) == (404, 429)
    for _ in range(300):
        learner = web_app.test_client()
        assert (learner.get(link[:-1]).status_code, learner.get(link).status_code) == (404, 200)


def test_deleting_removes_everything_of_this_learner_alone(web_app, client, rows):
    other = web_app.test_client()
    solve(client, 1)
    solve(other, 2)
    link = link_of(client)
    assert "cannot be undone" in client.get("/progress/delete").text
    assert solved(client) == [1]
    assert "Nothing is stored" in client.post("/progress/delete", follow_redirects=True).text
    assert (solved(client), solved(other)) == ([], [2])
    assert (rows("learners"), rows("answers")) == (1, 1)
    assert client.get(link).status_code == 404
