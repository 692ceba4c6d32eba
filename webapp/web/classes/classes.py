"""A teacher's first page, and their classes: creating, showing, renaming and deleting them."""

from dataclasses import asdict

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.classroom.assignments import assignable_by, assigned_to, exposure_of, offered_set
from webapp.classroom.exams import waiting_in
from webapp.classroom.versions import assigned_version
from webapp.i18n import Text, gettext
from webapp.quiz.exam_settings import INPUTS, ExamSettings
from webapp.store import classes, sets
from webapp.store.classes import Class
from webapp.store.names import MAX_CLASS_NAME, BadName
from webapp.web.addresses import class_address, restart_command
from webapp.web.context import database, settings
from webapp.web.visitor.teachers import current_teacher

from . import blueprint
from .members import roster_of, shared_link


@blueprint.get("/teach")
def overview_page() -> str:
    db, teacher = database(), current_teacher()
    own_sets, groups = sets.of_teacher(db, teacher.id), classes.of_teacher(db, teacher.id)
    running = {
        group.id: [each for each in assigned_to(db, teacher.id, group.id) if not each.assignment.withdrawn]
        for group in groups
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


@blueprint.get("/teach/classes")
def classes_page() -> str:
    return _list_page()


@blueprint.post("/teach/classes")
def create_class() -> ResponseReturnValue:
    try:
        group = classes.create(database(), current_teacher().id, request.form.get("name", ""))
    except BadName as refusal:
        return _list_page(refusal.message), 422
    return redirect(url_for(".class_page", class_id=group.id, set=request.args.get("set")), 303)


@blueprint.get("/teach/classes/<int:class_id>")
def class_page(class_id: int) -> str:
    return _class_page(_own(class_id))


@blueprint.post("/teach/classes/<int:class_id>")
def rename_class(class_id: int) -> ResponseReturnValue:
    try:
        classes.rename(database(), current_teacher().id, class_id, request.form.get("name", ""))
    except BadName as refusal:
        return _class_page(_own(class_id), refusal.message), 422
    flash(gettext("The new name is saved."))
    return redirect(url_for(".class_page", class_id=class_id), 303)


@blueprint.get("/teach/classes/<int:class_id>/code")
def code_page(class_id: int) -> str:
    group = _own(class_id)
    return render_template(
        "classes/big_code.html",
        group=group,
        link=shared_link(url_for("join.name_page", code=group.code)),
        restart=restart_command(),
        roster=roster_of(class_id),
    )


@blueprint.get("/teach/classes/<int:class_id>/delete")
def delete_class_page(class_id: int) -> str:
    assigned = assigned_to(database(), current_teacher().id, class_id)
    return render_template("classes/delete.html", group=_own(class_id), assigned=assigned)


@blueprint.post("/teach/classes/<int:class_id>/delete")
def delete_class(class_id: int) -> ResponseReturnValue:
    group = _own(class_id)
    classes.delete(database(), current_teacher().id, class_id)
    flash(gettext("“{name}” is deleted, with its results.", name=group.name))
    return redirect(url_for(".classes_page"), 303)


def _own(class_id: int) -> Class:
    return classes.get(database(), current_teacher().id, class_id)


def _list_page(mistake: Text | None = None) -> str:
    db, teacher_id, set_id = database(), current_teacher().id, request.args.get("set")
    chosen = offered_set(db, teacher_id, set_id) if set_id else None
    return render_template(
        "classes/list.html",
        groups=classes.of_teacher(db, teacher_id),
        chosen=chosen and chosen.quiz,
        typed=request.form.get("name", ""),
        mistake=mistake,
        max_name=MAX_CLASS_NAME,
    )


def _class_page(group: Class, mistake: Text | None = None) -> str:
    db, teacher_id = database(), current_teacher().id
    assigned, offer = assigned_to(db, teacher_id, group.id), assignable_by(db, teacher_id)
    first = [*offer.own, *offer.shared, *offer.course][0]
    chosen = offered_set(db, teacher_id, request.args.get("set", "")) or offered_set(db, teacher_id, first.id)
    return render_template(
        "classes/class.html",
        group=group,
        assigned=assigned,
        exposures={
            exam.id: exposure_of(db, teacher_id, group.id, assigned_version(db, exam))
            for exam, _ in assigned
            if exam.can_be_sat
        },
        offer=offer,
        exposure=chosen and exposure_of(db, teacher_id, group.id, chosen),
        chosen_id=request.args.get("set"),
        exam_inputs=INPUTS,
        exam_values=asdict(ExamSettings()),
        link=shared_link(url_for("join.name_page", code=group.code)),
        restart=restart_command(),
        local_network=not (settings().public_url or settings().trusted_proxies),
        roster=roster_of(group.id),
        waiting=waiting_in(db, teacher_id, group.id),
        typed=request.form.get("name", group.name),
        mistake=mistake,
        max_name=MAX_CLASS_NAME,
    )
