import unicodedata

import pytest

from webapp.cards import (
    CATALOGUE,
    EFFECT_CARDS,
    MONSTERS,
    card_name,
    find_effect,
    find_monster,
)
from webapp.engine import Monster, monster_data, read_monster


def test_every_card_is_found_under_both_of_its_names():
    for cards, find in ((MONSTERS, find_monster), (EFFECT_CARDS, find_effect)):
        for card in cards:
            assert find(card.name.en) is card
            assert find(f"  {card.name.de.upper().replace(' ', '  ')} ") is card


def test_names_as_phones_type_them_are_found():
    assert find_monster("Witch’s Apprentice").atk == 550
    assert find_effect(unicodedata.normalize("NFD", "Sündenbock")).name.en == "Scapegoat"


@pytest.mark.parametrize("name", [None, "", " ", "Jinzo"])
def test_other_names_are_unknown(name):
    assert find_monster(name) is None
    assert find_effect(name) is None


def test_summaries_are_in_both_languages():
    summaries = [card.summary for card in EFFECT_CARDS] + [card.summary for card in MONSTERS if card.summary]
    assert [summary for summary in summaries if summary.render("en") == summary.render("de")] == []


def test_every_monster_is_valid_in_a_scenario():
    for card in MONSTERS:
        assert read_monster(monster_data(card.monster("x"))) == card.monster("x")


def test_a_card_becomes_a_monster_under_its_english_name():
    expected = Monster("d1", "Battle Ox", 1700, 1000, 4, "EARTH", position="set")
    assert find_monster("Kampfochse").monster("d1", position="set") == expected


def test_an_effect_card_knows_its_kind():
    card = find_effect("Negate Attack")
    assert (card.kind.render("de"), card.frame, card.speed) == ("Konterfalle", "trap", 3)


def test_known_names_are_translated_and_others_stay_as_typed():
    assert card_name("mirror force").render("de") == "Spiegelkraft"
    assert card_name("Kampfochse").render("en") == "Battle Ox"
    assert card_name("My {own} card").render("de") == "My {own} card"


def test_a_known_name_brings_what_is_lacking():
    assert CATALOGUE.complete({"id": "a", "name": "jinzo #7", "atk": 900}) == {
        "id": "a",
        "name": "jinzo #7",
        "atk": 900,
        "def": 400,
        "level": 2,
        "attribute": "DARK",
        "traits": ["direct"],
    }


def test_stated_empty_traits_win():
    assert CATALOGUE.complete({"name": "Jinzo #7", "traits": []})["traits"] == []


@pytest.mark.parametrize("data", [{"id": "a"}, {"name": "Nobody"}, {"name": ["Kuriboh"]}])
def test_anything_else_is_left_alone(data):
    assert CATALOGUE.complete(data) == data
