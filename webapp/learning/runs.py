"""A learner's runs through a set: a lesson, a teacher's set, or an assignment.

    Visit    a learner at a set, by its own address or through an assignment
    Run      one pass of theirs through it, begun or about to begin
    Place    one question of a run

A run is stored as an `Attempt`, from its first answer on, and stays on the version that it began on.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from webapp.classroom import exams
from webapp.classroom.answers import confirmed_misconception
from webapp.classroom.exams import Seat, Stage
from webapp.classroom.sitting import exam_being_sat
from webapp.classroom.versions import Version, assigned_version, current_version, titled, version_of
from webapp.classroom.visibility import Withheld, check_set, key_withheld
from webapp.engine import Scenario
from webapp.i18n import Text, msg
from webapp.quiz import kinds
from webapp.quiz.answers import Answer, BadResponse, Response
from webapp.quiz.concepts import CONCEPTS, Concept
from webapp.quiz.likeness import bears_a_public_title
from webapp.quiz.misconceptions import MISCONCEPTIONS, Misconception
from webapp.quiz.model import Question, QuizSet
from webapp.quiz.puzzles.lines import line_of
from webapp.quiz.scoring import PASS_MARK, Score
from webapp.refusals import Refused
from webapp.store import Database, NotFound, attempts, exam_moves
from webapp.store.assignments import Assignment
from webapp.store.attempts import Attempt, AttemptKey
from webapp.store.clocks import NotStarted
from webapp.store.columns import Document
from webapp.store.errors import found
from webapp.store.tries import Graded, OutOfTurn, Try
from webapp.store.viewers import Viewer

from .devices import Device, learner_on
from .guides import Guide, guide_to


@dataclass(frozen=True)
class Visit:
    """A learner at a set."""

    viewer: Viewer
    current: Version  # what a new run gets
    assignment: Assignment | None = None
    seat: Seat | None = None  # if the assignment is an exam
    is_unaided: bool = False  # in an exam, or beside one: no hint, guide or board to try

    @property
    def stage(self) -> Stage:
        """The exam's stage. Any other set is always open."""
        return self.seat.stage if self.seat else "open"

    @property
    def is_ahead(self) -> bool:
        """Whether the learner has yet to be let into the exam or to start its clock, and sees no question."""
        return self.stage in ("waiting", "before")

    @property
    def in_open_exam(self) -> bool:
        return self.seat is not None and self.seat.exam.is_open_exam

    @property
    def pass_mark(self) -> int:
        return self.assignment.settings.pass_mark if self.assignment else PASS_MARK

    def attempt_key(self, run_number: int) -> AttemptKey:
        return AttemptKey(self.current.quiz.id, run_number, self.seat.exam.id if self.seat else None)


@dataclass(frozen=True)
class Place:
    """One question of a run."""

    visit: Visit
    run_number: int
    version: Version
    number: int  # from 1

    def __post_init__(self) -> None:
        if not 1 <= self.number <= len(self.quiz.questions):
            raise NotFound

    @property
    def quiz(self) -> QuizSet:
        return self.version.quiz

    @property
    def question(self) -> Question:
        question = self.quiz.questions[self.number - 1]
        if self.visit.in_open_exam:
            return replace(question, prompt=None) if bears_a_public_title(question) else question
        return replace(question, hint=None) if self.visit.is_unaided else question

    @property
    def title(self) -> Text:
        """What stands above the question. In an exam, the set's title could lead to its source."""
        seat = self.visit.seat
        return (
            msg("Exam")
            if seat and self.visit.in_open_exam and not seat.exam.settings.name
            else self.quiz.title
        )

    @property
    def is_last(self) -> bool:
        return self.number == len(self.quiz.questions)

    @property
    def withheld(self) -> Withheld | None:
        return key_withheld(self.visit.viewer, self.question, self.quiz.id)

    @property
    def is_under_vote(self) -> bool:
        withheld = self.withheld
        return withheld is not None and withheld.exam_id is None


@dataclass(frozen=True)
class Run:
    """One pass through a set."""

    visit: Visit
    number: int  # from 1; an exam has one run
    version: Version  # with the title, and in the order, that this learner sees
    attempt: Attempt | None  # None until the first answer

    @property
    def quiz(self) -> QuizSet:
        return self.version.quiz

    @property
    def first_tries(self) -> dict[str, Try]:
        """The tries that score, by question id."""
        return self.attempt.scoring_tries() if self.attempt else {}

    @property
    def opens_with_intro(self) -> bool:
        """Whether the learner has yet to begin, and there is something to tell them first."""
        seat = self.visit.seat
        if seat and (seat.clock or seat.is_waiting):
            return self.visit.is_ahead
        if seat:
            return seat.stage == "open" and not self.attempt
        return not self.attempt and bool(self.quiz.intro or self.quiz.demo)

    @property
    def guide(self) -> Guide | None:
        """The lesson's guided moves. They wait for an exam, since they rule on positions like its own."""
        return None if self.visit.is_unaided else guide_to(self.quiz)

    @property
    def demo(self) -> Scenario | None:
        """The introduction's board to try. It waits for an exam, since it would judge any position."""
        return None if self.visit.is_unaided else self.quiz.demo

    @property
    def next_question(self) -> int | None:
        """The number of the first question that is unanswered, as long as answers are taken."""
        if self.visit.stage != "open":
            return None
        answered = self.first_tries
        return next((n for n, each in enumerate(self.quiz.questions, 1) if each.id not in answered), None)

    def place(self, number: int) -> Place:
        """The question of this number. Raises `NotFound`."""
        return Place(self.visit, self.number, self.version, number)

    def try_to_show(self, question: Question) -> Try | None:
        """The last try at the question, or in an exam the one that counts."""
        tries = self.attempt.tries_at(question.id) if self.attempt else ()
        if not tries:
            return None
        # An exam has later tries only where two devices were combined.
        return tries[0] if self.visit.seat else tries[-1]


class SavedGame(NamedTuple):
    """An exam's puzzle as far as it has been played."""

    seat: Seat
    response: Response
    is_over: bool
    stored: Document  # the moves that the next one replaces


class Result(NamedTuple):
    """How a run went. No page may show more than the number of answers while it is `withheld`."""

    score: Score
    passed: bool
    withheld: bool
    joined_too_late: bool  # for this exam
    misconceptions: list[Misconception]  # behind the wrong answers
    missed_concepts: list[Concept]


def visit_set(db: Database, viewer: Viewer, set_id: str) -> Visit:
    """The viewer at a lesson or a published set. Raises `NotFound` or `AfterTheExam`."""
    return _checked(db, Visit(viewer, found(current_version(db, set_id))))


def visit_assignment(db: Database, viewer: Viewer) -> Visit:
    """The viewer at the assignment that they are visiting. Raises `Refused` unless it is one of theirs."""
    assignment = viewer.visiting
    if assignment is None:
        raise Refused(
            msg("This assignment is not open to you. Join its class first, or ask your teacher."), 404
        )
    seat = exams.seat_in(
        db, assignment, found(viewer.learner).id, is_waiting=assignment.id in viewer.waits_for
    )
    return _checked(db, Visit(viewer, assigned_version(db, assignment), assignment, seat))


def latest_run(db: Database, visit: Visit) -> Run:
    """The run to carry on with, or the first if none is begun."""
    learner, key = visit.viewer.learner, visit.attempt_key(1)
    attempt = attempts.latest(db, learner.id, key.set_id, key.exam_id) if learner else None
    return Run(visit, attempt.key.run if attempt else 1, _version(db, visit, attempt), attempt)


def new_run_number(db: Database, visit: Visit) -> int:
    """The number of the one run that can be begun."""
    if visit.seat:
        return 1
    latest = latest_run(db, visit)
    return latest.number + 1 if latest.attempt else 1


def run_numbered(db: Database, visit: Visit, number: int) -> Run | None:
    """The run of this number, or None if it is neither begun nor the one that can be begun."""
    attempt = _attempt(db, visit, number)
    if not attempt and number != new_run_number(db, visit):
        return None
    return Run(visit, number, _version(db, visit, attempt), attempt)


def is_left_behind(db: Database, run: Run) -> bool:
    """Whether a later run has been begun, so that this one is asked no further question."""
    return run.attempt is not None and run.number + 1 < new_run_number(db, run.visit)


def place_on_page(
    db: Database, visit: Visit, run_number: int, number: int, *, version_hash: str, question_id: str | None
) -> Place:
    """The question that a page says it shows. Raises `Refused` if the page may not answer it."""
    attempt = None
    if version_hash != visit.current.hash:  # so that an ordinary answer does not read its run
        attempt = _attempt(db, visit, run_number)
        if not attempt or attempt.version != version_hash:
            raise Refused(msg("This set has just been updated. Reload the page to get the new version."), 409)
    place = Place(visit, run_number, _version(db, visit, attempt), number)
    if visit.is_ahead:
        raise NotStarted
    if question_id not in (None, place.question.id):  # the order has changed under the page
        raise OutOfTurn
    return place


def record_answer(db: Database, device: Device, place: Place, answer: Answer) -> Response:
    """Grades and stores an answer, and returns the stored response: for a try sent twice, the earlier one."""
    graded = Graded.of(answer, kinds.grade(place.question, answer.response))
    learner = place.visit.viewer.learner or learner_on(db, device)
    stored = attempts.record(
        db,
        learner.id,
        place.visit.attempt_key(place.run_number),
        place.question.id,
        answer.try_number,
        graded,
        version=place.version.hash,
        document=place.version.document,
    )
    return stored.response


def saved_game(db: Database, place: Place) -> SavedGame | None:
    """The learner's one game, if the question is a puzzle in an open exam. Any other is left to its page."""
    seat, question = place.visit.seat, place.question
    if not (seat and place.visit.in_open_exam and kinds.kind_of(question).has_opponent):
        return None
    attempt = _attempt(db, place.visit, place.run_number)
    if tries := attempt and attempt.tries_at(question.id):
        return SavedGame(seat, tries[0].response, True, {})
    stored = exam_moves.so_far(db, seat.learner_id, seat.exam.id, question.id)
    with suppress(BadResponse):
        if not line_of(question, stored).is_over:
            return SavedGame(seat, stored, False, stored)
    return SavedGame(seat, {}, False, stored)  # the teacher has published another puzzle in its place


def save_moves(db: Database, place: Place, game: SavedGame, response: Response) -> None:
    """Stores the game with one more move, which must happen before the opponent's reply is shown."""
    seat = game.seat
    exam_moves.advance(db, seat.learner_id, seat.exam.id, place.question.id, game.stored, dict(response))


def is_settled(db: Database, place: Place) -> bool:
    """Whether the learner has answered this question, or has no more chance to."""
    if place.visit.stage == "closed":
        return True
    attempt = _attempt(db, place.visit, place.run_number)
    return bool(attempt and attempt.version == place.version.hash and attempt.tries_at(place.question.id))


def upcoming(db: Database, place: Place) -> Place | None:
    """The following question, if its own page would simply ask it, so that it can be sent ahead."""
    visit, learner = place.visit, place.visit.viewer.learner
    if place.is_last or visit.stage != "open":
        return None
    following = Place(visit, place.run_number, place.version, place.number + 1)
    key = visit.attempt_key(place.run_number)
    answered = learner and attempts.is_answered(db, learner.id, key, following.question.id)
    return None if answered or following.is_under_vote else following


def result_of(db: Database, run: Run) -> Result:
    """The run's score so far, and what is worth another look."""
    visit, quiz, tries = run.visit, run.quiz, run.first_tries
    score = run.version.score(len(tries), sum(each.correct for each in tries.values()))
    wrong = [each for each in tries.values() if not each.correct]
    answered = ((question, tries[question.id]) for question in quiz.questions if question.id in tries)
    beliefs = [confirmed_misconception(asked, each.response, each.misconception) for asked, each in answered]
    concepts = {concept for each in wrong for concept in each.concepts}
    # A vote holds up only what was answered; in an open exam, even a score of nothing waits.
    scored = (each for each in quiz.questions if visit.in_open_exam or each.id in tries)
    return Result(
        score,
        passed=score.passes(visit.pass_mark),
        withheld=any(key_withheld(visit.viewer, question, quiz.id) for question in scored),
        joined_too_late=not tries and visit.seat is not None and exams.joined_too_late(db, visit.seat),
        misconceptions=[each for each in MISCONCEPTIONS.values() if each in beliefs],
        missed_concepts=[each for each in CONCEPTS.values() if each.id in concepts],
    )


def _checked(db: Database, visit: Visit) -> Visit:
    _check_version(db, visit, visit.current)
    is_unaided = visit.in_open_exam or exam_being_sat(db, visit.viewer) is not None
    return replace(visit, is_unaided=True) if is_unaided else visit


def _check_version(db: Database, visit: Visit, version: Version) -> None:
    """Raises `AfterTheExam` if these questions would give an open exam away."""
    if not visit.in_open_exam:
        # Anybody with a class's code can join it, to look at an exam that is over.
        has_missed_it = visit.seat is not None and exams.joined_too_late(db, visit.seat)
        check_set(db, visit.viewer, version, is_assigned=visit.assignment is not None and not has_missed_it)


def _attempt(db: Database, visit: Visit, run_number: int) -> Attempt | None:
    learner = visit.viewer.learner
    return attempts.get(db, learner.id, visit.attempt_key(run_number)) if learner else None


def _version(db: Database, visit: Visit, attempt: Attempt | None) -> Version:
    """The version that this attempt is on, with the title and in the order that the learner sees."""
    version = visit.current
    if attempt and attempt.version != version.hash:
        version = version_of(db, attempt.version, attempt.key.set_id)
        _check_version(db, visit, version)
        if visit.assignment:
            version = version._replace(quiz=titled(version.quiz, visit.assignment))
    return version._replace(quiz=visit.seat.in_order(version.quiz)) if visit.seat else version
