"""Cookies, CSRF protection, request limits and the headers that keep pages to themselves."""

from datetime import timedelta

from flask import Flask, Response, request
from flask.sessions import SecureCookieSessionInterface, SessionMixin
from flask_wtf import CSRFProtect
from werkzeug.middleware.proxy_fix import ProxyFix

from webapp.i18n import msg
from webapp.refusals import Refused
from webapp.settings import Settings
from webapp.web.context import is_embed

# A quiz file of 2 MB must arrive with its form, so that the importer can name the limit itself.
MAX_REQUEST_BYTES = 3 * 1024 * 1024
# The one page that takes more.
CARD_UPLOAD_PATH = "/teach/cards"
MAX_CARD_UPLOAD_BYTES = 32 * 1024 * 1024
_FORM_BYTES = 64 * 1024

_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; object-src 'none'"

csrf = CSRFProtect()


class _Sessions(SecureCookieSessionInterface):
    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if may_set_cookies(response):
            super().save_session(app, session, response)


def init_app(app: Flask) -> None:
    settings: Settings = app.extensions["settings"]
    app.config.update(
        SECRET_KEY=settings.secret_key or app.extensions["database"].secret_key(),
        MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES,
        SESSION_COOKIE_NAME="makimodoshi",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=(settings.public_url or "").startswith("https:"),
        # A slow response must not bring back a cookie that a later one replaced.
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
        # The default hour is shorter than a lesson.
        WTF_CSRF_TIME_LIMIT=None,
        # It would refuse every browser that is set to send no Referer.
        WTF_CSRF_SSL_STRICT=False,
    )
    app.before_request(_limit_body)  # ahead of the CSRF check, which reads the form
    app.before_request(_refuse_other_sites)
    csrf.init_app(app)
    app.session_interface = _Sessions()
    app.after_request(_add_headers)
    if count := settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=count, x_proto=1, x_host=1)  # type: ignore[method-assign]


def largest_body(path: str) -> int:
    return MAX_CARD_UPLOAD_BYTES + _FORM_BYTES if path == CARD_UPLOAD_PATH else MAX_REQUEST_BYTES


def may_set_cookies(response: Response) -> bool:
    """Not for an embed, and not in what a proxy may hand to the next visitor."""
    return not (_serves_embeds() or "public" in response.headers.get("Cache-Control", ""))


def _serves_embeds() -> bool:
    return is_embed() or request.endpoint in ("static", "sandbox.card_suggestions")


def _limit_body() -> None:
    request.max_content_length = largest_body(request.path)


def _refuse_other_sites() -> None:
    """Beside the token, which a site under the same domain could get by planting its own cookie."""
    if request.method == "POST" and request.is_secure and not is_embed():
        elsewhere = request.referrer and not request.referrer.startswith(request.host_url)
        if elsewhere or request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site"):
            raise Refused(msg("This form was sent from another site, so nothing was done."), 400)


def _add_headers(response: Response) -> Response:
    headers = response.headers
    headers.add("X-Content-Type-Options", "nosniff")
    # The policies govern documents. On our scripts, styles and emblems they would only add to the first load.
    if request.endpoint != "static" or response.mimetype == "text/html":
        headers.add(
            "Content-Security-Policy", _POLICY if is_embed() else f"{_POLICY}; frame-ancestors 'none'"
        )
        # Personal links and invitations must not travel to the sites that questions credit.
        headers.add("Referrer-Policy", "same-origin")
    # A sandboxed frame has no origin, so it needs leave to read scripts and replies. "*" rules out cookies.
    if _serves_embeds() and response.mimetype not in ("text/css", "image/svg+xml"):
        headers.add("Access-Control-Allow-Origin", "*")
        if request.method == "OPTIONS":
            headers.update({"Access-Control-Allow-Headers": "*", "Access-Control-Max-Age": "7200"})
    # The back button must show the stored state, not the page as it was before an answer.
    if "Cache-Control" not in response.headers:
        response.headers.add("Cache-Control", "no-store")
    return response
