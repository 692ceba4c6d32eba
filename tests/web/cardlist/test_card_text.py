import json

import pytest

from tests.support.card_lists import write_json, yugi_card, yugi_monster
from tests.support.clients import Duel
from tests.support.school import DOCUMENT
from webapp.cardlist.files import CardFile, read_file
from webapp.cardlist.listed import ListedCard
from webapp.store import cards, sets

MARK = "xylophone"
TEXT = {
    "en": f"It hums a <b>{MARK}</b> tune, and is unaffected by Trap effects.",
    "de": f"Es summt zum {MARK}.",
}
LIST = [
    yugi_monster(
        1000,
        "Tin Bard",
        "Zinnbarde",
        "Fairy / Pendulum / Effect",
        text=TEXT,
        pendulum_effect={"en": "It sways."},
    ),
    yugi_card(2000, "Mirror Force", "Spiegelkraft", "Trap", "Normal") | {"text": {"en": "It glitters."}},
]


@pytest.fixture
def load(web_app, tmp_path):
    file = read_file(write_json(tmp_path / "cards.json", LIST), "cards.json")
    return lambda: cards.add(web_app.extensions["database"], [file])


def test_text_is_shown_as_text_in_the_readers_language(client, load):
    load()
    for page in ("/cards?q=tin+bard", "/cards/suggestions?q=tin+bard", "/sandbox?q=tin+bard"):
        assert f"It hums a &lt;b&gt;{MARK}" in client.get(f"{page}&lang=en").text
        assert TEXT["de"] in client.get(f"{page}&lang=de").text
    assert "It sways." in client.get("/cards?q=tin+bard").text
    assert '<p lang="en">It glitters.' in client.get("/cards?q=spiegelkraft&lang=de").text


def test_text_goes_into_no_link_picture_quiz_or_deck(web_app, teacher, load, tmp_path):
    load()
    duel = Duel(teacher, "/sandbox").submit("deck", {"deck": "3 Tin Bard"}).drop("Tin Bard", "defender")
    picture = teacher.get("/sandbox/picture.png", query_string={"scenario": duel.state["scenario"]})
    shared = duel.act("share").html + json.dumps(duel.state)
    db = web_app.extensions["database"]
    own = sets.create(db, teacher.teacher.id, DOCUMENT)
    Duel(teacher, f"/teach/sets/{own.id}/question?id=q1").drop("Tin Bard", "defender")
    for kept in (shared, json.dumps(sets.get(db, teacher.teacher.id, own.id).draft)):
        assert "Tin Bard" in kept
        assert MARK not in kept
    reworded = LIST[0] | {"text": {"en": TEXT["en"].replace(MARK, "drum")}}
    cards.add(db, [read_file(write_json(tmp_path / "other.json", [reworded]), "other.json")])
    assert (picture.mimetype, picture.data) == ("image/png", teacher.get(picture.request.full_path).data)


def test_a_list_without_text_works_and_offers_to_be_fetched_again(web_app, teacher, load):
    old = ListedCard("Tin Bard", None, "pendulum", passwords=(1000,))
    cards.add(web_app.extensions["database"], [CardFile([old], 0, "en")])
    pages = ("/teach/cards", "/cards?q=tin+bard")
    assert all("data-no-text" in teacher.get(page).text for page in pages)
    assert load().total == len(LIST)
    assert not any("data-no-text" in teacher.get(page).text for page in pages)


@pytest.mark.parametrize(("name", "origin"), [("Metal Reflect Slime", "effect"), ("Battle Fader", "tray")])
def test_a_card_is_one_hit(client, name, origin):
    duel = Duel(client, "/sandbox").act("search", q=name)
    assert (duel.values("data-tray-card"), duel.values("data-from")[-1:]) == ([name], [origin])


def test_an_unsure_name_in_a_deck_is_asked_about(client):
    duel = Duel(client, "/sandbox").submit("deck", {"deck": "Battle Fader x1\n3 Dark Magican\n504700118"})
    assert duel.values("data-tray-card")[:2] == ["Battle Fader", "Battle Ox"]
    assert (duel.values("data-unsure-name"), duel.values("data-alias-file")) == (
        ["Dark Magican"],
        ["goat-entries.cdb"],
    )
    duel.act(**next(action for action in duel.actions if action["do"] == "deck"))
    assert (duel.values("data-tray-card")[:2], duel.values("data-unsure-name")) == (
        ["Battle Fader", "Dark Magician"],
        [],
    )
