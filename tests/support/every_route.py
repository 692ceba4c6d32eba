"""A valid request for every route, and a school in the middle of a lesson for them to work on."""

import json
import re
from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch
from urllib.parse import urlencode

from flask import has_request_context, request
from werkzeug.datastructures import ImmutableMultiDict

from tests.support import teacher_routes as teach
from tests.support.clients import Duel, hidden_state
from tests.support.learning import answer, lesson
from tests.support.rows import all_rows, put_back
from tests.support.teacher_routes import SCENARIO, SECRET, Use, action
from tests.support.teaching import PASSWORD, assign
from webapp.learning.puzzles import today
from webapp.store import learners, links, projector, teachers
from webapp.store.tokens import new_token

VISITORS = ("owner", "member", "stranger")
VOTE = {"action": action("answer", fields={"outcome": ["replay"]})}
DROP = {"action": action("drop", card="Battle Ox", zone="defender", **{"from": "tray"})}
DRILL = "/practice/{concept}/{rules}/{seed}"
PUZZLES = ("/puzzles/{puzzle_id}", "/puzzles/endless/{rules}/{seed}/{number}")


def _lesson_routes(base):
    question = base + "/{run}/{number}"
    return {
        **{f"GET {path}": Use() for path in (base, base + "/intro", base + "/{run}", question)},
        f"POST {question}": Use(form=VOTE, page=question),
    }


ROUTES = {
    **teach.ROUTES,
    **_lesson_routes("/quizzes/{set_id}"),
    **_lesson_routes("/assignments/{assignment_id}"),
    "POST /assignments/{assignment_id}/start": Use(),
    "GET /assignments/{assignment_id}/changes": Use(query={"stage": "open"}),
    "GET /": Use(),
    "POST /format": Use(form={"rules": "goat", "next": "/practice"}),
    "POST /guides/{guide}": Use(form=DROP, page="/"),
    "GET /health": Use(),
    "GET /rule": Use(),
    "GET /rulings": Use(query={"q": "shift", "rules": "goat", "ground": "chosen"}),
    "GET /rulings/{ruling_id}": Use(),
    "GET /cards": Use(query={"q": "dark"}),
    "GET /cards/suggestions": Use(query={"q": "dark", "only": "monsters"}),
    "GET /static/{version}/{name}": Use(),
    "GET /sandbox": Use(query={"scenario": json.dumps(SCENARIO)}),
    "POST /sandbox/moves": Use(form=DROP, page="/sandbox"),
    "GET /sandbox/picture.png": Use(query={"scenario": json.dumps(SCENARIO)}),
    "POST /sandbox/guess": Use(form=VOTE | {"scenario": json.dumps(SCENARIO)}, page="/sandbox?ask=1"),
    "GET /rule/card": Use(query={"rules": "goat"}),
    "GET /quizzes/{lesson}/deck.apkg": Use(),
    "GET /practice": Use(),
    "GET /practice/next": Use(query={"concept": "{concept}"}),
    f"GET {DRILL}": Use(),
    f"POST {DRILL}": Use(form={"action": action("hint")}, page=DRILL),
    "GET /puzzles": Use(),
    "GET /puzzles/endless": Use(query={"rules": "goat"}),
    **{f"GET {path}": Use() for path in PUZZLES},
    **{f"POST {path}": Use(form={"action": action("hint")}, page=path) for path in PUZZLES},
    "GET /daily": Use(),
    "POST /daily/{day}": Use(form={"action": action("hint")}, page="/daily"),
    "GET /progress": Use(),
    "GET /progress/link": Use(),
    "POST /progress/link": Use(),
    "GET /progress/switch": Use(query={"join": "{code}"}),
    "POST /progress/switch": Use(form={"join": "{code}"}),
    "GET /progress/revoke": Use(),
    "POST /progress/revoke": Use(),
    "GET /progress/delete": Use(),
    "POST /progress/delete": Use(),
    "GET /me/{token}": Use(),
    "POST /me/{token}": Use(),
    "GET /invitation/{token}": Use(),
    "POST /invitation/{token}": Use(form={"name": "New", "password": PASSWORD}),
    "GET /sign-in": Use(query={"next": "/teach/sets"}),
    "POST /sign-in": Use(form={"name": f"{SECRET} teacher", "password": PASSWORD, "next": "/teach/sets"}),
    "POST /sign-out": Use(),
    "GET /join": Use(query={"code": "{code}"}),
    "GET /join/{code}": Use(),
    "POST /join/{code}": Use(form={"name": "New"}),
    "GET /class/{class_id}": Use(),
    "GET /class/{class_id}/tasks": Use(),
    "GET /live": Use(),
    "GET /live/stage": Use(),
    "GET /live/changes": Use(),
    "POST /live/{projection_id}": Use(form=VOTE, page="/live"),
}


def served_routes(app):
    return {
        f"{method} " + re.sub(r"<(?:[^>]*:)?(\w+)>", r"{\1}", rule.rule)
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }


def state_in(html):
    return {
        name: value for part in html.split("</div>") for name, value in hidden_state(part + "</div>").items()
    }


class Request(NamedTuple):
    """Taken apart. A list is a repeated field, and a `(name, text)` tuple a file."""

    route: str
    path: dict
    query: dict
    form: dict

    def send(self, client, **headers):
        method, pattern = self.route.split()
        parts = {name: _encoded({"": value})[1:].replace("+", "%20") for name, value in self.path.items()}
        body = _multipart(self.form) if tuple in map(type, self.form.values()) else _plain(self.form)
        return client.open(
            pattern.format(**parts).replace("%2F", "/") + "?" + _encoded(self.query),
            method=method,
            headers=headers,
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


class BusySchool(teach.School):
    """Beside the closed exam: a lesson that the member has begun, with a question on the projector."""

    def __init__(self, app):
        self.app = app
        super().__init__(app)
        db, teacher_id, set_id = self.db, self.owner.teacher.id, self.values["set_id"]
        self.lesson = assign(self.owner, self.group, set_id)
        self.course = assign(self.owner, self.group)
        answer(self.learner, f"/assignments/{self.course.id}/1/1", lesson().questions[0], right=False)
        Duel(self.owner, f"/teach/assignments/{self.lesson.id}/projector").act("show", question="q2")
        self.link = links.new_link(db, learners.ensure(db, new_token()).id)
        self.invitation = teachers.invite(db, teacher_id)
        self.values |= {
            "projection_id": projector.of_class(db, teacher_id, self.group.id).id,
            "code": self.group.code,
            "name": "css/base.css",
            "lesson": "chains",
            "puzzle_id": "turncoat",
            "day": today().toordinal(),
            "guide": "start",
            **{"ruling_id": "guide-shrink"},
            **{"run": 1, "number": 1, "concept": "options", "rules": "wiki", "seed": 1},
        }
        self.clients = dict(zip(VISITORS, (self.owner, self.learner, app.test_client()), strict=True))
        for client in self.clients.values():
            client.get("/sign-in", follow_redirects=True)

    def valid_request(self, route):
        """As the route's own page would send it. Takes the steps that must come before."""
        use = ROUTES[route]
        if use.after:
            done = 200 if "action" in ROUTES[use.after].form else 303  # a board's action gets its parts back
            assert self.valid_request(use.after).send(self.owner).status_code == done
        values = self.values | {"token": self.link if " /me/" in route else self.invitation}
        if " /assignments/" in route:
            values["assignment_id"] = self.lesson.id
        reader = self.owner if " /teach" in route else self.learner
        state = state_in(reader.get(use.page.format(**values)).text) if use.page else {}
        return Request(
            route,
            {name: str(values[name]) for name in re.findall(r"\{(\w+)\}", route)},
            {name: self.filled(value) for name, value in use.query.items()},
            state | {name: self._field(value) for name, value in use.form.items()},
        )

    def _field(self, value):
        return ("set.yaml", value.decode()) if isinstance(value, bytes) else self.filled(value)

    def moment(self, rows=None):
        """A function that brings back the rows and cookies of now, and forgets wrong guesses."""
        rows = rows or all_rows(self.db)
        cookies = [(client, client.get_cookie("makimodoshi").value) for client in self.clients.values()]
        tokens = [client.token for client in self.clients.values()]

        def go_back(*, in_database=True):
            for (client, cookie), token in zip(cookies, tokens, strict=True):
                client.set_cookie("makimodoshi", cookie)
                client.token = token
            self.app.extensions["counters"].of_this_worker.storage.reset()
            if in_database:
                put_back(self.db, rows)

        return go_back


@contextmanager
def names_looked_for():
    """A set that collects the name of every query parameter and form field that the app looks for."""
    names = set()

    def noting(method):
        def look_up(fields, key, *args, **options):
            if has_request_context() and fields is not request.cookies:
                names.add(key)
            return method(fields, key, *args, **options)

        return look_up

    methods = ("__getitem__", "__contains__", "getlist")
    with patch.multiple(
        ImmutableMultiDict, **{name: noting(getattr(ImmutableMultiDict, name)) for name in methods}
    ):
        yield names
