"""What one learner, browser or address may store."""

import secrets
from dataclasses import replace
from datetime import timedelta
from itertools import count

import pytest

from tests.store.school import RIGHT, Room, at_once
from tests.store.school import answer as store_answer
from tests.support.clients import Duel, text_of
from tests.support.learning import answer, answer_form, lesson
from tests.support.rows import all_rows
from tests.support.teaching import PASSWORD, path_in
from webapp.paths import TEMPLATES
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import content_hash, stored_question
from webapp.quiz.practice import generate
from webapp.store import classes, columns, counts, learners, links, practice, quotas
from webapp.store.errors import OverLimit

BOUNDS = {name: each for name, each in vars(quotas).items() if isinstance(each, quotas.Quota)}
HTMX = {"HX-Request": "true"}


def practise(client, seed, try_number=1):
    question = generate("options", "wiki", seed)
    dealt = content_hash(stored_question(question))[:16]
    form = {**answer_form(question, "", try_number=try_number), "fingerprint": dealt}
    return client.post(f"/practice/options/wiki/{seed}", data=form, headers=HTMX)


def in_lesson(client, run=1, number=1, try_number=1):
    version = bundled_sets()["first-steps"].hash
    form = answer_form(lesson().questions[number - 1], version, try_number=try_number)
    return client.post(f"/quizzes/first-steps/{run}/{number}", data=form, headers=HTMX)


def send_form(client, path="/progress/revoke", **fields):
    return client.post(path, data={"once": secrets.token_hex(), **fields})


def visitor(app, address="127.0.0.1"):
    client = app.test_client()
    client.environ_base["REMOTE_ADDR"] = address
    return client


@pytest.fixture
def ways(web_app, client, db, teacher):
    """Ways to store the nth thing, from 1, for a learner who has answered one question of each sort."""
    in_lesson(client), practise(client, 0)
    link = path_in(client.post("/progress/link").text, "/me/")
    codes = [Room(db, teacher.teacher).group.code for _ in range(3)]
    with db.write() as connection:
        connection.exec_driver_sql("DELETE FROM counts")
    return {
        "practice": lambda n: practise(client, n),
        "retry in practice": lambda n: practise(client, 0, n + 1),
        "retry in a lesson": lambda n: in_lesson(client, try_number=n + 1),
        "run": lambda n: in_lesson(client, run=n + 1),
        "link": lambda n: client.post("/progress/link"),
        "class": lambda n: client.post(f"/join/{codes[n - 1]}", data={"name": "Ana"}),
        "form": lambda n: send_form(client),
        "stranger's form": lambda n: send_form(visitor(web_app)),
        "stranger's answer": lambda n: in_lesson(visitor(web_app)),
        "stranger in a class": lambda n: visitor(web_app).post(f"/join/{codes[0]}", data={"name": "x" * n}),
        "stranger with a link": lambda n: visitor(web_app).post(link),
    }


@pytest.mark.parametrize(
    ("bound", "way"),
    [
        ("PRACTICE_ANSWERS", "practice"),
        ("PRACTICE_ANSWERS", "retry in practice"),
        ("RETRIES_OF_A_QUESTION", "retry in practice"),
        ("RETRIES_OF_A_QUESTION", "retry in a lesson"),
        ("RETRIES_IN_SETS", "retry in a lesson"),
        ("FURTHER_RUNS", "run"),
        ("LINKS", "link"),
        ("CLASSES_JOINED", "class"),
        ("FORMS_OF_A_BROWSER", "form"),
        ("FORMS_OF_AN_ADDRESS", "stranger's form"),
        ("ARRIVALS", "stranger's answer"),
        ("ARRIVALS", "stranger in a class"),
        ("ARRIVALS", "stranger with a link"),
    ],
)
def test_a_bound_refuses_stores_nothing_and_passes(ways, client, db, monkeypatch, bound, way):
    bound, store = BOUNDS[bound], ways[way]
    monkeypatch.setattr(bound, "most", 2)
    assert store(1).status_code < 400 and store(2).status_code < 400
    before, refused = all_rows(db), store(3)
    wait = "24 hours" if bound.lasting == quotas.DAY else "60 minutes"
    assert refused.status_code == 429
    assert "the limit of 2 " in refused.text and f"Try again in {wait}." in refused.text
    assert all_rows(db) == before
    assert Duel(client, "/quizzes/first-steps/1/1").values("data-result")
    assert in_lesson(client, number=2).status_code == 200
    monkeypatch.setattr(counts, "now", lambda: columns.now() + bound.lasting)
    assert store(3).status_code < 400


def test_an_answer_sent_again_is_not_counted(client, monkeypatch):
    monkeypatch.setattr(quotas.PRACTICE_ANSWERS, "most", 1)
    assert [practise(client, seed).status_code for seed in (1, 1, 2, 1)] == [200, 200, 429, 200]


def test_the_refusal_speaks_german(client, monkeypatch):
    monkeypatch.setattr(quotas.LINKS, "most", 0)
    page = text_of(client.post("/progress/link", headers={"Accept-Language": "de"}).text)
    assert "Limit von 0 neuen persönlichen Links pro Tag" in page and "in 24 Stunden" in page


def test_each_network_has_its_own_share(web_app, monkeypatch):
    monkeypatch.setattr(quotas.ARRIVALS, "most", 1)
    statuses = {
        "192.0.2.1": 200,
        "192.0.2.2": 200,
        "::ffff:192.0.2.2": 429,
        "2001:db8::1": 200,
        "2001:db8::2": 429,
        "2001:db8:0:1::1": 200,
    }
    assert {each: in_lesson(visitor(web_app, each)).status_code for each in statuses} == statuses


def test_a_hall_cannot_lock_its_teacher_out(client, teacher, monkeypatch):
    monkeypatch.setattr(quotas.FORMS_OF_AN_ADDRESS, "most", 0)
    assert send_form(client).status_code == 429
    assert send_form(client, "/sign-in", name=teacher.teacher.name, password=PASSWORD).status_code == 303
    client.get("/teach")
    assert send_form(client, "/teach/classes", name="7b").status_code == 303


def test_a_full_device_takes_nobody_new_but_those_listed_swap_places(client, monkeypatch):
    for _ in range(3):
        client.post("/progress/switch")
        answer(client, "/quizzes/first-steps/1/1", lesson().questions[0])
    monkeypatch.setattr(links, "MOST_LISTED", 1)
    refused = client.post("/progress/switch")
    assert refused.status_code == 429 and "Take someone off the list" in refused.text
    way_back = path_in(client.get("/progress/switch").text, "/me/")
    assert client.post(way_back, data={"apart": "back"}).status_code == 303
    for learner_id in (2, 3):
        client.post("/progress/switch", data={"unlist": learner_id, "saved": "on"})
    assert client.post("/progress/switch").status_code == 303


def test_servers_that_store_at_once_count_together(make_app, monkeypatch):
    monkeypatch.setattr(quotas.PRACTICE_ANSWERS, "most", 3)
    monkeypatch.setattr(quotas.ARRIVALS, "most", 4)
    servers = [make_app().extensions["database"] for _ in range(2)] * 4
    learner, names = learners.ensure(servers[0], "phone").id, map(str, count())
    for store in (
        lambda db: practice.record(db, learner, next(names), 1, RIGHT, {}),
        lambda db: learners.ensure(db, next(names)),
    ):
        outcomes = at_once(*(lambda db=db, store=store: store(db) for db in servers))
        assert (
            sorted(isinstance(each, tuple) for each in outcomes if not isinstance(each, OverLimit))
            == [True] * 3
        )


def test_first_tries_are_not_counted_and_old_counts_are_cleared_away(db, rows, monkeypatch):
    learner = learners.ensure(db, "phone").id
    store_answer(db, learner, "q1"), store_answer(db, learner, "q2")
    assert rows("counts") == 1  # of the address
    monkeypatch.setattr(counts, "now", lambda: columns.now() + timedelta(hours=1))
    links.new_link(db, learner)
    assert rows("counts") == 1


def test_the_docs_state_the_limits():
    section = (
        (TEMPLATES.parent / "docs/data.md").read_text("utf-8").partition("## Limits")[2].partition("\n## ")[0]
    )
    stated = [line.split("|")[3].strip() for line in section.splitlines() if line.startswith("| ")][1:]
    held = [
        f"{each.most:,} {'a day' if each.lasting == quotas.DAY else 'an hour'}" for each in BOUNDS.values()
    ]
    assert sorted(stated) == sorted([*held, f"{links.MOST_LISTED} at a time"])


@pytest.fixture
def fill(web_app, monkeypatch):
    """Lowers the cap to what the database takes already."""
    settings = web_app.extensions["settings"]
    return lambda: monkeypatch.setitem(web_app.extensions, "settings", replace(settings, storage_mb=0))


def test_a_database_knows_its_size(db):
    assert 0.05 < db.megabytes() < 100


def test_strangers_store_nothing_in_a_full_database(web_app, client, db, fill, caplog):
    assert in_lesson(client).status_code == 200
    link = path_in(client.post("/progress/link").text, "/me/")
    fill()
    before = all_rows(db)
    refused = [
        in_lesson(client, number=2),
        in_lesson(visitor(web_app)),
        practise(client, 1),
        send_form(client, "/progress/link"),
        send_form(visitor(web_app), link),
    ]
    assert all(each.status_code == 429 and "storage for visitors is full" in each.text for each in refused)
    assert "MAKIMODOSHI_STORAGE_MB" in caplog.text
    assert send_form(visitor(web_app), "/format", rules="goat").status_code == 200
    assert all_rows(db) == before
    assert client.get("/progress").status_code == client.get("/sandbox").status_code == 200
    assert send_form(client, "/progress/delete").status_code == 303


def test_a_full_database_refuses_no_class_and_no_teacher(web_app, client, teacher, db, fill):
    group = classes.create(db, teacher.teacher.id, "7a")
    fill()
    assert send_form(client, f"/join/{group.code}", name="Ada").status_code == 303
    assert in_lesson(client).status_code == practise(client, 1).status_code == 200
    link = path_in(send_form(client, "/progress/link").text, "/me/")
    assert send_form(visitor(web_app), link).status_code == 303
    assert in_lesson(teacher).status_code == 200
    assert send_form(teacher, "/teach/classes", name="7b").status_code == 303


@pytest.mark.parametrize("path", ["/format", "/sign-in", "/progress/switch", "/progress/link", "/dispute"])
def test_a_bloated_form_stores_nothing_large(client, teacher, db, path):
    bloat, before = f"/teach/{secrets.token_hex(500_000)}", len(str(all_rows(db)))
    fields = {"rules": "goat", "name": teacher.teacher.name, "password": PASSWORD}
    assert send_form(client, path, next=bloat, **fields).status_code < 400
    assert len(str(all_rows(db))) - before < 25_000
