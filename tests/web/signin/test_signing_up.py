from datetime import timedelta

import pytest

from tests.support.teaching import PASSWORD, first_teacher_path, new_teacher, path_in, sign_in
from webapp.store import teachers

NEW = {"name": "Mr Mori", "password": PASSWORD}


def invite(teacher):
    return path_in(teacher.post("/teach/account", data={"invite": ""}).text, "/invitation/")


def test_before_the_first_teacher_the_page_says_where_the_link_is(client, db):
    link = first_teacher_path(db)
    page = client.get("/teach", follow_redirects=True).text
    assert "terminal" in page
    assert link not in page
    assert 'type="password"' not in page
    assert 'type="password"' in client.get(link).text


def test_the_first_link_creates_one_teacher_and_ends_all_other_first_links(web_app, client, db):
    earlier, link = first_teacher_path(db), first_teacher_path(db)
    assert "first teacher" in client.get(link).text
    assert "Hello, Mr Mori" in client.post(link, data=NEW, follow_redirects=True).text
    assert first_teacher_path(db) is None
    for used in (link, earlier):
        response = web_app.test_client().post(used, data={**NEW, "name": "Second"})
        assert (response.status_code, "works only once" in response.text) == (404, True)
    assert teachers.names(db) == ["Mr Mori"]


def test_an_invitation_works_once(web_app, client, db):
    link = invite(new_teacher(web_app))
    assert client.post(link, data=NEW).status_code == 303
    assert web_app.test_client().post(link, data={**NEW, "name": "Third"}).status_code == 404
    assert teachers.names(db) == ["Mr Mori", "Ms Ito"]
    assert sign_in(web_app.test_client(), "Mr Mori").status_code == 303


def test_an_invitation_expires(web_app, client, monkeypatch):
    teacher = new_teacher(web_app)
    monkeypatch.setattr(teachers, "INVITATION_LIFE", timedelta(seconds=-1))
    assert client.get(invite(teacher)).status_code == 404


def test_an_invitation_uses_the_public_address(make_app):
    teacher = new_teacher(make_app(public_url="http://replay.example.org"))
    page = teacher.post("/teach/account", data={"invite": ""}).text
    assert 'value="http://replay.example.org/invitation/' in page


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"password": "sesame"}, "too short"),
        ({"name": " \0"}, "is empty"),
        ({"name": "x" * 41}, "too long"),
        ({"name": "ms  ITO"}, "already a teacher"),
    ],
)
def test_a_mistake_keeps_the_name_and_the_invitation(web_app, client, fields, message):
    link = invite(new_teacher(web_app))
    typed = {**NEW, **fields}
    response = client.post(link, data=typed)
    assert response.status_code == 422
    assert message in response.text
    assert f'value="{typed["name"]}"' in response.text
    assert typed["password"] not in response.text
    assert client.post(link, data=NEW).status_code == 303
