"""Chooses each request's language: `?lang=`, then the last choice, then the browser's preference."""

from functools import lru_cache
from urllib.parse import urlencode

from flask import Flask, Response, current_app, request
from werkzeug.http import parse_accept_header

from webapp.i18n import LANGUAGES, Language, current_language

_COOKIE = "lang"
_A_YEAR = 365 * 24 * 3600


def init_app(app: Flask) -> None:
    app.before_request(_choose)
    app.after_request(_remember)
    app.teardown_request(_forget)
    app.jinja_env.globals.update(language=current_language.get, language_url=_language_url)


def _known(code: str | None) -> Language | None:
    return next((language for language in LANGUAGES if language == code), None)


def _asked_for() -> Language | None:
    return _known(request.args.get("lang", "").lower()) if request.query_string else None


@lru_cache(maxsize=256)
def _preferred(header: str) -> Language:
    # Werkzeug's own matching ranks a plain "en" above a preferred "de-AT".
    ranked = sorted(parse_accept_header(header), key=lambda entry: -entry[1])
    offered = (_known(tag[:2].lower()) for tag, quality in ranked if quality and tag[2:3] in "-_")
    return next(filter(None, offered), "en")


def _choose() -> None:
    chosen = _asked_for() or _known(request.cookies.get(_COOKIE))
    current_language.set(chosen or _preferred(request.environ.get("HTTP_ACCEPT_LANGUAGE", "")[:200]))


def _remember(response: Response) -> Response:
    if language := _asked_for():
        response.set_cookie(
            _COOKIE,
            language,
            max_age=_A_YEAR,
            samesite="Lax",
            secure=current_app.config["SESSION_COOKIE_SECURE"],
        )
    return response


def _forget(_error: BaseException | None) -> None:
    current_language.set("en")


def _language_url(language: Language) -> str:
    kept = [(key, value) for key, value in request.args.items(multi=True) if key != "lang"]
    return "?" + urlencode([*kept, ("lang", language)])
