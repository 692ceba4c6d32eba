"""A large puzzle takes seconds to solve. A child process does that once, and pages say that they wait."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from threading import Lock
from urllib.parse import urlencode

from flask import Flask, Response, g, has_request_context, render_template, request

from webapp import jobs
from webapp.i18n import gettext
from webapp.quiz.puzzles import search
from webapp.quiz.puzzles.search import SolvedPuzzle, Task

from .context import is_htmx

# Any other page, a form or a download just takes longer.
_PAGES_THAT_SAY_SO = (
    "learn.question_page",
    "join.live_page",
    "results.projector_page",
    "author.preview_page",
)

_searcher, _lock = ThreadPoolExecutor(1), Lock()
_running: dict[Task, Future[SolvedPuzzle | None]] = {}
_searched: dict[Task, int] = {}  # positions


class StillSolving(Exception):
    """The request does not wait. The search goes on."""

    def __init__(self, positions: int) -> None:
        self.positions = positions


def init_app(app: Flask) -> None:
    app.register_error_handler(StillSolving, _say_so)
    app.after_request(_end_the_wait)


def in_a_child(task: Task) -> SolvedPuzzle | None:
    """What a server sets `search.elsewhere` to. Raises `StillSolving`."""
    with _lock:
        if not (future := _running.get(task)):
            future = _running[task] = _searcher.submit(_search, task)
    if not future.done() and has_request_context() and _can_ask_again():
        raise StillSolving(task.searched_before + _searched.get(task, 0))
    if future.exception():
        _forget(task)
    return future.result()


@contextmanager
def unless_it_takes_long() -> Iterator[None]:
    """Skips the rest of the block if it needs a large puzzle, whose search then begins."""
    g.is_impatient = True
    try:
        with suppress(StillSolving):
            yield
    finally:
        g.is_impatient = False


def _can_ask_again() -> bool:
    is_a_move = is_htmx() and "action" in request.form
    return bool(g.get("is_impatient")) or is_a_move or request.endpoint in _PAGES_THAT_SAY_SO


def _search(task: Task) -> SolvedPuzzle | None:
    def note(done: int, _total: int | None) -> None:
        _searched[task] = done

    solution = search.result_of(task, lambda _: jobs.call_promptly(task.run, jobs.report, progress=note))
    _forget(task)  # a search that has failed stays until a request has seen that
    return solution


def _forget(task: Task) -> None:
    with _lock:
        _running.pop(task, None)
        _searched.pop(task, None)


def _say_so(waiting: StillSolving) -> Response:
    if request.endpoint in _PAGES_THAT_SAY_SO:
        poll = "?" + urlencode({**request.args, "solving": 1})
        return Response(render_template("solving.html", positions=waiting.positions, poll=poll), 202)
    message = gettext("The server is still working this puzzle out. Your move is sent again by itself.")
    return Response(message, 503, {"X-Send-Again": "soon"}, mimetype="text/plain")


def _end_the_wait(response: Response) -> Response:
    """The waiting page polls its own address, until that has something else to show."""
    if "solving" in request.args and is_htmx() and response.status_code not in (202, 429):
        return Response(status=204, headers={"HX-Refresh": "true"})
    return response
