"""One person, one try at an exam: late joiners wait, moves stand, and a set has one open exam."""

import json

import pytest

from tests.store.school import at_once, row_count
from tests.support import teaching
from tests.support.clients import Duel, attribute_values, text_of
from tests.support.learning import answer, answer_form, lesson
from tests.support.puzzles import SURVIVAL, play_out, puzzle_set
from webapp.quiz import kinds
from webapp.quiz.puzzles.lines import start
from webapp.quiz.puzzles.moves import move_data
from webapp.store import exam_moves
from webapp.store.tries import OutOfTurn


@pytest.fixture
def exam(new_course):
    return new_course(exam=True)


def base(course):
    return f"/assignments/{course.assignment.id}"


def is_waiting(course, learner):
    return "data-waiting-for-teacher" in learner.get(base(course), follow_redirects=True).text


def let_in(course, page):
    """Presses the first button of those who wait."""
    form = page.partition("data-waiting-members")[2].partition('name="members"')[2]
    course.teacher.post(
        f"/teach/classes/{course.group.id}/admit", data={"members": attribute_values(form, "value")[0]}
    )


def test_one_tap_lets_in_all_whom_the_teacher_saw_and_their_pages_go_on(exam):
    pupils = [exam.join(name, admitted=False) for name in ("Ana", "Bo", "Cy")]
    poll = attribute_values(pupils[0].get(base(exam)).text, "hx-get")[0]
    assert "HX-Refresh" not in pupils[0].get(poll).headers
    results = exam.get("results").text
    assert "Let all 3 in" in results
    assert "Let all 3 in" in exam.teacher.get(f"/teach/classes/{exam.group.id}").text
    unseen = exam.join("Di", admitted=False)
    let_in(exam, results)
    assert [is_waiting(exam, each) for each in (*pupils, unseen)] == [False, False, False, True]
    assert pupils[0].get(poll).headers["HX-Refresh"] == "true"
    exam.answer(pupils[0], 1)


@pytest.mark.parametrize("terms", [{}, {"minutes": 20}])
def test_whoever_waits_gets_no_question_and_starts_no_clock(new_course, terms):
    exam = new_course(exam=True, **terms)
    ana = exam.join("Ana", admitted=False)
    for path in ("", "/intro", "/1", "/1/1"):
        assert "data-waiting-for-teacher" in ana.get(base(exam) + path, follow_redirects=True).text
    ana.post(f"{base(exam)}/start")
    assert (
        ana.post(f"{base(exam)}/1/1", data=answer_form(exam.quiz.questions[0], exam.version)).status_code
        == 422
    )
    assert (row_count(exam.db, "clocks"), row_count(exam.db, "answers")) == (0, 0)
    teaching.set_closed(exam.teacher, exam.assignment)
    assert "does not count for you" in ana.get(f"{base(exam)}/1").text
    teaching.set_closed(exam.teacher, exam.assignment, False)
    assert is_waiting(exam, ana)


def test_who_deletes_their_data_waits_and_the_teacher_is_told(course):
    ana = course.join("Ana", admitted=False)
    course.assignment = teaching.assign(course.teacher, course.group, exam=True)
    course.answer(ana, 1)
    ana.post("/progress/delete")
    assert is_waiting(course, course.join("Ana", ana, admitted=False))
    page = course.teacher.get(f"/teach/assignments/{course.assignment.id}/results").text
    assert "1 learner had begun the exam and then deleted their data" in text_of(page)


@pytest.fixture
def puzzles(new_course):
    document = puzzle_set(SURVIVAL)
    document["questions"].insert(0, {**document["questions"][0], "id": "opener"})
    return new_course(exam=True, document=document)


def moves_on(board):
    return json.loads(board.state["response"]).get("moves", [])


def test_no_tab_reload_or_request_begins_a_puzzle_again(puzzles):
    ana, path = puzzles.join("Ana"), f"{base(puzzles)}/1/2"
    first, *rest = kinds.right_response(SURVIVAL)["moves"]
    other = next(move for move in map(move_data, start(SURVIVAL).position.moves) if move != first)
    tabs = [Duel(ana, path) for _tab in range(7)]
    tabs[0].act("play", move=first)
    tabs[6].state.update(answered="1", response=json.dumps(kinds.right_response(SURVIVAL)))
    tried = [
        Duel(ana, path),
        play_out(Duel(ana, f"{base(puzzles)}/1/1"), SURVIVAL).turn(),
        tabs[1].act("play", move=first),
        tabs[2].act("play", move=other),
        tabs[3].act("resume", response=json.dumps({"moves": [other]})),
        tabs[4].act("retry"),
        tabs[6].act("select", card="a1", **{"from": "field"}),
    ]
    assert [moves_on(board) for board in tried] == [[first]] * len(tried)
    assert "every move stands" in tabs[2].text
    for move in rest:
        tabs[2].act("play", move=move)
    assert "That answer stands" in tabs[5].act("play", move=other).text
    teaching.set_closed(puzzles.teacher, puzzles.assignment)
    assert Duel(ana, path).values("data-result") == ["right"]


def test_a_begun_puzzle_goes_with_a_handed_back_link(puzzles, client):
    ana, path = puzzles.join("Ana"), f"{base(puzzles)}/1/1"
    first = kinds.right_response(SURVIVAL)["moves"][0]
    Duel(ana, path).act("play", move=first)
    page = puzzles.teacher.post(f"/teach/members/{ana.member.id}", data={"link": ""}).text
    client.post(teaching.path_in(page, "/me/"))
    assert moves_on(Duel(client, path)) == [first]


def test_of_moves_sent_together_one_is_played(puzzles):
    where = puzzles.db, puzzles.join("Ana").member.learner_id, puzzles.assignment.id, "opener"
    outcomes = at_once(*[lambda n=n: exam_moves.advance(*where, {}, {"moves": [n]}) for n in range(4)])
    assert sum(isinstance(each, OutOfTurn) for each in outcomes) == 3
    assert exam_moves.so_far(*where) == {"moves": [outcomes.index(None)]}


@pytest.mark.parametrize(("end", "undo"), [("withdraw", "restore"), ("close", "reopen")])
def test_an_exam_set_again_is_fresh_and_the_only_open_one(new_course, end, undo):
    exam = new_course(exam=True, minutes=20)
    ana = exam.join("Ana")
    ana.post(f"{base(exam)}/start")
    answer(ana, f"{base(exam)}/1/1", lesson().questions[0])
    exam.teacher.post(f"{exam.path}/{end}")
    again = teaching.assign(exam.teacher, exam.group, exam=True, minutes=20)
    assert again.id != exam.assignment.id
    assert "Start the clock" in ana.get(f"/assignments/{again.id}").text
    assert "already has an open exam" in exam.teacher.post(f"{exam.path}/{undo}").text
    teaching.set_closed(exam.teacher, again)
    assert exam.teacher.post(f"{exam.path}/{undo}").status_code == 303
    assert ana.get(base(exam)).location.endswith("/1/2")
