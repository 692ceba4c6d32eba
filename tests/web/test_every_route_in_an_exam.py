"""Every route that needs no teacher's password is asked for a key while an exam is open."""

import re

import pytest

from tests.support.authoring import imported
from tests.support.every_route import ROUTES, is_for_teachers, valid_request
from tests.support.school import DOCUMENT, QUESTIONS, SECRET
from tests.support.teaching import assign, join, new_class, new_teacher
from webapp.web.guards.exam_guard import FOR_NOBODY_IN_PARTICULAR, OPEN_IN_EXAMS

PUBLIC = [route for route in ROUTES if not is_for_teachers(route)]
KEY = re.compile(rb'data-outcome|data-option|data-result="(right|wrong|key)|^PK|^\x89PNG')
# The exam asks the questions of the school's set, under other ids and words.
EXAM = DOCUMENT | {"questions": [each | {"id": f"x{each['id']}", "prompt": "Other"} for each in QUESTIONS]}


def walk(school, requests, client):
    """What each route answers, with the school put back after each."""
    go_back, replies = school.moment(), {}
    for request in requests:
        response = request.send(client)
        replies[request.route] = (
            client.get(response.location, follow_redirects=True) if response.location else response
        )
        go_back(in_database=request.route.startswith("POST"))
    return replies


def showing(pattern, replies):
    return {route for route, reply in replies.items() if pattern.search(reply.get_data())}


def open_exam(school):
    own = imported(school.owner, EXAM)
    own.publish()
    return assign(school.owner, school.group, own.id, exam=True)


@pytest.mark.parametrize("way_out", [None, "/progress/switch", "/progress/delete"])
def test_a_device_that_sits_an_exam_gets_no_key(busy_school, way_out):
    school, pupil = busy_school, busy_school.member
    pupil.post(school.filled("/assignments/{open_exam_id}/start"))
    go_back = school.moment()
    requests = [valid_request(school, route) for route in PUBLIC]
    go_back()
    assert "data-question" in pupil.get(f"/assignments/{open_exam(school).id}/1/1").text
    if way_out:
        pupil.post(way_out)
    replies = walk(school, requests, pupil)
    assert showing(KEY, replies) == {"GET /icon-{size}.png"}  # the logo
    endpoint_of = school.app.url_map.bind("").match
    for request in requests:
        method, pattern = request.route.split()
        endpoint, _ = endpoint_of(pattern.format(**request.path), method)
        if endpoint not in OPEN_IN_EXAMS | FOR_NOBODY_IN_PARTICULAR:
            # A page that was made for the earlier learner is turned away before that.
            assert replies[request.route].status_code in ((403, 409) if way_out else (403,)), request.route


def test_a_stranger_gets_none_of_its_questions(busy_school):
    school, question = busy_school, re.compile(f"{SECRET} q".encode())
    requests = [valid_request(school, route) for route in PUBLIC]
    assert "GET /quizzes/{set_id}/{run}/{number}" in showing(
        question, walk(school, requests, school.stranger)
    )
    open_exam(school)
    replies = walk(school, requests, school.stranger)
    assert showing(question, replies) == set()
    assert {route for route in showing(KEY, replies) if "{set_id}" in route} == set()
    assert {"GET /sandbox", "GET /sandbox/picture.png", "GET /quizzes/{lesson}/deck.apkg"} <= showing(
        KEY, replies
    )


@pytest.mark.sqlite_only
def test_a_new_route_is_closed_to_a_device_that_sits_an_exam(make_app):
    app = make_app()
    app.add_url_rule("/new", "new", lambda: "A ruling")
    teacher = new_teacher(app)
    group = new_class(teacher)
    pupil = join(app, group, "Ana")
    assert pupil.get("/new").text == "A ruling"
    assign(teacher, group, exam=True)
    assert pupil.get("/new").status_code == 403
    assert set(app.view_functions) >= OPEN_IN_EXAMS
