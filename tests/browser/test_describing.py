"""The panel that describes a card, on a phone."""

from playwright.sync_api import expect

from tests.support.browsing import assert_accessible, settle


def test_a_card_that_is_in_no_list_is_described_and_played(phone):
    phone.goto("/sandbox")
    phone.get_by_role("searchbox").fill("Qqq")
    phone.get_by_role("button", name="Or activate it").tap()
    for label, choice in (("Kind", "Quick-Play Spell"), ("Does", "Lower ATK by")):
        expect(phone.get_by_label(label, exact=True)).to_be_in_viewport()
        phone.get_by_label(label, exact=True).select_option(label=choice)
        settle(phone)
    phone.get_by_label("Amount").fill("700")
    phone.keyboard.press("Enter")
    offer = phone.get_by_role("button", name="Take 700 ATK from Dark Magician").first
    expect(offer).to_be_visible()
    settle(phone)
    expect(phone.locator("[data-caveat]")).to_have_count(0)
    assert_accessible(phone)
    offer.tap()
    expect(phone.locator('[data-caveat="Qqq"]')).to_contain_text("as you described it")
    expect(phone.locator('[data-monster="a1"]')).to_contain_text("1800")
