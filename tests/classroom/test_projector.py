import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.store.sample import FIXTURES, TOKENS
from tests.store.school import Room
from webapp.classroom.projector import ShownQuestion, go_forward, projector_of, show_question, shown_to
from webapp.classroom.visibility import viewer_of
from webapp.quiz.bundled import bundled_sets
from webapp.store import open_database
from webapp.store.opening import FILE_NAME
from webapp.store.projector import Projection
from webapp.ui.projector import Slide

FIRST = bundled_sets()["first-steps"].quiz.questions[0]


def open_question(room):
    where = room.db, room.teacher.id, room.assign("first-steps").id
    show_question(room.db, projector_of(*where), FIRST.id)
    return where


def test_the_reveal_has_a_step_for_each_frame_that_is_drawn():
    for set_id, bundled in bundled_sets().items():
        for question in bundled.quiz.questions:
            shown = ShownQuestion(
                Projection(1, 1, 1, bundled.hash, question.id, "reveal", 0, set_id), question, 1, 1
            )
            assert shown.steps == len(Slide(shown).frames), question.id


def test_one_class_does_not_reveal_what_the_learners_other_class_is_voting_on(db, room):
    other = Room(db, room.teacher, "8a")
    room.join("Ana", "Ana"), other.join("Ana", "Ana"), other.join("Bo", "Bo")
    open_question(room)
    where = open_question(other)
    for _tally_then_reveal in range(2):
        go_forward(db, projector_of(*where))
    assert shown_to(db, viewer_of(db, "Bo")).is_revealing
    assert shown_to(db, viewer_of(db, "Ana")).is_open


@pytest.mark.parametrize("closed", [True, False])
def test_a_question_that_the_first_release_left_beneath_an_open_exam_is_ended(tmp_path, closed):
    shutil.copyfile(FIXTURES / "0.1.0.sqlite3", tmp_path / FILE_NAME)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old, old:
        old.execute("UPDATE assignments SET closed = ? WHERE exam", [closed])
    with closing(open_database(tmp_path, None)) as db:
        assert bool(viewer_of(db, TOKENS[0]).projections) == closed
