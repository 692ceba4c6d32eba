"""What 100 different links of the dearest kind leave behind in a worker."""

from contextlib import closing

from tests.support.dear_requests import worst_query
from tests.support.servers import Server
from tests.support.wire import Browser

from .figures import Figure, require

_LINKS = 100
_MOST_MEGABYTES = 60


def measure(folder):
    with Server(folder / "data", "--workers", "1") as server, closing(Browser(server)) as browser:
        _open(browser, worst_query(0, steps=1))  # for the templates
        before = server.megabytes()
        for number in range(_LINKS):
            size = _open(browser, worst_query(number))
        grown = server.megabytes() - before
    yield Figure(
        f"A worker's memory after {_LINKS} worst-case links, each opened plain and asking",
        f"{before + grown:.0f} MB; the page that asks has {size / 1e6:.1f} MB",
        f"{before:.0f} MB before",
        f"{grown:+.0f} MB",
        f"at most {_MOST_MEGABYTES} MB more",
        grown <= _MOST_MEGABYTES,
    )


def _open(browser, query):
    plain, asking = (browser.send("GET", f"/sandbox?{ask}{query}") for ask in ("", "ask=1&"))
    require('data-outcome="continues"' in plain.text, "a link shows no verdict, or another one")
    require("data-player" in asking.text, "a link does not ask")
    return len(asking.text.encode())
