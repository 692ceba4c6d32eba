from playwright.sync_api import expect

from tests.support.answering import answer_on, go_on, tap
from tests.support.browsing import settle
from tests.support.learning import lesson

QUESTIONS = lesson().questions
BASE = "/quizzes/first-steps/1"


def test_next_needs_no_server_and_leaves_a_page_like_any_other(phone):
    phone.goto(f"{BASE}/1")
    answer_on(phone, QUESTIONS[0], tap)
    # The emblem of a monster that only the next timeline's first frame shows.
    phone.wait_for_function(
        "() => performance.getEntriesByType('resource').some(({name}) => /beaver/.test(name))"
    )
    phone.context.set_offline(True)
    go_on(phone, tap)
    expect(phone).to_have_url(f"{BASE}/2")
    expect(phone).to_have_title("Question 2 · First steps · Makimodoshi")
    expect(phone.locator("progress")).to_have_attribute("value", "2")
    expect(phone.locator("main")).to_be_focused()
    expect(phone.locator("#announcer")).to_contain_text(phone.locator("#prompt").text_content())
    expect(phone.locator("[data-autoplay], [data-result]")).to_have_count(0)
    phone.context.set_offline(False)

    answer_on(phone, QUESTIONS[1], tap, right=False)
    phone.go_back()
    expect(phone.locator("[data-result=right]")).to_be_visible()
    phone.go_forward()
    expect(phone.locator("[data-result=wrong]")).to_be_visible()
    go_on(phone, tap)
    phone.locator("[data-language]").tap()
    expect(phone).to_have_url(f"{BASE}/3?lang=de")


def test_a_hint_taken_earlier_still_counts_after_next(phone):
    phone.goto(f"{BASE}/2")
    phone.get_by_role("button", name="Hint").tap()
    expect(phone.locator("#panel")).to_be_visible()
    settle(phone)
    phone.goto(f"{BASE}/1")
    answer_on(phone, QUESTIONS[0], tap)
    go_on(phone, tap)
    expect(phone.locator("[data-state] [name=hint]")).to_have_value("1")
