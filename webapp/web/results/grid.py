"""The live grid of learners by questions, with the class's misconceptions."""

from typing import NamedTuple

from flask import Blueprint, Response, current_app, render_template, request
from flask.typing import ResponseReturnValue

from webapp.i18n import current_language
from webapp.quiz.misconceptions import MISCONCEPTIONS, Misconception
from webapp.store import classes, projector, results

from ..accounts import current_teacher, teacher_required
from ..board.parts import macro
from ..context import database
from ..quiz_sets import assigned_version
from .columns import wording_of
from .table import LOOKS, Table

blueprint = Blueprint("grid", __name__, url_prefix="/teach/assignments/<int:assignment_id>")

_TABLES_KEPT = 32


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
        looks=LOOKS,
        wording_of=wording_of,
    )


@blueprint.get("/results/changes")
@teacher_required
def changes(assignment_id: int) -> ResponseReturnValue:
    table = current_table(assignment_id)
    rows = table.rows_since(request.args.get("seen", ""))
    if rows == []:
        return Response(status=204)
    return str(macro("results/table.html", "changes")(table, rows, _ranking(table), wording_of))


def current_table(assignment_id: int) -> Table:
    """Checked against the database every time; the kept one only saves work. Raises `NotFound`."""
    kept: dict[int, Table] = current_app.extensions.setdefault("result_tables", {})
    earlier = kept.get(assignment_id)
    grid = results.grid(database(), current_teacher().id, assignment_id, earlier.grid if earlier else None)
    if earlier and earlier.grid == grid and earlier.language == current_language.get():
        return earlier
    if earlier is None and len(kept) >= _TABLES_KEPT:
        kept.clear()
    kept[assignment_id] = table = Table(grid, earlier)
    return table


def _ranking(table: Table) -> list[Ranked]:
    return [Ranked(MISCONCEPTIONS[id_], *counts) for id_, *counts in results.misconceptions(table.grid)]
