"""The results as CSV files, and pages that may be too large to hold in memory."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from urllib.parse import quote

from flask import Response, stream_template
from werkzeug.wsgi import FileWrapper

from webapp.classroom.export import every_try_sheet, first_tries_sheet
from webapp.classroom.spreadsheet import Spreadsheet
from webapp.web.context import database
from webapp.web.guards.line import between_other_requests
from webapp.web.visitor.teachers import current_teacher

from . import blueprint

_LONGEST_NAME = 80
_IN_MEMORY = 1024**2
_CHUNK = 64 * 1024


@blueprint.get("/teach/assignments/<int:assignment_id>/results.csv")
def results_csv(assignment_id: int) -> Response:
    return _download(first_tries_sheet(database(), current_teacher().id, assignment_id))


@blueprint.get("/teach/assignments/<int:assignment_id>/answers.csv")
def answers_csv(assignment_id: int) -> Response:
    return _download(every_try_sheet(database(), current_teacher().id, assignment_id))


def _download(sheet: Spreadsheet) -> Response:
    stem = re.sub(r"[\W_]+", "-", sheet.name).strip("-")[:_LONGEST_NAME]
    plain = re.sub(r"[^A-Za-z0-9-]", "", unicodedata.normalize("NFKD", stem))
    response = _spooled(sheet.as_csv(), "text/csv; charset=utf-16")
    disposition = f"attachment; filename=\"{plain}.csv\"; filename*=UTF-8''{quote(stem)}.csv"
    response.headers["Content-Disposition"] = disposition
    return response


def _spooled(parts: Iterable[bytes], content_type: str) -> Response:
    """Written whole before it is sent: a failure gives an error page, and a download needs no database."""
    with ExitStack() as cleanup:
        file = cleanup.enter_context(SpooledTemporaryFile(_IN_MEMORY))
        size = sum(map(file.write, between_other_requests(parts)))
        file.seek(0)
        if size <= _IN_MEMORY:
            return Response(file.read(), content_type=content_type)
        cleanup.pop_all()
    response = Response(FileWrapper(file, _CHUNK), content_type=content_type)
    response.content_length = size
    response.call_on_close(file.close)  # compression hides the wrapper from the server
    return response


def spooled_page(template: str, **variables: object) -> Response:
    return _spooled(map(str.encode, stream_template(template, **variables)), "text/html; charset=utf-8")
