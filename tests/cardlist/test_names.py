import pytest

from webapp.cardlist.known import KnownCards
from webapp.cardlist.listed import ListedCard

KNOWN = KnownCards(
    [
        ListedCard(en, de, "effect")
        for en, de in [
            ("Moth & Lantern", "Motte & Laterne"),
            ("Salt and Stone", None),
            ("Sabreγ", None),
            ("Tin Engine Ω", None),
            ("Black Heron", "Schw. Reiher"),
            ("Blue-Eyes Other White Dragon", "Blauäugiger anderer weißer Drache"),
            ("Left Glove", "Handschuh"),
            ("Right Glove", "Handschuh"),
            ("Cobalt Drake", None),
            ("Rumble of the Ants", None),
            ("Rotating Door", None),
        ]
    ]
)


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("moth and lantern", "Moth & Lantern"),
        ("Motte und Laterne", "Moth & Lantern"),
        ("Salt & Stone", "Salt and Stone"),
        ("Sabre Gamma", "Sabreγ"),
        ("tin engine omega", "Tin Engine Ω"),
        ("Schwarzer Reiher", "Black Heron"),
        ("Blauäugiger weißer Drache", "Blue-Eyes White Dragon"),
        ("blauaeugiger weisser drache", "Blue-Eyes White Dragon"),
        ("blue eyes white dragon", "Blue-Eyes White Dragon"),
        ("Jinzo Nummer 7", "Jinzo #7"),
    ],
)
def test_a_whole_name_as_it_is_spoken_is_a_sure_hit(typed, key):
    assert KNOWN.identify(typed).card.key == KNOWN.search(typed, 1)[0].key == key


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("MST", ["Mystical Space Typhoon"]),
        ("bom", ["Book of Moon"]),
        ("BEWD", ["Blue-Eyes White Dragon"]),
        ("ROTA", ["Rumble of the Ants"]),
        ("Sakuretsu", ["Sakuretsu Armor"]),
        ("codra", ["Cobalt Drake"]),
        ("Mirror Forse", ["Mirror Force"]),
        ("Handschuh", ["Left Glove", "Right Glove"]),
        ("?", []),
    ],
)
def test_anything_else_is_only_a_candidate(typed, first):
    card, candidates = KNOWN.identify(typed)
    assert (card, [each.key for each in candidates[: len(first) or None]]) == (None, first)
