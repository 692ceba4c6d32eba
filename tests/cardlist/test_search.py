import pytest

from webapp.cardlist.search import NameIndex

NAMES = ["Inbrunst", "Spear Owl", "Nibiru Rock", "S:P Page", "Spear", "Sternendrache", "Drachen Owl"]
FAVOURITE = NAMES.index("Spear Owl")


@pytest.mark.parametrize(
    ("query", "first", "hits"),
    [
        ("nibru", [], ["Nibiru Rock", "Inbrunst"]),
        ("sp", [], ["S:P Page", "Spear Owl", "Spear"]),
        ("spea", [], ["Spear Owl", "Spear"]),
        ("spear", [], ["Spear", "Spear Owl"]),
        ("drache", [], ["Drachen Owl", "Sternendrache"]),
        ("owl", [], ["Spear Owl", "Drachen Owl"]),
        ("owl", [NAMES.index("Drachen Owl")], ["Drachen Owl", "Spear Owl"]),
        ("?!", [], []),
    ],
)
def test_the_likeliest_name_comes_first(query, first, hits):
    index = NameIndex([[name] for name in NAMES])
    assert [NAMES[place] for place in index.search(query, first, [FAVOURITE])] == hits


@pytest.mark.parametrize(
    ("query", "hits"), [("MST", [1, 0]), ("bls", [2]), ("dpe", [3]), ("owl", [4, 5]), ("OWL", [4, 5])]
)
def test_initials_find_a_name_after_any_word_that_they_spell(query, hits):
    names = [
        "Mist",
        "Misty Space Trip",
        "Big Lazy Sloth - Envoy",
        "Hero - Dusk Pond Eel",
        "Owl",
        "Old Wet Log",
    ]
    assert list(NameIndex([[name] for name in names]).search(query, [], [])) == hits
