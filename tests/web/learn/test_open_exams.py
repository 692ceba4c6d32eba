"""While an exam is open: who still gets its questions, and what waits on the device that sits it."""

from datetime import timedelta

import pytest

from tests.support.authoring import imported
from tests.support.clients import Duel, text_of
from tests.support.learning import answer, lesson, play_through
from tests.support.school import DOCUMENT, QUESTIONS, SCENARIO
from tests.support.teaching import assign, join, new_class, path_in, set_closed
from webapp.quiz.bundled import bundled_sets, written_puzzles
from webapp.store import clocks

REWORDED = [QUESTIONS[0] | {"id": "other", "prompt": "Other words"}]
UNLIKE = [
    QUESTIONS[0]
    | {"id": "q3", "board": SCENARIO["board"] | {"attacker": [{"id": "a1", "name": "Silver Fang"}]}}
]
FROM_THE_COURSE = bundled_sets()["first-steps"].written["questions"][:1]


@pytest.fixture
def ana(web_app, group):
    return join(web_app, group, "Ana")


def published(teacher, questions=QUESTIONS):
    own = imported(teacher, DOCUMENT | {"format": 2, "questions": questions})
    own.publish()
    return own


def waits(client, path):
    response = client.get(path, follow_redirects=True)
    assert (response.status_code, "data-after-the-exam" in response.text) in ((200, False), (403, True))
    return response.status_code == 403


def sit(learner, exam, number):
    return Duel(learner, f"/assignments/{exam.id}/1/{number}").submit("answer", {"outcome": "replay"})


def test_own_questions_are_closed_to_strangers_in_every_set_that_holds_them(teacher, group, client):
    sets = [
        published(teacher, each).id
        for each in (QUESTIONS + FROM_THE_COURSE, REWORDED, UNLIKE, FROM_THE_COURSE)
    ]
    pages = [f"/quizzes/{each}" for each in (*sets, "first-steps")]
    stale = Duel(client, f"{pages[1]}/1/1")
    exam = assign(teacher, group, sets[0], exam=True)
    assert [waits(client, page) for page in pages] == [True, True, False, False, False]
    assert "Come back when its teacher has closed the exam" in client.get(pages[1]).text
    assert stale.send("answer", fields={"outcome": ["replay"]}).status_code == 403
    set_closed(teacher, exam)
    assert not any(waits(client, page) for page in pages)


def test_a_version_that_somebody_may_still_be_sitting_stays_closed(teacher, group, client):
    own, copy = published(teacher, QUESTIONS + UNLIKE), f"/quizzes/{published(teacher, UNLIKE).id}"
    exam = assign(teacher, group, own.id, exam=True)
    own.post("/questions/delete", id=own.ids[-1])
    own.publish()
    assert waits(client, copy)
    set_closed(teacher, exam)
    assign(teacher, group, own.id, exam=True)
    assert not waits(client, copy)


def test_a_run_on_an_earlier_version_is_closed_too(teacher, group, client):
    copy = published(teacher, UNLIKE + REWORDED)
    Duel(client, f"/quizzes/{copy.id}/1/1").submit("answer", {"outcome": "replay"})
    copy.post("/questions/delete", id="other")
    copy.publish()
    assert not waits(client, f"/quizzes/{copy.id}/1/2")
    assign(teacher, group, published(teacher).id, exam=True)
    assert waits(client, f"/quizzes/{copy.id}/1/2")


def test_other_classes_carry_on_but_nobody_joins_one_for_its_closed_exam(web_app, teacher, group):
    own, with_feedback, done = published(teacher).id, new_class(teacher, "8a"), new_class(teacher, "8b")
    bo, cy = join(web_app, with_feedback, "Bo"), join(web_app, done, "Cy")
    homework, earlier = assign(teacher, with_feedback, own), assign(teacher, done, own, exam=True)
    set_closed(teacher, earlier)
    assign(teacher, group, own, exam=True)
    assert sit(bo, homework, 1).values("data-result") == ["wrong"]
    assert not waits(bo, f"/quizzes/{own}")
    review = f"/assignments/{earlier.id}/1/1"
    assert (waits(cy, review), waits(join(web_app, done, "Spy"), review)) == (False, True)


def test_the_sources_of_picked_questions_wait_and_no_title_leads_to_them(teacher, group, ana, client):
    puzzle = written_puzzles(1)["questions"][0]
    own_puzzle = written_puzzles(1)["questions"][1] | {"prompt": "Mind the trap"}
    exam = assign(
        teacher, group, published(teacher, [puzzle, own_puzzle, *FROM_THE_COURSE]).id, exam=True, minutes=9
    )
    sources = f"/puzzles/{puzzle['id']}", "/quizzes/first-steps", "/quizzes/first-steps/deck.apkg"
    assert all(waits(ana, page) for page in sources)
    assert not any(waits(ana, page) for page in ("/puzzles/turncoat", "/quizzes/chains"))
    assert [client.get(page, follow_redirects=True).status_code for page in sources] == [200] * 3
    ana.post(f"/assignments/{exam.id}/start")

    def titles():
        pages = "".join(ana.get(f"/assignments/{exam.id}/1/{number}").text for number in (1, 2))
        return [title in pages for title in (puzzle["prompt"]["en"], DOCUMENT["title"], "Mind the trap")]

    assert titles() == [False, False, True]
    set_closed(teacher, exam)
    assert titles() == [True, True, True]


def test_the_sandbox_and_hints_wait_until_the_last_answer(teacher, group, ana):
    def aids():
        question, intro = ana.get("/quizzes/chains/1/1").text, ana.get("/quizzes/chains").text
        return [
            not waits(ana, "/sandbox"),
            '"hint"}' in question,
            "data-duel" in intro,
            "/daily" in ana.get("/").text,
        ]

    assert all(aids())
    exam = assign(teacher, group, published(teacher).id, exam=True)
    sit(ana, exam, 1)
    assert not any(aids())
    sit(ana, exam, 2)
    assert all(aids())


def test_with_a_time_limit_it_waits_from_the_start_until_the_time_is_up(teacher, group, ana, monkeypatch):
    exam = assign(teacher, group, published(teacher).id, exam=True, minutes=1)
    assert not waits(ana, "/sandbox")
    ana.post(f"/assignments/{exam.id}/start")
    started = clocks.now()
    for seconds, is_sitting in ((0, True), (62, True), (70, False)):
        monkeypatch.setattr(clocks, "now", lambda seconds=seconds: started + timedelta(seconds=seconds))
        assert waits(ana, "/sandbox") == is_sitting


@pytest.mark.parametrize("way_out", ["/progress/switch", "/progress/delete"])
def test_the_device_waits_whoever_it_says_it_is(teacher, group, ana, way_out):
    exam = assign(teacher, group, exam=True)
    ana.get(f"/assignments/{exam.id}/1/1")
    ana.post(way_out)
    ana.post("/progress/switch", data={"unlist": ana.member.learner_id})
    pages = "/sandbox", "/quizzes/first-steps"
    assert all(waits(ana, page) for page in pages)
    set_closed(teacher, exam)
    assert not any(waits(ana, page) for page in pages)


@pytest.mark.parametrize("answers", [0, 2])
def test_a_device_passes_on_from_one_who_has_finished_or_not_begun(teacher, group, ana, answers):
    own = published(teacher).id
    exam = assign(teacher, group, own, exam=True)
    for number in range(answers):
        sit(ana, exam, number + 1)
    ana.post("/progress/switch")
    assert (waits(ana, "/sandbox"), waits(ana, f"/quizzes/{own}")) == (False, True)
    assert answer(ana, "/quizzes/chains/1/1", lesson("chains").questions[0]).values("data-result") == [
        "right"
    ]


def is_held(client, exam):
    client.post(f"/assignments/{exam.id}/start")
    return "data-waiting-for-teacher" in client.get(f"/assignments/{exam.id}/1/1", follow_redirects=True).text


def let_in(teacher, group, pupil):
    teacher.post(f"/teach/classes/{group.id}/admit", data={"members": pupil.member.id})


@pytest.mark.parametrize("terms", [{}, {"minutes": 5}])
@pytest.mark.parametrize("came_late", [False, True])
def test_a_second_name_on_a_device_waits_for_one_tap(web_app, teacher, group, ana, terms, came_late):
    bo = None if came_late else join(web_app, group, "Bo")
    exam = assign(teacher, group, published(teacher).id, exam=True, **terms)
    if came_late:  # having been let in before the first name began says nothing about that one
        bo = join(web_app, group, "Bo")
        let_in(teacher, group, bo)
    assert not is_held(ana, exam)
    sit(ana, exam, 1), sit(ana, exam, 2)
    ana.post(path_in(bo.post("/progress/link").text, "/me/"), data={"apart": ""})
    assert is_held(ana, exam)
    assert waits(ana, "/sandbox")
    assert "Let Bo in" in text_of(teacher.get(f"/teach/classes/{group.id}").text)
    let_in(teacher, group, bo)
    assert not is_held(ana, exam)
    assert sit(ana, exam, 1).values("data-result") == ["saved"]


def test_a_second_name_that_was_never_let_in_has_not_failed(web_app, teacher, group, ana):
    bo = join(web_app, group, "Bo")
    exam = assign(teacher, group, published(teacher).id, exam=True)
    sit(ana, exam, 1), sit(ana, exam, 2)
    ana.post(path_in(bo.post("/progress/link").text, "/me/"), data={"apart": ""})
    assert is_held(ana, exam)

    def statuses():
        grid = text_of(teacher.get(f"/teach/assignments/{exam.id}/results").text)
        return grid.count("Not let in"), grid.count("Not passed")

    set_closed(teacher, exam)
    assert statuses() == (1, 1)  # Ana's answers are wrong
    let_in(teacher, group, bo)  # as for a later exam
    assert statuses() == (1, 1)
    for page in (f"/class/{group.id}", f"/assignments/{exam.id}/1"):
        assert "does not count for you" in bo.get(page).text
    set_closed(teacher, exam, False)
    set_closed(teacher, exam)
    assert statuses() == (0, 2)


def test_the_next_pupil_who_joins_late_on_a_shared_device_is_let_in_once(web_app, teacher, group, ana):
    exam = assign(teacher, group, published(teacher).id, exam=True)
    sit(ana, exam, 1)
    ana.post("/progress/switch")
    let_in(teacher, group, join(web_app, group, "Bo", ana))
    assert not is_held(ana, exam)


def test_a_pupil_who_combines_in_mid_exam_is_no_second_name(teacher, group, ana, client):
    exam = assign(teacher, group, published(teacher).id, exam=True)
    sit(ana, exam, 1)
    ana.post(path_in(client.post("/progress/link").text, "/me/"))
    assert not is_held(ana, exam)
    assert waits(ana, "/sandbox")
    sit(ana, exam, 2)
    assert not waits(ana, "/sandbox")


def test_a_phone_that_turns_up_waits_only_until_its_pupil_has_finished_elsewhere(teacher, group, ana, client):
    exam = assign(teacher, group, published(teacher).id, exam=True)
    sit(ana, exam, 1)
    client.post(path_in(teacher.post(f"/teach/members/{ana.member.id}", data={"link": ""}).text, "/me/"))
    assert waits(ana, "/sandbox")
    sit(client, exam, 2)
    assert not waits(ana, "/sandbox")


def test_a_late_joiner_carries_on_learning_until_they_are_let_in(web_app, teacher, group):
    homework, own = assign(teacher, group, "chains"), published(teacher).id
    exam = assign(teacher, group, own, exam=True)
    late = join(web_app, group, "Late", admitted=False)

    def ways():
        return late.get("/next").location, waits(late, "/sandbox")

    assert is_held(late, exam)
    assert ways() == (f"/assignments/{homework.id}", False)
    assert "data-question" not in late.get(f"/quizzes/{own}/1/1", follow_redirects=True).text
    let_in(teacher, group, late)
    assert ways() == (f"/assignments/{exam.id}", True)


def test_deleting_and_joining_again_does_not_open_the_sandbox(web_app, teacher, group, ana):
    exam = assign(teacher, group, published(teacher).id, exam=True)
    sit(ana, exam, 1)
    ana.post("/progress/delete")
    join(web_app, group, "Ana", ana, admitted=False)
    assert (is_held(ana, exam), waits(ana, "/sandbox")) == (True, True)


def test_no_page_tells_a_right_exam_from_a_wrong_one_until_it_closes(web_app, teacher, group, ana):
    bob, quiz = join(web_app, group, "Bob"), lesson("what-is-a-replay")
    exam = assign(teacher, group, quiz.id, exam=True)
    play_through(ana, f"/assignments/{exam.id}", quiz)
    play_through(bob, f"/assignments/{exam.id}", quiz, wrong=range(9))

    def telling():
        pages = "/", "/next", "/progress", "/practice", f"/class/{group.id}", f"/assignments/{exam.id}/1"
        seen = (
            [text_of(each.get(page, follow_redirects=True).text) for each in (ana, bob)] for page in pages
        )
        return [hers != his.replace("Bob", "Ana") for hers, his in seen]

    assert not any(telling())
    set_closed(teacher, exam)
    assert any(telling())


def test_the_same_exam_in_a_second_class_is_no_second_try(web_app, teacher, group, ana):
    other, own = new_class(teacher), published(teacher).id
    join(web_app, other, "Scout", ana)
    trial, real = (assign(teacher, each, own, exam=True) for each in (other, group))
    assert not is_held(ana, trial)
    assert is_held(ana, real)


def test_a_closed_exams_marks_wait_for_an_open_one_with_the_same_question(teacher, group, ana):
    first = assign(teacher, group, published(teacher, REWORDED).id, exam=True)
    sit(ana, first, 1)
    set_closed(teacher, first)

    def marks():
        return [
            "0 of 1 right" in ana.get("/progress").text,
            "data-score" in ana.get(f"/class/{group.id}").text,
        ]

    assert all(marks())
    second = assign(teacher, group, published(teacher).id, exam=True)
    assert not any(marks())
    set_closed(teacher, second)
    assert all(marks())
