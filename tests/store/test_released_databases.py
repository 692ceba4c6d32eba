"""Every release must open the database of every earlier one, whole."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.store.sample import FIXTURES, TOKENS, contents, populate
from tests.store.school import answer, row_count
from webapp.quiz import kinds
from webapp.quiz.exam_settings import ExamSettings
from webapp.quiz.files import load
from webapp.store import (
    assignments,
    backups,
    classes,
    learners,
    open_database,
    practice,
    tables,
    teachers,
    versions,
)
from webapp.store.opening import FILE_NAME

RELEASED = sorted(FIXTURES.glob("*.sqlite3"))


def assert_holds(now, then):
    """Records may have gained fields since."""
    if isinstance(then, dict):
        for key in then:
            assert_holds(now[key], then[key])
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert now == then


def test_the_first_release_is_among_them():
    assert FIXTURES / "0.1.0.sqlite3" in RELEASED


def test_the_sample_fills_every_table(db):
    populate(db)
    assert [name for name in tables.metadata.tables if not row_count(db, name)] == []


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.stem)
def test_a_released_database_opens_whole_and_its_answers_can_be_shown(tmp_path, file):
    shutil.copyfile(file, tmp_path / FILE_NAME)
    expected = json.loads(file.with_suffix(".json").read_text())
    with closing(open_database(tmp_path, None)) as db:
        assert_holds(contents(db), expected)
        for attempt in (attempt for learner in expected["learners"] for attempt in learner["attempts"]):
            quiz = load(versions.document(db, attempt["version"]), attempt["key"]["set_id"])
            questions = {question.id: question for question in quiz.questions}
            for each in attempt["tries"]:
                assert (
                    kinds.grade(questions[each["question_id"]], each["response"]).correct == each["correct"]
                )
        assert answer(db, learners.ensure(db, "newcomer").id).correct


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.stem)
def test_a_released_database_can_be_restored(db, tmp_path, database_url, file):
    backups.restore(tmp_path / "data", database_url, file)
    assert_holds(contents(db), json.loads(file.with_suffix(".json").read_text()))


def test_released_practice_answers_count_towards_the_topic_that_was_asked(tmp_path):
    shutil.copyfile(FIXTURES / "0.1.0.sqlite3", tmp_path / FILE_NAME)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old, old:
        old.execute("""UPDATE practice_answers SET seed = 'rule_sets:wiki:7', concepts = '["no_replay"]'""")
    with closing(open_database(tmp_path, None)) as db:
        practised = practice.get(db, learners.find(db, TOKENS[0]).id, "rule_sets:wiki:7")
    assert practised.tries[0].concepts == ("rule_sets", "no_replay")


def test_a_released_exam_is_sat_as_before(tmp_path):
    shutil.copyfile(FIXTURES / "0.1.0.sqlite3", tmp_path / FILE_NAME)
    with closing(open_database(tmp_path, None)) as db:
        teacher = teachers.named(db, "Ms Ito").id
        assigned = assignments.of_class(db, teacher, classes.of_teacher(db, teacher)[0].id)
        assert [each.settings for each in assigned if each.exam] == [ExamSettings("", 70, None, False)]
