"""A stored summary must give exactly what the whole history gives, whatever happens in between."""

import shutil
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from sqlalchemy import event, select

from tests.store.sample import FIXTURES, TOKENS
from tests.store.school import LESSON, MENDED, RIGHT, WRONG, Room, answer, at_once, new_teacher, row_count
from webapp.quiz.files import content_hash
from webapp.quiz.mastery import ScoredTry, memories_after
from webapp.quiz.summary import NOTHING_YET, LearnerSummary, RunTotals
from webapp.refusals import Refused
from webapp.store import (
    NotFound,
    StoreUnavailable,
    assignments,
    attempts,
    backups,
    classes,
    learners,
    links,
    members,
    open_database,
    practice,
    progress,
    projector,
    summaries,
    tries,
    viewers,
)
from webapp.store import tables as t
from webapp.store.attempts import AttemptKey
from webapp.store.merging import Classmates
from webapp.store.opening import FILE_NAME
from webapp.store.tries import Graded

QUESTIONS = ("q1", "q2", "q3")


def from_whole_history(db, learner_id):
    """Worked out from every stored row, without the summary's queries."""

    def rows(query):
        with db.read() as connection:
            return connection.execute(query).all()

    closed = {row.id for row in rows(select(t.assignments)) if row.closed}
    own_classes = {member.class_id for member in members.of_learner(db, learner_id)}
    shown = rows(select(t.projections, t.assignments.c.set_id).join_from(t.projections, t.assignments))
    votes = [row for row in shown if row.class_id in own_classes and row.phase != "reveal"]
    voted_on = {(vote.set_id, vote.question_id) for vote in votes}
    in_sets = [
        row
        for row in rows(select(t.attempts.join(t.answers)).where(t.attempts.c.learner_id == learner_id))
        if row.exam_id in (None, *closed)
        and not (
            (row.set_id, row.question_id) in voted_on and row.answered_at >= min(v.opened_at for v in votes)
        )
    ]
    first = [
        ScoredTry.of(row._mapping.get("seed") or row.set_id, row.concepts, row.correct, row.answered_at)
        for row in in_sets + rows(select(t.practice_answers).filter_by(learner_id=learner_id))
        if row.try_number == 1
    ]
    runs = [
        RunTotals(score.key.set_id, score.key.run, score.version, score.answered, score.correct)
        for score in progress.scores(db, learner_id)
        if score.key.exam_id is None
    ]
    furthest = {
        max(
            (other for other in runs if (other.set_id, other.version) == (run.set_id, run.version)),
            key=lambda other: (other.answered, other.right, other.number),
        )
        for run in runs
    }
    latest = {run.set_id: run for run in runs}
    return LearnerSummary(len(first), memories_after({}, first), sorted(furthest), sorted(latest.values()))


class School:
    """Two devices and two classes, to which things happen at random."""

    def __init__(self, db, seed, monkeypatch):
        self.db, self.random = db, Random(seed)
        self.teacher = new_teacher(db)
        self.rooms = [self.new_room(), self.new_room()]
        self.time = datetime(2026, 3, 1, tzinfo=UTC)
        for module in (attempts, projector, tries):
            monkeypatch.setattr(module, "now", self.now)

    def now(self):
        """Now and then a clock stands still, or is behind."""
        self.time += timedelta(hours=self.random.choice((0, 1, 1, 1, 5, 40)))
        return self.time - timedelta(hours=self.random.choice((0,) * 12 + (50,)))

    def new_room(self):
        room = Room(self.db, self.teacher)
        room.lesson, room.exam = room.assign(), room.assign(exam=True)
        return room

    def step(self):
        self.token, self.room = self.random.choice(("phone", "laptop")), self.random.choice(self.rooms)
        self.learner = learners.ensure(self.db, self.token).id
        self.graded = self.random.choice((RIGHT, RIGHT, WRONG, Graded({}, True, ("options", "chains"))))
        self.question = self.random.choice(QUESTIONS)
        weights = {
            self.practise: 8,
            self.answer_in_a_run: 16,
            self.answer_in_the_exam: 5,
            self.vote: 3,
            self.join: 4,
            self.close_or_reopen: 2,
            self.project: 2,
            self.move_the_vote_on: 2,
            self.leave: 0.5,
            self.delete_the_class: 0.5,
            self.combine: 1,
            self.erase: 0.3,
        }
        with suppress(Refused, NotFound):
            self.random.choices(list(weights), list(weights.values()))[0]()

    def practise(self):
        seed = str(self.random.randrange(20))
        before = practice.get(self.db, self.learner, seed)
        practice.record(self.db, self.learner, seed, len(before.tries) + 1 if before else 1, self.graded, {})

    def answer_in_a_run(self):
        key = AttemptKey(self.random.choice(("lesson", "lesson", "other")), self.random.randint(1, 3))
        begun = attempts.get(self.db, self.learner, key)
        documents = [each for each in (LESSON, MENDED) if not begun or begun.version == content_hash(each)]
        number = len(begun.tries_at(self.question)) + 1 if begun else 1
        answer(self.db, self.learner, self.question, self.graded, number, key, self.random.choice(documents))

    def answer_in_the_exam(self):
        answer(
            self.db, self.learner, self.question, self.graded, 1, AttemptKey("lesson", 1, self.room.exam.id)
        )

    def vote(self):
        if shown := viewers.with_token(self.db, self.token).projections:
            projector.vote(self.db, self.learner, shown[0].id, self.graded)

    def join(self):
        self.room.join(f"Learner {self.learner}", self.token)

    def close_or_reopen(self):
        assignments.set_closed(self.db, self.teacher.id, self.room.exam.id, self.random.random() < 0.6)

    def project(self):
        lesson, version = self.room.lesson.id, content_hash(LESSON)
        projector.show(self.db, self.teacher.id, lesson, self.question, version=version, document=LESSON)

    def move_the_vote_on(self):
        if phase := self.random.choice(("question", "reveal", "reveal", None)):
            projector.set_phase(self.db, self.teacher.id, self.room.group.id, phase)
        else:
            projector.stop(self.db, self.teacher.id, self.room.group.id)

    def leave(self):
        for member in members.of_learner(self.db, self.learner)[:1]:
            members.remove(self.db, self.teacher.id, member.id)

    def delete_the_class(self):
        classes.delete(self.db, self.teacher.id, self.room.group.id)
        self.rooms[self.rooms.index(self.room)] = self.new_room()

    def combine(self):
        other = "laptop" if self.token == "phone" else "phone"
        with suppress(Classmates):
            links.open_link(self.db, links.new_link(self.db, self.learner), other, merge=True)
        links.set_aside(self.db, other)

    def erase(self):
        learners.erase(self.db, self.learner)


@pytest.mark.parametrize("seed", range(4))
def test_a_summary_equals_the_whole_history(db, monkeypatch, seed):
    monkeypatch.setattr(summaries, "SAVE_AFTER", 1 + seed % 3)
    school = School(db, seed, monkeypatch)
    for _ in range(200):
        school.step()
        if school.random.random() < 0.7:
            assert summaries.of_learner(db, school.learner) == from_whole_history(db, school.learner)
    assert row_count(db, "summaries")


def learn(db, learner, runs):
    for run in runs:
        for question in QUESTIONS:
            answer(db, learner, question, RIGHT if run % 3 else WRONG, key=AttemptKey("lesson", run))
            practice.record(db, learner, f"{run} {question}", 1, WRONG if run % 2 else RIGHT, {})


def test_a_restored_summary_is_caught_up(db, learner, data_dir, database_url, tmp_path):
    learn(db, learner, range(1, 5))
    summaries.of_learner(db, learner)
    learn(db, learner, [5])
    backups.back_up(data_dir, database_url, tmp_path / "backup")
    then = from_whole_history(db, learner)
    learn(db, learner, range(6, 10))
    assert summaries.of_learner(db, learner) != then
    backups.restore(data_dir, database_url, tmp_path / "backup", replace=True)
    assert summaries.of_learner(db, learner) == then


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("*.sqlite3")), ids=lambda file: file.stem)
def test_a_released_database_gets_its_summaries(tmp_path, monkeypatch, file):
    monkeypatch.setattr(summaries, "SAVE_AFTER", 1)
    shutil.copyfile(file, tmp_path / FILE_NAME)
    with closing(open_database(tmp_path, None)) as db:
        for learner in (learners.find(db, token).id for token in TOKENS * 2):
            assert summaries.of_learner(db, learner) == from_whole_history(db, learner) != NOTHING_YET
        assert row_count(db, "summaries") == len(TOKENS)


def test_reading_while_answering_loses_nothing(db, learner, monkeypatch):
    monkeypatch.setattr(summaries, "SAVE_AFTER", 1)

    def read():
        counts = [summaries.of_learner(db, learner).first_tries for _ in range(25)]
        assert counts == sorted(counts)

    assert at_once(lambda: learn(db, learner, range(1, 9)), read, read) == [None] * 3
    assert summaries.of_learner(db, learner) == from_whole_history(db, learner)


def test_it_is_right_when_it_cannot_be_saved(db, learner, monkeypatch):
    def full_disk():
        raise StoreUnavailable

    learn(db, learner, range(1, 5))
    monkeypatch.setattr(db, "write", full_disk)
    assert summaries.of_learner(db, learner) == from_whole_history(db, learner)


def test_another_method_works_it_out_anew(db, learner, monkeypatch):
    learn(db, learner, range(1, 5))
    before = summaries.of_learner(db, learner)
    monkeypatch.setattr("webapp.quiz.mastery._GAIN", 0.5)
    assert summaries.of_learner(db, learner) == before
    monkeypatch.setattr("webapp.quiz.mastery.METHOD", "another")
    assert summaries.of_learner(db, learner) == from_whole_history(db, learner) != before


def test_earlier_answers_add_no_work(tmp_path):
    """Counts the steps of SQLite's virtual machine, which no load on the computer changes."""
    with closing(open_database(tmp_path, None)) as db:
        learner, steps = learners.ensure(db, "phone").id, []
        event.listen(db.engine, "checkout", lambda c, *_: c.set_progress_handler(lambda: steps.append(1), 1))

        def work_after(runs):
            learn(db, learner, runs[:-1])
            summaries.of_learner(db, learner)
            learn(db, learner, runs[-1:])
            steps.clear()
            summaries.of_learner(db, learner)
            return len(steps)

        work_after(range(1, 5))  # prepares the statements
        assert 0 < work_after(range(5, 9)) == work_after(range(9, 30))
