"""How far the work of a form has come."""

from flask import render_template, request

from webapp.store import jobs
from webapp.web.context import database
from webapp.web.form_jobs import job_key

from . import blueprint


@blueprint.get("/teach/progress")
def job_progress() -> str:
    return render_template(
        "jobs/progress.html", job=jobs.get(database(), job_key(request.args.get("form", "")))
    )
