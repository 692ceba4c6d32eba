from collections import Counter
from contextlib import closing
from random import Random

import pytest
from sqlalchemy import event

from tests.store.school import LESSON, MENDED, RIGHT, WRONG, Room, answer
from tests.support.grids import cells_of
from webapp.quiz.files import content_hash
from webapp.store import (
    attempts,
    learners,
    links,
    open_database,
    progress,
    projector,
    results,
    summaries,
    tries,
    viewers,
)
from webapp.store.attempts import AttemptKey
from webapp.store.projector import VotingOver

V1, V2 = content_hash(LESSON), content_hash(MENDED)


def marks(grid):
    return {row.member.name: {q: cell.correct for q, cell in cells_of(row).items()} for row in grid.rows}


def test_a_late_joiners_progress_counts_for_a_lesson_but_not_for_an_exam(db, room, learner):
    answer(db, learner)
    lesson, exam = room.assign(), room.assign(exam=True)
    room.join("Ana", "phone"), room.join("Bo")
    answer(db, learner, "q2", WRONG, key=AttemptKey("lesson", 1, exam.id))
    assert marks(results.grid(db, room.teacher.id, lesson.id)) == {"Ana": {"q1": True}, "Bo": {}}
    assert marks(results.grid(db, room.teacher.id, exam.id)) == {"Ana": {"q2": False}, "Bo": {}}


def test_retries_and_new_runs_change_no_result_but_fill_gaps(db, room):
    ana, where = room.join("Ana"), (db, room.teacher.id, room.assign().id)
    again = AttemptKey("lesson", 2)
    answer(db, ana.learner_id, "q1", WRONG)
    answer(db, ana.learner_id, "q1", RIGHT, number=2)
    answer(db, ana.learner_id, "q1", RIGHT, key=again, document=MENDED)
    answer(db, ana.learner_id, "q2", RIGHT, key=again, document=MENDED)

    grid = results.grid(*where)
    assert cells_of(grid.rows[0]) == {"q1": (False, "net-count", True, V1), "q2": (True, None, False, V2)}
    assert grid.versions == [V1, V2]
    tries = results.cell(*where, ana.id, "q1")
    assert [(r.run, r.answer.try_number, r.version) for r in tries] == [(1, 1, V1), (1, 2, V1), (2, 1, V2)]
    assert [record.is_first for record in results.records(*where)] == [True, False, False, True]
    assert results.tally(*where, [V2], "q1") == []


def test_every_new_try_changes_the_count_of_its_row_alone(db, room, monkeypatch):
    where = (db, room.teacher.id, room.assign().id)
    elsewhere = learners.ensure(db, "laptop").id
    answer(db, elsewhere, "q1", WRONG)
    ana, bo = room.join("Ana", "phone"), room.join("Bo")

    def committed_late():
        with monkeypatch.context() as patch:
            patch.setattr(attempts, "now", lambda: ana.joined_at)
            patch.setattr(tries, "now", lambda: ana.joined_at)
            answer(db, bo.learner_id, "q2")

    grid = results.grid(*where)
    for change in (
        lambda: answer(db, ana.learner_id, "q1"),
        lambda: answer(db, ana.learner_id, "q1", WRONG, number=2),
        committed_late,
        lambda: links.open_link(db, "phone", "laptop", merge=True),
    ):
        change()
        earlier, grid = grid, results.grid(*where)
        assert sum(new.tries != old.tries for new, old in zip(grid.rows, earlier.rows, strict=True)) == 1
    assert marks(grid) == {"Ana": {"q1": False}, "Bo": {"q2": True}}


def test_tallies_count_learners(db, room):
    where = (db, room.teacher.id, room.assign().id)
    other = WRONG._replace(misconception="bystander")
    for name, answers in {"Ana": (WRONG, WRONG), "Bo": (WRONG, other), "Cy": (RIGHT,), "Di": ()}.items():
        learner = room.join(name).learner_id
        for question, graded in zip(("q1", "q2"), answers, strict=False):
            answer(db, learner, question, graded)
    assert results.tally(*where, [V1], "q1") == [(WRONG.response, False, 2), (RIGHT.response, True, 1)]


def test_a_projected_question_is_voted_on_afresh_and_fills_the_grid(db, room, learner):
    teacher, group, assignment = room.teacher.id, room.group.id, room.assign().id
    ana, bo, cy, di = (room.join(name, name).learner_id for name in ("Ana", "Bo", "Cy", "Di"))
    answer(db, ana, "q1", WRONG)
    answer(db, cy, "q2", RIGHT, document=MENDED)
    shown = projector.show(db, teacher, assignment, "q1", version=V1, document=LESSON)
    assert viewers.with_token(db, "Ana").projections == (projector.of_class(db, teacher, group),) == (shown,)
    assert viewers.with_token(db, "phone") == viewers.Viewer((learner, None))
    assert projector.vote_of(db, ana, shown.id) is None

    for voter in (ana, bo, cy):
        projector.vote(db, voter, shown.id, RIGHT)
    assert (
        projector.vote(db, bo, shown.id, WRONG)
        == projector.vote_of(db, bo, shown.id)
        == (RIGHT.response, True)
    )
    with pytest.raises(VotingOver):
        projector.vote(db, learner, shown.id, RIGHT)
    assert projector.tally(db, teacher, group) == [(RIGHT.response, True, 3)]
    assert marks(results.grid(db, teacher, assignment)) == {
        "Ana": {"q1": False},
        "Bo": {"q1": True},
        "Cy": {"q2": True},
        "Di": {},
    }

    projector.set_phase(db, teacher, group, "reveal", 2)
    assert viewers.with_token(db, "Di").projections == (shown._replace(phase="reveal", step=2),)
    with pytest.raises(VotingOver):
        projector.vote(db, di, shown.id, RIGHT)

    assert projector.show(db, teacher, assignment, "q2", version=V1).id != shown.id
    assert projector.tally(db, teacher, group) == []
    projector.stop(db, teacher, group)
    assert viewers.with_token(db, "Ana") == viewers.Viewer((ana, None), is_member=True)


def test_other_classes_answers_add_no_work(tmp_path):
    """Counts the steps of SQLite's virtual machine, which no load on the computer changes."""
    with closing(open_database(tmp_path, None)) as db:
        room = Room(db)
        ana, where = room.join("Ana", "phone"), (db, room.teacher.id, room.assign().id)
        exam = room.assign(exam=True)
        answer(db, ana.learner_id)
        steps = []
        event.listen(db.engine, "checkout", lambda c, *_: c.set_progress_handler(lambda: steps.append(1), 1))

        def work_after_adding(count):
            others = Room(db, room.teacher)
            others.assign()
            for number in range(count):
                answer(db, others.join(str(number)).learner_id)
            steps.clear()
            results.grid(*where), list(results.records(*where)), results.cell(*where, ana.id, "q1")
            results.grid(db, room.teacher.id, exam.id), learners.find(db, "phone")
            attempts.latest(db, ana.learner_id, "lesson"), viewers.with_token(db, "phone")
            summaries.of_learner(db, ana.learner_id), progress.scores(db, ana.learner_id)
            return len(steps)

        work_after_adding(1)  # prepares the statements
        assert 0 < work_after_adding(2) == work_after_adding(30)


def test_the_grid_holds_the_tries_that_score_whichever_run_gave_them(db, room):
    random, where = Random(1), (db, room.teacher.id, room.assign().id)
    for member in map(room.join, ("Ana 1 2", "Bo", "Cy", "Di")):
        runs, given = 1, Counter()
        for _ in range(12):
            run, question = random.randint(1, runs), random.choice(("q1", "q 2", "q3", "q4"))
            graded = random.choice((RIGHT, WRONG))._replace(hint_used=random.random() < 0.5)
            given[run, question] += 1
            answer(
                db,
                member.learner_id,
                question,
                graded,
                number=given[run, question],
                key=AttemptKey("lesson", run),
            )
            runs = min(3, max(runs, run + 1))
    scoring = [each for each in results.records(*where) if each.is_first]
    assert {each.run for each in scoring} == {1, 2, 3}
    for row in results.grid(*where).rows:
        tries = (each.answer for each in scoring if each.member == row.member)
        assert cells_of(row) == {t.question_id: (t.correct, t.misconception, t.hint_used, V1) for t in tries}
        assert row.tries == 12
