import csv
import gzip
import io
import re
from unittest.mock import Mock

import pytest

from tests.support.learning import response_to
from tests.support.teaching import assign, set_closed
from webapp.quiz import kinds
from webapp.store import classes, results
from webapp.store.errors import StoreBusy
from webapp.web.guards import line
from webapp.web.results import downloads


def sheet(response):
    assert response.data.startswith(b"\xff\xfe")
    return list(csv.reader(io.StringIO(response.data.decode("utf-16"), newline=""), delimiter="\t"))


def test_the_grid_is_exported_with_umlauts_and_whole_numbers(course):
    learner, _ = course.join("Jürgen; Groß"), course.join("=1+1")
    course.answer(learner, 1)
    course.answer(learner, 3, right=False)
    response = course.get("results.csv?lang=de")
    assert response.mimetype == "text/csv"
    assert [row[:6] for row in sheet(response)] == [
        ["Name", "Richtig", "Beantwortet", "Frage 1", "Frage 2", "Frage 3"],
        ["'=1+1", "0", "0", "", "", ""],
        ["Jürgen; Groß", "1", "2", "1", "", "0"],
    ]
    assert '"Jürgen; Groß"\t1\t2\t1\t' in response.data.decode("utf-16")


def test_an_export_queues_again_between_its_parts(course, monkeypatch):
    place = Mock(spec=line.Place)
    monkeypatch.setattr(line, "_SECONDS_AT_A_STRETCH", 0)
    monkeypatch.setitem(course.teacher.environ_base, line.PLACE, place)
    assert sheet(course.get("answers.csv"))
    assert place.queue_again.call_count == 2  # after the byte order mark, and after the heading


def test_every_try_is_exported(course):
    ana, question = course.join("Ana"), course.quiz.questions[1]
    course.answer(ana, 2, right=False)
    course.answer(ana, 2, try_number=2)
    heading, first, second = sheet(course.get("answers.csv"))
    assert heading[3:8] == ["Run", "Try", "Scores", "Right", "Hint"]
    assert first[:8] == ["Ana", "Question 2", question.id, "1", "1", "1", "0", "0"]
    assert second[3:9] == [
        "1",
        "2",
        "0",
        "1",
        "0",
        str(kinds.describe_response(question, response_to(question))),
    ]
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", first[-1])


def test_the_file_name_is_safe(course):
    classes.rename(course.db, course.teacher.teacher.id, course.group.id, '../Tür "7"; 遊')
    assert course.get("results.csv").headers["Content-Disposition"] == (
        'attachment; filename="Results-Tur-7--First-steps.csv"; '
        "filename*=UTF-8''Results-T%C3%BCr-7-%E9%81%8A-First-steps.csv"
    )


def test_a_large_export_is_compressed(course):
    for number in range(20):
        course.join(f"Learner {number}")
    packed = course.teacher.get(f"{course.path}/results.csv", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.data) == course.get("results.csv").data


def test_an_exam_is_exported_with_its_maximum_and_who_passed(new_course):
    course = new_course(exam=True, pass_mark=15)
    ana, _ = course.join("Ana"), course.join("Bo")
    course.answer(ana, 1)
    course.answer(ana, 2)
    assert [row[-3:] for row in sheet(course.get("results.csv"))[1:]] == [["12", "16", ""], ["", "", ""]]
    set_closed(course.teacher, course.assignment)
    assert [row[:4] + row[-3:] for row in sheet(course.get("results.csv"))] == [
        ["Name", "Right", "Answered", "Question 1", "Maximum", "Per cent", "Passed"],
        ["Ana", "2", "2", "1", "12", "16", "1"],
        ["Bo", "0", "0", "", "12", "0", "0"],
    ]


def test_a_lesson_and_two_exams_on_one_set_differ_on_every_page_and_in_their_files(course):
    ana, first = course.join("Ana"), assign(course.teacher, course.group, exam=True)
    set_closed(course.teacher, first)
    second = assign(course.teacher, course.group, exam=True)
    paths = [f"/teach/assignments/{each.id}/results" for each in (course.assignment, first, second)]
    assert len({course.teacher.get(f"{path}.csv").headers["Content-Disposition"] for path in paths}) == 3
    for page in (
        course.teacher.get(paths[2]),
        course.teacher.get(f"/teach/classes/{course.group.id}"),
        ana.get(f"/class/{course.group.id}"),
    ):
        assert "First steps (exam 2)" in page.text


@pytest.mark.parametrize("name", ["answers.csv", "results.csv"])
def test_a_large_export_comes_from_a_file_and_holds_no_connection(course, monkeypatch, name):
    for learner in map(course.join, ("Cy", "Ana", "Bo")):
        course.answer(learner, 1)
    whole = course.get(name).data
    monkeypatch.setattr(downloads, "_IN_MEMORY", 10)
    with course.get(name) as response:
        assert course.db.engine.pool.checkedout() == 0
        assert (response.content_length, response.data) == (len(whole), whole)
    with course.teacher.get(f"{course.path}/{name}", headers={"Accept-Encoding": "gzip"}) as response:
        assert gzip.decompress(response.data) == whole


def test_an_export_that_fails_half_way_is_an_error_and_no_file(course, monkeypatch):
    course.answer(course.join("Ana"), 1)
    records = results.records

    def failing(*where):
        yield from [*records(*where)] * 1000
        raise StoreBusy("database is locked")

    monkeypatch.setattr(results, "records", failing)
    response = course.get("answers.csv")
    assert response.status_code == 503
    assert "Content-Disposition" not in response.headers
