"""What a newcomer taps and reads on a phone, from the start page to the first pass."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.test_first_minute import WORDS_ON_SCREEN
from tests.support.answering import answer_on, go_on
from tests.support.browsing import PHONE, monster, settle, tray_card, zone
from webapp.quiz.bundled import lessons

WORDS_A_SECOND, SECONDS_A_TAP = 4, 2  # ordinary silent reading, and finding what to tap


class Newcomer:
    """Counts taps, and each word that comes onto the screen."""

    def __init__(self, page):
        self.page, self.taps, self.words, self.shown = page, 0, 0, Counter()

    def read(self):
        settle(self.page)
        shown = Counter(self.page.evaluate(WORDS_ON_SCREEN))
        self.words += (shown - self.shown).total()
        self.shown = shown

    def tap(self, _page, control):
        expect(control).to_be_visible()
        self.read()
        control.tap()
        self.taps += 1

    def move(self, card, to):
        self.tap(self.page, card)
        self.tap(self.page, zone(self.page, to).locator(".place"))
        expect(self.page.locator("[data-outcome=replay]")).to_be_visible()

    def choose(self):
        self.tap(self.page, self.page.locator("[data-option]:enabled").first)
        expect(self.page.locator("[data-outcome=continues]")).to_be_visible()


@pytest.mark.parametrize("locale", ["en-US", "de-DE"])
def test_the_first_pass_takes_three_minutes_and_540_words_at_most(open_page, locale):
    page, first = open_page(PHONE, locale=locale, reduced_motion="reduce"), lessons()[0]
    newcomer = Newcomer(page)
    page.goto("/")
    newcomer.move(tray_card(page, "Battle Ox"), "defender")
    newcomer.choose()
    with page.expect_navigation():
        newcomer.tap(page, page.locator(f'a[href="/quizzes/{first.id}"]').first)
    newcomer.move(tray_card(page, "Battle Ox"), "defender")
    newcomer.choose()
    newcomer.move(monster(page, "Feral Imp"), "graveyard")
    for question in first.questions:
        go_on(page, newcomer.tap)
        answer_on(page, question, newcomer.tap)
    go_on(page, newcomer.tap)
    expect(page.locator("[data-score].passed")).to_be_visible()
    newcomer.read()

    print(f"{locale}: {newcomer.taps} taps, {newcomer.words} words")  # shown by `pytest -s`
    assert 200 < newcomer.words <= 540
    assert newcomer.words / WORDS_A_SECOND + newcomer.taps * SECONDS_A_TAP <= 180


def test_the_format_is_answered_without_the_page_moving(phone):
    phone.goto("/")
    choice, line = phone.get_by_role("button", name="Edison (2010)"), phone.locator("#format summary")
    line.evaluate("line => line.scrollIntoView({block: 'center'})")
    choice.tap()
    expect(line).to_have_text("Your format: Edison (2010)")
    expect(line).to_be_focused()
    expect(line).to_be_in_viewport()
    assert phone.evaluate("scrollY") > 0
    phone.reload()
    expect(line).to_have_text("Your format: Edison (2010)")
