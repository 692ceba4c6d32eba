import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.clients import Duel, attribute_values, text_of
from tests.support.learning import answer, answer_form, give, lesson, play_through, response_to
from tests.support.teaching import join, new_class
from webapp.classroom import versions
from webapp.quiz.bundled import Bundled, bundled_sets
from webapp.quiz.files import content_hash, load
from webapp.store import StoreUnavailable, attempts, sets

BASE = "/quizzes/first-steps"
QUIZ = lesson()


def hrefs(client, path):
    return attribute_values(client.get(path).text, "href")


def test_the_start_page_offers_every_way_in(client):
    html = client.get("/").text
    assert {"/practice", "/sandbox", *(f"/quizzes/{id_}" for id_ in bundled_sets())} <= set(
        hrefs(client, "/")
    )
    assert attribute_values(html, "action") == ["/join"]
    assert "Start lesson 1" in html
    assert "unofficial fan project" in html


def test_the_start_page_shows_listed_sets_and_the_learners_classes(web_app, db, teacher, publish):
    listed, by_link, group = publish({}), publish({}), new_class(teacher)
    sets.set_listed(db, teacher.teacher.id, listed.id, True)
    links = hrefs(join(web_app, group, "Ana"), "/")
    assert {f"/quizzes/{listed.id}", f"/class/{group.id}"} <= set(links)
    assert f"/quizzes/{by_link.id}" not in links


def test_looking_stores_nothing(client, rows):
    for path in ("/", BASE, f"{BASE}/1/1", f"{BASE}/1", "/practice", "/practice/next", "/progress"):
        assert client.get(path, follow_redirects=True).status_code == 200
    Duel(client, f"{BASE}/1/1").act("hint")
    assert (rows("learners"), rows("attempts"), rows("versions")) == (0, 0, 0)


def test_a_lesson_opens_with_a_board_to_try_and_later_resumes(client):
    assert Duel(client, BASE).drop("Compulsory Evacuation Device", "defender").values("data-outcome") == [
        "replay"
    ]
    for number in (1, 2, 4):
        answer(client, f"{BASE}/1/{number}", QUIZ.questions[number - 1])
    assert client.get(BASE).location == f"{BASE}/1/3"
    assert f"{BASE}/1/3" in hrefs(client, f"{BASE}/intro")
    assert "Carry on with lesson 2" in client.get("/").text


@pytest.mark.parametrize(
    ("wrong", "says", "offers"),
    [(3, "Passed!", "Start lesson 3"), (4, "Not passed yet", "Try lesson 2 again")],
)
def test_the_pass_mark_is_seventy_per_cent(client, publish, wrong, says, offers):
    ten = publish(*[{}] * 10)
    for base, quiz in ((BASE, QUIZ), (f"/quizzes/{ten.id}", ten)):
        play_through(client, base, quiz, wrong=range(1, wrong + 1))
        html, total = client.get(base, follow_redirects=True).text, len(quiz.questions)
        assert attribute_values(html, "data-score") == [f"{total - wrong}/{total}"]
        assert says in html
    assert offers in client.get("/").text
    assert {f"{BASE}/2/1", f"{BASE}/1/1"} <= set(hrefs(client, f"{BASE}/1"))


def test_the_first_try_scores_and_a_new_run_keeps_the_old_one(client, publish):
    quiz = publish({})
    base, question = f"/quizzes/{quiz.id}", quiz.questions[0]
    give(answer(client, base, question, right=False).act("retry"), response_to(question))
    assert "This was try 2" in client.get(f"{base}/1/1").text
    answer(client, f"{base}/2/1", question)
    assert [attribute_values(client.get(f"{base}/{run}").text, "data-score") for run in (1, 2)] == [
        ["0/1"],
        ["1/1"],
    ]
    assert client.get(f"{base}/4/1").location == base


def test_the_first_of_two_tabs_counts(client, rows):
    one, other = Duel(client, f"{BASE}/1/1"), Duel(client, f"{BASE}/1/1")
    one.drop("t1", "attacker")
    assert other.drop("t1", "defender").values("data-result") == ["wrong"]
    assert "That answer stands" in other.text
    assert rows("answers") == 1


def test_a_newcomers_answer_sent_many_times_at_once_counts_once(web_app, client, rows):
    client.get(f"{BASE}/1/1")
    cookie = client.get_cookie("makimodoshi")
    assert cookie.expires
    form = answer_form(QUIZ.questions[0], bundled_sets()["first-steps"].hash)

    def send(_):
        twin = web_app.test_client()
        twin.set_cookie(cookie.key, cookie.value)
        twin.token = client.token
        return twin.post(f"{BASE}/1/1", data=form).status_code

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(send, range(4))) == [200] * 4
    assert (rows("learners"), rows("answers")) == (1, 1)


def test_a_page_from_before_a_restart_still_works(make_app, client):
    duel, cookie = Duel(client, f"{BASE}/1/1"), client.get_cookie("makimodoshi")
    duel.client = make_app().test_client()
    duel.client.set_cookie(cookie.key, cookie.value)
    duel.client.token = client.token
    duel.drop("t1", "defender")
    assert Duel(client, f"{BASE}/1/1").values("data-result") == ["right"]


def test_an_answer_that_cannot_be_stored_gets_no_feedback(client, monkeypatch):
    def fail(*_args, **_keys):
        raise StoreUnavailable("disk full")

    duel, drop = Duel(client, f"{BASE}/1/1"), {"card": "t1", "zone": "defender", "from": "tray"}
    with monkeypatch.context() as patch:
        patch.setattr(attempts, "record", fail)
        assert duel.send("drop", **drop).status_code == 503
    assert duel.act("drop", **drop).values("data-result") == ["right"]


def test_an_attempt_stays_with_its_version(web_app, client, publish):
    old = publish({}, {"prompt": "Old wording"})
    base = f"/quizzes/{old.id}"
    answer(client, base, old.questions[0])
    late = Duel(web_app.test_client(), base)
    publish({"prompt": "New wording"}, set_id=old.id)
    assert "Old wording" in Duel(client, base).text
    answer(client, base, old.questions[1])
    assert "2 of 2 right" in text_of(client.get(f"{base}/1").text)
    assert "New wording" in Duel(client, f"{base}/2/1").text
    assert "has just been updated" in late.send("done").text


def test_another_sets_version_cannot_be_graded_here(client):
    form = answer_form(lesson("chains").questions[0], bundled_sets()["chains"].hash)
    assert client.post(f"{BASE}/1/1", data=form).status_code == 409


@pytest.mark.parametrize(
    "path", ["/quizzes/nothing", "/quizzes/%00", f"{BASE}/1/0", f"{BASE}/1/99", f"/assignments/{10**30}"]
)
def test_unknown_addresses_are_not_found(client, path):
    answer(client, f"{BASE}/1/1", QUIZ.questions[0])
    assert client.get(path).status_code == 404


@pytest.mark.parametrize("run", [0, 3, 10**30])
def test_runs_cannot_be_skipped(client, rows, run):
    form = answer_form(QUIZ.questions[0], bundled_sets()["first-steps"].hash)
    assert client.post(f"{BASE}/{run}/1", data=form).status_code == 422
    assert client.get(f"{BASE}/{run}").location == BASE
    assert rows("answers") == 0


def test_a_lesson_stays_passed_when_it_grows_and_a_new_run_is_begun(client, monkeypatch):
    today = bundled_sets()["three-rule-sets"]
    document = today.document | {"questions": today.document["questions"][:2]}
    shorter = Bundled(load(document, today.quiz.id), document, document, content_hash(document))
    with monkeypatch.context() as earlier:
        earlier.setattr(versions, "bundled_sets", lambda: {**bundled_sets(), today.quiz.id: shorter})
        play_through(client, "/quizzes/three-rule-sets", shorter.quiz)
    answer(client, "/quizzes/three-rule-sets/2/1", today.quiz.questions[0], right=False)
    for path in ("/", "/progress"):
        assert re.search(
            r'<a href="/quizzes/three-rule-sets((?!</a>).)*Passed with', client.get(path).text, re.S
        )
    assert "Passed!" in client.get("/quizzes/three-rule-sets/1").text
