from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.answering import answer_on, go_on, tap
from tests.support.browsing import assert_accessible
from webapp.quiz.practice import generate


def test_practice_leads_to_progress_on_another_device(phone, desktop):
    phone.goto("/practice")
    assert_accessible(phone)
    phone.get_by_label("Goat").tap()
    with phone.expect_navigation():
        phone.get_by_role("button", name="The price of cancelling").tap()
    assert "/practice/cancelling/goat/" in phone.url
    phone.goto("/practice/cancelling/goat/1")
    answer_on(phone, generate("cancelling", "goat", 1), tap)
    assert_accessible(phone)
    go_on(phone, tap)
    assert urlsplit(phone.url).path.startswith("/practice/cancelling/goat/")

    phone.get_by_role("link", name="Your progress").tap()
    phone.get_by_role("button", name="Get a personal link").tap()
    link = phone.get_by_role("textbox", name="Link").input_value()
    assert_accessible(phone)
    desktop.goto(link)
    assert_accessible(desktop)
    desktop.get_by_role("button", name="Carry on here").click()
    expect(desktop.get_by_text("1 of 1 right").first).to_be_visible()
    assert_accessible(desktop)

    desktop.get_by_role("link", name="Delete my data").click()
    desktop.wait_for_url("**/delete")
    assert_accessible(desktop)
    desktop.get_by_role("button", name="Delete my data").click()
    expect(desktop.get_by_text("Nothing is stored about you")).to_be_visible()
    phone.goto("/progress")
    expect(phone.get_by_text("1 of 1 right")).to_have_count(0)
