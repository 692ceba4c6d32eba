import re

import pytest

from tests.support.clients import Duel, attribute_values, text_of
from tests.support.learning import answer, answer_form, lesson
from tests.support.teaching import assign, join, path_in, stored_rows


@pytest.fixture
def tablet(web_app, teacher, group):
    """Ana has begun an exam on it, and Bo has taken over."""
    tablet, exam = join(web_app, group, "Ana"), assign(teacher, group, exam=True)
    answer(tablet, f"/assignments/{exam.id}/1/1", lesson().questions[0])
    page = tablet.get(f"/join/{group.code}", follow_redirects=True).text
    assert f"/progress/switch?join={group.code}" in attribute_values(page, "href")
    for _ in range(2):
        assert tablet.post("/progress/switch", data={"join": group.code}).location == f"/join/{group.code}"
    return join(web_app, group, "Bo", tablet)


def class_page(client, group):
    return text_of(client.get(f"/class/{group.id}").text)


def way_back(client):
    return path_in(client.get("/progress/switch").text, "/me/")


def names_ana(client):
    """As a word, since the page's random tokens may hold the three letters."""
    return bool(re.search(r"(?<![\w-])Ana(?![\w-])", client.get("/progress/switch").text))


def test_two_pupils_swap_places_and_each_keeps_their_record(tablet, group):
    for name, answered in [("Bo", 0), ("Ana", 1), ("Bo", 0), ("Ana", 1)]:
        page = class_page(tablet, group)
        assert f"here as {name}" in page
        assert f"{answered} of 12 answered" in page
        tablet.post(way_back(tablet), data={"apart": "back"})
    assert tablet.get("/progress/switch").text.count('action="/me/') == 1


def test_deleting_ones_own_data_leaves_the_other_reachable(tablet, group):
    tablet.post("/progress/delete")
    assert "/progress/switch" in tablet.get("/").text
    tablet.post(way_back(tablet), data={"apart": "back"})
    assert "1 of 12 answered" in class_page(tablet, group)


def test_a_pupil_taken_off_the_list_keeps_their_link(tablet, group, client):
    link, page = way_back(tablet), tablet.get("/progress/switch").text
    assert "Ana" in text_of(page)
    assert not names_ana(client)
    form = {"unlist": attribute_values(page, "value")[-1]}
    assert "only way back" in tablet.post("/progress/switch", data=form).text
    assert names_ana(tablet)
    tablet.post("/progress/switch", data={**form, "saved": "on"})
    assert not names_ana(tablet)
    client.post(link)
    assert "here as Ana" in class_page(client, group)


def test_switching_leads_to_no_other_site(client):
    assert client.post("/progress/switch", data={"join": "../..//example.org"}).location == "/"


def test_the_next_pupil_cannot_go_back_to_a_page_with_a_link(tablet):
    assert "/me/" in tablet.post("/progress/link", data={"once": "mark"}).text
    tablet.post("/progress/switch")
    assert tablet.post("/progress/link", data={"once": "mark"}).status_code == 409


def test_nameless_pupils_are_told_apart(client):
    for _pupil in range(2):
        answer(client, "/quizzes/first-steps/1/1", lesson().questions[0])
        client.post("/progress/switch")
    listed = re.findall(r"(Guest \d+) 1 answer · last active", text_of(client.get("/progress/switch").text))
    assert len(set(listed)) == 2


def mark_on(client, path="/"):
    return re.search(r'name="learner-mark" content="([^"]+)"', client.get(path).text)[1]


@pytest.mark.parametrize("was_new", [True, False])
def test_no_form_or_action_of_an_old_tab_acts_on_the_next_pupil(busy_school, was_new):
    web_app = busy_school.app
    tablet = web_app.test_client()
    if not was_new:
        join(web_app, busy_school.group, "Ana", tablet)
    old = mark_on(tablet)
    tablet.post("/progress/switch")
    join(web_app, busy_school.group, "Bo", tablet)
    before = stored_rows(busy_school.db)
    for rule in web_app.url_map.iter_rules():
        if "POST" in rule.methods and rule.endpoint.startswith(("learn.", "join.")):
            path = busy_school.filled(re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule.replace("<token>", "a")))
            for sent in ({"data": {"learner": old}}, {"headers": {"X-Learner": old}}):
                assert "has changed since" in tablet.post(path, **sent).text, path
    assert stored_rows(busy_school.db) == before
    assert tablet.post("/progress/delete", data={"learner": mark_on(tablet)}).status_code == 303


def test_a_tab_acts_for_its_own_pupil_from_the_first_answer_on_and_when_they_are_back(client):
    def send(number, mark):
        path = f"/quizzes/first-steps/1/{number}"
        form = answer_form(lesson().questions[number - 1], Duel(client, path).state["version"])
        return client.post(path, data=form, headers={"X-Learner": mark}).status_code

    newcomers = mark_on(client)
    assert [send(1, newcomers), send(2, newcomers)] == [200, 200]
    hers = mark_on(client)
    client.post("/progress/switch")
    assert send(3, hers) == 409
    client.post(way_back(client), data={"apart": "back"})
    assert send(3, hers) == 200
