"""A form that is sent twice acts once."""

import io
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from tests.support.clients import text_of
from tests.support.teaching import PASSWORD, first_teacher_path, new_teacher, path_in, sign_in, stored_rows
from webapp.paths import TEMPLATES
from webapp.store import classes, sent_forms, sets
from webapp.web.guards import once

WARNED = b"""title: Mine
questions:
  - id: one
    kind: windows
    board: {attacker: [{id: a, name: Dark Magician}], defender: [{id: d, name: Celtic Guardian}]}
    attack: {by: a, target: d}
    hand: [{card: Mirror Force}, {card: A card of my own}]
"""


def marked(client, path, **fields):
    """The fields of a form on the page at `path`."""
    return {"once": re.search(r'name="once" value="([^"]+)"', client.get(path).text)[1], **fields}


def twin_of(client, app):
    """The same browser as it is now, talking to `app`."""
    twin = app.test_client()
    twin.set_cookie("makimodoshi", client.get_cookie("makimodoshi").value)
    return twin


def class_names(db, teacher):
    return sorted(each.name for each in classes.of_teacher(db, teacher.teacher.id))


def test_every_form_that_posts_carries_the_marks():
    forms = [
        (path.name, form)
        for path in TEMPLATES.rglob("*.html")
        for form in re.findall(r"<form\b.*?</form>", path.read_text(encoding="utf-8"), re.DOTALL)
        if 'method="post"' in form
    ]
    assert len(forms) > 10
    assert [name for name, form in forms if not re.search(r"form_marks\(\)", form)] == []


def test_a_second_server_repeats_the_reply_and_another_form_acts(teacher, make_app, db):
    form = marked(teacher, "/teach/classes", name="A")
    first = teacher.post("/teach/classes", data=form)
    second = twin_of(teacher, make_app()).post("/teach/classes", data=form)
    assert (second.status_code, second.location) == (303, first.location)
    assert class_names(db, teacher) == ["A"]
    teacher.post("/teach/classes", data=form | {"name": "B"})
    teacher.post("/teach/classes", data=marked(teacher, "/teach/classes", name="A"))
    assert class_names(db, teacher) == ["A", "A", "B"]


def test_twins_that_arrive_together_get_one_reply(teacher, make_app, db):
    form, together = marked(teacher, "/teach/classes", name="A"), threading.Barrier(3)

    def send(client):
        together.wait()
        return client.post("/teach/classes", data=form).location

    with ThreadPoolExecutor(3) as pool:
        locations = set(pool.map(send, [twin_of(teacher, make_app()) for _ in range(3)]))
    (made,) = classes.of_teacher(db, teacher.teacher.id)
    assert locations == {f"/teach/classes/{made.id}"}


def test_a_browser_that_dropped_the_first_reply_gets_its_cookie(client, web_app, db):
    path = first_teacher_path(db)
    form = marked(client, path, name="Ms Ito", password=PASSWORD)
    twin_of(client, web_app).post(path, data=form)
    assert client.post(path, data=form).location == "/teach"
    assert client.get("/teach/account").status_code == 200


def test_reloading_an_import_with_warnings_imports_nothing(teacher, db):
    form = marked(teacher, "/teach/sets")
    for _ in range(2):
        page = teacher.post("/teach/sets/import", data=form | {"file": (io.BytesIO(WARNED), "mine.yaml")})
        assert "Imported, with warnings" in text_of(page.text)
    assert len(sets.of_teacher(db, teacher.teacher.id)) == 1


def test_a_link_is_shown_again_but_neither_stored_nor_shown_to_the_next_user(teacher, web_app, db):
    form = marked(teacher, "/teach/account", invite="")
    first, second = (path_in(teacher.post("/teach/account", data=form).text, "/invitation/") for _ in "12")
    assert first == second
    assert first.split("/")[-1] not in str(stored_rows(db))
    assert form["once"] not in str(stored_rows(db))
    teacher.post("/sign-out")
    assert first not in teacher.post("/teach/account", data=form).text


def test_a_refused_form_can_be_sent_again(client, web_app):
    new_teacher(web_app, "First")
    form = marked(client, "/sign-in")
    assert sign_in(client, "Second", **form).status_code == 422
    new_teacher(web_app, "Second")
    assert sign_in(client, "Second", **form).status_code == 303


def test_a_form_whose_server_died_is_not_run_again(teacher, db, monkeypatch):
    monkeypatch.setattr(sent_forms, "settle", lambda *_: None)
    monkeypatch.setattr(once, "WAIT_SECONDS", 0)
    form = marked(teacher, "/teach/classes", name="A")
    assert [teacher.post("/teach/classes", data=form).status_code for _ in "12"] == [303, 409]
    assert class_names(db, teacher) == ["A"]


def test_old_forms_are_forgotten(db, monkeypatch):
    assert sent_forms.claim(db, "old") and not sent_forms.claim(db, "old")
    monkeypatch.setattr(sent_forms, "LIFE", timedelta(0))
    assert sent_forms.claim(db, "new") and sent_forms.claim(db, "old")
