"""The link that a teacher hands back restores that class's work, and nothing else."""

import pytest

from tests.support.clients import Duel, text_of
from tests.support.learning import answer, lesson
from tests.support.teaching import assign, join, new_class, new_teacher, path_in
from webapp.store import results


class Ana:
    """She has work in two teachers' classes, which share one lesson, and a lesson of her own."""

    def __init__(self, app, teacher):
        self.app, self.teacher, self.db = app, teacher, app.extensions["database"]
        self.group, self.coach = new_class(teacher), new_teacher(app, "Mr Mori")
        self.club = new_class(self.coach, "Secret club")
        self.phone = join(app, self.group, "Ana", join(app, self.club, "Annie"))
        self.homework, self.at_club = assign(teacher, self.group), assign(self.coach, self.club)
        for set_id in ("first-steps", "chains"):
            answer(self.phone, f"/quizzes/{set_id}/1/1", lesson(set_id).questions[0])

    def hand_back(self):
        return path_in(
            self.teacher.post(f"/teach/members/{self.phone.member.id}", data={"link": ""}).text, "/me/"
        )

    def tries(self, teacher, assignment):
        return [each.member.name for each in results.records(self.db, teacher.teacher.id, assignment.id)]


@pytest.fixture
def ana(web_app, teacher):
    return Ana(web_app, teacher)


def answered(client):
    pages = {set_id: Duel(client, f"/quizzes/{set_id}/1/1") for set_id in ("first-steps", "chains")}
    return [set_id for set_id, page in pages.items() if page.values("data-result")]


def test_it_neither_shows_nor_deletes_the_rest(ana, client):
    link = ana.hand_back()
    pages = client.get(link).text + client.post(link, follow_redirects=True).text + client.get("/").text
    assert "here as Ana" in text_of(pages)
    assert "Secret club" not in pages
    assert answered(client) == ["first-steps"]
    assert ana.tries(ana.teacher, ana.homework) == ["Ana"]
    client.post("/progress/delete")
    assert "Secret club" in ana.phone.get("/").text
    assert answered(ana.phone) == ["first-steps", "chains"]
    assert ana.tries(ana.coach, ana.at_club) == ["Annie"]


def test_it_never_brings_what_was_done_on_the_new_device_for_others(ana, web_app, client):
    link, teachers_own = ana.hand_back(), web_app.test_client()
    client.post(link)
    answer(client, "/quizzes/chains/1/1", lesson("chains").questions[0])
    teachers_own.post(link)
    assert (answered(teachers_own), answered(client)) == (["first-steps"], ["first-steps", "chains"])


def test_an_exam_goes_on_with_its_answers_and_clock(ana, client):
    exam = assign(ana.teacher, ana.group, "your-options", exam=True, minutes=30)
    ana.phone.post(f"/assignments/{exam.id}/start")
    answer(ana.phone, f"/assignments/{exam.id}/1/1", lesson("your-options").questions[0])
    client.post(ana.hand_back())
    assert client.get(f"/assignments/{exam.id}").location.endswith("/1/2")
    assert ana.phone.get(f"/assignments/{exam.id}").status_code == 404


def test_a_phone_that_turns_up_again_gets_everything_back_once(ana, client):
    link = ana.hand_back()
    client.post(link)
    answer(client, "/quizzes/first-steps/1/2", lesson().questions[1])
    ana.phone.post(link)
    assert ana.tries(ana.teacher, ana.homework) == ["Ana"] * 2
    assert ana.tries(ana.coach, ana.at_club) == ["Annie"] * 2
    assert ana.phone.get("/quizzes/first-steps").location.endswith("/1/3")


@pytest.mark.parametrize("where", ["group", "club"])
@pytest.mark.parametrize("handed_back", [True, False])
def test_no_link_merges_two_members_of_a_class(ana, web_app, where, handed_back):
    bo = join(web_app, getattr(ana, where), "Bo")
    link = ana.hand_back() if handed_back else path_in(ana.phone.post("/progress/link").text, "/me/")
    page = text_of(bo.get(link).text)
    assert "never combined" in page
    assert "combine both" not in page
    assert bo.post(link).status_code == 409
    bo.post(link, data={"apart": "1"})
    assert "here as Ana" in text_of(bo.get(f"/class/{ana.group.id}").text)
    assert "Bo" in text_of(bo.get("/progress/switch").text).partition("Earlier on this device")[2]


def test_it_ends_with_the_next_one_or_when_its_owner_revokes_it_and_ends_none_of_hers(ana, client):
    own = path_in(ana.phone.post("/progress/link").text, "/me/")
    first, second = ana.hand_back(), ana.hand_back()
    assert [client.get(link).status_code for link in (own, first, second)] == [200, 404, 200]
    ana.phone.post("/progress/revoke")
    assert client.get(second).status_code == 404
