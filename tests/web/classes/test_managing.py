import re

import pytest
import segno

from tests.support.clients import attribute_values, text_of
from tests.support.teaching import assign, join, new_class, new_teacher, path_in
from webapp.store import classes, members, progress


def next_step(teacher):
    found = re.search(r'aria-current="step".*?href="([^"]+)"', teacher.get("/teach").text, re.DOTALL)
    return found and found[1]


def test_the_overview_always_points_at_the_next_step(web_app, teacher, write_set):
    assert next_step(teacher) == "/teach/sets"
    draft = write_set(teacher, published=False)
    assert next_step(teacher) == f"/teach/sets/{draft}"
    set_id = write_set(teacher)
    assert next_step(teacher) == f"/teach/classes?set={set_id}"
    group = new_class(teacher)
    assert next_step(teacher) == f"/teach/classes/{group.id}?set={set_id}#assign"
    assignment = assign(teacher, group, set_id)
    assert next_step(teacher) == f"/teach/classes/{group.id}/code"
    join(web_app, group, "Yugi")
    assert next_step(teacher) is None
    assert f"/teach/assignments/{assignment.id}/results" in teacher.get("/teach").text


def test_a_class_is_renamed_and_keeps_its_code(teacher, group, db):
    teacher.post(f"/teach/classes/{group.id}", data={"name": "<b>7b</b>"})
    assert classes.with_code(db, group.code).name == "<b>7b</b>"
    for path in ("/teach", "/teach/classes", f"/teach/classes/{group.id}", f"/join/{group.code}"):
        page = teacher.get(path).text
        assert "&lt;b&gt;7b" in page
        assert "<b>7b" not in page


@pytest.mark.parametrize(("name", "message"), [("  ", "is empty"), ("x" * 81, "too long")])
def test_a_bad_name_is_shown_again(teacher, group, db, name, message):
    for path in ("/teach/classes", f"/teach/classes/{group.id}"):
        response = teacher.post(path, data={"name": name})
        assert (response.status_code, message in response.text) == (422, True)
        assert name in attribute_values(response.text, "value")
    assert classes.of_teacher(db, teacher.teacher.id) == [group]


def test_deleting_asks_first_and_leaves_learners_their_lessons(web_app, teacher, group, db, answer):
    assign(teacher, group)
    learner = join(web_app, group, "Yugi")
    answer(learner.member.learner_id, True)
    assert "cannot be undone" in teacher.get(f"/teach/classes/{group.id}/delete").text
    assert progress.scores(db, learner.member.learner_id)
    assert "is deleted" in teacher.post(f"/teach/classes/{group.id}/delete", follow_redirects=True).text
    assert [score.key.exam_id for score in progress.scores(db, learner.member.learner_id)] == [None]
    assert learner.get(f"/join/{group.code}").status_code == 404


@pytest.mark.parametrize("page", ["", "/code"])
def test_on_loopback_the_restart_command_stands_in_for_the_qr_code(make_app, tmp_path, page):
    teacher = new_teacher(make_app(port=8123))
    html = teacher.get(f"/teach/classes/{new_class(teacher).id}{page}").text
    assert f"--host 0.0.0.0 --port 8123 --data {tmp_path / 'data'}" in text_of(html)
    assert "data-restart" in html
    assert "qr-code" not in html


@pytest.mark.parametrize("page", ["", "/code"])
def test_the_qr_code_holds_the_address_that_phones_reach(make_app, page):
    teacher = new_teacher(make_app(host="192.0.2.7", port=8123))
    group = new_class(teacher)
    html = teacher.get(f"/teach/classes/{group.id}{page}").text
    expected = segno.make_qr(f"http://192.0.2.7:8123/join/{group.code}", error="m").svg_inline()
    assert attribute_values(expected, "d")[0] in attribute_values(html, "d")
    assert "qr-code" in html
    assert "data-restart" not in html


def test_the_roster_is_sent_again_only_when_it_has_changed(web_app, teacher, group):
    poll = attribute_values(teacher.get(f"/teach/classes/{group.id}").text, "hx-get")[-1]
    assert teacher.get(poll).status_code == 204
    join(web_app, group, "Yugi")
    roster = teacher.get(poll).text
    assert text_of(roster) == "1 learner Yugi"
    assert teacher.get(attribute_values(roster, "hx-get")[0]).status_code == 204


def test_a_member_is_renamed_but_not_to_a_taken_name(web_app, teacher, group):
    join(web_app, group, "Yugi")
    learner = join(web_app, group, "xX_Kaiba_Xx")
    path = f"/teach/members/{learner.member.id}"
    refused = teacher.post(path, data={"name": "yugi"})
    assert (refused.status_code, "already called Yugi" in refused.text) == (422, True)
    teacher.post(path, data={"name": "Seto"})
    assert "You are here as Seto." in learner.get(f"/class/{group.id}").text


def test_a_removed_member_is_out(web_app, teacher, group, db):
    learner = join(web_app, group, "Yugi")
    teacher.post(f"/teach/members/{learner.member.id}/remove")
    assert members.of_class(db, teacher.teacher.id, group.id) == []
    assert learner.get(f"/class/{group.id}/tasks").headers["HX-Refresh"] == "true"
    assert learner.get(f"/class/{group.id}").status_code == 404


def test_a_handed_back_link_brings_a_new_device_into_the_class(web_app, teacher, group, client, answer):
    assign(teacher, group)
    member = join(web_app, group, "Yugi").member
    answer(member.learner_id, True, False)
    link = path_in(teacher.post(f"/teach/members/{member.id}", data={"link": ""}).text, "http://")
    assert client.get(link).status_code == 200
    client.post(link)
    page = text_of(client.get(f"/class/{group.id}").text)
    assert "You are here as Yugi." in page
    assert "1 right at the first try" in page
