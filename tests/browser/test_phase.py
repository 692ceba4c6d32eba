from playwright.sync_api import expect

from tests.support.browsing import PHONE, assert_accessible, monster, sandbox_path, settle, touch_drag, zone

GOAT = {
    "rules": "goat",
    "board": {
        "attacker": [
            {"id": "a1", "name": "Dark Magician", "atk": 2500},
            {"id": "a2", "name": "Asura Priest", "atk": 1700, "traits": ["attacks_all"]},
        ],
        "defender": [],
    },
    "attack": {"by": "a1", "target": "direct"},
}


def test_under_goat_cancel_clear_the_tokens_and_attack_again(open_page):
    page = open_page(PHONE)
    tokens = [{"id": f"t{n}", "name": "Sheep Token", "def": 0, "position": "defense"} for n in (1, 2)]
    summons = [{"do": "summon", "side": "defender", "monster": token} for token in tokens]
    page.goto(sandbox_path(GOAT | {"timeline": [{"chain": [{"by": "defender", "effects": summons}]}]}))
    page.locator("[data-option=cancel]").click()
    expect(page.locator("#feedback")).to_contain_text("Dark Magician may attack.")
    assert_accessible(page)
    for by, target in [
        ("a2", monster(page, "t1")),
        ("a2", monster(page, "t2")),
        ("a1", zone(page, "defender")),
    ]:
        touch_drag(page, monster(page, by), target)
        page.get_by_role("button", name="Fight the battle").click()
        expect(page.locator("[data-outcome=fought]")).to_be_visible()
        settle(page)
    expect(page.locator("#feedback")).to_contain_text("The defender takes 2500 damage")
    expect(page.locator(".player.defender")).to_contain_text("5500")
