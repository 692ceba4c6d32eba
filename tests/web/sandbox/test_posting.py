import json
import struct
from urllib.parse import quote
from xml.etree import ElementTree

import pytest

from tests.support.browsing import sandbox_path
from tests.support.clients import Duel, text_of
from tests.support.sharing import shared, tags_of
from webapp.game import read_game
from webapp.ui import diagram
from webapp.ui.diagram.picture import picture_svg

SUMMON = {"do": "summon", "side": "defender", "monster": {"id": "t1", "name": "Feral Imp", "atk": 1300}}
ARRIVAL = {"by": "defender", "effects": [SUMMON]}


def position(*timeline, name="Battle Ox", **more):
    board = {
        "attacker": [{"id": "a1", "name": "Dark Magician", "atk": 2500, "def": 2100}],
        "defender": [{"id": "d1", "name": name, "def": 1000, "position": "set", "traits": ["must_attack"]}],
    }
    return {"board": board, "attack": {"by": "a1", "target": "d1"}, "timeline": list(timeline), **more}


REPLAY = position({"chain": [ARRIVAL]})
PHASE = {
    "rules": "edison",
    "lp": {"defender": 2400},
    "board": {
        "attacker": [
            {"id": "a1", "name": "Knight", "atk": 1600, "link_rating": 2, "zone": 6},
            {"id": "a2", "name": "Elf", "atk": 2000, "attack_cost": 1000, "traits": ["attacks_twice"]},
        ],
        "defender": [
            {"id": "d1", "name": "Imp", "atk": 1300},
            {"id": "d2", "name": "Ox", "atk": 1700, "zone": 7},
        ],
    },
    "attack": {"by": "a1", "target": "d1"},
    "timeline": [{"battle": True}, {"attack": {"by": "a2", "target": "d2"}}, {"battle": True}],
}


def picture_path(scenario):
    return sandbox_path(scenario).replace("/sandbox", "/sandbox/picture.png")


def words_in_picture(scenario):
    return " ".join("".join(ElementTree.fromstring(picture_svg(read_game(scenario))).itertext()).split())


def test_the_text_has_the_board_and_every_step_but_no_verdict():
    assert diagram.as_text(read_game(REPLAY | {"stack": [{"by": "attacker"}]})).splitlines() == [
        "What is the ruling? (Rules: Wiki)",
        "",
        "Defender, LP 8000",
        "- Battle Ox: DEF 1000, Face-down, must attack",
        "",
        "Turn player, LP 8000",
        "- Dark Magician: ATK 2500, DEF 2100, Attack Position",
        "",
        "Arriving later",
        "- Feral Imp: ATK 1300, Attack Position",
        "",
        "1. Dark Magician attacks Battle Ox.",
        "2. Chain",
        "   - Chain Link 1 resolves (Defender): Feral Imp arrives on the defender's side.",
        "3. A chain that has yet to resolve",
        "   - Link 1 (Turn player)",
    ]


def test_a_battle_phase_is_told_up_to_the_result_of_its_last_battle():
    lines = diagram.as_text(read_game(PHASE)).splitlines()
    assert {
        "Defender, LP 2400",
        "- Knight: ATK 1600, LINK-2, Extra Monster Zone",
        "- Elf: ATK 2000, Attack Position, attacks twice, pays 1000 LP to attack",
    } <= set(lines)
    assert lines[-4:] == [
        "1. Knight attacks Imp.",
        "2. The battle: Knight battles Imp. Imp is destroyed. The defender takes 300 damage.",
        "3. Elf attacks Ox. The turn player pays 1000 LP for it.",
        "4. The battle",
    ]
    drawn = words_in_picture(PHASE)
    assert [word for word in ("LP 2100", "LP 7000", "1600/LINK-2", "Ox 1700/?") if word not in drawn] == []


def test_a_link_that_asks_about_a_battle_holds_its_result_back(client):
    asked = Duel(client, sandbox_path(position({"battle": True})) + "&ask=1")
    assert ("attacks Battle Ox." in asked.text, "is destroyed" in asked.text) == (True, False)
    telling = next(href for href in asked.values("href") if href.startswith("/sandbox?"))
    assert Duel(client, telling).values("data-outcome") == ["fought"]


def test_share_offers_text_picture_and_a_link_that_asks(client):
    duel = Duel(client, sandbox_path(REPLAY)).act("share")
    assert "1. Dark Magician attacks Battle Ox." in duel.text
    picture = client.get(next(href for href in duel.values("href") if "picture.png" in href))
    assert picture.mimetype == "image/png"
    assert struct.unpack(">II", picture.data[16:24]) == (1200, 630)

    asked = Duel(client, shared(duel.html)["ask"])
    assert "What is the ruling?" in asked.text
    assert asked.values("data-outcome") == []
    asked.submit("answer", {"outcome": "continues"})
    assert (asked.values("data-result"), asked.values("data-outcome")) == (["wrong"], ["replay"])


@pytest.mark.parametrize(
    ("scenario", "kinds"),
    [
        (position({"chain": [ARRIVAL]}, {"choose": "cancel"}), ["aftermath"]),
        (position(stack=[ARRIVAL]), ["predict"]),
        ({"board": REPLAY["board"]}, []),
    ],
)
def test_any_position_can_be_asked_and_drawn(client, scenario, kinds):
    asked = Duel(client, sandbox_path(scenario) + "&ask=1")
    assert (asked.values("data-kind"), asked.values("data-outcome")) == (kinds, [])
    assert client.get(picture_path(scenario)).mimetype == "image/png"


@pytest.mark.parametrize("ask", ["", "&ask=1"])
def test_a_link_previews_its_picture_in_its_language(make_app, ask):
    client = make_app(public_url="https://duel.example").test_client()
    page = client.get(sandbox_path(REPLAY) + ask + "&lang=de").text
    tags = tags_of(page)
    assert tags["title"] == "Wie lautet das Ruling?"
    assert "Dunkler Magier" in tags["description"]
    assert "Replay" in Duel(client, sandbox_path(REPLAY) + "&lang=de").text
    assert "Replay" not in tags["description"]
    assert tags["image"].startswith("https://duel.example/sandbox/picture.png?")
    drawn = client.get(tags["image"].removeprefix("https://duel.example")).data
    assert drawn == client.get(picture_path(REPLAY) + "&lang=de").data
    assert drawn != client.get(picture_path(REPLAY) + "&lang=en").data


def test_the_picture_is_the_same_whatever_the_verdict():
    gained = {"chain": [{"by": "attacker", "effects": [{"do": "grant", "monster": "a1", "trait": "direct"}]}]}
    wiki, tournament = (read_game(position(gained, rules=rules)) for rules in ("wiki", "tournament"))
    assert wiki.ruling.verdict.outcome != tournament.ruling.verdict.outcome
    assert picture_svg(wiki).replace("Wiki", "Tournament") == picture_svg(tournament)


@pytest.mark.parametrize("name", ["</text><g>", "&amp; ]]>", "{{ 7 }}"])
def test_a_name_stays_text(name):
    assert f"attacks {name}." in words_in_picture(position(name=name))


@pytest.mark.parametrize("names", ["ab", "αβ", "жя", "אב", "بج", "あ龍", "한글"])
def test_the_fonts_have_the_letters(names):
    """Two missing letters would be the same box."""
    assert len({diagram.picture(read_game(position(name=name))) for name in names}) == 2


def test_of_a_long_timeline_the_latest_steps_are_drawn():
    stats = ({"do": "stats", "monster": "a1", "atk": 7000 + number} for number in range(50))
    words = words_in_picture(position(*({"chain": [{"by": "attacker", "effects": [s]}]} for s in stats)))
    assert "7049 ATK" in words
    assert "7020 ATK" not in words


def test_a_bad_position_is_refused_with_its_reason(client):
    response = client.get("/sandbox/picture.png?scenario=" + quote(json.dumps({"board": 1})))
    assert response.status_code == 400
    assert "does not hold a valid position" in text_of(response.text)
