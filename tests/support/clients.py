"""The app on a fresh database, and a test client that behaves like the pages do."""

import json
import re
from contextlib import closing
from html import unescape
from unittest.mock import patch

import pytest
from argon2 import PasswordHasher, profiles
from flask.testing import FlaskClient

from tests.support.apps import forget_visitors, quick_app
from tests.support.databases import fresh_database_url, reaches_for_the_data
from tests.support.rows import all_rows, put_back, restart_ids
from webapp.settings import Settings
from webapp.store import credentials


class Visitor(FlaskClient):
    """Sends the CSRF token with every change, unless `csrf=False`."""

    token = None

    def open(self, *args, csrf=True, **kwargs):
        if csrf and kwargs.get("method", "GET") not in ("GET", "HEAD"):
            if self.token is None:
                self.get("/no-such-page")
            kwargs["headers"] = {"X-CSRFToken": self.token, **(kwargs.get("headers") or {})}
        response = super().open(*args, **kwargs)
        readable = response.mimetype == "text/html" and not response.content_encoding
        if readable and (found := re.search(r'name="csrf-token" content="([^"]+)"', response.text)):
            self.token = found[1]
        return response


def split_upcoming(html):
    """What a response shows, and the next question that it carries inert, or ""."""
    shown, start, rest = html.partition('<template id="upcoming"')
    inert, _, after = rest.rpartition("</template>")
    return shown + after, start + inert if "data-duel" in inert else ""


def hidden_state(html):
    """The inputs that the board script would send with its next action."""
    blocks = "".join(re.findall(r"<div[^>]* data-state.*?</div>", split_upcoming(html)[0], re.DOTALL))
    inputs = re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', blocks)
    return {name: unescape(value) for name, value in inputs}


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def attribute_values(html, name):
    return [unescape(value) for value in re.findall(rf' {name}="([^"]*)"', html)]


class Duel:
    """Plays on a page with a board, as the board script does."""

    def __init__(self, client, path):
        self.client = client
        self._open(client.get(path, follow_redirects=True).text)

    def turn(self):
        """Presses Next, where that needs no request."""
        self._open(self.upcoming.partition(">")[2])
        return self

    def _open(self, html):
        self.html, self.upcoming = split_upcoming(html)
        self.url = attribute_values(self.html, "data-duel")[0]
        self.state = hidden_state(self.html)

    def send(self, do, **action):
        data = {**self.state, "action": json.dumps({"do": do, **action})}
        response = self.client.post(self.url, data=data, headers={"HX-Request": "true"})
        if response.status_code == 200:
            self.html, upcoming = split_upcoming(response.text)
            if 'id="upcoming"' in response.text:
                self.upcoming = upcoming
            self.state = hidden_state(self.html) or self.state
        return response

    def act(self, do, **action):
        response = self.send(do, **action)
        assert response.status_code == 200, response.text
        return self

    def submit(self, do, fields, **action):
        lists = {name: value if isinstance(value, list) else [value] for name, value in fields.items()}
        return self.act(do, fields=lists, **action)

    def drop(self, card, zone, source="tray", **place):
        return self.act("drop", card=card, zone=zone, **{"from": source}, **place)

    @property
    def text(self):
        return text_of(self.html)

    @property
    def actions(self):
        """What the buttons of the latest response would send."""
        sent = re.findall(r"<button[^>]* data-action='([^']*)'", self.html)
        return [json.loads(unescape(action)) for action in sent]

    def values(self, attribute):
        return attribute_values(self.html, attribute)


def new_app(settings):
    """An app whose test clients are `Visitor`s."""
    app = quick_app(settings)
    app.testing, app.test_client_class = True, Visitor
    return app


def cheap_hashing():
    """Argon2 is slow on purpose. The store's own tests, and the real servers, run it at full cost."""
    return patch.object(credentials, "_hasher", PasswordHasher.from_parameters(profiles.CHEAPEST))


@pytest.fixture
def cheap_passwords():
    with cheap_hashing():
        yield


@pytest.fixture
def make_app(data_dir, database_url, cheap_passwords):
    """Call it again for a restart, or for a second server on the same data."""
    apps = []

    def make(**settings):
        app = new_app(Settings(data_dir=data_dir, database_url=database_url, **settings))
        apps.append(app)
        return app

    yield make
    for app in apps:
        app.extensions["database"].close()


@pytest.fixture(scope="session")
def kept_app(tmp_path_factory, database_server):
    """An app that serves one test after another, and the rows that it began with."""
    with fresh_database_url(database_server) as url:
        app = new_app(Settings(data_dir=tmp_path_factory.mktemp("kept"), database_url=url))
        with closing(app.extensions["database"]) as db:
            yield app, all_rows(db)


@pytest.fixture
def web_app(request, kept_app, cheap_passwords):
    """As after a first start. Building an app takes longer than most tests, so one is emptied and used again.

    A test that reaches for the data too, as through `make_app` or `database`, gets a new app on that data.
    """
    if reaches_for_the_data(request):
        return request.getfixturevalue("make_app")()
    app, first_rows = kept_app
    put_back(app.extensions["database"], first_rows)
    restart_ids(app.extensions["database"])
    forget_visitors(app)
    return app


@pytest.fixture
def client(web_app):
    return web_app.test_client()
