"""Ticking questions into a set, and putting them in order."""

from playwright.sync_api import expect

from tests.support.browsing import after_the_shield, assert_accessible, centre
from tests.support.servers import QuickServer
from tests.support.teaching import sign_up_in_browser


def test_ticks_outlast_a_search_and_the_set_is_ordered_by_dragging_and_by_keyboard(open_page, tmp_path):
    with QuickServer(tmp_path / "data") as server:
        page = open_page(server=server)
        sign_up_in_browser(page, server)
        page.goto("/teach/bank")
        page.get_by_text("Steps and key").first.click()
        expect(page.locator("[data-key]")).to_have_count(1)
        page.locator("[data-pick]").nth(1).check()
        page.reload()
        page.locator("[data-pick]").first.check()
        page.get_by_role("searchbox").fill("magic cylinder")
        with page.expect_navigation():
            page.keyboard.press("Enter")
        page.locator("[data-pick]:not(:checked)").last.check()
        expect(page.locator("[data-count]")).to_have_text("3")
        assert_accessible(page)
        page.get_by_label("Title of the new set").fill("Test")
        page.get_by_role("button", name="Add to the set").click()

        rows = page.locator("[data-question-row]")
        expect(rows).to_have_count(3)
        page.wait_for_load_state()

        def order():
            return [row.get_attribute("data-question-row") for row in rows.all()]

        first, second, third = order()
        after_the_shield(page)
        page.locator(".grip").first.hover()
        page.mouse.down()
        x, y = centre(rows.last)
        page.mouse.move(x, y + 10, steps=20)
        expect(rows.nth(2)).to_have_attribute("data-question-row", first)
        with page.expect_navigation():
            page.mouse.up()
        assert order() == [second, third, first]
        with page.expect_navigation():
            page.get_by_role("button", name="Move question 3 up").press("Enter")
        assert order() == [second, first, third]
