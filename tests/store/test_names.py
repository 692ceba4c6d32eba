import pytest

from webapp.store import members
from webapp.store.names import BadName, NameTaken

BLANK = ["\u2800", "\u3164", "\uffa0", "\ufe0f", "\u034f", "\U0001d159", "\U000e0100", "\u115f\u1160"]


@pytest.mark.parametrize("name", [*BLANK, "\u0301"])
def test_a_name_that_looks_blank_is_refused(room, name):
    with pytest.raises(BadName):
        room.join(name)


@pytest.mark.parametrize("twin", [*(f"Anna{blank}" for blank in BLANK), "\u0410nna", "\u0391nn\u0430"])
def test_a_name_that_looks_the_same_is_taken(room, twin):
    room.join("Anna")
    with pytest.raises(NameTaken):
        room.join(twin)


def test_names_that_look_different_all_get_in(room):
    names = ["Anna", "Änna", "Анна", "Anna ❤️", "Anna 🐉", "🐉", "遊戯", "محمد", "अनु", "अन", "Anna B."]
    assert [room.join(name).name for name in names] == names


def test_names_sort_as_people_expect(db, room):
    names = ["anna", "Émile", "Lena", "Łukasz", "Øystein", "Spieler 2", "Spieler 10", "Zack"]
    for name in reversed(names):
        room.join(name)
    assert [member.name for member in members.of_class(db, room.teacher.id, room.group.id)] == names
