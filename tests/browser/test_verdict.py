"""On a phone, the verdict shares the screen with the board."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import assert_accessible, monster, sandbox_path
from webapp.cards import CATALOGUE

SHEEP = [
    {
        "do": "summon",
        "side": "defender",
        "monster": {"id": f"s{n}", "name": "Sheep Token", "position": "defense"},
    }
    for n in range(4)
]


def position(attacker_zone, defender_zones, *links):
    board = {
        "attacker": [CATALOGUE.complete({"id": "a1", "name": "Dark Magician", "zone": attacker_zone})],
        "defender": [
            CATALOGUE.complete({"id": f"d{n}", "name": "Celtic Guardian", "zone": zone})
            for n, zone in enumerate(defender_zones, 1)
        ],
    }
    chain = [{"by": "defender", "card": "Some Trap", "effects": effects} for effects in links]
    timeline = [{"chain": chain}] if chain else []
    return sandbox_path({"board": board, "attack": {"by": "a1", "target": "d1"}, "timeline": timeline})


@pytest.mark.parametrize(
    "address, options",
    [
        (position(3, [3], SHEEP[:1]), 3),
        (position(3, [3], SHEEP), 6),
        (position(3, [3, 6], SHEEP[:2]), 5),
        (position(3, [3], [{"do": "grant", "monster": "a1", "trait": "direct"}]), 3),
    ],
    ids=["one more", "four more", "extra zone", "tournament differs"],
)
def test_verdict_reason_and_options_fit_with_the_board(phone, address, options):
    for language in ("en", "de"):
        phone.goto(f"{address}&lang={language}")
        expect(phone.locator("[data-option]")).to_have_count(options)
        for part in phone.locator("#field, [data-outcome], [data-reason], [data-option]").all():
            expect(part).to_be_in_viewport(ratio=1)
    assert_accessible(phone)


def test_the_headline_says_where_tournament_rules_differ(phone):
    phone.goto(position(3, [3], [{"do": "leave", "monster": "a1"}]))
    expect(phone.locator("[data-outcome=replay] [data-tournament]")).to_contain_text("stops without a replay")
    phone.get_by_label("Rule set").select_option("tournament")
    expect(phone.locator("[data-outcome=stopped]")).to_be_visible()
    expect(phone.locator("[data-tournament]")).to_have_count(0)


def test_a_monsters_menu_is_short_until_it_is_unfolded(phone):
    phone.goto("/sandbox")
    monster(phone, "d1").tap()
    shown = phone.locator("#panel .choices button:visible")
    expect(shown).to_have_count(6)
    phone.get_by_text("Control, traits, ATK and more").tap()
    expect(shown.nth(20)).to_be_visible()
    assert_accessible(phone)
