"""Light checks run in the server, and heavy ones in a child process."""

import io
import json

from tests.support.authoring import OwnSet, imported, upload
from tests.support.classroom import course_questions
from tests.support.clients import text_of
from webapp.authoring import checking
from webapp.quiz.bundled import written_puzzles
from webapp.web import form_jobs

DOCUMENT = {"format": 2, "title": "Every kind", "questions": course_questions(6)}
WITH_A_PUZZLE = DOCUMENT | {"questions": [*DOCUMENT["questions"], written_puzzles(1)["questions"][0]]}


def test_only_heavy_work_is_offloaded(teacher, monkeypatch):
    offloaded = []
    monkeypatch.setattr(form_jobs, "run", lambda work: offloaded.append(work) or work())
    own = imported(teacher, DOCUMENT)
    own.publish()
    assert (own.get().status_code, offloaded) == (200, [])
    imported(teacher, WITH_A_PUZZLE).publish()
    assert len(offloaded) == 2


def test_every_check_gives_the_same_in_a_child(teacher, monkeypatch):
    bad = json.dumps(WITH_A_PUZZLE).replace('"by": "', '"by": "x', 2)
    own = OwnSet(teacher, upload(teacher, json.dumps(WITH_A_PUZZLE)))
    own.add().act("kind", kind="options")

    def pages():
        file = io.BytesIO(json.dumps(DOCUMENT | {"rules": "goat"}).encode()), "set.json"
        replies = (
            own.get(lang="de"),
            own.post("/publish"),
            own.get("/worksheet"),
            own.post("/update", file=file),
            upload(teacher, bad),
        )
        return [(reply.status_code, text_of(reply.text)) for reply in replies]

    monkeypatch.setattr(checking, "LIGHT", 10**9)
    here = pages()
    monkeypatch.setattr(checking, "LIGHT", 0)
    assert pages() == here
    assert [status for status, _ in here] == [200, 422, 422, 200, 422]
