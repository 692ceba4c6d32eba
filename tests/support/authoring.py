"""Authoring through the app's own pages: with a test client, and in a browser."""

import io
import json
import re
from html import unescape
from urllib.parse import parse_qs, urlencode, urlsplit

from playwright.sync_api import expect

from tests.support.browsing import mouse_drag, settle, tray_card, zone
from tests.support.clients import Duel, attribute_values, text_of
from webapp.store import sets


class OwnSet:
    """A set of `teacher`, a signed-in test client, made by the response that leads to its page."""

    def __init__(self, teacher, response):
        assert response.status_code == 303, response.text
        self.teacher = teacher
        self.id = urlsplit(response.location).path.split("/")[3]
        self.path = f"/teach/sets/{self.id}"

    @property
    def record(self):
        return sets.get(self.teacher.application.extensions["database"], self.teacher.teacher.id, self.id)

    @property
    def questions(self):
        return self.record.draft["questions"]

    @property
    def ids(self):
        return [question["id"] for question in self.questions]

    def get(self, page="", **query):
        return self.teacher.get(self.path + page, query_string=query)

    def post(self, page, **data):
        return self.teacher.post(self.path + page, data=data)

    def add(self):
        """A new question, open in the editor."""
        return self.open(parse_qs(urlsplit(self.post("/questions").location).query)["id"][0])

    def open(self, question_id=None):
        """A tab with the question's editor, or without an id the set's page."""
        return Tab(self, question_id)

    def exported(self):
        return self.get("/export.json").json

    def publish(self):
        response = self.post("/publish")
        assert response.status_code == 303, response.text
        return self.record.published


class Tab(Duel):
    """Like `Duel`, for a page whose state comes in several parts."""

    def __init__(self, own, question_id):
        query = "" if question_id is None else "/question?" + urlencode({"id": question_id})
        super().__init__(own.teacher, own.path + query)
        self.own, self.id, self.typed = own, question_id, {}
        self.state = state_in(self.html)

    def send(self, do, **action):
        before = self.state
        response = super().send(do, **action)
        self.state = before | (state_in(response.text) if response.status_code == 200 else {})
        return response

    def type(self, **texts):
        """Each text is a dict by language. It travels with the next action."""
        self.typed |= texts
        self.state = self.state | {"texts": json.dumps(self.typed)}
        return self

    def write(self, **texts):
        return self.type(**texts).act("text")

    def press(self, label):
        """Sends the action of the last button with this text in the latest response."""
        buttons = re.findall(r"data-action='([^']*)'[^>]*>\s*(?:<svg.*?</svg>)?([^<]*)</button>", self.html)
        action = [json.loads(unescape(sent)) for sent, text in buttons if unescape(text).strip() == label][-1]
        return self.act(**action)

    @property
    def stored(self):
        return next(question for question in self.own.questions if question["id"] == self.id)

    @property
    def key(self):
        found = re.search(r"data-key[^>]*>(.*?)</dd>", self.html, re.DOTALL)
        return found and unescape(found[1]).strip()

    @property
    def in_conflict(self):
        return "data-discards" in self.html


def state_in(html):
    blocks = "".join(re.findall(r"<div[^>]* data-state.*?</div>", html, re.DOTALL))
    return dict(zip(attribute_values(blocks, "name"), attribute_values(blocks, "value"), strict=True))


def changes_in(response):
    keys = (re.findall(rf"data-{which}-key>(.*?)</dd>", response.text, re.DOTALL) for which in ("old", "new"))
    return [(text_of(before), text_of(after)) for before, after in zip(*keys, strict=True)]


def differs(own):
    return attribute_values(own.get().text, "data-differs") == ["true"]


def new_set(teacher, title="Friday quiz"):
    return OwnSet(teacher, teacher.post("/teach/sets", data={"title": title}))


def upload(teacher, content, name="set.yaml"):
    content = content if isinstance(content, bytes) else content.encode()
    return teacher.post("/teach/sets/import", data={"file": (io.BytesIO(content), name)})


def offer(own, document):
    content = document if isinstance(document, bytes) else json.dumps(document).encode()
    return own.post("/update", file=(io.BytesIO(content), "set.yaml"))


def confirm(own, page):
    return own.post("/update/confirm", update=re.search('name="update" value="([^"]*)', page.text)[1])


def imported(teacher, document):
    return OwnSet(teacher, upload(teacher, json.dumps(document), "set.json"))


# In a browser, on English pages, with a teacher signed in.


def new_set_in_browser(page, title="Friday quiz"):
    """Leaves the page on the new set, and returns its id."""
    page.goto("/teach/sets")
    page.get_by_label("Title", exact=True).fill(title)
    with page.expect_navigation():
        page.get_by_role("button", name="Create the set").click()
    return page.locator("[data-set]").get_attribute("data-set")


def author_by_dragging(page, kind="predict", card="Battle Ox", prompt=None, drag=mouse_drag):
    """From a set's page or the editor: a new question in which `card` arrives on the defender's side.

    For `build` that move becomes the learner's task, and for `aftermath` the attack is then cancelled.
    Leaves the page in the editor, with everything saved.
    """
    with page.expect_navigation():
        page.get_by_role("button", name="New question").click()
    drag(page, tray_card(page, card), zone(page, "defender"))
    expect(page.locator("[data-outcome=replay]")).to_be_visible()
    if kind == "aftermath":
        page.locator("[data-option=cancel]").click()
    page.locator(f"#kind-{kind}").click()
    if kind == "build":
        page.get_by_role("button", name="Make my last move").click()
    if prompt:
        page.get_by_label("Prompt, shown before the task", exact=True).fill(prompt)
    wait_until_saved(page)


def wait_until_saved(page):
    settle(page)
    expect(page.locator("[data-saving-state]")).to_have_text("Saved")


def publish_in_browser(page, set_id):
    """Returns the number of the new version, and leaves the page on the set."""
    page.goto(f"/teach/sets/{set_id}")
    page.get_by_role("button", name="Publish").click()
    return int(page.locator("[data-differs=false]").get_attribute("data-published"))
