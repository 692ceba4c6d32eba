"""A class's p99 while another teacher imports 100 hard `build` questions, against its idle p99."""

import asyncio
import json
import re
from io import BytesIO
from itertools import count
from time import perf_counter

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.store.school import PASSWORD, new_teacher
from tests.support.classroom import Classroom
from tests.support.servers import Server
from webapp.engine import EFFECT_NAMES
from webapp.store import sets, teachers

from .figures import Figure, require
from .lesson import Lesson
from .load import Connection, Load
from .throughput import prepared, reply_text

LEARNERS = 100
HARD_QUESTIONS = 100
_ANSWERS = 10
_ALLOWANCE = 50  # milliseconds


def measure(folder):
    idle, _ = _lesson(folder / "idle", importing=False)
    require(idle < 1000, f"the machine is too busy to tell: a p99 of {idle:.0f} ms without an import")
    busy, importer = _lesson(folder / "busy", importing=True)
    limit = 2 * idle + _ALLOWANCE
    yield Figure(
        f"The p99 of {LEARNERS} learners during imports of {HARD_QUESTIONS} hard questions",
        f"an import takes {max(importer.seconds['import']):.0f} s",
        f"{idle:.0f} ms without an import",
        f"{busy:.0f} ms",
        f"at most twice the baseline plus {_ALLOWANCE} ms, which is {limit:.0f} ms",
        busy <= limit,
    )
    yield Figure(
        "The teacher's progress",
        f"{len(importer.seconds['progress'])} polls",
        "one reading, if it never moved",
        f"{len(importer.readings)} different readings",
        "more than the baseline",
        len(importer.readings) > 1,
    )


def _lesson(data_dir, importing):
    with Server(data_dir) as server, Classroom(server) as classroom:
        lesson = Lesson(server, classroom, LEARNERS, _ANSWERS)
        importer = _Importer(server, classroom, lesson.duration)
        lesson.run([*lesson.jobs, importer.keep_importing] if importing else lesson.jobs)
        lesson.verify()
        errors = [error for error in importer.errors if error != "import: HTTP/1.1 303"]
        require(not errors, f"an import failed: {errors[:1]}")
        sizes = [len(own.draft["questions"]) for own in sets.of_teacher(classroom.db, importer.id)]
        require(sizes == [HARD_QUESTIONS] * len(importer.seconds["import"]), "a file was not imported whole")
        return lesson.p99(), importer


class _Importer(Load):
    """Does what the browser does: sends the file, polls for progress, and opens the new set."""

    def __init__(self, server, classroom, duration):
        super().__init__(server)
        self.id = new_teacher(classroom.db, "Mr Mori", teachers.named(classroom.db, "Ms Ito")).id
        self.readings = set()
        self._server, self._browser, self._duration = server, classroom.browser(), duration
        self._browser.open("/sign-in")
        self._browser.submit("/sign-in", name="Mr Mori", password=PASSWORD)

    async def keep_importing(self, start):
        """One file after the other, until the lesson is over."""
        form, polls = Connection(self), Connection(self)
        for number in count():
            sending = asyncio.ensure_future(form.send("import", self._upload(number)))
            while (await asyncio.wait([sending], timeout=1))[1]:
                reply = await polls.send("progress", self._get(f"/teach/progress?form={number}"))
                self.readings.update(re.findall(r"question (\d+) of", reply_text(reply)))
            page = re.search(r"(?i)location: (\S+)", sending.result().decode(errors="replace"))
            require(page, "the file was refused")
            await form.send("page", self._get(page[1]))
            if perf_counter() > start + self._duration:
                break
        form.close()
        polls.close()

    def _get(self, path):
        return prepared(self._browser, self._server, path)

    def _upload(self, number):
        questions = [_hard_question(number * HARD_QUESTIONS + each) for each in range(HARD_QUESTIONS)]
        content = json.dumps({"format": 2, "title": "Hard", "questions": questions}).encode()
        boundary, body = encode_multipart(
            {"once": str(number), "file": FileStorage(BytesIO(content), "hard.json")}
        )
        request = prepared(self._browser, self._server, "/teach/sets/import", body.decode())
        return request.replace(
            b"application/x-www-form-urlencoded", f"multipart/form-data; boundary={boundary}".encode()
        )


def _hard_question(number):
    """Three moves of any kind on a full board. Its own ATK keeps it out of every cache."""
    board = {
        side: [{"id": f"{side[0]}{n}", "name": f"{side} {n}", "atk": 1000 + number + n} for n in range(1, 6)]
        for side in ("attacker", "defender")
    }
    goal = {"options": ["cancel", "d1", "d2", "d3", "direct"]}
    attack = {"by": "a1", "target": "d1"}
    return {
        "kind": "build",
        "board": board,
        "attack": attack,
        "goal": goal,
        "moves": 3,
        "allow": [*EFFECT_NAMES],
    }
