"""The addresses and page hooks that the docs of a release show, and the links that its users shared."""

import json
from urllib.parse import quote

import pytest

from tests.released.recording import recorded
from tests.support.clients import attribute_values

POSITION = {
    "board": {"attacker": [{"id": "a1", "name": "Dark Magician"}], "defender": [{"id": "d1"}]},
    "attack": {"by": "a1", "target": "d1"},
    "timeline": [{"chain": [{"by": "defender", "effects": [{"do": "leave", "monster": "d1"}]}]}],
}
SCENARIO = "scenario=" + quote(json.dumps(POSITION))
SETTING_UP = "scenario=" + quote(json.dumps({"board": POSITION["board"]}))
STACK = "stack=" + quote(json.dumps([{"by": "defender", "card": "Waboku"}]))
# Each address, with something that its page holds.
DOCUMENTED = {
    "/sandbox": 'data-tray-card="Battle Ox"',
    "/sandbox?lang=en": 'data-zone="graveyard"',
    "/sandbox?lang=de": 'lang="de"',
    f"/sandbox?{SCENARIO}": 'data-option="direct"',
    f"/sandbox?{SETTING_UP}": 'data-monster="d1"',
    f"/sandbox?{SCENARIO}&{STACK}": 'data-monster="a1"',
    f"/sandbox?{SCENARIO}&ask=1": "data-choice",
    "/sandbox?deck=" + quote("ydke://6AMAAA==!!!"): "data-tray-card",
    "/cards?q=battle+ox": 'data-card="Battle Ox"',
    "/quizzes/first-steps": "data-monster",
    "/practice/next": "data-monster",
    "/progress/switch": "<h1",
    "/puzzles": "/puzzles/rated",
    "/puzzles/endless?rules=goat": "data-monster",
    "/daily": "data-monster",
    "/rule": "<h1",
    "/rule/card?rules=goat": "Goat",
    "/rulings": "data-ruling=",
}


@pytest.mark.parametrize("address", DOCUMENTED, ids=lambda address: address[:30])
def test_a_documented_page_opens(client, address):
    response = client.get(address, follow_redirects=True)
    assert (response.status_code, DOCUMENTED[address] in response.text) == (200, True)


def test_the_health_check_and_the_picture_answer(client):
    assert client.get("/health").status_code == 200
    assert client.get(f"/sandbox/picture.png?{SCENARIO}").mimetype == "image/png"


@pytest.mark.parametrize("link", recorded("0.2.0", "school")["share_links"])
def test_a_share_link_shows_the_same_position_and_verdict(client, link):
    page = client.get(link["address"]).text
    for hook in ("data-outcome", "data-option", "data-monster"):
        assert sorted(attribute_values(page, hook)) == sorted(link[hook])
