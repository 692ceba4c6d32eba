"""A form or an answer belongs to the learner for whom its page was made.

Tabs share one cookie, so an old tab would otherwise act on the next pupil at the device. Every page therefore
carries a mark, which goes back with its forms and htmx requests, and the learners' areas check it.
"""

from flask import request

from webapp.i18n import msg
from webapp.refusals import Refused
from webapp.store import StoreUnavailable
from webapp.web.visitor.learners import current_learner, handovers


def learner_mark() -> str:
    """The number of handovers so far, and the learner's id if anything is stored for them yet."""
    try:
        learner = current_learner()
    except StoreUnavailable:  # the sandbox and the rule page work without a database
        learner = None
    return f"{handovers()}-{learner.id if learner else ''}"


def refuse_anothers_page() -> None:
    mark = request.headers.get("X-Learner") or request.form.get("learner")
    if not mark:
        return
    handovers_then, _, learner_id = mark.partition("-")
    learner = current_learner()
    # A newcomer's pages are older than their id, and stay theirs until the device is handed over.
    if not (learner and learner_id == str(learner.id) if learner_id else handovers_then == str(handovers())):
        message = msg(
            "The learner on this device has changed since this page was opened, so it no longer acts. "
            "Reload it to carry on."
        )
        raise Refused(message, 409)
