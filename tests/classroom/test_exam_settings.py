from dataclasses import fields

from sqlalchemy import update

from webapp.classroom.assignments import assign_set
from webapp.quiz.exam_settings import INPUTS, ExamSettings
from webapp.store import assignments, tables


def test_every_setting_has_a_field_in_the_form():
    assert list(INPUTS) == [field.name for field in fields(ExamSettings)]


def test_an_empty_form_gives_the_defaults():
    assert ExamSettings.from_form({"name": " ", "pass_mark": "", "minutes": ""}) == ExamSettings()
    assert ExamSettings().summary() == ["Pass mark: 70 %"]


def test_settings_are_read_as_people_type_them_and_stored(db, room):
    typed = {"name": " Final\u202e  exam", "pass_mark": "80 %", "minutes": "45 Min.", "shuffled": "on"}
    exam = assign_set(db, room.teacher.id, room.group.id, "chains", ExamSettings.from_form(typed))
    assert exam.settings == ExamSettings(name="Final exam", pass_mark=80, minutes=45, shuffled=True)
    assert exam.settings.summary() == ["Pass mark: 80 %", "45 minutes", "shuffled"]


def test_an_exam_from_before_a_setting_existed_gets_its_default(db, room):
    exam = room.assign("chains", exam=True)
    with db.write() as connection:
        connection.execute(update(tables.assignments).values(settings={"minutes": 20}))
    assert assignments.get(db, room.teacher.id, exam.id).settings == ExamSettings(minutes=20)
