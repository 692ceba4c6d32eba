"""Every route under /teach, tried by a stranger, a learner and another teacher on its owner's real data.

A new route fails here until `ROUTES` says how its owner uses it.
"""

import re

import pytest

from tests.support.teacher_routes import CELL, LOOK, ROUTES, School
from tests.support.teaching import (
    assign,
    new_class,
    new_teacher,
    stored_rows,
)


@pytest.fixture
def school(web_app):
    return School(web_app)


def names_an_object(route):
    return "{" in route or "{set_id}" in ROUTES[route].form.values()


def test_every_route_under_teach_is_tried(web_app):
    served = {
        f"{method} " + re.sub(r"<(?:[^>]*:)?(\w+)>", r"{\1}", rule.rule)
        for rule in web_app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith("/teach")
    }
    assert served == set(ROUTES)


@pytest.mark.parametrize("route", ROUTES)
def test_only_the_owner_gets_through(web_app, school, route):
    send, colleague = school.request(route), new_teacher(web_app, "Mr Mori")
    is_post = route.startswith("POST")
    before = stored_rows(school.db)

    for outsider in (web_app.test_client(), school.learner):
        plain, scripted = send(outsider), send(outsider, headers={"HX-Request": "true"})
        assert (plain.status_code, plain.location.partition("?")[0]) == (303, "/sign-in")
        assert scripted.status_code == 403
        school.assert_nothing_shown(plain)
        school.assert_nothing_shown(scripted)
    if is_post:
        assert send(school.owner, csrf=False).status_code == 400
    assert stored_rows(school.db) == before

    response = send(colleague)
    school.assert_nothing_shown(response)
    after = stored_rows(school.db)
    if names_an_object(route):
        assert response.status_code == 404
        assert after == before
    else:
        # The route works on the colleague's own things.
        assert response.status_code in (200, 303)
        lost = [row for table, rows in before.items() for row in rows if row not in after[table]]
        assert [row for row in lost if "Mr Mori" not in row] == []

    response = send(school.owner)
    assert response.status_code in (200, 303), response.text
    assert not (response.location or "").startswith("/sign-in")
    assert (stored_rows(school.db) != after) == (is_post and ROUTES[route].writes)


def test_a_colleagues_own_assignment_opens_none_of_the_owners_things(web_app, school):
    colleague = new_teacher(web_app, "Mr Mori")
    results = f"/teach/assignments/{assign(colleague, new_class(colleague)).id}/results"
    query = {name: school.filled(value) for name, value in CELL.items()}
    for response in (
        colleague.get(school.filled(results + "/{member_id}"), query_string=query),
        colleague.get(results + "/question", query_string=query),
        colleague.post(results + "/board", query_string=query, data=LOOK),
    ):
        assert response.status_code == 404
        school.assert_nothing_shown(response)
