"""The server's memory over twenty minutes of answers, grid polls and exports."""

import asyncio
from functools import partial
from time import perf_counter

from tests.support.classroom import Classroom
from tests.support.servers import Server

from .figures import at_most
from .lesson import Lesson
from .load import Connection

_LEARNERS = 300
_QUESTIONS = 400
_EXPORT_PACE = 15.0


def measure(folder):
    megabytes = []
    with Server(folder / "data") as server, Classroom(server) as classroom:
        lesson = Lesson(server, classroom, _LEARNERS, _QUESTIONS)
        lesson.run([*lesson.jobs, partial(_export, lesson), partial(_weigh, server, lesson, megabytes)])
        lesson.verify()
    quarter = len(megabytes) // 4
    first, second, third, last = (max(megabytes[n * quarter : (n + 1) * quarter]) for n in range(4))
    yield at_most(
        "Peak memory in the last 5 of 20 minutes",
        f"{last:.0f} MB",
        f"{third:.0f} MB in the 5 before, after {first:.0f} and {second:.0f} MB in the first half",
        last / third,
        1.02,
    )


async def _export(lesson, start):
    for number in range(1, int(lesson.duration / _EXPORT_PACE) + 1):
        connection, name = Connection(lesson), ("answers.csv", "results.csv")[number % 2]
        await connection.send(
            "export", lesson.as_teacher(f"{lesson.teacher_path}/{name}"), start + number * _EXPORT_PACE
        )
        connection.close()


async def _weigh(server, lesson, megabytes, start):
    while perf_counter() < start + lesson.duration:
        megabytes.append(server.megabytes())
        await asyncio.sleep(0.25)
