"""Whether a device is in the middle of an exam, whoever it says it is by now."""

from datetime import UTC, datetime

from webapp.i18n import msg
from webapp.store import Database, attempts, members
from webapp.store.assignments import Assignment
from webapp.store.attempts import AttemptKey
from webapp.store.clocks import GRACE
from webapp.store.viewers import Viewer

from .exams import Seat, seat_in
from .versions import quiz_of
from .visibility import AfterTheExam


def exam_being_sat(db: Database, viewer: Viewer) -> Assignment | None:
    """An open exam that the learner has yet to finish, or somebody who has seen its questions here."""
    return next((exam for exam in viewer.all_exams if _is_being_sat(db, viewer, exam)), None)


def exam_to_sit(db: Database, viewer: Viewer) -> Assignment | None:
    """An open exam of the learner's own that still takes their answers: the one under way, or the oldest."""
    begun = exam_being_sat(db, viewer)
    let_in = (exam for exam in viewer.exams if exam == begun or exam.id not in viewer.waits_for)
    exams = sorted(let_in, key=lambda exam: exam != begun)
    return next((exam for exam in exams if not _has_finished(db, _own_seat(db, viewer, exam))), None)


def check_not_sitting(db: Database, viewer: Viewer) -> None:
    """Raises `AfterTheExam` while the device is sitting an exam."""
    exam = exam_being_sat(db, viewer)
    if exam is None:
        return
    if exam in viewer.exams and not _has_finished(db, _own_seat(db, viewer, exam)):
        raise AfterTheExam(msg("This page waits until you have finished your exam."), exam)
    raise AfterTheExam(
        msg(
            "Someone has begun an exam on this device. This page waits until they have finished, "
            "or their teacher has closed the exam."
        )
    )


def hold_second_name(db: Database, viewer: Viewer, exam_id: int) -> bool:
    """Has the learner wait for the teacher, and says so, if this could be one person's second try.

    The set's questions have then been shown on this device to another name, or in another class's exam.
    """
    exam, learner = next((each for each in viewer.exams if each.id == exam_id), None), viewer.learner
    if exam is None or learner is None or viewer.member_ids[exam.id] in viewer.noted_of(exam).sitters:
        return False
    shown = [each.shown_at for each in viewer.on_device if each.sitters and each.exam.set_id == exam.set_id]
    if not shown or exam.id in viewer.waits_for or _has_finished(db, seat_in(db, exam, learner.id)):
        return False
    return members.hold(db, learner.id, exam, since=datetime.fromtimestamp(max(shown), UTC))


def _is_being_sat(db: Database, viewer: Viewer, exam: Assignment) -> bool:
    sitters, own = viewer.noted_of(exam).sitters, _own_seat(db, viewer, exam)
    if own:
        # Whoever has yet to start the clock or to be let in sees no question, and may still revise.
        has_begun = own.clock.running_since if own.clock else exam.id not in viewer.waits_for
        if (sitters or has_begun) and not _has_finished(db, own):
            return True
    for member_id in sitters:
        if member_id == viewer.member_ids.get(exam.id):
            continue
        learner_id = members.learner_of(db, member_id)
        # Whoever has left the class can finish only as the present learner.
        if not _has_finished(db, seat_in(db, exam, learner_id) if learner_id else own):
            return True
    return False


def _own_seat(db: Database, viewer: Viewer, exam: Assignment) -> Seat | None:
    return seat_in(db, exam, viewer.learner.id) if viewer.learner and exam in viewer.exams else None


def _has_finished(db: Database, seat: Seat | None) -> bool:
    """Whether the exam takes no further answer from this learner."""
    if seat is None:
        return False
    if seat.clock and seat.clock.left < -GRACE:
        return True
    attempt = attempts.get(db, seat.learner_id, AttemptKey(seat.exam.set_id, exam_id=seat.exam.id))
    if attempt is None:
        return False
    return len(attempt.scoring_tries()) >= len(quiz_of(db, attempt.version, seat.exam.set_id).questions)
