"""The largest hall that the server keeps up with for a minute, in four runs at most."""

from bisect import bisect_left
from functools import partial
from random import Random

from tests.support.classroom import Classroom
from tests.support.servers import Server

from .bare import BareServer
from .figures import Figure, require
from .lesson import PACE, Lesson
from .load import Connection, Load
from .throughput import bare_request

_SIZES = range(300, 1001, 100)
_TARGET = 600
_QUESTIONS = 20
_BARE_ROUNDS = 5
_P99 = 100  # milliseconds


def measure(folder):
    lessons = {}

    def is_too_large(size):
        lessons[size] = _hall(folder, size)
        return _slowest(lessons[size]) > _P99

    fitting = _SIZES[: bisect_left(_SIZES, True, key=is_too_large)]
    size = max(fitting, default=_SIZES[0])
    lesson, bare = lessons[size], _bare_hall(folder, size)
    yield Figure(
        f"The p99 of {size:,} learners, of all requests or of answers if that is higher",
        ", ".join(f"{kind} {lesson.p99(kind):.0f} ms" for kind in sorted(lesson.seconds)),
        f"{bare.p99('health'):.0f} ms on a bare route at the same pace, "
        f"{bare.p99('write'):.0f} ms with one durable write",
        f"{_slowest(lesson):.0f} ms",
        f"at most {_P99} ms",
        bool(fitting),
    )
    yield Figure(
        f"The largest hall that fits, in steps of {_SIZES.step} up to {_SIZES[-1]:,}",
        ", ".join(f"{each:,} at {_slowest(lessons[each]):.0f} ms" for each in sorted(lessons)),
        f"a p99 of {_P99} ms",
        f"{size:,} learners" if fitting else f"fewer than {size} learners",
        f"at least {_TARGET}",
        _TARGET in fitting,
    )


def _hall(folder, learners):
    with Server(folder / f"hall-{learners}") as server, Classroom(server) as classroom:
        lesson = Lesson(server, classroom, learners, _QUESTIONS)
        lesson.run(lesson.jobs)
        lesson.verify()
        return lesson


def _slowest(lesson):
    return max(lesson.p99(), lesson.p99("answer"))


def _bare_hall(folder, learners):
    async def ask(delay, start):
        connection = Connection(load)
        for number, kind in enumerate(("health", "write") * _BARE_ROUNDS):
            await connection.send(kind, bare_request(f"/{kind}"), start + delay + number * PACE / 2)
        connection.close()

    random = Random(2)
    with BareServer(folder / "bare") as server:
        load = Load(server)
        load.run([partial(ask, random.uniform(0, PACE)) for _ in range(learners)])
    require(not load.errors, "the bare route failed")
    return load
