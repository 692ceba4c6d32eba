from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, assert_accessible, tray_card
from tests.support.card_lists import load_list
from webapp.store import open_database


@pytest.fixture
def page(open_page, own_server):
    with closing(open_database(own_server.data_dir, None)) as db:
        load_list(db, own_server.data_dir)
    page = open_page(PHONE, own_server)
    page.goto("/sandbox")
    return page


def test_the_tray_searches_as_one_types_and_takes_a_deck_file(page):
    search = page.get_by_role("searchbox")
    search.press_sequentially("clockwork heron")
    expect(page.locator("[data-tray-card]")).to_have_count(1)
    expect(search).to_have_value("clockwork heron")
    search.fill("Qqq")
    page.locator(".own-monster button").first.tap()
    expect(page.locator("[data-outcome=replay]")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("button", name="More").tap()
    page.get_by_role("button", name="Your deck").tap()
    deck = {"name": "a.ydk", "mimeType": "text/plain", "buffer": "#main\r\n1000\r\n99\r\n".encode("utf-16")}
    page.get_by_label("Or open a .ydk file").set_input_files(deck)
    expect(page.locator("[data-unknown-passwords]")).to_contain_text("99")
    page.reload()
    expect(tray_card(page, "Q:T Tiny Paladin")).to_be_in_viewport()

    page.goto("/cards?q=s")
    assert_accessible(page)


def test_a_hit_is_read_and_played_and_the_search_leaves_the_address(page):
    page.goto("/cards?q=tiny+paladin")
    page.get_by_role("link", name="Q:T Tiny Paladin").tap()
    expect(page.locator(".best-hit")).to_contain_text("Some card text")
    assert_accessible(page)
    tray_card(page, "Q:T Tiny Paladin").tap()
    page.locator("[data-zone=defender] .place").tap()
    expect(page.locator("[data-outcome=replay]")).to_be_visible()
    expect(page.locator(".best-hit")).to_have_count(0)
    assert "q=" not in page.url


def test_a_form_suggests_names_with_their_text(page):
    page.get_by_role("button", name="More").tap()
    page.get_by_role("button", name="Monster of your own").tap()
    page.locator("#own-name").fill("qt tiny")
    suggestion = page.locator("[data-suggestion]")
    expect(suggestion).to_contain_text("Some card text")
    assert_accessible(page)
    suggestion.tap()
    expect(page.locator("#own-name")).to_have_value("Q:T Tiny Paladin")
