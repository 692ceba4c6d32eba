"""Short links in the address bar, and embeds in a frame on another site."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.support.browsing import mouse_drag, tray_card, zone


@pytest.fixture
def blog(tmp_path):
    """Shows this markup on another site, to which a browser would send no cookie of the trainer's."""
    with ThreadingHTTPServer(
        ("127.0.0.2", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        Thread(target=server.serve_forever).start()

        def show(page, markup):
            (tmp_path / "index.html").write_text(markup)
            page.goto(f"http://127.0.0.2:{server.server_port}/")
            return page.frames[1]

        yield show
        server.shutdown()


def test_a_dispute_is_shared_with_one_tap_and_its_link_plays_on(desktop):
    desktop.goto("/dispute?attacker=Kuriboh&target=Battle+Ox")
    desktop.get_by_role("button", name="Share this position").click()
    expect(desktop.locator("#share")).to_be_focused()
    link = desktop.locator("#share-link").input_value()
    assert "/s/" in link
    desktop.goto(link)
    mouse_drag(desktop, tray_card(desktop, "Mystical Elf"), zone(desktop, "defender"))
    expect(desktop.locator("[data-outcome=replay]")).to_be_visible()
    desktop.wait_for_url("**/sandbox?scenario=*")
    desktop.reload()
    expect(desktop.locator("[data-outcome=replay]")).to_be_visible()


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'])
def test_the_snippet_plays_on_another_site(open_page, desktop, blog, sandbox):
    desktop.goto("/sandbox")
    desktop.get_by_role("button", name="Share").click()
    snippet = desktop.locator("#share-embed").input_value().replace("<iframe", f"<iframe {sandbox}")
    reader, errors = open_page(), []
    reader.on(
        "console", lambda line: line.type == "error" and "404" not in line.text and errors.append(line.text)
    )
    frame = blog(reader, snippet)
    mouse_drag(reader, tray_card(frame, "Mystical Elf"), zone(frame, "defender"))
    expect(frame.locator("[data-outcome=replay]")).to_be_visible()
    assert "Mystical" in frame.locator("#on-site").get_attribute("href")
    assert frame.locator(".tools use").first.evaluate("icon => icon.getBBox().width") > 0
    if not sandbox:
        assert frame.evaluate("localStorage.length + sessionStorage.length") == 0

    for label in ("More", "LP and battle damage", "Loses LP"):  # the last one sends a form
        frame.get_by_role("button", name=label, exact=True).click()
    expect(frame.locator("#field")).to_contain_text("7000")

    frame.goto(frame.url + "&ask=1")
    frame.locator("[data-action*=answer]").first.click()
    expect(frame.locator("[data-result]")).to_be_visible()

    frame.goto(frame.url.partition("?")[0] + "/daily")
    frame.get_by_role("button", name="Hint").click()
    expect(frame.locator("#panel")).to_contain_text("Hint")
    assert (reader.context.cookies(), errors) == ([], [])
