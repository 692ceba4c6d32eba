"""A class of 300 at one address, each answering every 3 s for a minute, with the results grid open."""

import gc
import re
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor, wait
from html import unescape
from http.client import HTTPException
from math import ceil
from random import Random

from tests.support.classroom import Classroom, as_stored
from tests.support.clients import hidden_state
from tests.support.servers import Server
from tests.support.wire import Browser, action_form

from .bare import BareServer
from .figures import Figure, require

LEARNERS = 300
ANSWERS = 20
PACE = 3.0
_GRID_PACE = 2.0


class Timings:
    def __init__(self):
        self.seconds = defaultdict(list)
        self.errors = []

    def send(self, kind, browser, method, path, form=None, due=None):
        """Timed from when it was due, so that a stall counts for every request that it delays."""
        due = due or time.perf_counter()
        time.sleep(max(0, due - time.perf_counter()))
        late = time.perf_counter() - due
        try:
            reply = browser.send(method, path, form, htmx=kind in ("answer", "move", "grid"))
        except (OSError, HTTPException) as error:
            self.errors.append(f"{path}: {error!r}")
            return ""
        self.seconds[kind].append(late + reply.seconds)
        if reply.status not in (200, 204):
            self.errors.append(f"{path}: {reply.status}")
        return reply.text

    def p99(self, *kinds):
        ordered = sorted(seconds for kind in kinds or self.seconds for seconds in self.seconds[kind])
        return 1000 * ordered[ceil(0.99 * len(ordered)) - 1] if ordered else float("inf")


def measure(folder):
    bare, bare_megabytes = _bare_hall(folder)
    random, timings = Random(1), Timings()
    with Server(folder / "data") as server, Classroom(server) as classroom:
        tasks = classroom.assign_new_set(ANSWERS)
        learners = classroom.join(LEARNERS)
        answers = {name: [classroom.some_answer(task, random) for task in tasks] for name in learners}
        classroom.teacher.close()
        grid = classroom.teacher.open(f"/teach/assignments/{tasks[0].assignment_id}/results").text
        jobs = [(_learn, timings, learners[name], answers[name]) for name in learners]
        megabytes = _run(server, [*jobs, (_watch, timings, classroom.teacher, grid)])
        given = as_stored((name, answer) for name in learners for answer in answers[name])
        stored = classroom.stored()

    requests, errors = sum(map(len, timings.seconds.values())), timings.errors
    yield Figure(
        f"{LEARNERS} learners for a minute",
        f"{requests:,} requests, {stored.total():,} answers stored"
        + (f", first error: {errors[0]}" if errors else ""),
        f"{given.total():,} answers given",
        f"{len(errors)} errors, {(given - stored).total()} lost, {(stored - given).total()} extra",
        "none",
        not errors and stored == given,
    )
    slowest = max(timings.p99(), timings.p99("answer"))
    yield Figure(
        "Their p99, of all requests or of answers if that is higher",
        ", ".join(f"{kind} {timings.p99(kind):.0f} ms" for kind in sorted(timings.seconds)),
        f"{bare.p99('health'):.0f} ms on a bare route at the same pace, "
        f"{bare.p99('write'):.0f} ms with one durable write",
        f"{slowest:.0f} ms",
        "at most 100 ms",
        slowest <= 100,
    )
    yield Figure(
        "The server's memory",
        "peak resident size of all its processes",
        f"{bare_megabytes:.0f} MB for a bare route",
        f"{megabytes:.0f} MB",
        "under 300 MB",
        megabytes < 300,
    )


def _learn(timings, browser, answers, start):
    """What the pages ask for: the question, a second later its poll for the projector, then the answer."""
    for number, answer in enumerate(answers):
        opened, path = start + number * PACE, answer.task.path
        html = timings.send("page", browser, "GET", path, due=opened)
        timings.send("poll", browser, "GET", "/live/stage?seen=", due=opened + PACE / 3)
        due, actions = opened + 2 * PACE / 3, answer.actions
        for action in actions:
            kind = "answer" if action is actions[-1] else "move"
            html = timings.send(kind, browser, "POST", path, action_form(action, hidden_state(html)), due)
            due = None
        if not answer.is_graded_in(html):
            timings.errors.append(f"{path}: no grade")


def _watch(timings, browser, html, start):
    updates = 0
    for number in range(int((ANSWERS + 1) * PACE / _GRID_PACE)):
        path = unescape(re.search(r'data-poll hx-get="([^"]+)"', html)[1])
        changes = timings.send("grid", browser, "GET", path, due=start + number * _GRID_PACE)
        if "data-poll" in changes:
            html, updates = changes, updates + 1
    require(updates > ANSWERS, "the grid did not follow the lesson")


def _bare_hall(folder):
    def ask(browser, start):
        for number, kind in enumerate(("health", "health", "write") * ANSWERS):
            timings.send(kind, browser, "GET", f"/{kind}", due=start + number * PACE / 3)
        browser.close()

    timings = Timings()
    with BareServer(folder / "bare") as server:
        megabytes = _run(server, [(ask, Browser(server)) for _ in range(LEARNERS)])
    require(not timings.errors, "the bare route failed")
    return timings, megabytes


def _run(server, jobs):
    """Starts each job at a random moment of the first 3 s. Returns the server's peak memory in MB."""
    random, peak = Random(2), 0
    processes = [server.process, *server.process.children(recursive=True)]
    # A full collection in this process would be timed as the server's delay.
    gc.freeze()
    start = time.perf_counter() + 1
    with ThreadPoolExecutor(len(jobs)) as pool:
        running = [pool.submit(*job, start + random.uniform(0, PACE)) for job in jobs]
        while wait(running, timeout=0.5).not_done:
            peak = max(peak, sum(process.memory_info().rss for process in processes))
    for job in running:
        job.result()
    return peak / 1e6
