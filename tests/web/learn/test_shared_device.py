import pytest

from tests.support.clients import attribute_values, text_of
from tests.support.learning import answer, lesson
from tests.support.teaching import assign, join, new_class, path_in


@pytest.fixture
def group(teacher):
    return new_class(teacher)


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
    assert "Ana" in page
    assert "Ana" not in client.get("/progress/switch").text
    tablet.post("/progress/switch", data={"unlist": attribute_values(page, "value")[-1]})
    assert "Ana" not in tablet.get("/progress/switch").text
    client.post(link)
    assert "here as Ana" in class_page(client, group)


def test_switching_leads_to_no_other_site(client):
    assert client.post("/progress/switch", data={"join": "../..//example.org"}).location == "/"


def test_the_next_pupil_cannot_go_back_to_a_page_with_a_link(tablet):
    assert "/me/" in tablet.post("/progress/link", data={"once": "mark"}).text
    tablet.post("/progress/switch")
    assert tablet.post("/progress/link", data={"once": "mark"}).status_code == 409
