"""800 learners for a minute, and the size at which the server no longer keeps up."""

from functools import partial
from random import Random

from tests.support.classroom import Classroom
from tests.support.servers import Server

from .bare import BareServer
from .figures import Figure, require
from .lesson import PACE, Lesson
from .load import Connection, Load
from .throughput import bare_request

LEARNERS = 800
_QUESTIONS = 20
_P99 = 100  # milliseconds
_STEP = 100


def measure(folder):
    bare = _bare_hall(folder)
    lesson, (given, lost, extra) = _hall(folder, LEARNERS)
    yield Figure(
        f"{LEARNERS} learners for a minute",
        f"{sum(map(len, lesson.seconds.values())):,} requests"
        + (f", first error: {lesson.errors[0]}" if lesson.errors else ""),
        f"{given:,} answers given",
        f"{len(lesson.errors)} errors, {lost} lost, {extra} extra",
        "none",
        not (lesson.errors or lost or extra),
    )
    slowest = {LEARNERS: _slowest(lesson)}
    fits = slowest[LEARNERS] <= _P99
    yield Figure(
        "Their p99, of all requests or of answers if that is higher",
        ", ".join(f"{kind} {lesson.p99(kind):.0f} ms" for kind in sorted(lesson.seconds)),
        f"{bare.p99('health'):.0f} ms on a bare route at the same pace, "
        f"{bare.p99('write'):.0f} ms with one durable write",
        f"{slowest[LEARNERS]:.0f} ms",
        f"at most {_P99} ms",
        fits,
    )
    largest, too_many = (LEARNERS, 2 * LEARNERS) if fits else (0, LEARNERS)
    while too_many - largest > _STEP:
        size = (largest + too_many) // 2
        lesson, (_, lost, extra) = _hall(folder, size)
        require(not (lesson.errors or lost or extra), f"a hall of {size} had errors, or lost answers")
        slowest[size] = _slowest(lesson)
        largest, too_many = (size, too_many) if slowest[size] <= _P99 else (largest, size)
    yield Figure(
        f"The largest hall that fits, in steps of {_STEP} below {2 * LEARNERS:,}",
        ", ".join(f"{size:,} at {slowest[size]:.0f} ms" for size in sorted(slowest)),
        f"a p99 of {_P99} ms",
        f"{largest:,} learners",
        f"at least {LEARNERS}",
        largest >= LEARNERS,
    )


def _hall(folder, learners):
    with Server(folder / f"hall-{learners}") as server, Classroom(server) as classroom:
        lesson = Lesson(server, classroom, learners, _QUESTIONS)
        lesson.run(lesson.jobs)
        return lesson, lesson.outcome()


def _slowest(lesson):
    return max(lesson.p99(), lesson.p99("answer"))


def _bare_hall(folder):
    async def ask(delay, start):
        connection = Connection(load)
        for number, kind in enumerate(("health", "write") * _QUESTIONS):
            await connection.send(kind, bare_request(f"/{kind}"), start + delay + number * PACE / 2)
        connection.close()

    random = Random(2)
    with BareServer(folder / "bare") as server:
        load = Load(server)
        load.run([partial(ask, random.uniform(0, PACE)) for _ in range(LEARNERS)])
    require(not load.errors, "the bare route failed")
    return load
