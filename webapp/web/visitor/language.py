"""Chooses each request's language: `?lang=`, then the last choice, then the browser's preference."""

from urllib.parse import urlencode

from babel import Locale
from flask import Flask, Response, current_app, request

from webapp.i18n import Language, current_language, interface_languages, text_language
from webapp.web.guards.security import may_set_cookies

_COOKIE = "lang"
_A_YEAR = 365 * 24 * 3600


def init_app(app: Flask) -> None:
    app.before_request(_choose)
    app.after_request(_remember)
    app.teardown_request(_forget)
    app.jinja_env.globals.update(
        language=current_language.get,
        text_language=text_language,
        language_url=_language_url,
        other_languages=_other_languages,
    )


def _known(code: str | None) -> Language | None:
    return code if code in interface_languages() else None


def _asked_for() -> Language | None:
    return _known(request.args.get("lang", "").lower())


def _preferred() -> Language:
    # Werkzeug's `best_match` ranks a plain "en" above a preferred "de-AT".
    tags = (tag.lower().replace("_", "-") for tag, quality in request.accept_languages if quality)
    return next(filter(None, (_known(tag.partition("-")[0]) for tag in tags)), "en")


def _choose() -> None:
    current_language.set(_asked_for() or _known(request.cookies.get(_COOKIE)) or _preferred())


def _remember(response: Response) -> Response:
    if (language := _asked_for()) and may_set_cookies(response):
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


def _other_languages() -> dict[Language, str | None]:
    """The languages to switch to, each with its own name for itself."""
    others = (code for code in interface_languages() if code != current_language.get())
    return {code: Locale.parse(code).display_name for code in others}


def _language_url(language: Language) -> str:
    kept = [(key, value) for key, value in request.args.items(multi=True) if key != "lang"]
    return "?" + urlencode([*kept, ("lang", language)])
