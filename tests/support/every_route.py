"""A request that succeeds, for every route that the app registers.

A route that needs only its address is covered by itself: by the school's owner under /teach, and else by a
member of her class. `USES` says what the others need.

    @pytest.mark.parametrize("route", ROUTES)
    def test_something(busy_school, route):
        response = valid_request(busy_school, route).send(busy_school.stranger)
"""

import json
import re
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlencode

from tests.support.apps import quick_app
from tests.support.card_lists import YAML_YUGI
from tests.support.clients import attribute_values
from tests.support.school import DOCUMENT, SCENARIO, SECRET
from tests.support.teaching import PASSWORD
from webapp.settings import Settings


@dataclass
class Use:
    """What a route's own page sends, and what comes of it. `School.values` fills in each {name}."""

    query: dict = field(default_factory=dict)
    form: dict = field(default_factory=dict)  # a file is a (name, text) tuple
    path: dict = field(default_factory=dict)  # parts of the address that differ from `School.values`
    page: str | None = None  # whose hidden state goes with the form
    after: str | None = None  # a route that has to be used first
    by: str | None = None  # who of the school uses it, if not the usual one
    statuses: tuple = (200,)  # of a GET
    writes: bool = True  # whether a POST changes the database


def action(do, **details):
    return {"action": json.dumps({"do": do, **details})}


CLASS, MEMBER = "/teach/classes/{class_id}", "/teach/members/{member_id}"
ASSIGNMENT, SET = "/teach/assignments/{assignment_id}", "/teach/sets/{set_id}"
DRILL = "/practice/{concept}/{rules}/{seed}"
ENDLESS = "/puzzles/endless/{rules}/{seed}/{number}"
RATED = "/puzzles/rated/{rules}/{number}/{rated_id}"

Q1 = {"id": "q1"}
CELL = {"question": "q1", "version": "{version}"}
POSITION = {"scenario": json.dumps(SCENARIO)}
TERMS = {"name": "New", "pass_mark": "80", "minutes": "45", "shuffled": "on"}
NEW_FILE = {"file": ("set.json", json.dumps(DOCUMENT | {"title": "New"}))}
IN_LESSON, IN_EXAM = {"assignment_id": "{lesson_assignment_id}"}, {"assignment_id": "{open_exam_id}"}
ANSWER = action("answer", fields={"outcome": ["replay"]})
DROP = action("drop", card="Battle Ox", zone="defender", **{"from": "tray"})
LOOK = action("select", card="a1", **{"from": "field"})
HINT = action("hint")
DISPUTE = {"attacker": "Kuriboh", "target": "Battle Ox", "card1": "Shrink", "card1-way": "use/a1"}
REDIRECT = (302, 303)

USES = {
    # sandbox
    "GET /cards": Use(query={"q": "dark"}),
    "GET /cards/suggestions": Use(query={"q": "dark", "only": "monsters"}),
    "GET /sandbox": Use(query=POSITION),
    "GET /sandbox/picture.png": Use(query=POSITION),
    "POST /sandbox/guess": Use(form=ANSWER | POSITION, page="/sandbox?ask=1", writes=False),
    "POST /sandbox/moves": Use(form=DROP, page="/sandbox", writes=False),
    "GET /embed": Use(query=POSITION),
    "POST /embed/guess": Use(form=ANSWER | POSITION, page="/embed?ask=1", writes=False),
    "POST /embed/moves": Use(form=DROP, page="/embed", writes=False),
    "POST /embed/daily/{day}": Use(form=HINT, page="/embed/daily", writes=False),
    "GET /static/{version}/{name}": Use(path={"name": "css/base.css"}),
    # dispute
    "GET /dispute": Use(query=DISPUTE),
    "POST /dispute": Use(form=DISPUTE, writes=False),
    "POST /dispute/share": Use(form=DISPUTE),
    # rule
    "GET /rule/card": Use(query={"rules": "goat"}),
    "GET /rulings": Use(query={"q": "shift", "rules": "goat"}),
    # learn
    "POST /format": Use(form={"rules": "goat", "next": "/practice"}),
    "POST /guides/{guide}": Use(form=DROP, page="/", by="stranger", writes=False),
    "GET /quizzes/{set_id}": Use(statuses=REDIRECT),
    "POST /quizzes/{set_id}/{run}/{number}": Use(form=ANSWER, page="/quizzes/{set_id}/1/1"),
    "GET /assignments/{assignment_id}": Use(path=IN_LESSON, statuses=REDIRECT),
    "GET /assignments/{assignment_id}/intro": Use(path=IN_EXAM),
    "GET /assignments/{assignment_id}/changes": Use(
        path=IN_EXAM, query={"stage": "open"}, after="POST /assignments/{assignment_id}/start"
    ),
    "POST /assignments/{assignment_id}/start": Use(path=IN_EXAM),
    "POST /assignments/{assignment_id}/{run}/{number}": Use(
        path=IN_EXAM,
        form=ANSWER,
        page="/assignments/{open_exam_id}/1/1",
        after="POST /assignments/{assignment_id}/start",
    ),
    "GET /practice/next": Use(query={"concept": "{concept}"}, statuses=REDIRECT),
    f"POST {DRILL}": Use(form=action("answer", fields={"options": ["cancel"]}), page=DRILL),
    "GET /puzzles/endless": Use(query={"rules": "goat"}, statuses=REDIRECT),
    f"POST {ENDLESS}": Use(form=HINT, page=ENDLESS, writes=False),
    "GET /puzzles/rated": Use(query={"rules": "goat"}, statuses=REDIRECT),
    f"POST {RATED}": Use(form=HINT, page=RATED),
    "GET /next": Use(statuses=REDIRECT),
    "GET /practice/done": Use(query={"concept": "{concept}", "rules": "goat"}),
    "GET /sets/{page}": Use(path={"page": "1"}),
    "POST /puzzles/{puzzle_id}": Use(form=HINT, page="/puzzles/{puzzle_id}", writes=False),
    "POST /daily/{day}": Use(form=HINT, page="/daily", writes=False),
    "GET /progress/link": Use(statuses=REDIRECT),
    "GET /progress/switch": Use(query={"join": "{code}"}),
    "POST /progress/switch": Use(form={"join": "{code}"}),
    "GET /me/{token}": Use(path={"token": "{personal_link}"}, by="stranger"),
    "POST /me/{token}": Use(path={"token": "{personal_link}"}, by="stranger"),
    # join
    "GET /join": Use(query={"code": "{code}"}, statuses=REDIRECT),
    "GET /join/{code}": Use(by="stranger"),
    "POST /join/{code}": Use(form={"name": "New"}, by="stranger"),
    "GET /live/changes": Use(statuses=(204,)),
    "POST /live/{projection_id}": Use(form=ANSWER, page="/live"),
    # signin
    "GET /invitation/{token}": Use(path={"token": "{invitation}"}),
    "POST /invitation/{token}": Use(
        path={"token": "{invitation}"}, form={"name": "New", "password": PASSWORD}
    ),
    "GET /sign-in": Use(query={"next": "/teach/sets"}),
    "POST /sign-in": Use(
        form={"name": f"{SECRET} teacher", "password": PASSWORD, "next": "/teach/sets"}, writes=False
    ),
    "POST /sign-out": Use(by="owner"),
    # teach
    "POST /teach/account": Use(form={"current": PASSWORD, "password": "battery staple"}),
    "POST /teach/cards": Use(form={"file": ("cards.json", json.dumps(YAML_YUGI))}),
    "POST /teach/cards/download": Use(writes=False),
    "GET /teach/progress": Use(query={"form": "a mark"}),
    # classes
    "GET /teach/classes": Use(query={"set": "{set_id}"}),
    "POST /teach/classes": Use(form={"name": "New"}),
    f"POST {CLASS}": Use(form={"name": "New"}),
    f"POST {CLASS}/assignments": Use(form={"set": "chains", "mode": "exam", **TERMS}),
    f"POST {CLASS}/admit": Use(form={"members": "{member_id}"}),
    f"GET {CLASS}/exposure": Use(query={"set": "{set_id}"}),
    f"GET {CLASS}/exam": Use(query={"set": "{set_id}", **TERMS}),
    f"POST {MEMBER}": Use(form={"link": ""}),
    f"POST {ASSIGNMENT}/close": Use(path=IN_EXAM),
    f"POST {ASSIGNMENT}/settings": Use(form=TERMS),
    f"POST {ASSIGNMENT}/restore": Use(after=f"POST {ASSIGNMENT}/withdraw"),
    # results
    f"GET {ASSIGNMENT}/results/{{member_id}}": Use(query=CELL),
    f"GET {ASSIGNMENT}/results/question": Use(query=CELL),
    f"POST {ASSIGNMENT}/results/board": Use(query=CELL, form=LOOK, writes=False),
    f"POST {ASSIGNMENT}/projector": Use(form=action("show", question="q1"), page=f"{ASSIGNMENT}/projector"),
    f"POST {ASSIGNMENT}/sheets/{{member_id}}/time": Use(path=IN_EXAM, form={"minutes": "10"}),
    # author
    "GET /teach/bank": Use(query={"q": "q1", "card": "ox", "set": "{set_id}", "pick": "{set_id}/q1"}),
    "GET /teach/bank/key": Use(query={"pick": "{set_id}/q1"}),
    "POST /teach/bank": Use(form={"set": "{set_id}", "pick": "{set_id}/q1"}),
    "GET /teach/from-sandbox": Use(query=POSITION),
    "POST /teach/from-sandbox": Use(form=POSITION | {"set": "{set_id}"}),
    "GET /teach/sets": Use(query={"deleted": "{set_id}"}),
    "POST /teach/sets": Use(form={"title": "New"}),
    "POST /teach/sets/copy": Use(form={"bundled": "chains"}),
    "GET /teach/sets/import": Use(statuses=REDIRECT),
    "POST /teach/sets/import": Use(form=NEW_FILE),
    **{
        f"GET {SET}/{form}": Use(statuses=REDIRECT)
        for form in ("publish", "questions/generate", "sharing", "update", "update/confirm")
    },
    f"POST {SET}/demo": Use(form=action("save_demo"), page=f"{SET}/demo"),
    f"POST {SET}/demo/remove": Use(after=f"POST {SET}/demo"),
    f"POST {SET}/listing": Use(form={"listed": "yes"}),
    f"GET {SET}/preview": Use(query=Q1),
    f"POST {SET}/preview": Use(query=Q1, form=LOOK, writes=False),
    f"POST {SET}/publish": Use(after=f"POST {SET}/questions/delete"),
    f"GET {SET}/question": Use(query=Q1),
    f"POST {SET}/question": Use(form=DROP, page=f"{SET}/question?id=q1"),
    f"POST {SET}/questions/delete": Use(form=Q1),
    f"POST {SET}/questions/duplicate": Use(form=Q1),
    f"POST {SET}/questions/generate": Use(form={"concepts": "options", "count": "1"}),
    f"POST {SET}/questions/move": Use(form=Q1 | {"to": "2"}),
    f"POST {SET}/questions/restore": Use(form=Q1, after=f"POST {SET}/questions/delete"),
    f"POST {SET}/restore": Use(after=f"POST {SET}/delete"),
    f"POST {SET}/rules": Use(form={"rules": "goat"}),
    f"POST {SET}/sharing": Use(form={"name": "Mr Mori"}),
    f"POST {SET}/sharing/end": Use(form={"colleague": "{guest_id}"}),
    f"POST {SET}/texts": Use(form=action("text") | {"texts": '{"title": {"en": "New"}}'}, page=SET),
    f"POST {SET}/update": Use(form=NEW_FILE, writes=False),
    f"POST {SET}/update/confirm": Use(form={"update": ""}, after=f"POST {SET}/update"),
}


def routes_of(app):
    """Such as "GET /teach/sets/{set_id}"."""
    return sorted(
        f"{method} " + re.sub(r"<(?:[^>]*:)?(\w+)>", r"{\1}", rule.rule)
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    )


def _registered():
    with TemporaryDirectory() as folder:
        app = quick_app(Settings(data_dir=Path(folder)))
        with closing(app.extensions["database"]):
            return routes_of(app)


ROUTES = _registered()


def use_of(route):
    return USES.get(route, Use())


def is_for_teachers(route):
    return route.split()[1].split("/")[1] == "teach"


def user_of(school, route):
    return getattr(school, use_of(route).by or ("owner" if is_for_teachers(route) else "member"))


def valid_request(school, route):
    """As the route's own page would send it. Takes the steps that must come before."""
    use, user = use_of(route), user_of(school, route)
    form = {name: value if type(value) is tuple else school.filled(value) for name, value in use.form.items()}
    if use.after:
        earlier = valid_request(school, use.after).send(user)
        assert earlier.status_code in (200, 303), use.after
        form |= _hidden_fields(earlier.text, [name for name in form if not form[name]])
    return Request(
        route,
        {name: school.filled(use.path.get(name, f"{{{name}}}")) for name in re.findall(r"\{(\w+)", route)},
        {name: school.filled(value) for name, value in use.query.items()},
        (school.state_on(use.page, user) if use.page else {}) | form,
    )


def _hidden_fields(html, names):
    """A field that a `Use` leaves empty gets the value that the step before it gave."""
    inputs = {name: re.search(rf'<input[^>]*\sname="{name}"[^>]*>', html)[0] for name in names}
    return {name: attribute_values(tag, "value")[0] for name, tag in inputs.items()}


class Request(NamedTuple):
    """Taken apart. A list is a repeated field, and a `(name, text)` tuple a file."""

    route: str
    path: dict
    query: dict
    form: dict

    def send(self, client, csrf=True, **headers):
        method, pattern = self.route.split()
        parts = {name: _encoded({"": value})[1:].replace("+", "%20") for name, value in self.path.items()}
        body = _multipart(self.form) if tuple in map(type, self.form.values()) else _plain(self.form)
        return client.open(
            pattern.format(**parts).replace("%2F", "/") + "?" + _encoded(self.query),
            method=method,
            headers=headers,
            csrf=csrf,
            **(body if method == "POST" else {}),
        )


def _encoded(fields):
    # A surrogate travels as bytes that are not UTF-8.
    return urlencode(fields, doseq=True, errors="surrogatepass")


def _plain(form):
    return {"data": _encoded(form), "content_type": "application/x-www-form-urlencoded"}


def _multipart(form):
    body = ""
    for name, values in form.items():
        for value in values if isinstance(values, list) else [values]:
            filename, content = (
                (f'; filename="{value[0]}"', value[1]) if type(value) is tuple else ("", value)
            )
            body += f'--EDGE\r\nContent-Disposition: form-data; name="{name}"{filename}\r\n\r\n{content}\r\n'
    data = f"{body}--EDGE--\r\n".encode(errors="surrogatepass")
    return {"data": data, "content_type": "multipart/form-data; boundary=EDGE"}
