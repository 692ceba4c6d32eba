"""The start page with 1,000 listed sets and with 10."""

import time
from contextlib import ExitStack, closing
from statistics import median

from tests.store.school import new_teacher
from tests.support.servers import Server
from tests.support.wire import Browser
from webapp.quiz.bundled import bundled_sets
from webapp.store import open_database, sets

from .figures import at_most, require

SIZES = (10, 1000)
_ROUNDS = 60


def measure(folder):
    seconds = {size: [] for size in SIZES}
    with ExitStack() as stack:
        servers = {size: stack.enter_context(Server(folder / str(size))) for size in SIZES}
        for size, server in servers.items():
            _list_sets(server, size)
        browsers = {size: stack.enter_context(closing(Browser(each))) for size, each in servers.items()}
        for _ in range(_ROUNDS):
            for size, browser in browsers.items():
                started = time.perf_counter()
                page = browser.open("/")
                seconds[size].append(time.perf_counter() - started)
                require(f"Set {size}<" in page.text, "the newest set is not on the start page")
    few, many = (1000 * median(seconds[size]) for size in SIZES)
    work = f"The start page with {SIZES[1]:,} listed sets"
    yield at_most(work, f"{many:.1f} ms", f"{few:.1f} ms with {SIZES[0]}", many / few, 2)


def _list_sets(server, count):
    questions = bundled_sets()["first-steps"].written["questions"][:3]
    with closing(open_database(server.data_dir, None)) as db:
        teacher = new_teacher(db)
        for number in range(1, count + 1):
            document = {"format": 2, "title": f"Set {number}", "questions": questions}
            own = sets.create(db, teacher.id, document)
            sets.publish(db, teacher.id, own.id, own.revision, document)
            sets.set_listed(db, teacher.id, own.id, True)
