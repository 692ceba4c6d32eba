"""Browsers keep their learner, sign-in, language and open pages across an upgrade.

The values were issued by release 0.1.0, serving its sample database.
"""

import json
import shutil
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.store.sample import FIXTURES
from webapp.settings import Settings
from webapp.store.opening import FILE_NAME
from webapp.web import create_app

ISSUED = json.loads(Path(__file__).with_name("cookies-0.1.0.json").read_text())
DAY = 24 * 3600


@pytest.fixture
def set_age(monkeypatch):
    def set_age(days):
        monkeypatch.setattr(time, "time", lambda: ISSUED["issued_at"] + days * DAY)

    set_age(1)
    return set_age


@pytest.fixture
def browser_of(tmp_path, set_age):
    shutil.copyfile(FIXTURES / "0.1.0.sqlite3", tmp_path / FILE_NAME)
    app = create_app(Settings(data_dir=tmp_path))

    def browser_of(who):
        client = app.test_client()
        for name, value in ISSUED[who]["cookies"].items():
            client.set_cookie(name, value)
        return client

    with closing(app.extensions["database"]):
        yield browser_of


def test_a_learner_keeps_their_class_and_language(browser_of):
    page = browser_of("learner").get("/class/1").text
    assert "Jörg" in page
    assert '<html lang="de">' in page


def test_a_teacher_stays_signed_in_and_their_open_page_can_be_sent(browser_of):
    teacher = browser_of("teacher")

    def create_class(token_of):
        return teacher.post(
            "/teach/classes", data={"name": "8a", "csrf_token": ISSUED[token_of]["csrf_token"]}
        )

    assert "Klasse 7b" in teacher.get("/teach/classes").text
    assert create_class(token_of="learner").status_code == 400
    assert create_class(token_of="teacher").location.startswith("/teach/classes/")


def test_a_token_outlasts_a_long_lesson(browser_of, set_age):
    set_age(20)
    headers = {"X-CSRFToken": ISSUED["teacher"]["csrf_token"]}
    assert (
        browser_of("teacher").post("/teach/classes", data={"name": "8a"}, headers=headers).status_code == 303
    )


def test_an_unused_cookie_expires(browser_of, set_age):
    set_age(401)
    assert "Jörg" not in browser_of("learner").get("/class/1").text


def test_a_cookie_in_use_is_renewed_once_a_day(browser_of, set_age):
    learner = browser_of("learner")
    set_age(399)
    assert ["Set-Cookie" in learner.get("/class/1").headers for _ in range(2)] == [True, False]
    set_age(790)
    assert "Jörg" in learner.get("/class/1").text


def test_signing_out_ends_a_released_session_on_the_server(browser_of):
    teacher, copy = browser_of("teacher"), browser_of("teacher")
    assert copy.get("/teach/classes").status_code == 200
    teacher.post("/sign-out", data={"csrf_token": ISSUED["teacher"]["csrf_token"]})
    assert copy.get("/teach/classes").location.startswith("/sign-in")
