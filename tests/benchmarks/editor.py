"""A drop and an autosave in the editor, in a published set of 1,000 questions and in one of 100."""

import json
from collections import defaultdict
from statistics import median
from urllib.parse import urlencode

from tests.support.authoring import state_in
from tests.support.classroom import Classroom, course_questions
from tests.support.school import SCENARIO
from tests.support.servers import Server
from tests.support.wire import action_form
from webapp.store import sets

from .figures import at_most, require

SIZES = (100, 1000)
_ROUNDS = 40
_EDITED = {"id": "edited", "kind": "predict", **SCENARIO}
_DROP = {"do": "drop", "from": "tray", "card": "Battle Ox", "zone": "defender"}


class _Tab:
    def __init__(self, classroom, size):
        questions = course_questions(size - 1)
        questions.insert(size // 2, _EDITED)
        draft = {"format": 2, "title": f"{size} questions", "questions": questions}
        self._owner = classroom.db, classroom.teacher_id
        self._id = sets.create(*self._owner, draft).id
        sets.publish(*self._owner, self._id, 1, draft)
        self._browser, self._path = classroom.teacher, f"/teach/sets/{self._id}/question"
        self._state = state_in(self._browser.open(f"{self._path}?{urlencode({'id': 'edited'})}").text)

    def send(self, action, **fields):
        reply = self._browser.send("POST", self._path, action_form(action, self._state | fields), htmx=True)
        require(reply.status == 200, f"{action} was refused: {reply.text}")
        self._state |= state_in(reply.text)
        return reply.seconds

    @property
    def stored(self):
        return sets.get(*self._owner, self._id, "edited").draft["questions"][0]


def measure(folder):
    seconds, written = defaultdict(lambda: ([], [])), ([], [])
    with Server(folder / "data") as server, Classroom(server) as classroom:
        tabs = [_Tab(classroom, size) for size in SIZES]
        for number in range(_ROUNDS):
            for side, tab in enumerate(tabs):
                before, hint = _bytes_written(server), {"en": f"Hint {number}"}
                seconds["A drop"][side].append(tab.send(_DROP))
                seconds["An autosave"][side].append(
                    tab.send({"do": "text"}, texts=json.dumps({"hint": hint}))
                )
                written[side].append((_bytes_written(server) - before) / 2)
                require(
                    (len(tab.stored["timeline"]), tab.stored["hint"]) == (1, hint), "an edit is not stored"
                )
                tab.send({"do": "undo"})
    for work, sides in seconds.items():
        few, many = (1000 * median(side) for side in sides)
        yield _figure(f"{work} in the editor", many, few, "ms")
    few, many = (median(side) / 1000 for side in written)
    if few:
        yield _figure("Written to disk for each", many, few, "kB")


def _figure(work, many, few, unit):
    return at_most(
        f"{work}, {SIZES[1]:,} questions",
        f"{many:.1f} {unit}",
        f"{few:.1f} {unit} with {SIZES[0]}",
        many / few,
        2,
    )


def _bytes_written(server):
    """0 on macOS, which does not tell."""
    processes = server.process.children(recursive=True)
    return sum(each.io_counters().write_bytes for each in processes if hasattr(each, "io_counters"))
