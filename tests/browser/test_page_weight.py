import pytest

from tests.support.browsing import PHONE

BUDGET = 50_000  # bytes, headers included
PAGES = [
    "/quizzes/first-steps",
    "/quizzes/first-steps/1/1",
    "/quizzes/battle-phase/1/7",
    "/quizzes/judges-exam/1/11",
]


def transfers(page, session, path):
    """The bytes that came over the network for each address."""
    urls, sizes, failed = {}, {}, []
    listeners = {
        "Network.requestWillBeSent": lambda event: urls.update({event["requestId"]: event["request"]["url"]}),
        "Network.loadingFinished": lambda event: sizes.update(
            {event["requestId"]: event["encodedDataLength"]}
        ),
        "Network.loadingFailed": lambda event: event.get("canceled") or failed.append(event),
    }
    for listener in listeners.items():
        session.on(*listener)
    page.goto(path, wait_until="networkidle")
    for listener in listeners.items():
        session.remove_listener(*listener)
    assert failed == []
    # A playing timeline may have a request on its way as the page falls idle, or is left.
    return [(url, sizes.get(request, 0)) for request, url in urls.items()]


# Browsers offer only gzip over plain HTTP in a classroom.
@pytest.mark.parametrize("encoding", ["br", "gzip"])
@pytest.mark.parametrize("path", PAGES)
def test_a_quiz_page_is_light(open_page, shared_server, path, encoding):
    page = open_page(PHONE, locale="de-DE", extra_http_headers={"Accept-Encoding": encoding})
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    with page.expect_response("**/htmx-*") as script:
        first = transfers(page, session, path)
    assert script.value.headers["content-encoding"] == encoding
    assert all(url.startswith(shared_server.url) for url, _ in first)
    assert sum(size for _, size in first) <= BUDGET
    # A playing timeline may bring further emblems, but only the page itself comes twice.
    again = {url for url, size in transfers(page, session, path) if size}
    assert again & {url for url, _ in first} == {shared_server.url + path}
