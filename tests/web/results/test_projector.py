import re

import pytest

from tests.support import teaching
from tests.support.authoring import imported
from tests.support.clients import Duel, attribute_values, text_of
from tests.support.grids import cells_of
from tests.support.learning import COURSE_KINDS, answer, first_of_kind, give, response_to, secrets_in
from tests.support.puzzles import SURVIVAL, puzzle_set
from tests.support.rows import all_rows
from webapp.engine import SIDES
from webapp.store import assignments, results


def project(course, question=None):
    beamer = Duel(course.teacher, f"{course.path}/projector")
    return beamer.act("show", question=(question or course.quiz.questions[0]).id)


def phase(beamer):
    return beamer.values("data-phase")[0]


def solve(beamer):
    while phase(beamer) != "solution":
        beamer.act("next")
    return beamer


def poll(client, html):
    return client.get(attribute_values(html, "hx-get")[0], headers={"HX-Request": "true"})


@pytest.mark.parametrize("kind", COURSE_KINDS)
def test_a_question_goes_from_the_vote_to_the_solution(new_course, kind):
    question, path = first_of_kind(kind)
    course = new_course(path.split("/")[2])
    ana, bo, cy = map(course.join, ("Anabel", "Boris", "Cyril"))
    beamer = project(course, question)
    assert secrets_in(ana.get("/live").text, question) == []
    votes = [answer(ana, "/live", question), answer(bo, "/live", question, right=False)]
    assert "2 of 3 have answered." in poll(course.teacher, beamer.html).text
    assert "<progress" not in course.get("projector").text

    assert "<progress" in beamer.act("next").html
    assert 'class="right"' not in beamer.html
    for html in (beamer.html, *(vote.html for vote in votes), bo.get("/live").text):
        assert secrets_in(html, question) == []
    for action in ("back", "step_through", "retry", "hint"):
        assert votes[1].send(action).status_code == 422

    assert "1 of 2 was right." in solve(beamer).text
    assert 'class="right"' in beamer.html
    assert not re.search("Anabel|Boris|Cyril", course.get("projector").text)
    shown = [attribute_values(phone.get("/live").text, "data-result") for phone in (ana, bo, cy)]
    assert shown == [["right"], ["wrong"], ["key"]]
    grid = results.grid(course.db, course.teacher.teacher.id, course.assignment.id)
    assert [[cell.correct for cell in cells_of(row).values()] for row in grid.rows] == [[True], [False], []]


def test_phones_follow_each_step_and_are_left_alone_by_the_tally(new_course):
    question, path = first_of_kind("timing")
    course = new_course(path.split("/")[2])
    ana = course.join("Ana")
    page = ana.get("/live").text
    assert poll(ana, page).status_code == 204
    beamer = project(course, question)
    assert poll(ana, page).headers["HX-Refresh"] == "true"
    page = ana.get("/live").text
    beamer.act("next")
    assert poll(ana, page).status_code == 204
    beamer.act("next")
    assert poll(ana, page).headers["HX-Refresh"] == "true"
    page = ana.get("/live").text
    for action, number in (("next", 2), ("next", 3), ("back", 2)):
        moment = text_of(re.search(r'<div class="moment".*?</p>', beamer.act(action).html, re.S)[0])
        page = poll(ana, page).text
        assert moment.startswith(f"{number}/")
        assert moment in text_of(page)
        assert poll(ana, page).status_code == 204
    beamer.act("stop")
    assert poll(ana, page).headers["HX-Refresh"] == "true"
    assert "No question is open" in ana.get("/live").text


def test_the_first_vote_stands_and_none_is_taken_once_the_reveal_has_begun(course):
    question, ana, bo = course.quiz.questions[0], course.join("Ana"), course.join("Bo")
    beamer = project(course)
    second_tab, late = Duel(ana, "/live"), Duel(bo, "/live")
    answer(ana, "/live", question, right=False)
    assert "That answer stands." in give(second_tab, response_to(question)).text
    assert phase(beamer.act("next").act("next").act("back")) == "reveal"
    for _ in ("in the reveal", "at the next question"):
        with pytest.raises(AssertionError, match="The class has moved on"):
            give(late, response_to(question))
        if phase(beamer) == "reveal":
            assert "Nobody was right." in solve(beamer).text
            assert "Question 2 of" in beamer.act("next").text


def test_an_action_sent_twice_moves_on_once(course):
    beamer = project(course)
    before = beamer.state
    assert phase(beamer.act("next")) == "tally"
    beamer.state = before
    assert phase(beamer.act("next")) == "tally"


def test_a_second_device_of_the_teachers_follows(course):
    beamer = project(course)
    assert poll(course.teacher, beamer.html).status_code == 204
    Duel(course.teacher, f"{course.path}/projector").act("next")
    assert attribute_values(poll(course.teacher, beamer.html).text, "data-phase") == ["tally"]


def test_the_last_question_leads_back_to_the_list(course):
    assert phase(solve(project(course, course.quiz.questions[-1])).act("next")) == "none"


def test_only_members_poll_and_only_their_own_class_reaches_them(course, new_course, client):
    ana, other = course.join("Ana"), new_course().join("Bo")
    assert "follow" in attribute_values(ana.get("/").text, "id")
    assert "follow" not in attribute_values(client.get("/").text, "id")
    assert ana.get("/live/stage?seen=").status_code == 204
    project(course)
    stage = ana.get("/live/stage?seen=").text
    assert stage.endswith("-open")
    assert ana.get(f"/live/stage?seen={stage}").status_code == 204
    assert other.get("/live/stage?seen=").status_code == 204
    assert (client.get("/live/stage").status_code, client.get("/live").status_code) == (410, 404)
    for outsider in (other, client):
        assert outsider.post(Duel(ana, "/live").url, data={"action": '{"do":"done"}'}).status_code == 422


def test_the_reply_to_a_members_move_names_the_stage_that_a_poll_would(course, new_course, client):
    def sent_along(browser):
        return browser.post("/sandbox/moves").headers.get("X-Live-Stage")

    ana, other = course.join("Ana"), new_course().join("Bo")
    assert sent_along(ana) == "none"
    project(course)
    assert sent_along(ana) == ana.get("/live/stage?seen=").text
    assert (sent_along(other), sent_along(client)) == ("none", None)


def test_an_open_exam_keeps_its_set_off_the_projector(course):
    exam = teaching.assign(course.teacher, course.group, exam=True)
    for assignment in (course.assignment, exam):
        beamer = Duel(course.teacher, f"/teach/assignments/{assignment.id}/projector")
        assert "Close the exam first." in beamer.text
        assert beamer.send("show", question=course.quiz.questions[0].id).status_code == 422
    teaching.set_closed(course.teacher, exam)
    ana = course.join("Ana")
    beamer = Duel(course.teacher, beamer.url).act("show", question=course.quiz.questions[0].id)
    answer(ana, "/live", course.quiz.questions[0])
    assert cells_of(results.grid(course.db, course.teacher.teacher.id, exam.id).rows[0]) == {}

    solve(beamer)
    teaching.set_closed(course.teacher, exam, closed=False)
    assert "Close the exam first." in poll(course.teacher, beamer.html).text
    assert "No question is open" in ana.get("/live").text


def test_a_learner_with_an_exam_in_another_class_is_shown_nothing(course, new_course):
    ana = new_course(exam=True).join("Ana", course.join("Ana"))
    solve(project(course))
    page = ana.get("/live").text
    assert secrets_in(page, course.quiz.questions[0]) == []
    assert poll(ana, page).status_code == ana.get("/live/stage?seen=").status_code == 204


def test_unknown_questions_actions_and_withdrawn_assignments_are_refused(course):
    beamer = Duel(course.teacher, f"{course.path}/projector")
    assert beamer.send("show", question="nope").status_code == 404
    assert beamer.send("dance").status_code == beamer.send("show", question=7).status_code == 400
    assert phase(beamer.act("next")) == "none"
    assignments.set_withdrawn(course.db, course.teacher.teacher.id, course.assignment.id, True)
    assert "is withdrawn" in beamer.act("show", question=course.quiz.questions[0].id).text


@pytest.mark.parametrize("path", ["/sandbox", "/rule", "/join", "/progress/delete", "/no-such-page"])
def test_every_page_of_a_member_follows_the_projector(course, client, path):
    assert attribute_values(course.join("Ana").get(path).text, "id").count("follow") == 1
    assert "follow" not in attribute_values(client.get(path).text, "id")


@pytest.mark.parametrize("base", ["/quizzes/first-steps", "/assignments/{id}"])
def test_the_lessons_own_pages_give_nothing_away_during_the_vote(course, base):
    question, base = course.quiz.questions[1], base.format(id=course.assignment.id)
    ana, bo = course.join("Ana"), course.join("Bo")
    open_before = Duel(bo, f"{base}/1/2")
    beamer = project(course, question)
    assert bo.get(f"{base}/1/2").location == "/live"
    answer(ana, "/live", question, right=False)
    page = Duel(ana, f"{base}/1/2")
    for html in (page.html, give(open_before, response_to(question)).html, ana.get(f"{base}/1").text):
        assert secrets_in(html, question) == []
    assert ana.get("/quizzes/first-steps/deck.apkg").status_code == 403
    assert page.send("step_through").status_code == page.send("retry").status_code == 422
    assert answer(ana, f"{base}/1/1", course.quiz.questions[0]).values("data-result") == ["right"]

    beamer.act("next").act("next")
    assert attribute_values(ana.get(f"{base}/1/2").text, "data-result") == ["wrong"]


@pytest.mark.parametrize("path", ["/", "/progress", "/practice", "/class/{id}", "/quizzes/first-steps/1"])
def test_pages_are_the_same_however_an_open_vote_went(course, path):
    def seen_by(name):
        phone = phones[name]
        return text_of(phone.get(path.format(id=course.group.id)).text).replace(name, "")

    phones = {name: course.join(name) for name in ("Anabel", "Boris")}
    beamer = project(course, course.quiz.questions[1])
    for name, phone in phones.items():
        for number in (1, *range(3, 13)):
            course.answer(phone, number)
        answer(phone, "/live", course.quiz.questions[1], right=name == "Anabel")
    assert seen_by("Anabel") == seen_by("Boris")
    beamer.act("stop")
    assert seen_by("Anabel") != seen_by("Boris")


def test_a_vote_takes_away_no_earlier_score(course):
    ana = course.join("Ana")
    course.answer(ana, 1)
    project(course)
    assert attribute_values(ana.get(f"/class/{course.group.id}").text, "data-score") == ["1"]


def test_an_exam_that_opens_ends_the_question_on_its_set(course):
    def is_projecting():
        return "still open on the projector" in course.get("results").text

    project(course)
    teaching.assign(course.teacher, course.group, "chains", exam=True)
    assert is_projecting()
    exam = teaching.assign(course.teacher, course.group, exam=True)
    assert not is_projecting()
    for away, back in (("close", "reopen"), ("withdraw", "restore")):
        course.teacher.post(f"/teach/assignments/{exam.id}/{away}")
        project(course)
        course.teacher.post(f"/teach/assignments/{exam.id}/{back}")
        assert not is_projecting()


def test_the_live_page_leads_back_to_an_exam(course):
    exam = teaching.assign(course.teacher, course.group, "chains", exam=True)
    project(course)
    assert f"/assignments/{exam.id}" in attribute_values(course.join("Ana").get("/live").text, "href")


def test_another_classs_vote_does_not_hold_up_an_exam(course, new_course):
    exam = new_course(exam=True)
    ana = exam.join("Ana", course.join("Ana"))
    project(course)
    page = answer(ana, f"/assignments/{exam.assignment.id}/1/1", course.quiz.questions[0])
    assert page.values("data-result") == ["saved"]


def test_a_question_without_votes_says_so(course):
    assert "Nobody answered." in solve(project(course)).text


@pytest.mark.parametrize("kind", COURSE_KINDS)
def test_what_if_plays_on_from_the_solution_and_changes_nothing(new_course, kind):
    question, path = first_of_kind(kind)
    course = new_course(path.split("/")[2])
    ana, beamer = course.join("Ana"), project(course, question)
    answer(ana, "/live", question)
    assert "data-what-if" not in beamer.act("what_if").html, "not while the vote is open"
    ruled, stage = solve(beamer).values("data-outcome"), beamer.values("value")
    phone, stored = ana.get("/live").text, all_rows(course.db)

    assert "data-what-if" in beamer.act("what_if").html
    assert beamer.values("data-outcome") == ruled
    assert not beamer.values("hx-get")
    assert "Set up the board" in beamer.act("arrange").text
    assert (phase(beamer.act("return")), beamer.values("value")) == ("solution", stage)
    assert poll(ana, phone).status_code == 204
    assert all_rows(course.db) == stored


def test_the_board_faces_a_class_that_defends(new_course):
    course = new_course()
    own = imported(course.teacher, puzzle_set(SURVIVAL))
    own.publish()
    assignment = teaching.assign(course.teacher, course.group, own.id)
    beamer = Duel(course.teacher, f"/teach/assignments/{assignment.id}/projector")
    rows = []
    for do, more in [
        ("show", {"question": SURVIVAL.id}),
        ("next", {}),
        ("next", {}),
        ("what_if", {}),
        ("arrange", {}),
    ]:
        assert "You Defender" in " ".join(beamer.act(do, **more).text.split())
        rows.append([zone for zone in beamer.values("data-zone") if zone in SIDES][:2])
    assert rows == [["attacker", "defender"]] * 5
    assert project(course).values("data-zone")[:2] == ["defender", "attacker"], "an onlooker's board"
