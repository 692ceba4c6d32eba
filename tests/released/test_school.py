"""A school that release 0.2.0 saved opens whole: as its database, and restored from its backup."""

import gzip
import json
import re
import sqlite3
import time
from collections import Counter
from contextlib import closing
from html import unescape

import pytest
from sqlalchemy import inspect
from werkzeug.utils import redirect

from tests.released.recording import FIXTURES, recorded
from tests.support.authoring import OwnSet, imported
from tests.support.clients import Duel, attribute_values, new_app, text_of
from tests.support.databases import fresh_database_url
from tests.support.learning import give
from tests.support.teaching import sign_in
from webapp.quiz import kinds
from webapp.quiz.files import content_hash, load, pinned
from webapp.settings import Settings
from webapp.store import backups, sets, teachers, versions
from webapp.store.opening import FILE_NAME

BACKUP = FIXTURES / "0.2.0" / "school.backup"
SCHOOL = recorded("0.2.0", "school")
SETS = SCHOOL["sets"]
# Migrations rewrite these, and other tests read them back.
REWRITTEN = {"alembic_version", "sqlite_sequence", "draft_parts", "cards"}
# Questions with Safe Zone, and puzzles in which a player now picks a summoned monster's position.
CORRECTED = {"answered-right", "answered-wrong", "unanswered", "bait-and-switch", "each-to-its-own"}
# These pages say that a question is unsound: a puzzle that can no longer be won, and one that the release's
# own editor broke when it moved a set to format 2.
REFUSING = re.compile(
    rf"/teach/sets/({SETS['corrected']}|e0d251ed4275d5acac17)/(key|worksheet)"
    r"|/teach/sets/e0d251ed4275d5acac17/question\?id=label-in-the-tray"
)


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """The database as the release left it."""
    path = tmp_path_factory.mktemp("saved") / FILE_NAME
    path.write_bytes(gzip.decompress(BACKUP.read_bytes()))
    with closing(sqlite3.connect(path)) as connection:
        yield connection


@pytest.fixture
def school(tmp_path, database_server):
    """Today's app: on SQLite it starts on the old database, and on PostgreSQL after a restore."""
    with fresh_database_url(database_server) as url:
        if url:
            backups.restore(tmp_path, url, BACKUP)
        else:
            (tmp_path / FILE_NAME).write_bytes(gzip.decompress(BACKUP.read_bytes()))
        app = new_app(Settings(data_dir=tmp_path, database_url=url))
        with closing(app.extensions["database"]):
            yield app


@pytest.fixture
def db(school):
    return school.extensions["database"]


def teacher(school, name="Ms Ito"):
    client = school.test_client()
    assert sign_in(client, name).status_code == 303
    client.teacher = teachers.named(school.extensions["database"], name)
    return client


def learner(school, name):
    client = school.test_client()
    assert client.post(SCHOOL["personal_links"][name]).status_code == 303
    return client


def crawl(client, start, wanted):
    """Opens every page that links lead to, and returns the texts by address."""
    pages, waiting = {}, [start]
    while waiting:
        if (address := waiting.pop()) not in pages:
            response = client.get(address, follow_redirects=True)
            assert response.status_code == (422 if REFUSING.fullmatch(address) else 200), address
            html = response.text if response.mimetype == "text/html" else ""
            pages[address] = text_of(html)
            links = (unescape(link) for link in re.findall(r'<a [^>]*?href="(/[^"#]*)', html))
            waiting += [link for link in links if re.match(wanted, link) and "lang=" not in link]
    return pages


def test_every_row_is_as_it_was(db, saved):
    names = {name for (name,) in saved.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    with db.read() as connection:
        for table in sorted(names - REWRITTEN):
            today = {column["name"] for column in inspect(connection).get_columns(table)}
            columns = [row[1] for row in saved.execute(f"PRAGMA table_info({table})") if row[1] in today]
            query = f"SELECT {', '.join(map(json.dumps, columns))} FROM {table}"
            rows = map(tuple, connection.exec_driver_sql(query))
            assert Counter(rows) == Counter(saved.execute(query)), table


def test_versions_keep_their_hashes(db):
    with db.read() as connection:
        stored = connection.exec_driver_sql("SELECT hash, document FROM versions").all()
    assert {version: content_hash(json.loads(document)) for version, document in stored} == {
        version: version for version in SCHOOL["keys"]
    }


def test_versions_keep_their_keys_unless_a_card_was_corrected(db):
    kept = {
        question.id
        for version, keys in SCHOOL["keys"].items()
        for question in load(versions.document(db, version), "set").questions
        if kinds.key_summary(question).render("en") == keys[question.id]
    }
    assert {question for keys in SCHOOL["keys"].values() for question in keys} - CORRECTED <= kept


def test_stored_answers_get_their_grades_again_unless_a_card_was_corrected(db, saved):
    query = "SELECT version, question_id, response, correct FROM answers JOIN attempts ON id = attempt_id"
    quizzes = {version: load(versions.document(db, version), "set") for version in SCHOOL["keys"]}
    regraded, answered = set(), set()
    for version, question_id, response, correct in saved.execute(query):
        question = next(each for each in quizzes[version].questions if each.id == question_id)
        answered.add(question.kind)
        if kinds.grade(question, json.loads(response)).correct != correct:
            regraded.add(question_id)
    assert answered == {"predict", "options", "build", "windows", "timing", "aftermath", "duel"}
    assert regraded <= CORRECTED


@pytest.mark.parametrize("name", ["format 1", "course"])
def test_a_draft_in_format_1_is_upgraded_to_what_was_published(db, name):
    own = sets.get(db, teachers.named(db, "Ms Ito").id, SETS[name])
    assert own.draft["format"] == 2
    assert pinned(own.draft) == versions.document(db, own.published.version)


def test_other_drafts_are_as_they_were(db, saved):
    query = "SELECT * FROM draft_parts WHERE set_id IN ('{}', '{}')".format(
        SETS["every kind"], SETS["corrected"]
    )
    with db.read() as connection:
        assert Counter(map(tuple, connection.exec_driver_sql(query))) == Counter(saved.execute(query))


def test_an_export_of_a_format_1_set_imports_with_the_same_keys(school, db):
    ito = teacher(school)
    copy = imported(ito, ito.get(f"/teach/sets/{SETS['format 1']}/export.json").json)
    quiz = load(versions.document(db, copy.publish().version), copy.id)
    keys = {each.id: kinds.key_summary(each).render("en") for each in quiz.questions}
    assert keys == SCHOOL["keys"][sets.published(db, SETS["format 1"]).version]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ms Ito", ["Friday judges", "Jörg", "=1+1", "Prüfung", "Added later", "Count the Warriors."]),
        ("Herr Öberg", ["Klasse 7b", "Mia", "Vom ersten Release"]),
    ],
)
def test_a_teachers_pages_open(school, name, shown):
    pages = crawl(teacher(school, name), "/teach", r"/teach/(sets|classes|assignments|members)(?!.*apkg)")
    assert [text for text in shown if not any(text in page for page in pages.values())] == []


@pytest.mark.parametrize(("name", "group"), [("Ann", "Friday"), ("Jörg", "Friday"), ("Mia", "Klasse 7b")])
def test_a_personal_link_leads_to_the_learners_pages(school, name, group):
    pages = crawl(learner(school, name), "/", r"/(class|assignments)/")
    assert any(group in page and name in page for page in pages.values())


def test_an_answer_shows_the_grade_that_it_got(school, saved):
    query = """
        SELECT m.name, s.id, a.question_id, a.correct, v.document FROM answers a
        JOIN attempts t ON t.id = a.attempt_id JOIN versions v ON v.hash = t.version
        JOIN members m ON m.learner_id = t.learner_id
        JOIN assignments s ON s.class_id = m.class_id AND s.set_id = t.set_id
        WHERE s.id = coalesce(t.exam_id, s.id) AND s.exam = (t.exam_id IS NOT NULL)
    """
    learners = {name: learner(school, name) for name in SCHOOL["personal_links"]}
    rows, wrong = saved.execute(query).fetchall(), []
    for name, assignment, question_id, correct, document in rows:
        number = [question["id"] for question in json.loads(document)["questions"]].index(question_id) + 1
        page = learners[name].get(f"/assignments/{assignment}/1/{number}").text
        grade = "right" if correct else "wrong"
        if attribute_values(page, "data-result")[:1] != [grade] and f"still counts as {grade}" not in page:
            wrong.append((name, question_id))
    assert (len(rows), wrong) == (saved.execute("SELECT count(*) FROM answers").fetchone()[0], [])


def test_practice_and_puzzles_show_the_grade_that_they_got(school):
    ann = learner(school, "Ann")
    shown = {
        address: attribute_values(ann.get(address).text, "data-result")[:1] for address in SCHOOL["practised"]
    }
    assert shown == {address: [result] for address, result in SCHOOL["practised"].items()}


def test_browsers_stay_signed_in(school, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: SCHOOL["saved_at"] + 3600)
    for name, address in (("Ms Ito", "/teach/classes"), ("Ann", "/")):
        browser = school.test_client()
        assert "Friday judges" not in browser.get(address).text
        for cookie in SCHOOL["cookies"][name].items():
            browser.set_cookie(*cookie)
        assert "Friday judges" in browser.get(address).text


def test_the_card_list_is_whole_and_no_monster_in_it_is_taken_to_have_no_effect(school, db, saved):
    query = "SELECT en, de, frame, type, attribute, atk, def_, level, passwords FROM cards ORDER BY place"
    unsure = [tuple("monster" if each == "normal" else each for each in row) for row in saved.execute(query)]
    with db.read() as connection:
        assert (
            list(map(tuple, connection.exec_driver_sql(query))) == unsure != saved.execute(query).fetchall()
        )
    page = school.test_client().get("/cards?q=zorblax").text
    assert attribute_values(page, "data-card") == ["Zorblax, the Élder Comet"]


def both_keys(client):
    page = client.get(f"/teach/sets/{SETS['corrected']}").text
    keys = [text_of(key) for key in re.findall(r"data-(?:old|new)-key[^>]*>(.*?)</dd>", page, re.DOTALL)]
    return list(zip(keys[::2], keys[1::2], strict=True))


def test_the_page_of_a_set_with_a_corrected_card_shows_both_keys_until_it_is_published_again(school, db):
    """Safe Zone may also be put on the other player's monster, and one puzzle cannot be won."""
    ito, now = teacher(school), "Mirror Force and Safe Zone"
    answered_right, answered_wrong, unanswered, puzzle = both_keys(ito)
    assert answered_right == answered_wrong == unanswered == ("Mirror Force", now)
    assert puzzle == (
        SCHOOL["keys"][sets.published(db, SETS["corrected"]).version]["bait-and-switch"],
        "No key",
    )

    own = OwnSet(ito, redirect(f"/teach/sets/{SETS['corrected']}", 303))
    own.post("/questions/delete", id="bait-and-switch")
    own.publish()
    assert both_keys(ito) == []


def test_learners_are_graded_by_the_corrected_card_and_stored_grades_stay(school):
    address = "/assignments/6/1/1"
    assert "still counts as right" in Duel(learner(school, "Ann"), address).text
    assert give(Duel(learner(school, "Jörg"), address), {"cards": ["1"]}).values("data-result") == ["wrong"]


def test_a_key_that_nothing_tells_of_is_not_made_up(tmp_path):
    """In the Damage Step, other corrections may have changed it too."""
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress(BACKUP.read_bytes()))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old, old:
        query = "SELECT document FROM versions JOIN publications ON version = hash WHERE set_id = ?"
        document = json.loads(old.execute(query, [SETS["corrected"]]).fetchone()[0])
        document["questions"] = [document["questions"][0] | {"timeline": [{"damage_step": True}]}]
        version = content_hash(document)
        old.execute("INSERT INTO versions VALUES (?, ?)", [version, json.dumps(document)])
        old.execute("UPDATE publications SET version = ? WHERE set_id = ?", [version, SETS["corrected"]])
    app = new_app(Settings(data_dir=tmp_path))
    with closing(app.extensions["database"]):
        ((old_key, new_key),) = both_keys(teacher(app))
    assert (old_key.startswith("Not recorded"), new_key) == (True, "None of them")
