import pytest
from playwright.sync_api import expect

from tests.support.answering import reach_by_keyboard
from tests.support.browsing import PHONE, assert_accessible, centre, monster, settle, touch_drag, tray_card
from tests.support.puzzles import PUZZLES, SURVIVAL


def test_a_puzzle_by_drag_tap_and_keyboard_across_a_reload(open_page):
    page = open_page(PHONE, reduced_motion="reduce")
    page.goto("/puzzles")
    assert_accessible(page)
    page.get_by_role("link", name=SURVIVAL.prompt.en).tap()
    expect(page.get_by_role("button", name="Pass")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    own, other = page.get_by_role("group", name="You Defender"), page.get_by_role("group", name="Turn player")
    assert centre(other)[1] < centre(own)[1] < centre(tray_card(page, "Relieve Monster"))[1]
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
    expect(page.locator("[data-result=right] h2")).to_contain_text("You caused a replay with Relieve Monster")
    expect(page.locator("[data-win]")).to_be_visible()
    assert_accessible(page)


def test_a_tap_on_a_monster_aims_the_held_card_and_makes_no_move(open_page):
    page = open_page(PHONE, reduced_motion="reduce")
    page.goto("/puzzles/an-open-door")
    settle(page)
    moves = page.locator("#panel [data-action*=move]")
    tray_card(page, "Compulsory Evacuation Device").tap()
    expect(moves).to_have_count(2)
    monster(page, "a1").tap()
    expect(moves).to_have_text(["Return Judge Man to the hand"])
    monster(page, "d1").tap()
    expect(moves).to_have_text(["Return Silver Fang to the hand"])
    moves.tap()
    expect(page.locator(".turn")).to_contain_text("Replay!")


# Holds the win at its first frame, and lists what moves.
HOLD = """() => document.addEventListener("duel:swapped", () => {
  const running = document.getAnimations();
  for (const animation of running) animation.pause();
  window.moving = running.map(({effect: {target}}) => target.dataset.monster ?? target.dataset.lp);
  window.lasts = Math.max(0, ...running.map(({effect}) => effect.getComputedTiming().endTime));
})"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_win_has_its_moment_and_holds_nobody_up(open_page, motion):
    puzzle = next(each for each in PUZZLES.values() if each.prompt.en == "Too late for the cylinder")
    page = open_page(PHONE, reduced_motion=motion)
    page.goto(f"/puzzles/{puzzle.id}")
    settle(page)
    expect(page.locator("[data-win]")).to_have_count(0)
    page.evaluate(HOLD)
    page.get_by_role("button", name="New target: Silver Fang").tap()
    expect(page.locator("[data-result=right] h2")).to_contain_text("Solved! You switched to Silver Fang")
    expect(page.locator(".player.defender [data-lp]")).to_have_text("LP 0")
    moving = page.wait_for_function("() => window.moving && {moving, lasts}").json_value()
    if motion == "reduce":
        assert moving == {"moving": [], "lasts": 0}
    else:
        assert {puzzle.scenario.attack.by, "0"} <= set(moving["moving"])
        assert moving["lasts"] <= 1500
    onward = page.locator("[data-onward]")
    expect(onward).to_be_in_viewport(ratio=1)
    onward.tap()
    expect(page.locator("[data-win]")).to_have_count(0)
