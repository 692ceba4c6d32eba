import pytest
from playwright.sync_api import expect

from tests.support.browsing import DESKTOP, PHONE, assert_accessible


@pytest.mark.parametrize(
    ("screen", "locale"), [(PHONE, "de-DE"), (DESKTOP, "en-US")], ids=["phone", "desktop"]
)
def test_a_link_opens_its_clause_and_the_picture_leads_to_the_sandbox(open_page, screen, locale):
    page = open_page(screen, locale=locale)
    page.goto("/rule#options")
    expect(page.locator("#options summary")).to_be_in_viewport()
    expect(page.locator("#chains figure")).to_be_hidden()
    assert_accessible(page)
    page.locator("#options figure a").click()
    expect(page.locator("[data-option=direct]")).to_be_visible()


@pytest.mark.parametrize("path", ["/rule", "/rulings"])
def test_the_page_is_a_few_screens_long_on_a_phone(open_page, path):
    page = open_page(PHONE, locale="de-DE")
    page.goto(path)
    assert page.evaluate("document.body.scrollHeight / innerHeight") < 3.5


def test_a_search_shows_its_rulings_unfolded(open_page):
    page = open_page(PHONE)
    page.goto("/rulings?q=sakuretsu")
    expect(page.locator("[data-ruling=prb-sakuretsu-call]")).to_be_in_viewport()
    assert_accessible(page)
