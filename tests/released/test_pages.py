"""A sandbox that release 0.1.0 left open, and its editor's unfinished questions, as it wrote them."""

import json
from pathlib import Path

import pytest

from tests.support.authoring import new_set
from tests.support.clients import Duel
from tests.support.teaching import new_teacher
from webapp.store import sets

RECORDED = json.loads((Path(__file__).parent / "fixtures/pages.json").read_text(encoding="utf-8"))


@pytest.fixture
def left_open(client):
    """Waboku, then Book of Moon on the attacker, and then the two links have traded places."""
    duel = Duel(client, "/sandbox")
    duel.state = RECORDED["sandbox"]
    return duel


@pytest.fixture
def own(web_app):
    own = new_set(new_teacher(web_app))
    database = web_app.extensions["database"]
    sets.save_draft(database, own.teacher.teacher.id, own.id, own.record.revision, RECORDED["draft"])
    return own


def test_its_open_chain_resolves(left_open):
    assert left_open.act("resolve").values("data-outcome") == ["stopped"]


def test_its_checkpoint_is_undone(left_open):
    links = json.loads(left_open.act("undo").state["stack"])
    assert [link["card"] for link in links] == ["Waboku", "Book of Moon"]


def test_a_button_of_its_card_menu_asks_for_a_reload(left_open):
    response = left_open.send(**RECORDED["button"])
    assert (response.status_code, "Reload" in response.text) == (400, True)


def test_a_draft_with_an_open_chain_opens_whole(own):
    tab = own.open(own.ids[0])
    assert "Chain with 2 links" in tab.text
    assert tab.act("resolve").key == "Replay"


def test_a_draft_with_shelved_steps_opens_whole(own):
    tab = own.open(own.ids[1]).press("Play the earlier steps again")
    assert tab.stored["timeline"] == RECORDED["draft"]["questions"][1]["shelved"]["timeline"]
