"""A school in the middle of a lesson, set up through the app's own pages, for tests of every route."""

import json
import re
import threading
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from tests.support.authoring import imported
from tests.support.clients import Duel, attribute_values, cheap_hashing, hidden_state, new_app
from tests.support.databases import fresh_database_url
from tests.support.learning import answer, lesson
from tests.support.puzzles import SURVIVAL
from tests.support.rows import all_rows, noting_commits, put_back
from tests.support.teaching import assign, join, new_class, new_teacher, path_in, set_closed
from webapp.game import game_fields, read_game
from webapp.learning import puzzles
from webapp.quiz import kinds
from webapp.quiz.files import stored_question
from webapp.quiz.rating import Standing
from webapp.settings import Settings
from webapp.store import practice, short_links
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

# A second set, which has no question in common with the first.
_NEXT_EXAM = json.loads(json.dumps(DOCUMENT).replace("Battle Ox", "Mystical Elf").replace(" q", " next q"))


class School:
    """One teacher's class has sat her set as an exam, and goes through it again, with q2 on the projector.

    It has also begun a lesson of the course, and a timed exam on another set is open.
    """

    def __init__(self, app):
        self.app, self.db = app, app.extensions["database"]
        self.owner = owner = new_teacher(app, f"{SECRET} teacher")
        self.colleague = new_teacher(app, "Mr Mori")
        self.guest = new_teacher(app, "Guest teacher")  # with whom the set is shared
        self.group = new_class(owner, f"{SECRET} class")
        self.member = join(app, self.group, f"{SECRET} learner", admitted=False)
        self.stranger = app.test_client()
        self.clients = [owner, self.colleague, self.guest, self.member, self.stranger]

        own, other = imported(owner, DOCUMENT), imported(owner, _NEXT_EXAM)
        own.publish()
        other.publish()
        own.post("/sharing", name="Guest teacher")
        exam = assign(owner, self.group, own.id, exam=True, minutes=30)
        self.member.post(f"/assignments/{exam.id}/start")
        sitting = Duel(self.member, f"/assignments/{exam.id}/1/1")
        version = sitting.state["version"]
        sitting.submit("answer", {"outcome": "continues"})
        set_closed(owner, exam)

        again, course = assign(owner, self.group, own.id), assign(owner, self.group)
        answer(self.member, f"/assignments/{course.id}/1/1", lesson().questions[0], right=False)
        Duel(owner, f"/teach/assignments/{again.id}/projector").act("show", question="q2")
        open_exam = assign(owner, self.group, other.id, exam=True, minutes=30)
        won = Graded(kinds.right_response(SURVIVAL), True)
        practice.record(
            self.db, self.member.member.learner_id, "endless:wiki:1:1", 1, won, stored_question(SURVIVAL)
        )

        # What stands for each {name} in a route, a query or a form.
        self.values = {
            "class_id": self.group.id,
            "code": self.group.code,
            "member_id": self.member.member.id,
            "guest_id": self.guest.teacher.id,
            "set_id": own.id,
            "version": version,
            "assignment_id": exam.id,
            "lesson_assignment_id": again.id,
            "open_exam_id": open_exam.id,
            "projection_id": _posts_to(self.member, "/live"),
            "personal_link": _token(self.member.post("/progress/link"), "/me/"),
            "invitation": _token(owner.post("/teach/account", data={"invite": ""}), "/invitation/"),
            "short": short_links.keep(self.db, game_fields(read_game(SCENARIO)), "school").telling,
            "lesson": "chains",
            "puzzle_id": "turncoat",
            "ruling_id": "guide-shrink",
            "guide": "start",
            "concept": "options",
            "rules": "wiki",
            "ending": "yaml",
            "run": 1,
            "number": 1,
            "seed": 1,
            "rated_id": Standing().next_puzzle(0).id,
            "page": 1,
            "size": 192,
        }
        for client in self.clients:
            client.get("/sign-in", follow_redirects=True)  # gives each a cookie and a CSRF token

    def filled(self, text):
        values = self.values | {"day": puzzles.today().toordinal()}  # a school may outlast midnight

        def value(name):
            assert name[1] in values, f"Say in School.values what stands for {name[0]}."
            return str(values[name[1]])

        return re.sub(r"\{(\w+)\}", value, text)

    def state_on(self, path, client):
        """The hidden fields that a form or a board on this page sends."""
        return hidden_state(client.get(self.filled(path)).text)

    def shows_in(self, response):
        """Whether the response holds anything of the owner's or her class's."""
        text = response.get_data().replace(b"\0", b"").decode(errors="replace")  # a CSV may be UTF-16
        return SECRET in text or self.group.code in text

    def moment(self, rows=None):
        """A function that brings back the rows and cookies of now, and forgets wrong guesses."""
        rows = rows or all_rows(self.db)
        browsers = [(each, each.get_cookie("makimodoshi").value, each.token) for each in self.clients]

        def go_back(*, in_database=True):
            for client, cookie, token in browsers:
                client.set_cookie("makimodoshi", cookie)
                client.delete_cookie("lang")
                client.token = token
            self.app.extensions["counters"].of_this_worker.storage.reset()
            if in_database:
                put_back(self.db, rows)

        return go_back


def _posts_to(client, page):
    """The last part of the address to which the page's board sends its actions."""
    return urlsplit(attribute_values(client.get(page).text, "data-duel")[0]).path.rpartition("/")[2]


def _token(response, prefix):
    return path_in(response.text, prefix).removeprefix(prefix)


@pytest.fixture(scope="session")
def kept_school(tmp_path_factory, database_server):
    with fresh_database_url(database_server) as url:
        app = new_app(Settings(data_dir=tmp_path_factory.mktemp("school"), database_url=url))
        with closing(app.extensions["database"]):
            with cheap_hashing():
                school = School(app)
            yield school, school.moment()


@pytest.fixture
def busy_school(kept_school, cheap_passwords):
    """A `School`. Setting one up takes longer than most tests, so it is put back and used again."""
    school, go_back = kept_school
    with noting_commits(school.db) as commits:
        yield school
        for thread in threading.enumerate():
            if thread.name == "card list":  # a download, which must not report into the next test
                thread.join()
    go_back(in_database=bool(commits))
