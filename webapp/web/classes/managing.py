"""A teacher's classes: creating, showing, renaming and deleting them."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.i18n import Text, gettext
from webapp.quiz.exam_settings import ExamSettings
from webapp.store import classes
from webapp.store.classes import Class
from webapp.store.names import MAX_CLASS_NAME, BadName
from webapp.web.addresses import restart_command
from webapp.web.context import database, settings
from webapp.web.teachers import current_teacher

from . import blueprint
from .assigning import assigned_to, bundled_quizzes, own_quizzes, shared_quizzes
from .roster import roster_view
from .sharing import shared_link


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
    return render_template("classes/big_code.html", **_way_in(group), **roster_view(group))


@blueprint.get("/teach/classes/<int:class_id>/delete")
def delete_class_page(class_id: int) -> str:
    group = _own(class_id)
    return render_template("classes/delete.html", group=group, assigned=assigned_to(group))


@blueprint.post("/teach/classes/<int:class_id>/delete")
def delete_class(class_id: int) -> ResponseReturnValue:
    group = _own(class_id)
    classes.delete(database(), current_teacher().id, class_id)
    flash(gettext("“{name}” is deleted, with its results.", name=group.name))
    return redirect(url_for(".classes_page"), 303)


def _own(class_id: int) -> Class:
    return classes.get(database(), current_teacher().id, class_id)


def _way_in(group: Class) -> dict[str, object]:
    return {"link": shared_link(f"/join/{group.code}"), "restart": restart_command()}


def _list_page(mistake: Text | None = None) -> str:
    wanted = request.args.get("set")
    offered = [*own_quizzes(), *shared_quizzes(), *bundled_quizzes()] if wanted else []
    return render_template(
        "classes/list.html",
        groups=classes.of_teacher(database(), current_teacher().id),
        chosen=next((quiz for quiz in offered if quiz.id == wanted), None),
        mistake=mistake,
        max_name=MAX_CLASS_NAME,
    )


def _class_page(group: Class, mistake: Text | None = None) -> str:
    return render_template(
        "classes/class.html",
        assigned=assigned_to(group),
        usual_terms=vars(ExamSettings()),
        own_quizzes=own_quizzes(),
        shared_quizzes=shared_quizzes(),
        bundled_quizzes=bundled_quizzes(),
        local_network=not (settings().public_url or settings().trusted_proxies),
        mistake=mistake,
        max_name=MAX_CLASS_NAME,
        **_way_in(group),
        **roster_view(group),
    )
