import pytest
from playwright.sync_api import expect

from tests.support.answering import reach_by_keyboard, tap
from tests.support.browsing import (
    DESKTOP,
    PHONE,
    assert_accessible,
    monster,
    settle,
    touch_drag,
    tray_card,
    zone,
)

# Everything with a letter in it that the screen shows: the header and the cards' names too.
WORDS_ON_SCREEN = """() => {
    const words = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const { parentElement: parent, data } = texts.currentNode, range = new Range();
        range.selectNode(texts.currentNode);
        const { top, height } = range.getBoundingClientRect();
        const folded = parent.closest("details:not([open]) > :not(summary)"); // may still have a box
        const shown = height && top < innerHeight && !folded && !parent.closest(".unseen, .skip");
        if (shown) words.push(...data.split(/\\s+/));
    }
    return words.filter((word) => /\\p{L}/u.test(word));
}"""


@pytest.mark.parametrize("locale", ["en-US", "de-DE"])
def test_the_first_drag_rewinds_the_attack_after_25_words_at_most(open_page, locale):
    page = open_page(PHONE, locale=locale)
    page.goto("/")
    words = page.evaluate(WORDS_ON_SCREEN)
    assert 15 < len(words) <= 25, words
    expect(tray_card(page, "Battle Ox")).to_be_in_viewport(ratio=0.99)
    touch_drag(page, tray_card(page, "Battle Ox"), zone(page, "defender"))
    expect(page.locator(".arrow.replay")).to_have_count(1)
    expect(page.locator("[data-option]")).to_have_count(3)
    for part in page.locator("#field, [data-outcome=replay], [data-option]").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("scrollY") == 0
    assert_accessible(page)


@pytest.mark.parametrize(
    ("screen", "press"), [(PHONE, tap), (DESKTOP, reach_by_keyboard)], ids=["taps", "keyboard"]
)
def test_a_lesson_opens_with_guided_moves(open_page, screen, press):
    page = open_page(screen, reduced_motion="reduce")
    page.goto("/quizzes/what-is-a-replay")
    assert page.evaluate("document.getAnimations().length") == 0
    assert_accessible(page)

    def move(card, to):
        press(page, card)
        settle(page)
        press(page, zone(page, to).locator(".place"))
        expect(page.locator("[data-outcome=replay]")).to_be_in_viewport()

    move(tray_card(page, "Battle Ox"), "defender")
    expect(page.locator("#announcer")).to_contain_text("The attack is rewound")
    assert_accessible(page)
    press(page, page.locator("[data-option]:enabled"))
    expect(page.locator("[data-outcome=continues]")).to_be_visible()
    page.reload()
    move(monster(page, "Feral Imp"), "graveyard")
    expect(page.locator("[data-onward]")).to_be_in_viewport(ratio=0.99)
    assert_accessible(page)
