import json
from io import BytesIO
from urllib.parse import quote

import pytest

from tests.support.card_lists import YAML_YUGI, load_list, offering, write_cdb, write_json, yugi_monster
from tests.support.clients import Duel, attribute_values, text_of
from tests.support.school import DOCUMENT
from tests.support.wire import wait_until
from webapp.cardlist.decks import deck_text
from webapp.cardlist.files import CardFile, read_file
from webapp.cardlist.listed import ListedCard
from webapp.cardlist.texts import CardText
from webapp.store import cards, sets

PALADIN, COMET, HERON = "Q:T Tiny Paladin", "Zorblax, the Élder Comet", "Clockwork <X> Heron"


@pytest.fixture
def listed(web_app, tmp_path):
    load_list(web_app.extensions["database"], tmp_path)


@pytest.fixture
def duel(client, listed):
    return Duel(client, "/sandbox")


def found(client, query):
    return attribute_values(client.get("/cards", query_string={"q": query}).text, "data-card")


def scenario(duel):
    return json.loads(duel.state["scenario"])


def last_links(duel):
    return scenario(duel)["timeline"][-1]["chain"]


@pytest.mark.parametrize(
    ("query", "best"),
    [
        *(
            (query, PALADIN)
            for query in ("qt tiny", "q:t", "PALADIN tiny", "winzige", "tiny palladin", "qttiny")
        ),
        *(
            (query, COMET)
            for query in ("zorblax", "zrob lax the elder comet", "elder comet", "zorbalx", "alteste", "zorvl")
        ),
        ("<x>", HERON),
        ("q", PALADIN),
        ("erdloch", "Sudden Sinkhole"),
        ("aufgang", "Slow Sunrise"),
        ("dark magician", "Dark Magician"),
        ("mirror forse", "Mirror Force"),
    ],
)
def test_the_page_and_the_tray_find_the_same_card(client, duel, query, best):
    assert found(client, query)[0] == duel.act("search", q=query).values("data-tray-card")[0] == best


def test_a_list_is_used_without_a_restart(web_app, client, tmp_path):
    assert "makimodoshi cards fetch" in client.get("/cards?q=zorblax").text
    assert "makimodoshi cards fetch" in Duel(client, "/sandbox").act("search", q="zorblax").text
    load_list(web_app.extensions["database"], tmp_path)
    assert found(client, "zorblax") == [COMET]
    assert "makimodoshi cards fetch" not in client.get("/cards?q=qqqqqq").text


@pytest.mark.parametrize(
    ("key", "facts"),
    [
        (PALADIN, {"atk": 1600, "link_rating": 2, "type": "Warrior", "frame": "link"}),
        (COMET, {"def": 600, "level": 11, "type": "Rock", "frame": "effect"}),
        (HERON, {"atk": 1600, "def": 0, "level": 4, "type": "Machine", "frame": "xyz"}),
    ],
)
def test_an_imported_monster_brings_its_facts_into_the_scenario(duel, key, facts):
    monster = last_links(duel.drop(key, "defender"))[0]["effects"][0]["monster"]
    assert {"name": key, "attribute": "DARK", **facts} == {
        k: v for k, v in monster.items() if k not in ("id", "zone")
    }
    assert duel.values("data-outcome") == ["replay"]


def has_caveat(client, name):
    return "data-caveats" in Duel(client, "/sandbox").drop(name, "defender").html


def import_monster(web_app, tmp_path, line):
    path = write_json(tmp_path / "one.json", [yugi_monster(None, "Pup", None, line, **{"def": 0})])
    return cards.add(web_app.extensions["database"], [read_file(path, "one.json")]).total


@pytest.mark.parametrize(
    ("line", "warned"),
    [
        *((f"Beast / {kind}", True) for kind in ("Tuner", "Spirit", "Union", "Gemini", "Tuner / Effect")),
        *((line, False) for line in ("Beast", "Beast / Normal", "Beast / Tuner / Normal")),
        (None, True),
    ],
)
def test_only_a_normal_monster_is_played_without_a_caveat(web_app, client, tmp_path, line, warned):
    import_monster(web_app, tmp_path, line)
    assert has_caveat(client, "Pup") == warned


def test_a_monster_that_may_have_an_effect_has_a_caveat_until_an_import_settles_it(
    web_app, client, teacher, tmp_path
):
    undecided = ListedCard("Pup", None, "monster", "Beast", "DARK", 1600, 0, text=CardText("A small dog."))
    cards.add(web_app.extensions["database"], [CardFile([undecided], 0, "en")])
    assert has_caveat(client, "Pup")
    assert "data-undecided" in teacher.get("/teach/cards").text
    assert import_monster(web_app, tmp_path, "Beast / Normal") == 1
    assert not has_caveat(client, "Pup")
    assert "data-undecided" not in teacher.get("/teach/cards").text


def test_namesakes_can_both_be_played_and_a_bundled_card_wins(client, duel):
    keys = duel.act("search", q="twin sentry").values("data-tray-card")
    summoned = [
        last_links(duel.drop(key, "defender"))[0]["effects"][0]["monster"] for key in (*keys, "Battle Ox")
    ]
    assert [monster.get("frame") for monster in summoned[:2]] == ["ritual", "normal"]
    assert (summoned[2]["atk"], found(client, "battle ox")) == (1700, ["Battle Ox"])


def test_names_are_shown_in_the_readers_language_and_stored_in_english(client, listed):
    duel = Duel(client, "/sandbox?lang=de")
    duel.submit("summon_typed", {"name": "q:t winzige paladinin", "side": "defender"})
    assert "Q:T Winzige Paladinin" in duel.text
    assert PALADIN not in duel.text
    assert last_links(duel)[0]["effects"][0]["monster"]["name"] == PALADIN


def test_with_no_hit_one_tap_makes_an_own_monster(duel):
    own = next(a for a in duel.act("search", q="<b>Qqq").actions if a["do"] == "summon_typed")
    assert last_links(duel.act(**own))[0]["effects"][0]["monster"]["name"] == "<b>Qqq"
    assert "<b>Qqq" not in duel.html


def test_a_slow_spell_says_that_it_cannot_be_activated(duel):
    assert (
        "cannot be activated in the Battle Phase"
        in duel.drop("Slow Sunrise", "attacker", source="effect").text
    )
    assert not duel.state["stack"]


def test_a_deck_comes_first_and_its_unknown_passwords_are_listed(client, listed):
    link = deck_text((3000, 6000, 1003, 424242, 5000, 3000))
    duel = Duel(client, "/sandbox?deck=" + quote(link))
    assert duel.values("data-tray-card")[:4] == [HERON, PALADIN, "Battle Ox", "Mystical Elf"]
    assert "Unknown passwords in your deck: 424242." in duel.text
    assert f"Only guessed, from a password close to theirs: {PALADIN} (1003)." in duel.text
    assert (
        duel.drop(HERON, "defender").act("tab", tab="effects").values("data-tray-card")[0]
        == "Sudden Sinkhole"
    )
    assert duel.submit("deck", {"deck": "#main\n2000\n"}).values("data-tray-card")[0] == COMET
    assert duel.act("search", q=link).values("data-tray-card")[0] == HERON
    assert duel.act("no_deck").values("data-tray-card")[0] == "Battle Ox"
    assert "damaged" in duel.send("search", q=link[:20]).text


def test_the_editor_searches_and_stores_all_facts(web_app, teacher, listed):
    db = web_app.extensions["database"]
    own = sets.create(db, teacher.teacher.id, DOCUMENT)
    editor = Duel(teacher, f"/teach/sets/{own.id}/question?id=q1")
    assert editor.act("search", q="qt tiny").values("data-tray-card") == [PALADIN]
    editor.drop(PALADIN, "defender")
    assert '"link_rating": 2' in json.dumps(sets.get(db, teacher.teacher.id, own.id).draft)


def test_a_teacher_uploads_a_file_larger_than_other_pages_take(teacher, tmp_path):
    content = write_cdb(tmp_path / "a.cdb", [(10, "Tin Knight", 3, 0x11, 1, 1, 1, 1, 1)]).read_bytes()

    def upload(body):
        return teacher.post("/teach/cards", data={"file": (BytesIO(body), "a.cdb")}, follow_redirects=True)

    assert "a.cdb is damaged" in upload(content[:5000]).text
    assert "the limit is 32 MB" in upload(bytes(33 * 1024**2)).text
    assert "The list has 1 card" in upload(content + bytes(5 * 1024**2)).text
    assert found(teacher, "tin knight") == ["Tin Knight"]


@pytest.mark.parametrize(("missing", "result"), [(0, "The list has 8 cards"), (5, "broke off")])
def test_a_teacher_starts_the_download_and_any_server_tells_the_end(
    web_app, make_app, teacher, missing, result
):
    with offering(json.dumps(YAML_YUGI).encode(), missing=missing) as web_app.config["CARD_LIST_URL"]:
        teacher.post("/teach/cards/download")
        teacher.application = make_app()
        wait_until(lambda: "Downloading" not in teacher.get("/teach/cards").text, pause=0.2)
    assert result in text_of(teacher.get("/teach/cards").text)
