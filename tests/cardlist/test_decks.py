from urllib.parse import quote

import pytest

from webapp.cardlist.decks import deck_link, read_deck
from webapp.cardlist.listed import CardListError

DECK = (89631139, 36996508, 44508094, 5318639)
LINK = "ydke://o6lXBZyFNAI=!viOnAg==!7ydRAA==!"


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        f" {LINK}My deck!\n",
        "ydke://" + quote(LINK[7:]),
        deck_link(DECK),
        "\ufeff#created by 7\r\n#main\r\n89631139\r\n89631139\r\n\r\n36996508 -- a note"
        "\r\n#extra\r\n44508094\r\n!side\r\n05318639",
    ],
)
def test_links_and_files_read_alike(text):
    assert read_deck(text) == DECK


def test_a_plus_survives_an_address():
    assert "+" in (link := deck_link((248,)))
    assert read_deck(link.replace("+", " ")) == (248,)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (LINK[:15], "damaged"),
        ("ydke://o6lX!!!", "damaged"),
        ("ydke://ä!!!", "damaged"),
        ("ydke://!!!", "no cards"),
        ("Dark Magician\n" + "9" * 5000, "no cards"),
        ("\n".join(map(str, range(1, 300))), "200 different"),
    ],
    ids=range(6),
)
def test_what_is_no_deck_is_refused(text, reason):
    with pytest.raises(CardListError) as refusal:
        read_deck(text)
    assert reason in str(refusal.value.message)
