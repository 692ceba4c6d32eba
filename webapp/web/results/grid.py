"""The live grid of learners by questions, with the class's misconceptions."""

from typing import NamedTuple

from flask import Blueprint, Response, get_template_attribute, render_template, request
from flask.typing import ResponseReturnValue

from webapp.quiz.misconceptions import MISCONCEPTIONS, Misconception
from webapp.store import classes, projector, results

from ..accounts import current_teacher, teacher_required
from ..context import database
from ..quiz_sets import assigned_version
from .columns import wording_of
from .gradebook import Gradebook

blueprint = Blueprint("grid", __name__, url_prefix="/teach/assignments/<int:assignment_id>")


class Ranked(NamedTuple):
    misconception: Misconception
    learners: int
    out_of: int


@blueprint.get("/results")
@teacher_required
def page(assignment_id: int) -> str:
    table, teacher = current_table(assignment_id), current_teacher()
    assignment = table.grid.assignment
    shown = projector.of_class(database(), teacher.id, assignment.class_id)
    return render_template(
        "results/grid.html",
        assignment=assignment,
        group=classes.get(database(), teacher.id, assignment.class_id),
        title=assigned_version(assignment).quiz.title,
        projecting=shown and shown.assignment_id == assignment.id,
        table=table,
        ranking=_ranking(table),
        wording_of=wording_of,
    )


@blueprint.get("/results/changes")
@teacher_required
def changes(assignment_id: int) -> ResponseReturnValue:
    table = current_table(assignment_id)
    rows = table.rows_since(request.args.get("seen", ""))
    if rows == []:
        return Response(status=204)
    draw = get_template_attribute("results/table.html", "changes")
    return str(draw(table, rows, _ranking(table), wording_of))


def current_table(assignment_id: int) -> Gradebook:
    """Raises `NotFound`."""
    return Gradebook(results.grid(database(), current_teacher().id, assignment_id))


def _ranking(table: Gradebook) -> list[Ranked]:
    return [Ranked(MISCONCEPTIONS[id_], *counts) for id_, *counts in results.misconceptions(table.grid)]
