"""What only release 0.1.0 stored, put into its sample database before that is migrated."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from werkzeug.utils import redirect

from tests.released.recording import recorded
from tests.store.sample import FIXTURES
from tests.support.authoring import OwnSet
from tests.support.clients import new_app
from tests.support.databases import fresh_database_url
from tests.support.teaching import PASSWORD, sign_in
from webapp.settings import Settings
from webapp.store import backups, sets, teachers

DRAFT = recorded("0.1.0", "draft")
DELETED = {
    "id": "deleted",
    "kind": "predict",
    "board": {
        "attacker": [{"id": "a1", "name": "Stardust Dragon"}],
        "defender": [{"id": "d1", "name": "Celtic Guardian"}, {"id": "d2", "name": "Marauding Captain"}],
    },
    "attack": {"by": "a1", "target": "d1"},
}
# Today's keys drop the signs that release 0.1.0 told these names apart by.
NAMES = {"Kim ★": "kim★", "Kim ☆": "kim☆", "Lee\u2800": "lee\u2800"}


@pytest.fixture
def app(tmp_path, database_server):
    old = shutil.copyfile(FIXTURES / "0.1.0.sqlite3", tmp_path / "old")
    draft = DRAFT | {"editing": {"bin": {"deleted": {"at": 2, "question": DELETED}}}}
    with closing(sqlite3.connect(old)) as connection, connection:
        connection.execute("UPDATE sets SET draft = ?", [json.dumps(draft)])
        connection.executemany(
            "INSERT INTO teachers (name, name_key, password_hash, session_stamp, created_at) "
            "SELECT ?, ?, password_hash, session_stamp, created_at FROM teachers WHERE id = 1",
            NAMES.items(),
        )
    with fresh_database_url(database_server) as url:
        backups.restore(tmp_path / "data", url, old)
        app = new_app(Settings(data_dir=tmp_path / "data", database_url=url))
        with closing(app.extensions["database"]):
            yield app


@pytest.fixture
def own(app):
    client, db = app.test_client(), app.extensions["database"]
    sign_in(client)
    client.teacher = teachers.named(db, "Ms Ito")
    (stored,) = sets.of_teacher(db, client.teacher.id)
    return OwnSet(client, redirect(f"/teach/sets/{stored.id}", 303))


def test_a_draft_with_an_open_chain_opens_whole(own):
    tab = own.open(own.ids[0])
    assert "Chain with 2 links" in tab.text
    assert tab.act("resolve").key == "Replay"


def test_a_draft_with_shelved_steps_opens_whole(own):
    tab = own.open(own.ids[1]).press("Play the earlier steps again")
    assert tab.stored["timeline"] == DRAFT["questions"][1]["shelved"]["timeline"]


def test_a_deleted_question_comes_back_with_its_key(own):
    own.post("/questions/restore", id="deleted")
    tab = own.open("deleted")
    assert (tab.key, tab.stored["labels"]) == ("It continues", ["Stardust Dragon"])


@pytest.mark.parametrize(
    ("typed", "account"), [("Kim ★", "Kim ★"), ("KIM ☆", "Kim ☆"), ("kim", "Kim ★"), ("Lee", "Lee\u2800")]
)
def test_teachers_whose_names_have_other_keys_today_sign_in(app, typed, account):
    assert teachers.log_in(app.extensions["database"], typed, PASSWORD).name == account
