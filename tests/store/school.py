"""A small school, set up through the store's own functions."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from webapp.quiz.files import content_hash
from webapp.store import assignments, attempts, classes, members, teachers
from webapp.store.attempts import AttemptKey
from webapp.store.credentials import new_token
from webapp.store.tries import Graded

PASSWORD = "correct horse"
LESSON = {
    "format": 2,
    "title": "Übung",
    "questions": [{"id": q, "board": {}} for q in ("q1", "q2")],
    "plays": [],
}
MENDED = {**LESSON, "title": "Lesson, mended"}
RIGHT = Graded({"outcome": "replay"}, True, ("options",))
WRONG = Graded({"outcome": "continues"}, False, ("chains", "options"), "net-count", True)


def new_teacher(db, name="Ms Ito", invited_by=None):
    token = teachers.invite(db, invited_by.id) if invited_by else teachers.first_invitation(db)
    return teachers.sign_up(db, token, name, PASSWORD)


def answer(db, learner_id, question="q1", graded=RIGHT, number=1, key=None, document=LESSON):
    version = content_hash(document)
    key = key or AttemptKey("lesson")
    return attempts.record(db, learner_id, key, question, number, graded, version=version, document=document)


def at_once(*calls):
    """What each call returned or raised, when all start together."""
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        try:
            return call()
        except Exception as error:
            return error

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def row_count(db, table):
    with db.read() as connection:
        return connection.exec_driver_sql(f"SELECT count(*) FROM {table}").scalar()


class Room:
    """A class with its teacher."""

    def __init__(self, db, teacher=None, name="7b"):
        self.db = db
        self.teacher = teacher or new_teacher(db)
        self.group = classes.create(db, self.teacher.id, name)

    def join(self, name, token=None):
        return members.join(self.db, token or new_token(), self.group.code, name)

    def assign(self, set_id="lesson", exam=False, bundled=True):
        return assignments.assign(self.db, self.teacher.id, self.group.id, set_id, bundled=bundled, exam=exam)


@pytest.fixture
def db(database):
    return database


@pytest.fixture
def room(db):
    return Room(db)
