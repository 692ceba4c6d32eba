"""The form with an exam's name, pass mark, time limit and order."""

from dataclasses import asdict

from flask import render_template, request

from webapp.i18n import Text
from webapp.quiz.exam_settings import ExamSettings


def form_page(
    class_id: int, title: Text, terms: ExamSettings | None = None, mistake: Text | None = None
) -> str:
    """After a mistake, it holds what was typed."""
    values = request.form if mistake else asdict(terms or ExamSettings())
    return render_template(
        "classes/exam.html", class_id=class_id, title=title, values=values, mistake=mistake
    )
