from urllib.parse import quote

import pytest

from webapp.cardlist.deck_cards import cards_in
from webapp.cardlist.decks import deck_text, read_deck
from webapp.cardlist.known import KnownCards
from webapp.cardlist.listed import CardListError, ListedCard

DECK = (89631139, 36996508, 44508094, 5318639)
LINK = "ydke://o6lXBZyFNAI=!viOnAg==!7ydRAA==!"


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        f" {LINK}My deck!\n",
        "ydke://" + quote(LINK[7:]),
        deck_text(DECK),
        "\ufeff#created by 7\r\n#main\r\n89631139\r\n89631139\r\n\r\n36996508 -- a note"
        "\r\n#extra\r\n44508094\r\n!side\r\n05318639",
    ],
)
def test_links_and_files_read_alike(text):
    assert read_deck(text) == DECK


def test_a_plus_survives_an_address():
    assert "+" in (link := deck_text((248,)))
    assert read_deck(link.replace("+", " ")) == (248,)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (LINK[:15], "damaged"),
        ("ydke://o6lX!!!", "damaged"),
        ("ydke://ä!!!", "damaged"),
        ("PNG\0\0data", "no cards"),
        ("Sangan\n" * 20_000, "too long"),
        ("ydke://!!!", "no cards"),
        ("#main\nExtra Deck\n!side\n", "no cards"),
        ("\n".join(map(str, range(1, 300))), "200 different"),
    ],
    ids=range(8),
)
def test_what_is_no_deck_is_refused(text, reason):
    with pytest.raises(CardListError) as refusal:
        read_deck(text)
    assert reason in str(refusal.value.message)


NAMES = ("Tin Imp", "Tin Imp 3", "7 Tin Fish", "Extra Link", "30,000 Tin Ants", "Tin-X")
KNOWN = KnownCards(
    [ListedCard(name, None, "effect", passwords=(n * 10**6,)) for n, name in enumerate(NAMES, 1)]
)


def meant(text):
    """As after a round trip through the page."""
    return cards_in(read_deck(deck_text(read_deck(text))), KNOWN)


@pytest.mark.parametrize(
    "line",
    [
        "{}",
        "3 {}",
        "3x {}",
        "3 x {}",
        "x3 {}",
        "{} x3",
        "{} 3x",
        "{} (3)",
        "- 3× {}",
        "3\t{}",
        '"{}",3',
        "{};3",
        "3 {} (ABC-001)",
    ],
)
def test_a_list_of_names_is_read_however_it_counts_copies(line):
    names = [*NAMES, "Buch des Mondes"]
    found = meant(
        "\r\n".join(
            ["== Monsters (12) ==", "Zauberkarten: 9", "My pets:", "", *map(line.format, names), "Side Deck"]
        )
    )
    assert ([card.key for card in found.cards], found.is_whole) == ([*NAMES, "Book of Moon"], True)


def test_what_is_not_sure_in_a_deck_is_told_apart():
    found = meant("2 Tin Im\n1000000\n2000001\n504700118\n511000818\n424242")
    assert [card.key for card in found.cards] == ["Tin Imp", "Tin Imp 3"]
    assert (found.unsure, list(found.guessed), found.unknown) == (["2 Tin Im"], [2000001], [424242])
    assert found.aliases == {"goat-entries.cdb": [504700118], "cards-unofficial.cdb": [511000818]}
