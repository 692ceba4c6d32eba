"""A draft is stored in rows, and still reads as one document."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.store.sample import FIXTURES
from webapp.store import backups, open_database, sets
from webapp.store.draft_parts import HEAD
from webapp.store.opening import FILE_NAME

# Ids that a database's own text type would run together, and one that is no text to JSON.
IDS = ["q\0", "q\ud800", "q\ufffd", "7", "Größe 🃏"]
DRAFT = {
    "format": 2,
    "title": {"de": "Entwurf"},
    "questions": [{"id": each, "kind": "predict", "stack": []} for each in IDS],
    "demo": {"board": {}},
    "editing": {
        "bin": {"z": {"at": 3, "question": {"id": "z"}}, "a": {"at": 0, "question": {"id": "a"}}},
        "writers": {"7": ["page", 2, "left"], HEAD: ["page", 0, "left"]},
        "forms": {},
    },
}


@pytest.fixture
def mine(db, room):
    return db, room.teacher.id, sets.create(db, room.teacher.id, DRAFT).id


def assert_same_in_order(one, other):
    assert json.dumps(one) == json.dumps(other)


def test_a_draft_comes_back_as_it_was_saved(mine):
    assert_same_in_order(sets.get(*mine).draft, DRAFT)
    shorter = {"title": "T", "questions": DRAFT["questions"][:0:-1]}
    sets.save_draft(*mine, 1, shorter)
    assert_same_in_order(sets.get(*mine).draft, shorter)


@pytest.mark.parametrize("key", IDS, ids=ascii)
def test_an_excerpt_is_read_and_saved_without_the_other_questions(mine, key):
    excerpt = sets.get(*mine, key).draft
    assert [question["id"] for question in excerpt["questions"]] == [key]
    assert excerpt["editing"]["bin"] == {}
    excerpt["questions"][0]["hint"] = "New"
    excerpt["editing"]["writers"][key] = ["other page", 0, "left"]
    assert sets.save_draft(*mine, 1, excerpt, key) == 2
    questions = [each | {"hint": "New"} if each["id"] == key else each for each in DRAFT["questions"]]
    writers = DRAFT["editing"]["writers"] | {key: ["other page", 0, "left"]}
    expected = DRAFT | {"questions": questions, "editing": DRAFT["editing"] | {"writers": writers}}
    assert_same_in_order(sets.get(*mine).draft, expected)
    with pytest.raises(sets.DraftChanged):
        sets.save_draft(*mine, 1, excerpt | {"title": "Late"}, key)


def test_a_released_draft_keeps_its_records_when_opened_and_when_restored(db, tmp_path, database_url):
    (folder := tmp_path / "released").mkdir()
    file = shutil.copyfile(FIXTURES / "0.1.0.sqlite3", folder / FILE_NAME)
    with closing(sqlite3.connect(file)) as old, old:
        old.execute("UPDATE sets SET draft = ?", [json.dumps(DRAFT)])
        owners = old.execute("SELECT teacher_id, id FROM sets").fetchall()
    with closing(open_database(folder, None)) as opened:
        (backup,) = folder.glob("before-upgrade-0001-*.backup")
        backups.restore(tmp_path / "data", database_url, backup)
        for owner in owners:
            assert_same_in_order(sets.get(opened, *owner).draft, DRAFT)
            assert_same_in_order(sets.get(db, *owner).draft, DRAFT)
            assert sets.get(opened, *owner, IDS[1]).draft["questions"] == [DRAFT["questions"][1]]
