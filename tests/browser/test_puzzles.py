from playwright.sync_api import expect

from tests.support.answering import reach_by_keyboard
from tests.support.browsing import PHONE, assert_accessible, monster, settle, touch_drag, tray_card
from tests.support.puzzles import SURVIVAL


def test_a_puzzle_by_drag_tap_and_keyboard_across_a_reload(open_page):
    page = open_page(PHONE, reduced_motion="reduce")
    page.goto("/puzzles")
    assert_accessible(page)
    page.get_by_role("link", name=SURVIVAL.prompt.en).tap()
    expect(page.get_by_role("button", name="Pass")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    touch_drag(page, tray_card(page, "Relieve Monster"), monster(page, "d1"))
    expect(page.locator(".turn")).to_contain_text("A chain is open.")
    page.reload()
    expect(page.locator(".turn")).to_contain_text("A chain is open.")
    tray_card(page, "Sakuretsu Armor").tap()
    page.get_by_role("button", name="Destroy Battle Ox").tap()
    picks = page.locator(".puzzle-steps button").filter(has_text="Archfiend Soldier")
    picks.last.tap()
    expect(page.locator("[data-mistake]")).to_contain_text("Your move 2")
    assert_accessible(page)
    for name in ("Retry from that move", "Let the chain resolve"):
        reach_by_keyboard(page, page.get_by_role("button", name=name))
        settle(page)
    for button in (picks.first, page.get_by_role("button", name="Pass")):
        reach_by_keyboard(page, button)
        settle(page)
    reach_by_keyboard(page, tray_card(page, "Sakuretsu Armor"))
    settle(page)
    page.keyboard.press("Enter")
    expect(page.locator("[data-result=right]")).to_be_visible()
    assert_accessible(page)
