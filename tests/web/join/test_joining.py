from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.clients import attribute_values
from tests.support.damage import fuzzing
from tests.support.learning import answer, lesson
from tests.support.teaching import assign, join, stored_rows
from webapp.store import members


@pytest.mark.parametrize("form", ["{a}{b}", " {a} {b} ", "{a}-{b}", "http://localhost/join/{a}{b}"])
def test_a_code_is_found_as_people_type_it(client, group, form):
    typed = form.format(a=group.code[:3].lower(), b=group.code[3:])
    assert client.get("/join", query_string={"code": typed}).location == f"/join/{group.code}"


@pytest.mark.parametrize("path", ["/join?code=OOPS", "/join/OOPS"])
def test_a_wrong_code_is_shown_again(client, path):
    response = client.get(path)
    assert (response.status_code, "No class has this code" in response.text) == (404, True)
    assert "OOPS" in attribute_values(response.text, "value")


def test_looking_and_being_refused_store_nothing(web_app, client, group, db):
    assert "Yugi Muto" in join(web_app, group, "Yugi Muto").get(f"/class/{group.id}").text
    before = stored_rows(db)
    for path in ("/join", f"/join/{group.code}", f"/class/{group.id}", f"/class/{group.id}/tasks"):
        assert "Yugi Muto" not in client.get(path).text
    response = client.post(f"/join/{group.code}", data={"name": " yugi  MUTO"})
    assert response.status_code == 422
    assert "already called Yugi Muto" in response.text
    assert "personal link" in response.text
    assert stored_rows(db) == before


def test_joining_twice_makes_one_member(web_app, teacher, group, db):
    learner = join(web_app, group, "Yugi")
    join(web_app, group, "Yugi", learner)
    assert learner.get(f"/join/{group.code}").location == f"/class/{group.id}"
    assert members.of_class(db, teacher.teacher.id, group.id) == [learner.member]


def test_a_late_joiner_keeps_their_progress(web_app, teacher, group, client):
    assign(teacher, group)
    for number, right in enumerate((True, False, True), start=1):
        answer(client, f"/quizzes/first-steps/1/{number}", lesson().questions[number - 1], right=right)
    join(web_app, group, "Joey", client)
    assert attribute_values(client.get(f"/class/{group.id}").text, "data-score") == ["2"]


@fuzzing(25)
@given(text=st.text(max_size=100) | st.sampled_from(["\0", "{x}", "9" * 5000, "/teach/ü%zz["]))
def test_no_text_breaks_a_form(web_app, teacher, group, text):
    visitor = web_app.test_client()
    fields = dict.fromkeys(("name", "password", "current", "next", "set", "mode", "code"), text)
    own = f"/teach/classes/{group.id}"
    responses = [
        *(visitor.get(path, query_string=fields) for path in ("/join", "/sign-in")),
        *(visitor.get(start + quote(text, safe="")) for start in ("/join/", "/class/", "/invitation/")),
        *(visitor.post(path, data=fields) for path in (f"/join/{group.code}", "/sign-in")),
        *(teacher.get(path, query_string=fields) for path in ("/sign-in", "/teach/classes", own)),
        *(
            teacher.post(path, data=fields, query_string={"set": text})
            for path in ("/teach/classes", own, f"{own}/assignments", "/teach/members/1", "/teach/account")
        ),
    ]
    assert max(response.status_code for response in responses) < 500
