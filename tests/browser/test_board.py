import pytest
from playwright.sync_api import expect

from tests.support.browsing import (
    DESKTOP,
    PHONE,
    assert_accessible,
    centre,
    hold_requests,
    monster,
    mouse_drag,
    sandbox_path,
    settle,
    touch_drag,
    tray_card,
    zone,
)
from webapp.cards import MONSTERS
from webapp.engine import monster_data

MOVES = "**/sandbox/moves"


def outcome(page, name):
    expect(page.locator("[data-outcome]")).to_have_attribute("data-outcome", name)
    settle(page)


def option(page, name):
    return page.locator(f'[data-option="{name}"]')


@pytest.fixture(params=["mouse", "touch"])
def player(request, open_page):
    """A sandbox, and a function that drags on it with real input."""
    device, drag = (DESKTOP, mouse_drag) if request.param == "mouse" else (PHONE, touch_drag)
    page = open_page(device)
    page.goto("/sandbox")
    return page, lambda source, target: drag(page, source, zone(page, target))


@pytest.mark.parametrize(
    ("choice", "result", "follows"),
    [
        ("d1", "continues", "Celtic Guardian is destroyed"),
        ("m1", "continues", "The defender takes 800 damage"),
        ("cancel", "cancelled", "cannot attack again this turn"),
    ],
)
def test_drag_a_monster_in_and_choose(player, choice, result, follows):
    page, drag = player
    drag(tray_card(page, "Battle Ox"), "defender")
    outcome(page, "replay")
    expect(page.locator("#announcer")).to_contain_text("Battle Ox arrives on the defender's side")
    option(page, choice).click()
    outcome(page, result)
    expect(page.locator("#feedback")).to_contain_text(follows)
    expect(page.locator("#feedback")).to_be_focused()


def test_drag_the_target_out_and_attack_directly(player):
    page, drag = player
    drag(monster(page, "d1"), "graveyard")
    option(page, "direct").click()
    expect(page.locator("#feedback")).to_contain_text("The defender takes 2500 damage")


def test_own_side_continues_and_a_stolen_attacker_stops_in_a_tournament(player):
    page, drag = player
    drag(tray_card(page, "Battle Ox"), "attacker")
    expect(page.locator("#feedback")).to_contain_text("Only the defender's side counts")
    page.get_by_label("Rule set").select_option("tournament")
    settle(page)
    drag(monster(page, "a1"), "defender")
    outcome(page, "stopped")
    page.reload()
    outcome(page, "stopped")
    page.locator("[data-language]").click()
    expect(page.locator("[data-outcome]")).to_have_text("Der Angriff endet")


def test_an_illegal_drop_snaps_back_with_its_reason(player):
    page, drag = player
    drag(tray_card(page, "Battle Ox"), "graveyard")
    expect(page.locator("#notice")).to_contain_text("Only a monster on the field")
    outcome(page, "continues")


def test_tap_then_tap(phone):
    phone.goto("/sandbox")
    tray_card(phone, "Mystical Elf").tap()
    expect(phone.locator(".lit")).to_have_count(2)
    expect(phone.locator("#panel")).to_contain_text("DEF 2000")
    zone(phone, "defender").locator(".slot:empty").first.tap()
    outcome(phone, "replay")
    monster(phone, "a1").tap()
    phone.get_by_role("button", name="Face-down").tap()
    outcome(phone, "stopped")


def test_keyboard_alone(desktop):
    desktop.goto("/sandbox")
    tray_card(desktop, "Battle Ox").focus()
    for key in ("ArrowRight", "Enter", "Escape"):
        desktop.keyboard.press(key)
    expect(tray_card(desktop, "Mystical Elf")).to_be_focused()
    for key in ("Enter", "ArrowDown", "ArrowDown", "Enter"):
        desktop.keyboard.press(key)
    outcome(desktop, "replay")
    for key in ("Tab", "Tab", "Enter"):
        desktop.keyboard.press(key)
    expect(desktop.locator("#feedback")).to_contain_text("Dark Magician attacks Mystical Elf")


def test_three_fast_drops_on_a_slow_connection_count_in_order(player):
    page, drag = player
    next_held = hold_requests(page, MOVES)
    names = ["Battle Ox", "Mystical Elf", "Jinzo #7"]
    for name in names:
        drag(tray_card(page, name), "defender")
    expect(page.locator(".ghost")).to_have_count(3)
    for waiting in (2, 1, 0):
        next_held().continue_()
        expect(page.locator(".ghost")).to_have_count(waiting)
    for number, name in enumerate(names, start=1):
        expect(monster(page, f"m{number}")).to_contain_text(name)


def test_the_card_follows_the_pointer_and_the_drag_survives_a_swap(desktop):
    desktop.goto("/sandbox")
    next_held = hold_requests(desktop, MOVES, times=1)
    mouse_drag(desktop, tray_card(desktop, "Battle Ox"), zone(desktop, "defender"))
    desktop.mouse.move(*centre(monster(desktop, "d1")))
    desktop.mouse.down()
    desktop.mouse.move(300, 300)
    assert centre(desktop.locator(".ghost:not(.sent)")) == pytest.approx((300, 300), abs=2)
    next_held().continue_()
    expect(monster(desktop, "m1")).to_be_visible()
    expect(desktop.locator(".graveyard.lit")).to_be_visible()
    desktop.mouse.move(*centre(zone(desktop, "graveyard")))
    desktop.mouse.up()
    expect(monster(desktop, "d1")).to_have_count(0)


def test_a_move_waits_for_a_server_that_was_down(open_page, own_server):
    page = open_page(server=own_server)
    page.goto("/sandbox")
    own_server.kill()
    mouse_drag(page, tray_card(page, "Battle Ox"), zone(page, "defender"))
    expect(page.locator("#notice")).to_contain_text("cannot be reached")
    own_server.start()
    page.get_by_role("button", name="Send again").click()
    outcome(page, "replay")


def test_the_tray_pages_and_searches_in_both_languages(phone):
    phone.goto("/sandbox")
    phone.get_by_label("Next cards").tap()
    expect(tray_card(phone, "Battle Ox")).not_to_be_in_viewport(ratio=0.5)
    phone.get_by_role("button", name="Spells & traps").tap()
    phone.get_by_label("Search the cards").fill("spiegelk")
    expect(phone.locator("[data-tray-card]")).to_have_count(1)
    touch_drag(phone, tray_card(phone, "Mirror Force"), zone(phone, "attacker"))
    expect(monster(phone, "a1")).to_have_count(0)


def test_the_longest_german_names_and_seven_options_fit_a_phone(phone):
    longest = sorted((card for card in MONSTERS if not card.traits), key=lambda card: -len(card.name.de))
    monsters = [monster_data(card.monster(f"x{number}")) for number, card in enumerate(longest[:9])]
    monsters[0]["traits"] = ["direct"]
    board = {"attacker": monsters[:5], "defender": monsters[5:]}
    phone.goto(sandbox_path({"board": board, "attack": {"by": "x0", "target": "x5"}}) + "&lang=de")
    before = phone.locator("#field").bounding_box()
    touch_drag(phone, tray_card(phone, "Battle Ox"), zone(phone, "defender"))
    outcome(phone, "replay")
    expect(phone.locator("[data-option]")).to_have_count(7)
    for button in phone.locator("[data-option]").all():
        expect(button).to_be_in_viewport(ratio=1)
    assert phone.locator("#field").bounding_box() == before


def test_reduced_motion_means_no_animation(open_page):
    page = open_page(reduced_motion="reduce")
    page.goto("/sandbox")
    mouse_drag(page, tray_card(page, "Battle Ox"), zone(page, "defender"))
    expect(monster(page, "m1")).to_be_visible()
    assert page.evaluate("document.getAnimations().length") == 0


def test_every_state_of_the_sandbox_is_accessible(player):
    page, drag = player

    def press(name):
        return lambda: page.get_by_role("button", name=name).first.click()

    for step in (
        lambda: drag(tray_card(page, "Jinzo #7"), "defender"),
        option(page, "m1").click,
        monster(page, "d1").click,
        press("Spells & traps"),
        tray_card(page, "Call of the Haunted").click,
        press("Build chain"),
        lambda: drag(monster(page, "d1"), "graveyard"),
        press("Edit Chain Link 1"),
        press("Share"),
        press("More"),
        press("Enter the Damage Step"),
        press("Set up"),
        press("Monster of your own"),
        lambda: page.goto("/sandbox?scenario=broken"),
    ):
        step()
        settle(page)
        page.evaluate("scrollTo(0, 0)")
        assert_accessible(page)
