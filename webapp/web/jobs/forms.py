"""A request that waits for a job, and the progress that its form shows meanwhile."""

from collections.abc import Callable
from hashlib import sha256
from typing import Any, TypeVar

from flask import Blueprint, render_template, request, session

from webapp.store import jobs

from ..accounts import teacher_required
from ..context import database
from .children import call
from .tracking import tracked

T = TypeVar("T")

blueprint = Blueprint("jobs", __name__)


def run(work: Callable[..., T], *arguments: Any) -> T:
    """`call`, with progress for the form that sent this request, if one did."""
    mark = request.form.get("once")
    if not mark or not jobs.begin(database(), _key(mark)):
        return call(work, *arguments)
    with tracked(database(), _key(mark)) as progress:
        return call(work, *arguments, progress=progress)


def form_is_running() -> bool:
    """Whether an earlier sending of this request's form is waiting for its job."""
    job = jobs.get(database(), _key(request.form["once"]))
    return job is not None and job.state == "running"


@blueprint.get("/teach/progress")
@teacher_required
def progress() -> str:
    return render_template("jobs/progress.html", job=jobs.get(database(), _key(request.args.get("form", ""))))


def _key(mark: str) -> str:
    """A form is known by its mark (see `once`), and only to its own browser."""
    return sha256(ascii((session.get("csrf_token"), mark)).encode()).hexdigest()
