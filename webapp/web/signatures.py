"""Session cookies and CSRF tokens, each verified once instead of on every move.

A browser sends the same two signed values all lesson long, and checking them is slow beside a move.
"""

from copy import deepcopy
from functools import lru_cache
from typing import Any

from flask import Flask, Request, Response, g, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from flask_wtf import CSRFProtect
from flask_wtf.csrf import generate_csrf
from itsdangerous import BadSignature

_REMEMBERED = 4096


class Sessions(SecureCookieSessionInterface):
    def __init__(self) -> None:
        self._verified = lru_cache(_REMEMBERED)(self._verify)

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        cookie = request.cookies.get(self.get_cookie_name(app))
        try:
            content = self._verified(app, cookie) if cookie else {}
        except BadSignature:
            content = {}
        nested = any(isinstance(value, list | dict) for value in content.values())
        return self.session_class(deepcopy(content) if nested else content)

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        # For an unchanged session Flask would only add "Vary: Cookie", to a page that no cache may store.
        if session.modified:
            super().save_session(app, session, response)

    def _verify(self, app: Flask, cookie: str) -> dict[str, Any]:
        serializer = self.get_signing_serializer(app)
        assert serializer, "the app always has a secret key"
        max_age = int(app.permanent_session_lifetime.total_seconds())
        content: dict[str, Any] = serializer.loads(cookie, max_age)
        return content


class Csrf(CSRFProtect):  # type: ignore[misc]
    """Lets a request through if Flask-WTF has passed one with the same session, token and origin."""

    def __init__(self, app: Flask) -> None:
        self._passed: set[tuple[object, ...]] = set()
        self._tokens: dict[str, str] = {}
        super().__init__(app)
        app.jinja_env.globals["csrf_token"] = self.token
        app.context_processor(lambda: {"csrf_token": self.token})

    def token(self) -> str:
        """For pages. Tokens do not expire, so a session's first one serves for all."""
        token = self._tokens.get(session.get("csrf_token", ""))
        if token is None:
            if len(self._tokens) >= _REMEMBERED:
                self._tokens.clear()
            token = generate_csrf()
            self._tokens[session["csrf_token"]] = token
        return token

    def protect(self, *arguments: Any, **options: Any) -> None:
        environ = request.environ
        token = environ.get("HTTP_X_CSRFTOKEN")
        if token is None:
            super().protect(*arguments, **options)
            return
        origin = (environ.get("HTTP_HOST"), environ.get("HTTP_REFERER")) if request.is_secure else None
        evidence = (session.get("csrf_token"), token, origin)
        if evidence not in self._passed:
            super().protect(*arguments, **options)
            self._remember(evidence)

    def _remember(self, evidence: tuple[object, ...]) -> None:
        # Reading requests pass unchecked, and a token in the form is checked in place of the header's.
        if g.get("csrf_valid") and not any(key.endswith("csrf_token") for key in request.form):
            if len(self._passed) >= _REMEMBERED:
                self._passed.clear()
            self._passed.add(evidence)
