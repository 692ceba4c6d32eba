"""The open exams that a browser has met. In its cookie they outlast a change of learner and a deletion."""

import time

from flask import request, session

from webapp.store.viewers import Viewer
from webapp.web.context import is_htmx

_EXAMS = "exams"  # the name is in cookies that learners hold, and so cannot change


def noted_exams() -> dict[int, tuple[list[int], float]]:
    """By the exam's id: the members who have seen its questions here, and when the last began to."""
    return {int(exam_id): facts for exam_id, facts in session.get(_EXAMS, {}).items()}


def note_exams(viewer: Viewer, *, shown: int | None = None) -> None:
    """Notes the viewer's open exams. `shown` is the id of the one whose question they are about to see."""
    noted = {}
    for exam, sitters, shown_at in map(viewer.noted_of, viewer.all_exams):
        member_id = viewer.member_ids.get(exam.id)
        if member_id and exam.id == shown and member_id not in sitters:
            noted[str(exam.id)] = [[*sitters, member_id], time.time()]
        else:
            noted[str(exam.id)] = [list(sitters), shown_at]
    is_poll = is_htmx() and request.method == "GET"  # its cookie could replace a later one
    if noted != session.get(_EXAMS, {}) and not is_poll:
        session[_EXAMS] = noted
