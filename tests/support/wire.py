"""A client for the real server that sends what a phone's browser sends, for faults and benchmarks."""

import gzip
import json
import re
import time
from http.client import HTTPConnection, HTTPMessage
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from tests.support.clients import attribute_values, hidden_state
from tests.support.servers import PATIENCE

# Over a classroom's plain HTTP, browsers do not offer Brotli.
_HEADERS = {
    "User-Agent": "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36",
    "Accept": "text/html",
    "Accept-Encoding": "gzip, deflate",
    "Accept-Language": "en-US,en;q=0.9",
}


class Reply(NamedTuple):
    status: int
    headers: HTTPMessage
    text: str
    seconds: float


class Browser:
    """Keeps cookies, the CSRF token and a connection. Given several servers, it uses them in turn."""

    def __init__(self, *servers):
        self._connections = [HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE) for server in servers]
        self._sent = 0
        self.cookies = {}
        self.token = None
        self.mark = ""
        self.path = "/"

    def close(self):
        """The next request connects anew."""
        for connection in self._connections:
            connection.close()

    def headers(self, method, htmx=False):
        origin = f"http://127.0.0.1:{self._connections[0].port}"
        headers = {**_HEADERS, "Referer": origin + self.path}
        if self.cookies:
            headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        if htmx:
            headers |= {"HX-Request": "true", "HX-Current-URL": origin + self.path, "X-Learner": self.mark}
        if method == "POST":
            headers |= {"Content-Type": "application/x-www-form-urlencoded", "X-CSRFToken": self.token}
        return headers

    def send(self, method, path, body=None, htmx=False):
        connection = self._connections[self._sent % len(self._connections)]
        self._sent += 1
        started = time.perf_counter()
        try:
            connection.request(method, path, body, self.headers(method, htmx))
            response = connection.getresponse()
            content = response.read()
        except Exception:
            connection.close()
            raise
        seconds = time.perf_counter() - started
        if response.getheader("Content-Encoding") == "gzip":
            content = gzip.decompress(content)
        for cookie in response.headers.get_all("Set-Cookie", ()):
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        text = content.decode(response.headers.get_content_charset("utf-8"))
        reply = Reply(response.status, response.headers, text, seconds)
        if found := re.search(r'name="csrf-token" content="([^"]+)"', reply.text):
            self.token = found[1]
        if found := re.search(r'name="learner-mark" content="([^"]+)"', reply.text):
            self.mark = found[1]
        return reply

    def open(self, path):
        """The page at the end of all redirects."""
        return self._follow(self.send("GET", path), path)

    def submit(self, path, **fields):
        return self._follow(self.send("POST", path, urlencode(fields)), path)

    def _follow(self, reply, path):
        if reply.status in (302, 303):
            return self.open(urlsplit(reply.headers["Location"])._replace(scheme="", netloc="").geturl())
        assert reply.status == 200, f"{path}: {reply.status}\n{reply.text}"
        self.path = path
        return reply


def action_form(action, state):
    return urlencode({"action": json.dumps(action, separators=(",", ":")), **state})


class Board:
    """A page with a board, played as the board script plays it."""

    def __init__(self, browser, path):
        self.browser = browser
        self.html = browser.open(path).text
        self.url = attribute_values(self.html, "data-duel")[0]
        self.state = hidden_state(self.html)

    def form(self, **action):
        return action_form(action, self.state)

    def send(self, **action):
        reply = self.browser.send("POST", self.url, self.form(**action), htmx=True)
        if reply.status == 200:
            self.html = reply.text
            self.state = hidden_state(self.html) or self.state
        return reply

    def act(self, **action):
        reply = self.send(**action)
        assert reply.status == 200, f"{action}: {reply.status} {reply.text}"
        return reply


def wait_until(condition, pause=0.02):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(pause)


def greeting(server):
    """What the server prints at start, once all of it is there."""
    wait_until(lambda: "Ctrl-C" in server.output)
    return server.output
