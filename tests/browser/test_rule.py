import pytest
from playwright.sync_api import expect

from tests.support.browsing import DESKTOP, PHONE, assert_accessible


@pytest.mark.parametrize(
    ("screen", "locale"), [(PHONE, "de-DE"), (DESKTOP, "en-US")], ids=["phone", "desktop"]
)
def test_the_contents_lead_to_a_clause_and_its_picture_to_the_sandbox(open_page, screen, locale):
    page = open_page(screen, locale=locale)
    page.goto("/rule")
    assert_accessible(page)
    page.locator('nav [href="#options"]').click()
    expect(page.locator("#options h2")).to_be_in_viewport()
    page.locator("#options figure a").click()
    expect(page.locator("[data-option=direct]")).to_be_visible()
