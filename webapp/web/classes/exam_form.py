"""The form with an exam's name, pass mark, time limit and order."""

import re

from flask import render_template, request

from webapp.i18n import Text, msg
from webapp.refusals import Refused
from webapp.store.assignments import USUAL_TERMS, Terms
from webapp.store.names import MAX_CLASS_NAME, clean_name

MAX_MINUTES = 24 * 60

_NUMBER = re.compile(r"(\d{1,6})\s*(?:%|min\w*\.?)?", re.IGNORECASE)


def typed_terms() -> Terms:
    """Empty fields mean the usual. Raises the store's `Refused`."""
    name, pass_mark, minutes = (request.form.get(key, "").strip() for key in ("name", "pass_mark", "minutes"))
    return Terms(
        name and clean_name(name, MAX_CLASS_NAME),
        _percentage(pass_mark) if pass_mark else USUAL_TERMS.pass_mark,
        typed_minutes(minutes) if minutes else None,
        "shuffled" in request.form,
    )


def typed_minutes(typed: str) -> int:
    mistake = msg("Give the time as a whole number of minutes, from 1 to {limit}.", limit=MAX_MINUTES)
    return _whole_number(typed, MAX_MINUTES, mistake)


def form_page(class_id: int, title: Text, terms: Terms = USUAL_TERMS, mistake: Text | None = None) -> str:
    """After a mistake, it holds what was typed."""
    values = request.form if mistake else terms._asdict()
    return render_template(
        "classes/exam.html", class_id=class_id, title=title, values=values, mistake=mistake
    )


def _percentage(typed: str) -> int:
    return _whole_number(typed, 100, msg("Give the pass mark as a whole number from 1 to 100."))


def _whole_number(typed: str, highest: int, mistake: Text) -> int:
    number = _NUMBER.fullmatch(typed.strip())
    if not number or not 1 <= int(number[1]) <= highest:
        raise Refused(mistake)
    return int(number[1])
