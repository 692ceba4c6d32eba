"""The live grid of learners by questions, with the class's misconceptions."""

import re
from typing import NamedTuple

from flask import Response, request

from webapp.classroom.versions import assigned_version
from webapp.quiz.misconceptions import MISCONCEPTIONS, Misconception
from webapp.store import classes, projector, results
from webapp.web.context import database
from webapp.web.teachers import current_teacher

from . import blueprint
from .columns import wording_of
from .drawing import Drawing
from .gradebook import Gradebook
from .spooling import spooled_page

_SEEN_BY_FIRST_RELEASE = re.compile(r"[0-9a-f]{12}(\.\d+)*")  # whose script cannot draw the news


class Ranked(NamedTuple):
    misconception: Misconception
    learners: int
    out_of: int


@blueprint.get("/teach/assignments/<int:assignment_id>/results")
def results_page(assignment_id: int) -> Response:
    table, teacher = current_table(assignment_id), current_teacher()
    assignment = table.grid.assignment
    shown = projector.of_class(database(), teacher.id, assignment.class_id)
    return spooled_page(
        "results/grid.html",
        assignment=assignment,
        group=classes.get(database(), teacher.id, assignment.class_id),
        title=assigned_version(database(), assignment).quiz.title,
        projecting=shown and shown.assignment_id == assignment.id,
        **_variables(table, Drawing(table)),
    )


@blueprint.get("/teach/assignments/<int:assignment_id>/results/changes")
def results_changes(assignment_id: int) -> Response:
    table, seen = current_table(assignment_id), request.args.get("seen", "")
    if _SEEN_BY_FIRST_RELEASE.fullmatch(seen):
        return Response(status=204, headers={"HX-Refresh": "true"})
    drawing = Drawing(table)
    news = drawing.news_since(seen)
    if news == []:
        return Response(status=204)
    return spooled_page("results/changes.html", news=news, **_variables(table, drawing))


def current_table(assignment_id: int) -> Gradebook:
    """Raises `NotFound`."""
    return Gradebook(results.grid(database(), current_teacher().id, assignment_id))


def _variables(table: Gradebook, drawing: Drawing) -> dict[str, object]:
    ranking = [Ranked(MISCONCEPTIONS[id_], *counts) for id_, *counts in results.misconceptions(table.grid)]
    return {"table": table, "drawing": drawing, "ranking": ranking, "wording_of": wording_of}
