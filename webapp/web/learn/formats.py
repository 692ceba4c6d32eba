"""Choosing the format that one plays."""

import re

from flask import redirect, request, session
from werkzeug import Response

from webapp.i18n import msg
from webapp.refusals import Refused
from webapp.web.learners import FORMAT_KEY
from webapp.web.own_format import rules_named

from . import blueprint

_OWN_PAGE = re.compile(r"(/[\w-]+)+", re.ASCII)


@blueprint.post("/format")
def choose_format() -> Response:
    rules = rules_named(request.form.get("rules"))
    if rules is None:
        raise Refused(msg("Pick one of the formats on offer."), 400)
    session[FORMAT_KEY], session.permanent = rules, True
    back = request.form.get("next", "")
    return redirect(back if _OWN_PAGE.fullmatch(back) else "/", 303)
