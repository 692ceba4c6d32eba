"""A class of 30, while eight strangers send the dearest legal requests without a pause."""

from collections import Counter
from functools import partial
from itertools import count
from time import perf_counter

from tests.support.classroom import Classroom
from tests.support.dear_requests import dear_paths
from tests.support.servers import Server
from webapp.store import classes

from .figures import Figure, require
from .lesson import Lesson
from .load import Connection, Load
from .throughput import prepared

_LEARNERS, _STRANGERS, _QUESTIONS = 30, 8, 10
_P99 = 250  # milliseconds


def measure(folder):
    with Server(folder / "data") as server, Classroom(server) as classroom:
        # The first lesson also compiles the templates and works out the keys in every worker.
        alone = Lesson(server, classroom, _LEARNERS, _QUESTIONS)
        alone.run(alone.jobs)
        classroom.teacher.close()  # the server has dropped its idle connection
        classroom.group = classes.create(classroom.db, classroom.teacher_id, "Saturday judges")
        lesson, statuses = Lesson(server, classroom, _LEARNERS, _QUESTIONS), Counter()
        browser = classroom.browser()
        browser.open(f"/join/{classroom.group.code}")  # anyone may learn the code
        browser.submit(f"/join/{classroom.group.code}", name="Stranger")
        request = partial(prepared, browser, server)
        streams = [partial(_stream, server, request, lesson, statuses, each) for each in range(_STRANGERS)]
        lesson.run([*lesson.jobs, *streams])
        lesson.verify()
    require(statuses.keys() <= {200, 429} and statuses[200], f"the strangers got {dict(statuses)}")
    slowest = max(lesson.p99(), lesson.p99("answer"))
    yield Figure(
        f"The p99 of {_LEARNERS} learners among {_STRANGERS} strangers",
        f"the strangers were served {statuses[200]} times and refused {statuses[429]} times",
        f"{alone.p99():.0f} ms alone, on a server that has just started",
        f"{slowest:.0f} ms",
        f"at most {_P99} ms",
        slowest <= _P99,
    )


async def _stream(server, request, lesson, statuses, stranger, start):
    """Each goes through all the kinds, from one of its own, and never sends what a cache knows."""
    load = Load(server)
    for turn in count(stranger):
        if perf_counter() > start + lesson.duration:
            return
        # A new connection each time, so that they reach every worker.
        paths, connection = dear_paths(turn * _STRANGERS + stranger), Connection(load)
        reply = await connection.send("stranger", request(paths[turn % len(paths)]))
        statuses[int(reply[9:12] or 0)] += 1
        connection.close()
