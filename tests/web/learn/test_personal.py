from tests.support.clients import Duel
from tests.support.learning import answer, lesson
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


def test_progress_on_both_devices_is_combined(web_app, client):
    other = web_app.test_client()
    solve(client, 1)
    solve(other, 2)
    other.post(link_of(client))
    assert solved(client) == solved(other) == [1, 2]


def test_on_a_shared_device_the_other_learner_gets_a_way_back(web_app, client):
    shared, elsewhere = web_app.test_client(), web_app.test_client()
    solve(client, 1)
    solve(shared, 2)
    elsewhere.post(path_in(shared.post(link_of(client), data={"apart": "1"}).text, "/me/"))
    assert (solved(shared), solved(elsewhere)) == ([1], [2])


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
