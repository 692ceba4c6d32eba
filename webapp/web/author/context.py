"""What the author's views need from the request: the teacher's sets, jobs, and data that waits in a page."""

import secrets
from typing import Any, TypeVar

import msgspec
from flask import current_app, redirect, request, url_for
from itsdangerous import BadData, URLSafeSerializer
from werkzeug import Response

from webapp.authoring.checking import Job
from webapp.authoring.fields import as_document
from webapp.authoring.own_sets import OwnSets
from webapp.store import jobs
from webapp.ui.actions import BadAction
from webapp.ui.templates import draw
from webapp.web import form_jobs
from webapp.web.context import database
from webapp.web.visitor.teachers import current_teacher

from . import blueprint

T = TypeVar("T")


def own_sets() -> OwnSets:
    return OwnSets(database(), current_teacher().id)


def run_or_offload(job: Job[T]) -> T:
    """Heavy work goes to a child process, so that classes on this server are not held up."""
    return job.work() if job.is_light else form_jobs.run(job.work)


@blueprint.get("/teach/progress")
def job_progress() -> str:
    """Polled by a form whose job was offloaded."""
    job = jobs.get(database(), form_jobs.job_key(request.args.get("form", "")))
    return draw("author/forms.html", "job_status", job)


def form_mark() -> str:
    """What tells a form that is sent twice from two forms."""
    return request.form.get("once", "")[:60] or secrets.token_hex(8)


def to_set(set_id: str, **query: Any) -> Response:
    return redirect(url_for("author.set_page", set_id=set_id, **query), 303)


def sign(value: object, purpose: str) -> str:
    """A dataclass as text for a page, to be trusted when it comes back, to whichever server."""
    return _serializer(purpose).dumps(as_document(value))


def read_signed(text: str, purpose: str, kind: type[T]) -> T:
    """Refuses what no server of ours signed for this purpose."""
    try:
        return msgspec.convert(_serializer(purpose).loads(text), kind)
    except (BadData, msgspec.ValidationError):
        raise BadAction from None


def _serializer(purpose: str) -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt=purpose)
