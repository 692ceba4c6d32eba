"""Drawing all of a set's questions, as a job, since that needs every key."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from webapp.authoring.checking import Job, cost_of, reporting
from webapp.cards.printed import imported_name
from webapp.i18n import Localized
from webapp.quiz.files import question_document
from webapp.quiz.files.documents import names_in
from webapp.quiz.model import Question

T = TypeVar("T")


def each_drawn(questions: Sequence[Question], draw: Callable[[Question], T]) -> Job[list[T]]:
    """A child process has no card list, so the job takes the names that it needs along."""
    names = {name for question in questions for _, name in names_in(question_document(question))}
    look_up = imported_name.get()
    imported = {name: look_up(name) for name in names} if look_up else {}
    return Job(partial(_drawn, questions, draw, imported), cost_of(questions))


def _drawn(
    questions: Sequence[Question], draw: Callable[[Question], T], imported: Mapping[str, Localized | None]
) -> list[T]:
    earlier = imported_name.set(imported.get)
    try:
        return [draw(question) for question in reporting(questions)]
    finally:
        imported_name.reset(earlier)
