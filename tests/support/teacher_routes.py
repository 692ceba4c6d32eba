"""A valid request for every teacher's route, and a school for them to work on."""

import json
import re
from io import BytesIO
from typing import NamedTuple

from tests.support.card_lists import YAML_YUGI
from tests.support.clients import hidden_state
from tests.support.teaching import (
    PASSWORD,
    assign,
    join,
    new_class,
    new_teacher,
    set_closed,
)
from webapp.quiz.files import to_yaml
from webapp.store import attempts, clocks, sets
from webapp.store.attempts import AttemptKey
from webapp.store.tries import Graded

SECRET = "Confidential"  # in the name of everything that the owner has
SCENARIO = {
    "board": {
        "attacker": [{"id": "a1", "name": "Dark Magician"}],
        "defender": [{"id": "d1", "name": "Battle Ox"}],
    },
    "attack": {"by": "a1", "target": "d1"},
}
QUESTIONS = [
    {"id": each, "kind": "predict", "prompt": f"{SECRET} {each}", **SCENARIO} for each in ("q1", "q2")
]
DOCUMENT = {"title": f"{SECRET} set", "questions": QUESTIONS}


def action(do, **details):
    return json.dumps({"do": do, **details})


class Use(NamedTuple):
    """How the owner uses a route."""

    query: dict = {}  # noqa: RUF012
    form: dict = {}  # noqa: RUF012
    page: str | None = None  # whose hidden state goes with the form
    after: str | None = None  # a route that the owner has to use first
    writes: bool = True  # if it is a POST


CLASS, MEMBER = "/teach/classes/{class_id}", "/teach/members/{member_id}"
ASSIGNMENT, SET = "/teach/assignments/{assignment_id}", "/teach/sets/{set_id}"
Q1 = {"id": "q1"}
CELL = {"question": "q1", "version": "{version}"}
LOOK = {"action": action("select", card="a1", **{"from": "field"})}
NEW_FILE = {"file": to_yaml(DOCUMENT | {"title": "New"}).encode()}

ROUTES = {
    "GET /teach": Use(),
    "GET /teach/account": Use(),
    "GET /teach/cards": Use(),
    "POST /teach/cards": Use(form={"file": json.dumps(YAML_YUGI).encode()}),
    "POST /teach/cards/download": Use(writes=False),
    "GET /teach/progress": Use(query={"form": "a mark"}),
    "GET /teach/sets/import": Use(),
    "GET /teach/sets/{set_id}/publish": Use(),
    "GET /teach/sets/{set_id}/questions/generate": Use(),
    "POST /teach/account": Use(form={"current": PASSWORD, "password": "battery staple"}),
    "GET /teach/classes": Use(query={"set": "{set_id}"}),
    "POST /teach/classes": Use(form={"name": "New"}),
    f"GET {CLASS}": Use(),
    f"POST {CLASS}": Use(form={"name": "New"}),
    f"GET {CLASS}/code": Use(),
    f"GET {CLASS}/members": Use(),
    f"GET {CLASS}/delete": Use(),
    f"POST {CLASS}/delete": Use(),
    f"POST {CLASS}/assignments": Use(
        form={
            "set": "chains",
            "mode": "exam",
            "name": "New",
            "pass_mark": "80",
            "minutes": "45",
            "shuffled": "on",
        }
    ),
    f"GET {MEMBER}": Use(),
    f"POST {MEMBER}": Use(form={"link": ""}),
    f"POST {MEMBER}/remove": Use(),
    f"POST {ASSIGNMENT}/close": Use(after=f"POST {ASSIGNMENT}/reopen"),
    f"POST {ASSIGNMENT}/reopen": Use(),
    f"GET {ASSIGNMENT}/settings": Use(),
    f"POST {ASSIGNMENT}/settings": Use(
        form={"name": "New", "pass_mark": "80", "minutes": "45", "shuffled": "on"}
    ),
    f"GET {ASSIGNMENT}/sheets": Use(),
    f"GET {ASSIGNMENT}/sheets/{{member_id}}": Use(),
    f"POST {ASSIGNMENT}/sheets/{{member_id}}/time": Use(
        form={"minutes": "10", "so_far": "0"}, after=f"POST {ASSIGNMENT}/reopen"
    ),
    f"POST {ASSIGNMENT}/withdraw": Use(),
    f"POST {ASSIGNMENT}/restore": Use(after=f"POST {ASSIGNMENT}/withdraw"),
    f"GET {ASSIGNMENT}/results": Use(),
    f"GET {ASSIGNMENT}/results/changes": Use(),
    f"GET {ASSIGNMENT}/results/{{member_id}}": Use(query=CELL),
    f"GET {ASSIGNMENT}/results/question": Use(query=CELL),
    f"POST {ASSIGNMENT}/results/board": Use(query=CELL, form=LOOK, writes=False),
    f"GET {ASSIGNMENT}/results.csv": Use(),
    f"GET {ASSIGNMENT}/answers.csv": Use(),
    f"GET {ASSIGNMENT}/projector": Use(),
    f"GET {ASSIGNMENT}/projector/changes": Use(),
    f"POST {ASSIGNMENT}/projector": Use(
        form={"action": action("show", question="q1")}, page=f"{ASSIGNMENT}/projector"
    ),
    "GET /teach/sets": Use(query={"deleted": "{set_id}"}),
    "POST /teach/sets": Use(form={"title": "New"}),
    "POST /teach/sets/copy": Use(form={"bundled": "chains"}),
    "POST /teach/sets/import": Use(form=NEW_FILE),
    "GET /teach/from-sandbox": Use(query={"scenario": json.dumps(SCENARIO)}),
    "POST /teach/from-sandbox": Use(form={"scenario": json.dumps(SCENARIO), "set": "{set_id}"}),
    "GET /teach/bank": Use(query={"q": "q1", "card": "ox", "set": "{set_id}", "pick": "{set_id}/q1"}),
    "POST /teach/bank": Use(form={"set": "{set_id}", "pick": "{set_id}/q1"}),
    f"GET {SET}/sharing": Use(),
    f"POST {SET}/sharing": Use(form={"name": "Guest teacher"}),
    f"POST {SET}/sharing/end": Use(form={"colleague": "{guest_id}"}, after=f"POST {SET}/sharing"),
    f"GET {SET}/update": Use(),
    f"POST {SET}/update": Use(form=NEW_FILE, writes=False),
    f"GET {SET}/update/confirm": Use(),
    f"POST {SET}/update/confirm": Use(form={"update": "{update}"}),
    f"GET {SET}": Use(),
    f"GET {SET}/export.{{ending}}": Use(),
    f"GET {SET}/worksheet": Use(),
    f"GET {SET}/key": Use(),
    f"GET {SET}/deck.apkg": Use(),
    f"POST {SET}/texts": Use(form={"action": action("save"), "texts": '{"title": {"en": "New"}}'}, page=SET),
    f"POST {SET}/rules": Use(form={"rules": "goat"}),
    f"GET {SET}/demo": Use(),
    f"POST {SET}/demo": Use(form={"action": action("save_demo")}, page=f"{SET}/demo"),
    f"POST {SET}/demo/remove": Use(after=f"POST {SET}/demo"),
    f"POST {SET}/publish": Use(after=f"POST {SET}/questions/delete"),
    f"POST {SET}/changed-keys/seen": Use(writes=False),
    f"POST {SET}/listing": Use(form={"listed": "yes"}),
    f"POST {SET}/duplicate": Use(),
    f"POST {SET}/delete": Use(),
    f"POST {SET}/restore": Use(after=f"POST {SET}/delete"),
    f"GET {SET}/preview": Use(query=Q1),
    f"POST {SET}/preview": Use(query=Q1, form=LOOK, writes=False),
    f"GET {SET}/question": Use(query=Q1),
    f"POST {SET}/question": Use(
        form={"action": action("drop", card="Battle Ox", zone="defender", **{"from": "tray"})},
        page=f"{SET}/question?id=q1",
    ),
    f"POST {SET}/questions": Use(),
    f"POST {SET}/questions/generate": Use(form={"concepts": "options", "count": "1"}),
    f"POST {SET}/questions/duplicate": Use(form=Q1),
    f"POST {SET}/questions/move": Use(form={**Q1, "to": "2"}),
    f"POST {SET}/questions/delete": Use(form=Q1),
    f"POST {SET}/questions/restore": Use(form=Q1, after=f"POST {SET}/questions/delete"),
}


class School:
    """A teacher with a published set, and a class that has sat it as an exam."""

    def __init__(self, app):
        self.db = db = app.extensions["database"]
        self.owner = new_teacher(app, f"{SECRET} teacher")
        own = sets.create(db, self.owner.teacher.id, DOCUMENT)
        version = sets.publish(db, self.owner.teacher.id, own.id, own.revision, DOCUMENT).version
        self.group = new_class(self.owner, f"{SECRET} class")
        exam = assign(self.owner, self.group, own.id, exam=True, minutes=30)
        self.learner = join(app, self.group, f"{SECRET} learner")
        member, key = self.learner.member, AttemptKey(own.id, exam_id=exam.id)
        answer = Graded({"outcome": ["continues"]}, True, ())
        clocks.start(db, member.learner_id, exam)
        attempts.record(db, member.learner_id, key, "q1", 1, answer, version=version)
        set_closed(self.owner, exam)
        self.values = {
            "class_id": self.group.id,
            "member_id": member.id,
            "assignment_id": exam.id,
            "set_id": own.id,
            "version": version,
            "ending": "yaml",
            "guest_id": new_teacher(app, "Guest teacher").teacher.id,
        }
        changes = self.request(f"POST {SET}/update")(self.owner).text
        self.values["update"] = re.search('name="update" value="([^"]*)', changes)[1]

    def filled(self, value):
        if isinstance(value, bytes):
            return BytesIO(value), "set.yaml"
        return re.sub(r"\{(\w+)\}", lambda name: str(self.values[name[1]]), value)

    def request(self, route):
        """A function that sends what the owner's page would send, from any client."""
        use, (method, path) = ROUTES[route], route.split()
        if use.after:
            assert self.request(use.after)(self.owner).status_code in (200, 303)
        page = self.owner.get(self.filled(use.page)).text if use.page else ""
        state = {
            name: value
            for part in page.split("</div>")
            for name, value in hidden_state(part + "</div>").items()
        }
        return lambda client, **options: client.open(
            self.filled(path),
            method=method,
            query_string={name: self.filled(value) for name, value in use.query.items()},
            data=state | {name: self.filled(value) for name, value in use.form.items()},
            **options,
        )

    def assert_nothing_shown(self, response):
        text = response.get_data().replace(b"\0", b"").decode(errors="replace")
        assert SECRET not in text
        assert self.group.code not in text
