"""The server's memory over ten minutes of answers, grid polls and exports."""

import asyncio
from functools import partial
from time import perf_counter

from tests.support.classroom import Classroom
from tests.support.servers import Server

from .figures import at_most, require
from .lesson import Lesson
from .load import Connection

_LEARNERS = 300
_QUESTIONS = 200
_EXPORT_PACE = 15.0


def measure(folder):
    megabytes = []
    with Server(folder / "data") as server, Classroom(server) as classroom:
        lesson = Lesson(server, classroom, _LEARNERS, _QUESTIONS)
        lesson.run([*lesson.jobs, partial(_export, lesson), partial(_weigh, server, lesson, megabytes)])
        _, lost, extra = lesson.outcome()
    require(not (lesson.errors or lost or extra), f"{lost} answers lost, {extra} extra; {lesson.errors[:1]}")
    half = len(megabytes) // 2
    first, second = max(megabytes[:half]), max(megabytes[half:])
    yield at_most(
        "Peak memory in the second 5 minutes",
        f"{second:.0f} MB",
        f"{first:.0f} MB in the first 5, from {megabytes[0]:.0f} MB",
        second / first,
        1.05,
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
