from datetime import timedelta

import pytest

from tests.support.clients import attribute_values
from tests.support.teaching import PASSWORD, join, new_class, sign_in
from webapp.web.visitor import teachers as sessions


def is_signed_in(client):
    return client.get("/teach").status_code == 200


def test_signing_in_leads_back_to_the_wanted_page(teacher, client):
    form = client.get("/teach/classes?set=chains", follow_redirects=True).text
    assert "/teach/classes?set=chains" in attribute_values(form, "value")
    assert "makimodoshi reset-password" in form
    assert (
        sign_in(client, " ms ito", next="/teach/classes?set=chains").location == "/teach/classes?set=chains"
    )
    assert is_signed_in(client)


@pytest.mark.parametrize(
    "target",
    ["https://example.org/teach/", "//example.org", "/\\example.org", "/teach/\r\nX: y", "javascript:1", ""],
)
def test_signing_in_leads_nowhere_else(teacher, client, target):
    assert sign_in(client, next=target).location == "/teach"


@pytest.mark.parametrize(("name", "password"), [("Ms Ito", "wrong"), ("Ms Ito", ""), ("No\0body", PASSWORD)])
def test_a_wrong_name_and_a_wrong_password_get_the_same_answer(teacher, client, name, password):
    response = sign_in(client, name, password)
    assert response.status_code == 422
    assert "The name or the password is wrong." in response.text
    assert not is_signed_in(client)


def test_a_script_is_sent_to_sign_in_and_back_to_its_page(teacher, client):
    headers = {"HX-Request": "true", "Referer": "http://localhost/teach/classes/1"}
    response = client.get("/teach/classes/1/members", headers=headers)
    assert response.status_code == 403
    assert response.headers["HX-Redirect"] == "/sign-in?next=/teach/classes/1"


def test_signing_in_and_out_keeps_the_browsers_learner(web_app, teacher):
    group = new_class(teacher)
    both = join(web_app, group, "Yugi")
    sign_in(both)
    assert is_signed_in(both)
    assert "You are here as Yugi." in both.get(f"/class/{group.id}").text
    both.post("/sign-out")
    assert not is_signed_in(both)
    assert "You are here as Yugi." in both.get(f"/class/{group.id}").text


def test_a_sign_in_survives_a_restart_but_not_for_ever(teacher, make_app, monkeypatch):
    later = make_app().test_client()
    later.set_cookie("makimodoshi", teacher.get_cookie("makimodoshi").value)
    assert is_signed_in(later)
    monkeypatch.setattr(sessions, "SIGN_IN_LIFE", timedelta(seconds=-1))
    assert not is_signed_in(later)


def test_a_new_password_ends_every_other_session(teacher, client):
    sign_in(client)
    response = teacher.post("/teach/account", data={"current": PASSWORD, "password": "battery staple"})
    assert response.status_code == 303
    assert is_signed_in(teacher)
    assert not is_signed_in(client)
    assert sign_in(client).status_code == 422
    assert sign_in(client, password="battery staple").status_code == 303


@pytest.mark.parametrize(
    ("current", "new", "message"),
    [("wrong", "battery staple", "not your current password"), (PASSWORD, "short", "too short")],
)
def test_a_refused_change_keeps_the_password(teacher, client, current, new, message):
    response = teacher.post("/teach/account", data={"current": current, "password": new})
    assert (response.status_code, message in response.text) == (422, True)
    assert sign_in(client).status_code == 303


def test_signing_out_ends_that_session_on_the_server_and_no_other(web_app, teacher):
    copy, elsewhere = web_app.test_client(), web_app.test_client()
    copy.set_cookie("makimodoshi", teacher.get_cookie("makimodoshi").value)
    sign_in(elsewhere)
    teacher.post("/sign-out")
    sign_in(teacher)
    assert [each.get("/teach/classes").status_code for each in (copy, elsewhere, teacher)] == [303, 200, 200]
