"""Browsers keep their learner and language across an upgrade.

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


def test_a_teacher_whose_cookie_cannot_be_signed_out_signs_in_again(browser_of):
    teacher = browser_of("teacher")
    assert teacher.get("/teach/classes").location.startswith("/sign-in")
    assert teacher.get("/sign-in").status_code == 200


def test_a_token_outlasts_a_long_lesson_and_is_one_browsers_alone(browser_of, set_age):
    def make_link(token_of):
        headers = {"X-CSRFToken": ISSUED[token_of]["csrf_token"]}
        return browser_of("learner").post("/progress/link", headers=headers).status_code

    set_age(20)
    assert (make_link(token_of="learner"), make_link(token_of="teacher")) == (200, 400)


def test_an_unused_cookie_expires(browser_of, set_age):
    set_age(401)
    assert "Jörg" not in browser_of("learner").get("/class/1").text


def test_a_cookie_in_use_is_renewed_once_a_day(browser_of, set_age):
    learner = browser_of("learner")
    set_age(399)
    assert ["Set-Cookie" in learner.get("/class/1").headers for _ in range(2)] == [True, False]
    set_age(790)
    assert "Jörg" in learner.get("/class/1").text
