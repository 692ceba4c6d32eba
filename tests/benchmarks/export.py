"""The server's memory while a teacher fetches the results of 1,000 learners at 100 questions."""

import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from gzip import decompress
from http.client import HTTPConnection
from random import Random

from sqlalchemy import insert

from tests.support.classroom import Classroom
from tests.support.servers import Server
from webapp.store import assignments
from webapp.store import tables as t
from webapp.store.columns import now

from .figures import Figure, require

LEARNERS = 1000
QUESTIONS = 100
_MOST_MEGABYTES = 30
_STALL_SECONDS = 2
# The work, its address, the encoding asked for, and the rows to expect.
_DOWNLOADS = (
    ("The CSV of every try", "answers.csv", "gzip", LEARNERS * QUESTIONS),
    ("The same, uncompressed", "answers.csv", "identity", LEARNERS * QUESTIONS),
    ("The CSV of the grid", "results.csv", "gzip", LEARNERS),
    ("The page of the grid", "results", "gzip", LEARNERS),
)


def measure(folder):
    with Server(folder / "data") as server, Classroom(server) as classroom:
        tasks = classroom.assign_new_set(QUESTIONS)
        _fill(classroom, tasks)
    for work, name, encoding, rows in _DOWNLOADS:
        # A server of its own for each, or one would reuse the memory that another has freed.
        with Server(folder / "data", "--workers", "1") as server, ThreadPoolExecutor(1) as pool:
            headers = {**classroom.teacher.headers("GET"), "Accept-Encoding": encoding}
            _download(server, f"/teach/classes/{classroom.group.id}", headers, stall=0)
            peak = before = server.megabytes()
            path = f"/teach/assignments/{tasks[0].assignment_id}/{name}"
            job = pool.submit(_download, server, path, headers, _STALL_SECONDS)
            while wait([job], timeout=0.02).not_done:
                peak = max(peak, server.megabytes())
        text, size = job.result()
        require(text.count("Learner ") == rows, f"{name} lacks rows")
        yield Figure(
            f"{work}, {LEARNERS:,} learners by {QUESTIONS} questions",
            f"{peak:.0f} MB at the peak, for a reply of {size / 1e6:.1f} MB",
            f"{before:.0f} MB just before",
            f"{peak - before:.0f} MB more",
            f"at most {_MOST_MEGABYTES} MB more",
            peak - before <= _MOST_MEGABYTES,
        )


def _download(server, path, headers, stall):
    """Stalls after the headers, as a slow network would. Returns the text and its size in bytes."""
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=120)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        require(response.status == 200, f"{path}: {response.status}")
        time.sleep(stall)
        body = response.read()
    if response.getheader("Content-Encoding") == "gzip":
        body = decompress(body)
    return body.decode(response.headers.get_content_charset()), len(body)


def _fill(classroom, tasks):
    """Straight into the tables, since 100,000 requests would take minutes."""
    random, numbers = Random(1), range(1, LEARNERS + 1)
    [assignment] = assignments.of_class(classroom.db, classroom.teacher_id, classroom.group.id)
    member = {"class_id": classroom.group.id, "joined_at": now()}
    run = {"set_id": assignment.set_id, "run": 1, "version": tasks[0].version, "started_at": now()}
    first_try = {"try_number": 1, "concepts": (), "hint_used": False}
    with classroom.db.write() as connection:
        connection.execute(insert(t.learners), [{"id": n, "created_at": now()} for n in numbers])
        names = [{"learner_id": n, "name": f"Learner {n}", "name_key": f"learner{n}"} for n in numbers]
        connection.execute(insert(t.members).values(member), names)
        connection.execute(insert(t.attempts).values(run), [{"id": n, "learner_id": n} for n in numbers])
        for task in tasks:
            answers = ((n, classroom.some_answer(task, random)) for n in numbers)
            connection.execute(
                insert(t.answers).values(**first_try, question_id=task.question.id, answered_at=now()),
                [
                    {"attempt_id": n, "response": each.response, "correct": each.correct}
                    for n, each in answers
                ],
            )
