from tests.support.duels import Table
from webapp.engine import Monster
from webapp.game import Names


def shown(*names, language="en"):
    monsters = [Monster(f"m{number}", name) for number, name in enumerate(names)]
    return [Names(None, monsters).of(monster).render(language) for monster in monsters]


def test_namesakes_are_numbered_in_any_spelling():
    assert shown("Celtic Guardian", "keltischer WÄCHTER", language="de") == [
        "Keltischer Wächter",
        "Keltischer Wächter (2)",
    ]
    assert shown("Mine", "MINE", "mine (2)") == ["Mine", "MINE (2)", "mine (2) (2)"]


def test_a_monster_without_a_name_does_not_show_its_id():
    assert shown(None, None) == ["Unnamed monster", "Unnamed monster (2)"]


def test_a_cards_buttons_tell_namesakes_apart():
    assert "Turn Kuriboh (2) face-down" in Table(defender=["Kuriboh", "Kuriboh"]).offers("Book of Moon")
