"""Turns refusals and faults into a message: a page, or plain text for the script's notice."""

from flask import Flask, Response, current_app, render_template, request, url_for
from flask_wtf.csrf import CSRFError, generate_csrf
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from webapp import store
from webapp.engine import ScenarioError
from webapp.i18n import Text, msg
from webapp.refusals import Refused
from webapp.store.errors import StoreBusy
from webapp.wording import located_refusal

from .context import is_htmx
from .guards.security import largest_body
from .visitor.teachers import in_teachers_area

_MESSAGES = {
    403: msg("You are not allowed to open this page."),
    404: msg("There is no such page. Check the link, or ask whoever gave it to you."),
    405: msg("This address cannot be opened in that way."),
    429: msg("Too many tries. Wait a few minutes, then try again."),
    500: msg("Something went wrong on the server. Please try again."),
}


def init_app(app: Flask) -> None:
    app.register_error_handler(Refused, lambda error: _respond(error.message, error.status))
    app.register_error_handler(ScenarioError, lambda error: _respond(located_refusal(error), 422))
    app.register_error_handler(CSRFError, _expired)
    app.register_error_handler(store.StoreUnavailable, _unavailable)
    app.register_error_handler(store.NotFound, lambda _error: _respond(_MESSAGES[404], 404, set_exists=False))
    app.register_error_handler(413, _too_large)
    app.register_error_handler(HTTPException, _http_error)


def _expired(_error: CSRFError) -> Response:
    response = _respond(msg("This page has expired, or cookies are blocked. Reload it and try again."), 400)
    if is_htmx() and in_teachers_area():
        # Reloading the editor would lose what is not saved, so it carries on with a new token.
        response.headers["X-CSRFToken"] = generate_csrf()
    return response


def _unavailable(error: store.StoreUnavailable) -> Response:
    current_app.logger.error("The database is unavailable: %s", error)
    message = msg(
        "The server cannot use its database right now: the disk may be full, or the database out of reach. "
        "Try again in a moment."
    )
    if isinstance(error, StoreBusy):
        message = msg("The database is busy right now. Try again in a moment.")
    response = _respond(message, 503)
    response.headers["Retry-After"] = "5"
    return response


def _too_large(_error: HTTPException) -> Response:
    limit = largest_body(request.path) // 1024**2
    return _respond(msg("That is too large to send: the limit is {limit} MB.", limit=limit), 413)


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    response = _respond(_MESSAGES.get(status) or msg("The request was incomplete or damaged."), status)
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response


def _respond(message: Text, status: int, *, set_exists: bool = True) -> Response:
    if is_htmx():
        return Response(str(message), status, mimetype="text/plain")
    ways_back = _ways_back(set_exists and status != 410)
    return Response(
        render_template("error.html", message=message, status=status, ways_back=ways_back), status
    )


def _ways_back(set_exists: bool) -> list[tuple[Text, str]]:
    """Where to go from an error, the likeliest first."""
    if request.blueprint != "author" and not request.path.startswith("/teach/sets/"):
        return [
            (msg("To the start page"), url_for("learn.start_page")),
            (msg("Open the sandbox"), url_for("sandbox.sandbox_page")),
        ]
    ways = [(msg("Your sets"), url_for("author.sets_page"))]
    set_id = (request.view_args or {}).get("set_id")
    if set_id and set_exists:
        ways.insert(0, (msg("Back to the set"), url_for("author.set_page", set_id=set_id)))
    return ways
