"""Sharing a set with a colleague, who may assign, print and copy its published version."""

from typing import NamedTuple

from flask import abort, flash, redirect, request
from werkzeug import Response

from webapp.classroom.versions import quiz_of
from webapp.i18n import Text, gettext, msg
from webapp.quiz.files.problems import Document
from webapp.quiz.model import QuizSet
from webapp.store import sets, shares, teachers, versions
from webapp.web.context import database

from . import blueprint
from .access import own_set, set_path, teacher_id
from .set_page import render_set
from .texts import tidy

_LONGEST_NAME = 200


class Shared(NamedTuple):
    owner: str
    version: str
    quiz: QuizSet

    @property
    def document(self) -> Document:
        return versions.document(database(), self.version)


def shared_sets() -> dict[str, Shared]:
    """By id, those that colleagues share with the signed-in teacher."""
    return {
        published.set_id: Shared(
            owner, published.version, quiz_of(database(), published.version, published.set_id)
        )
        for owner, published in shares.with_teacher(database(), teacher_id())
    }


@blueprint.post("/teach/sets/<set_id>/sharing")
def share_set(set_id: str) -> Response | tuple[str, int]:
    own = own_set(set_id)
    colleague = teachers.named(database(), tidy(request.form.get("name", ""))[:_LONGEST_NAME])
    if own.published is None:
        return _refuse(own, msg("Publish the set first. Colleagues get the published version."))
    if colleague is None:
        return _refuse(own, msg("No teacher here signs in with this name. Ask your colleague for theirs."))
    if colleague.id == teacher_id():
        return _refuse(own, msg("That is your own name. Give the one that your colleague signs in with."))
    shares.share(database(), teacher_id(), set_id, colleague.id)
    flash(gettext("{name} now finds this set under Sets.", name=colleague.name))
    return redirect(set_path(set_id), 303)


@blueprint.post("/teach/sets/<set_id>/sharing/end")
def end_sharing(set_id: str) -> Response:
    """Without `colleague`, it is the colleague who gives the set up."""
    if "colleague" not in request.form:
        shares.end(database(), teacher_id(), set_id, teacher_id())
        return redirect("/teach/sets", 303)
    with_access = {str(each.id): each for each in shares.colleagues(database(), teacher_id(), set_id)}
    colleague = with_access.get(request.form["colleague"]) or abort(404)
    shares.end(database(), teacher_id(), set_id, colleague.id)
    flash(gettext("You no longer share this set with {name}.", name=colleague.name))
    return redirect(set_path(set_id), 303)


def _refuse(own: sets.StoredSet, mistake: Text) -> tuple[str, int]:
    return render_set(own, sharing_mistake=mistake), 422
