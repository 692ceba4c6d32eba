"""Every form acts once, however often it is sent and whichever server gets it.

A form carries a random mark. The first request with that mark and those values runs its view, and the reply
is stored; a double click or a reload gets that reply again. A refused form is forgotten, and can be retried.
"""

import json
import secrets
import time
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from hashlib import sha256
from typing import Any, NamedTuple

from cryptography.fernet import Fernet
from flask import Flask, Response, g, request, session
from flask.sessions import session_json_serializer
from flask_wtf.csrf import generate_csrf
from markupsafe import Markup

from webapp.i18n import msg
from webapp.refusals import Refused
from webapp.store import StoreUnavailable, sent_forms
from webapp.web.context import database, is_embed, visitor_address
from webapp.web.form_jobs import form_is_running
from webapp.web.visitor.learners import LEARNER_KEYS
from webapp.web.visitor.storing import has_room
from webapp.web.visitor.teachers import in_teachers_area, signed_in_teacher

from .whose_page import learner_mark

WAIT_SECONDS = 10  # for the reply to a twin that is still being worked on
LARGEST_REPLY = 16 * 1024  # packed; a learner's is longer only if it repeats a bloated form
_PEOPLE = ("teacher", *LEARNER_KEYS)  # the session's keys that say who is at the browser
_FIELD = Markup('<input type="hidden" name="{}" value="{}" autocomplete="off">')


class _Form(NamedTuple):
    key: str
    # A reply may hold a personal link. Its cipher comes from the mark, which only the browser keeps.
    cipher: Fernet
    session: dict[str, Any]


class _Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes
    session_before: dict[str, Any]
    session_after: dict[str, Any]


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(form_marks=form_marks, learner_mark=learner_mark)
    app.before_request(_claim_or_repeat)
    app.after_request(_settle)


def form_marks() -> Markup:
    """The hidden fields that every form with `method="post"` needs."""
    marks = {"csrf_token": generate_csrf(), "once": secrets.token_urlsafe(16), "learner": learner_mark()}
    return Markup().join(_FIELD.format(name, value) for name, value in marks.items())


def _claim_or_repeat() -> Response | None:
    if request.method != "POST" or not request.endpoint or not request.form.get("once") or is_embed():
        return None
    if not has_room():  # what a stranger can still do then, such as joining a class, bears repeating
        return None
    form, deadline = _sent_form(), time.monotonic() + WAIT_SECONDS
    while not sent_forms.claim(database(), form.key, _sender()):
        if sealed := sent_forms.reply_to(database(), form.key):
            stored = zlib.decompress(form.cipher.decrypt(sealed)).decode()
            return _repeat(_Reply(*session_json_serializer.loads(stored)))
        if form_is_running():
            deadline = time.monotonic() + WAIT_SECONDS
        elif time.monotonic() > deadline:
            raise _sent_before()
        time.sleep(0.1)
    g.claimed_form = form
    return None


def _sender() -> sent_forms.Sender | None:
    """Whose quota the form counts against. Teachers have none, so no learner can use theirs up."""
    if request.endpoint == "signin.submit_sign_in" or signed_in_teacher():
        return None
    return sent_forms.Sender(str(session.get("csrf_token")), visitor_address())


def _sent_form() -> _Form:
    sent = [session.get("csrf_token"), request.full_path, list(request.form.lists())]
    digest = sha256(json.dumps(sent).encode())
    for _, upload in request.files.items(multi=True):
        while chunk := upload.read(1 << 16):
            digest.update(chunk)
        upload.seek(0)
    secret = digest.digest()
    before = session_json_serializer.loads(session_json_serializer.dumps(dict(session)))
    return _Form(sha256(secret).hexdigest(), Fernet(urlsafe_b64encode(secret)), before)


def _settle(response: Response) -> Response:
    form: _Form | None = g.pop("claimed_form", None)
    if form is None:
        return response
    # The view's work is done, so its reply goes out even if it cannot be stored.
    with suppress(StoreUnavailable):
        if sealed := _sealed(form, response):
            sent_forms.settle(database(), form.key, sealed)
        else:
            sent_forms.release(database(), form.key)
    return response


def _sealed(form: _Form, response: Response) -> str | None:
    """The reply to store, or None if the form is to be asked again, as one that only fetches a file is."""
    if response.status_code >= 400 or response.mimetype != "text/html" or response.is_streamed:
        return None
    reply = [response.status_code, list(response.headers), response.data, form.session, dict(session)]
    packed = zlib.compress(session_json_serializer.dumps(reply).encode())
    if len(packed) > LARGEST_REPLY and not in_teachers_area():
        return None
    return form.cipher.encrypt(packed).decode()


def _repeat(reply: _Reply) -> Response:
    if dict(session) == reply.session_before != reply.session_after:
        # A browser that sends a form again drops the first reply, and the cookie with it.
        session.clear()
        session.update(reply.session_after)
    # Whoever uses the browser next must not get at the page by going back to it.
    if any(reply.session_after.get(key) not in (None, session.get(key)) for key in _PEOPLE):
        raise _sent_before()
    return Response(reply.body, reply.status, reply.headers)


def _sent_before() -> Refused:
    return Refused(msg("This form was sent before, so nothing more was done. Open its page again."), 409)
