"""The one thing that a learner should do next, which the start page and every end offer."""

from typing import Literal, NamedTuple

from webapp.classroom.sitting import exam_being_sat, exam_to_sit
from webapp.classroom.versions import assigned_version
from webapp.i18n import Text, msg
from webapp.quiz.concepts import CONCEPTS
from webapp.store import Database, assignments
from webapp.store.viewers import Viewer

from .course import Progress, SetProgress, set_progress


class NextStep(NamedTuple):
    kind: Literal["assignment", "lesson", "topic", "puzzle"]
    reason: Text
    title: Text
    id: int | str = ""  # of the assignment, the lesson or the topic
    new_run: int | None = None  # of a lesson that is to be tried again


def next_step(db: Database, viewer: Viewer, progress: Progress) -> NextStep | None:
    """A class's open work, else the lesson in hand, else a topic that is due, else a rated puzzle.

    There is none while the device waits for somebody else's exam.
    """
    if exam := exam_to_sit(db, viewer):
        return NextStep("assignment", msg("Exam, open"), msg("To the exam"), exam.id)
    if exam_being_sat(db, viewer):
        return None
    return _class_work(db, viewer, progress) or _lesson(progress.next_lesson) or _topic(progress) or _PUZZLE


_PUZZLE = NextStep("puzzle", msg("At your level"), msg("A rated puzzle"))


def _class_work(db: Database, viewer: Viewer, progress: Progress) -> NextStep | None:
    """The newest assignment that was never finished, since that is what the class is at."""
    assigned = assignments.of_learner(db, viewer.learner.id) if viewer.learner and viewer.is_member else []
    for each in reversed(assigned):
        if not each.exam:
            work = set_progress(db, viewer, assigned_version(db, each), progress.summary)
            if not work.best and not work.in_exam:
                return NextStep("assignment", msg("For your class"), work.quiz.title, each.id)
    return None


def _lesson(lesson: SetProgress | None) -> NextStep | None:
    if lesson is None:
        return None
    quiz, again = lesson.quiz, None
    if lesson.unfinished:
        reason = msg("Carry on with lesson {number}", number=quiz.lesson)
    elif lesson.latest:
        reason, again = msg("Try lesson {number} again", number=quiz.lesson), lesson.runs + 1
    else:
        reason = msg("Start lesson {number}", number=quiz.lesson)
    return NextStep("lesson", reason, quiz.title, quiz.id, again)


def _topic(progress: Progress) -> NextStep | None:
    shaky = (topic for topic in progress.topics if topic.status in ("weak", "due"))
    topic = min(shaky, key=lambda each: each.strength, default=None)
    if topic is None:
        return None
    reason = msg("Needs practice") if topic.status == "weak" else msg("Due for a refresher")
    return NextStep("topic", reason, CONCEPTS[topic.concept].name, topic.concept)
