"""After an update of the server, a seed may give another question than the one that a page shows."""

from flask import request

from webapp.i18n import msg
from webapp.quiz.files import content_hash
from webapp.quiz.files.problems import Document
from webapp.refusals import Refused
from webapp.ui.questions import Setting


def dealt_fields(stored_question: Document) -> dict[str, str]:
    """For the page to send with every action."""
    return {"dealt": content_hash(stored_question)[:16]}


def require_as_dealt(setting: Setting) -> None:
    if request.form.get("dealt") != setting.fields["dealt"]:
        raise Refused(msg("This question has just been updated. Reload the page to get it."), 409)
