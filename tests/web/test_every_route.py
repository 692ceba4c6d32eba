"""Every route gets a request that succeeds for the right user, and then the same one from the wrong ones."""

import pytest

from tests.support.every_route import (
    CELL,
    LOOK,
    ROUTES,
    SET,
    USES,
    is_for_teachers,
    use_of,
    user_of,
    valid_request,
)
from tests.support.rows import noting_commits
from tests.support.teaching import assign, new_class, new_teacher, stored_rows
from webapp.web.visitor.teachers import teachers_blueprint

HOW_TO_MEND = "{} does not succeed as it stands. Say what it needs in USES, in tests/support/every_route.py."
# All that a colleague can do with a set that is shared with them.
SHARED = {f"GET {SET}/worksheet", f"GET {SET}/key", f"GET {SET}/deck.apkg", f"POST {SET}/duplicate"}
OF_A_CLASS = ("{class_id}", "{assignment_id}", "{projection_id}")


@pytest.fixture
def school(busy_school):
    return busy_school


def assert_succeeds(school, request, client):
    use, advice = use_of(request.route), HOW_TO_MEND.format(request.route)
    is_post, before = request.route.startswith("POST"), stored_rows(school.db)
    response = request.send(client)
    assert response.status_code in ((200, 303) if is_post else use.statuses), advice
    assert not (response.location or "").startswith("/sign-in?"), advice
    assert (stored_rows(school.db) != before) == (is_post and use.writes), advice
    if response.location:
        assert client.get(response.location, follow_redirects=True).status_code == 200


def refusal(school, request, client, **options):
    """The response, which must have shown nothing and stored nothing."""
    with noting_commits(school.db) as commits:
        response = request.send(client, **options)
    assert (school.shows_in(response), commits) == (False, [])
    return response


def test_no_use_is_left_of_a_route_that_is_gone():
    assert set(USES) - set(ROUTES) == set()


def test_what_the_owner_has_is_noticed_in_a_response(school):
    for page in ("/teach/classes/{class_id}/code", "/teach/assignments/{assignment_id}/results.csv", SET):
        assert school.shows_in(school.owner.get(school.filled(page)))


@pytest.mark.parametrize("route", [route for route in ROUTES if not is_for_teachers(route)])
def test_a_public_route(school, route):
    request, user = valid_request(school, route), user_of(school, route)
    if route.startswith("POST /embed/"):
        assert not use_of(route).writes, "only what stores nothing may do without a CSRF token"
    elif route.startswith("POST"):
        assert refusal(school, request, user, csrf=False).status_code == 400
    if any(part in route for part in OF_A_CLASS):
        for outsider in (school.stranger, school.colleague):
            assert refusal(school, request, outsider).status_code in (204, 403, 404, 422)
    elif route.startswith("GET"):
        before = stored_rows(school.db)
        for visitor in (school.owner, school.stranger, school.app.test_client()):
            assert request.send(visitor).status_code < 500
        assert stored_rows(school.db) == before, "looking stores nothing"
    assert_succeeds(school, request, user)


@pytest.mark.parametrize("route", [route for route in ROUTES if is_for_teachers(route)])
def test_a_teachers_route(school, route):
    request = valid_request(school, route)
    for outsider in (school.stranger, school.member):
        plain = refusal(school, request, outsider)
        assert (plain.status_code, plain.location.partition("?")[0]) == (303, "/sign-in")
        assert refusal(school, request, outsider, **{"HX-Request": "true"}).status_code == 403
    if route.startswith("POST"):
        assert refusal(school, request, school.owner, csrf=False).status_code == 400

    if request.path or "{set_id}" in use_of(route).form.values():
        assert refusal(school, request, school.colleague).status_code == 404
        if route in SHARED:
            assert_succeeds(school, request, school.guest)
        else:
            assert refusal(school, request, school.guest).status_code == 404
    else:
        # It works on the colleague's own things.
        before, response = stored_rows(school.db), request.send(school.colleague)
        assert (response.status_code in (200, 303, 404), school.shows_in(response)) == (True, False)
        after = stored_rows(school.db)
        lost = [row for table, rows in before.items() for row in rows if row not in after[table]]
        assert [row for row in lost if "Mr Mori" not in row] == []

    assert_succeeds(school, request, school.owner)


def test_a_colleagues_own_assignment_opens_none_of_the_owners_things(school):
    colleague = school.colleague
    results = f"/teach/assignments/{assign(colleague, new_class(colleague)).id}/results"
    query = {name: school.filled(value) for name, value in CELL.items()}
    assert colleague.get(results).status_code == 200
    for response in (
        colleague.get(school.filled(results + "/{member_id}"), query_string=query),
        colleague.get(results + "/question", query_string=query),
        colleague.post(results + "/board", query_string=query, data=LOOK),
    ):
        assert (response.status_code, school.shows_in(response)) == (404, False)


@pytest.mark.sqlite_only
def test_a_new_route_on_a_teachers_blueprint_is_closed(make_app):
    app, area = make_app(), teachers_blueprint("new")
    area.add_url_rule("/teach/new", "page", lambda: "For teachers")
    app.register_blueprint(area)
    assert app.test_client().get("/teach/new").location == "/sign-in?next=/teach/new"
    assert new_teacher(app).get("/teach/new").text == "For teachers"


@pytest.mark.sqlite_only
def test_the_routes_under_teach_are_those_of_the_teachers_blueprints(web_app):
    [guard] = teachers_blueprint("any").before_request_funcs[None]
    for rule in web_app.url_map.iter_rules():
        area = rule.endpoint.partition(".")[0]
        is_closed = guard in web_app.before_request_funcs.get(area, ())
        assert is_closed == is_for_teachers(f"GET {rule.rule}"), rule
