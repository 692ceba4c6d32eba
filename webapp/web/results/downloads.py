"""The results as CSV files."""

import re
import unicodedata
from urllib.parse import quote

from flask import Response

from webapp.classroom.export import every_try_sheet, first_tries_sheet
from webapp.classroom.spreadsheet import Spreadsheet
from webapp.web.context import database
from webapp.web.teachers import current_teacher

from . import blueprint
from .spooling import spooled

_LONGEST_NAME = 80


@blueprint.get("/teach/assignments/<int:assignment_id>/results.csv")
def results_csv(assignment_id: int) -> Response:
    return _download(first_tries_sheet(database(), current_teacher().id, assignment_id))


@blueprint.get("/teach/assignments/<int:assignment_id>/answers.csv")
def answers_csv(assignment_id: int) -> Response:
    return _download(every_try_sheet(database(), current_teacher().id, assignment_id))


def _download(sheet: Spreadsheet) -> Response:
    stem = re.sub(r"[\W_]+", "-", sheet.name).strip("-")[:_LONGEST_NAME]
    plain = re.sub(r"[^A-Za-z0-9-]", "", unicodedata.normalize("NFKD", stem))
    response = spooled(sheet.as_csv(), "text/csv; charset=utf-16")
    disposition = f"attachment; filename=\"{plain}.csv\"; filename*=UTF-8''{quote(stem)}.csv"
    response.headers["Content-Disposition"] = disposition
    return response
