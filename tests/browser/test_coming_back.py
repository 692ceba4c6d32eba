import json

from playwright.sync_api import expect

from tests.support.browsing import PHONE, assert_accessible, settle
from webapp.quiz import kinds
from webapp.quiz.puzzles.pool import pool


def win(page):
    """Plays the rated puzzle on the page, by the actions that its buttons send."""
    *_, rules, _, puzzle_id = page.url.split("/")
    for move in kinds.right_response(pool()[puzzle_id].question(rules))["moves"]:
        action = json.dumps({"do": "play", "move": move})
        page.evaluate(
            """action => {
              const button = document.createElement("button");
              document.querySelector("#feedback").append(button);
              Object.assign(button, {type: "button"}).dataset.action = action;
              button.click();
            }""",
            action,
        )
        settle(page)
    expect(page.locator("[data-result=right]")).to_be_visible()


def test_rated_puzzles_move_the_rating_and_next_takes_no_request(open_page):
    page = open_page(PHONE, locale="de-DE", reduced_motion="reduce")
    page.goto("/puzzles/rated")
    assert_accessible(page)
    rating, change = page.locator("[data-rating]"), page.locator("[data-rating-change]")
    first = int(rating.get_attribute("data-rating"))
    win(page)
    expect(change).to_be_in_viewport(ratio=1)
    assert int(rating.get_attribute("data-rating")) == first + int(change.inner_text()) > first
    assert_accessible(page)
    requests = []
    page.on("request", lambda request: "/static/" in request.url or requests.append(request.url))
    page.locator("[data-next]").tap()
    expect(page.locator(".whereabouts")).to_contain_text("Rätsel 2")
    expect(change).to_be_hidden()
    assert requests == []
    win(page)
    for path in ("/", "/progress", "/practice/done"):
        page.goto(path)
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_without_a_server_a_page_says_so_and_nothing_stale_is_shown(open_page, own_server):
    page = open_page(PHONE, server=own_server)
    page.goto("/?lang=de")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.goto("/progress")
    own_server.kill()
    page.reload()
    expect(page.get_by_role("heading")).to_have_text("Keine Verbindung")
    assert_accessible(page)
    assert page.evaluate("caches.keys()") == []
    own_server.start()
    page.get_by_role("link", name="Erneut versuchen").tap()
    expect(page.locator("[data-puzzles-solved]")).to_be_visible()
