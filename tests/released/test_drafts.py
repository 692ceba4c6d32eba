"""Unfinished questions, as the editor of release 0.1.0 stored them."""

import json
from pathlib import Path

import pytest

from tests.support.authoring import new_set
from tests.support.teaching import new_teacher
from webapp.store import sets

DRAFT = json.loads((Path(__file__).parent / "fixtures/draft.json").read_text(encoding="utf-8"))


@pytest.fixture
def own(web_app):
    own = new_set(new_teacher(web_app))
    database = web_app.extensions["database"]
    sets.save_draft(database, own.teacher.teacher.id, own.id, own.record.revision, DRAFT)
    return own


def test_a_draft_with_an_open_chain_opens_whole(own):
    tab = own.open(own.ids[0])
    assert "Chain with 2 links" in tab.text
    assert tab.act("resolve").key == "Replay"


def test_a_draft_with_shelved_steps_opens_whole(own):
    tab = own.open(own.ids[1]).press("Play the earlier steps again")
    assert tab.stored["timeline"] == DRAFT["questions"][1]["shelved"]["timeline"]
