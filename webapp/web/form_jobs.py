"""A request that waits for a job, and the progress that its form shows meanwhile."""

from collections.abc import Callable
from hashlib import sha256
from typing import Any, TypeVar

from flask import request, session

from webapp.jobs import call, tracked
from webapp.store import jobs
from webapp.web.context import database

T = TypeVar("T")


def run(work: Callable[..., T], *arguments: Any) -> T:
    """`call`, with progress for the form or link that sent this request, if one did."""
    mark = request.values.get("once")
    if not mark or not jobs.begin(database(), job_key(mark)):
        return call(work, *arguments)
    with tracked(database(), job_key(mark)) as progress:
        return call(work, *arguments, progress=progress)


def form_is_running() -> bool:
    """Whether an earlier sending of this request's form is waiting for its job."""
    job = jobs.get(database(), job_key(request.form["once"]))
    return job is not None and job.state == "running"


def job_key(mark: str) -> str:
    """A form is known by its mark (see `once`), and only to its own browser."""
    return sha256(ascii((session.get("csrf_token"), mark)).encode()).hexdigest()
