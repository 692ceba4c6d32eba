"""The teacher's first page: what to do next, and the classes under way."""

from flask import render_template

from webapp.store import classes, sets
from webapp.web.addresses import class_address, restart_command
from webapp.web.context import database
from webapp.web.teachers import current_teacher

from . import blueprint
from .assigning import assigned_to


@blueprint.get("/teach")
def overview_page() -> str:
    teacher = current_teacher()
    own_sets = sets.of_teacher(database(), teacher.id)
    groups = classes.of_teacher(database(), teacher.id)
    running = {
        group.id: [each for each in assigned_to(group) if not each.assignment.withdrawn] for group in groups
    }
    return render_template(
        "classes/overview.html",
        teacher=teacher,
        groups=groups,
        running=running,
        last_set=next(iter(own_sets), None),
        published=next((own for own in own_sets if own.published), None),
        assigned=any(running.values()),
        joined=any(group.size for group in groups),
        restart=None if class_address() else restart_command(),
    )
