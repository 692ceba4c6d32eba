"""Who may see a question's key. Every page, file and deck that is open to learners asks `key_withheld`.

A hint, a ruling, a mark and a score all give the key away, and are withheld with it. Where the database sums
up many marks at once, `store.progress.MARK_IS_SHOWN` leaves the same ones out.
"""

from typing import NamedTuple

from webapp.i18n import Text, msg
from webapp.quiz.model import Question, QuizSet
from webapp.store import Database, assignments, viewers
from webapp.store.viewers import Viewer

_UNTIL_CLOSED = msg("You will see the ruling once your teacher closes the exam.")
_UNTIL_REVEALED = msg("Your class is voting on this question. The ruling is shown once the vote is over.")


class Withheld(NamedTuple):
    """Why a key has to wait."""

    message: Text  # for the learner, in place of the feedback
    exam_id: int | None = None  # the open exam; None for a vote


def viewer_of(db: Database, token: str | None) -> Viewer:
    """Whoever holds this browser's token, with all that `key_withheld` needs to know about them."""
    return viewers.with_token(db, token) if token else Viewer()


def whole_class(db: Database, teacher_id: int, class_id: int) -> Viewer:
    """The class as it looks at its projector."""
    assigned = assignments.of_class(db, teacher_id, class_id)
    return Viewer(exams=tuple(each for each in assigned if each.is_open_exam and not each.withdrawn))


def key_withheld(viewer: Viewer, question: Question, set_id: str | None) -> Withheld | None:
    """Why this viewer may not see the question's key yet, or None if they may.

    `set_id` names the set in which they came upon it, and is None in practice and puzzles.
    """
    for exam in viewer.exams:
        if exam.set_id == set_id:
            return Withheld(_UNTIL_CLOSED, exam.id)
    for shown in viewer.projections:
        if shown.takes_votes and (shown.set_id, shown.question_id) == (set_id, question.id):
            return Withheld(_UNTIL_REVEALED)
    return None


def any_key_withheld(viewer: Viewer, quiz: QuizSet) -> Withheld | None:
    """Why this viewer may not see all keys of the set. An exam is named before a vote."""
    vote = None
    for question in quiz.questions:
        withheld = key_withheld(viewer, question, quiz.id)
        if withheld and withheld.exam_id:
            return withheld
        vote = vote or withheld
    return vote


def open_exam_on(viewer: Viewer, quiz: QuizSet) -> int | None:
    """The id of the open exam that withholds keys of this set from the viewer, if there is one."""
    withheld = any_key_withheld(viewer, quiz)
    return withheld.exam_id if withheld else None
