import re
from copy import deepcopy

import pytest
from sqlalchemy import update

from tests.support import teaching
from tests.support.clients import Duel, attribute_values, text_of
from tests.support.learning import COURSE_KINDS, answer, first_of_kind, response_to
from tests.web.results.polls import news
from webapp.quiz import kinds
from webapp.quiz.misconceptions import MISCONCEPTIONS
from webapp.store import classes, members, tables

BOARD = {
    "attacker": [{"id": "a1", "name": "Dark Magician"}],
    "defender": [{"id": "d1", "name": "Battle Ox"}, {"id": "d2", "name": "Mystical Elf"}],
}


def leaving(question_id, monster="d2", **keys):
    timeline = [{"chain": [{"by": "defender", "effects": [{"do": "leave", "monster": monster}]}]}]
    attack = {"by": "a1", "target": "d1"}
    question = {"id": question_id, "kind": "predict", "board": BOARD, "attack": attack, "timeline": timeline}
    return deepcopy({**question, **keys})


def own_set(*questions):
    return {"title": "Own", "questions": list(questions)}


def rows(html):
    """Each row's heading and cells, without the empty ones at its end."""
    found = {}
    for row in re.findall(r"<tr.*?</tr>", html, re.S):
        heading, *cells = (text_of(cell) for cell in re.findall(r"<t[hd][ >].*?</t[hd]>", row, re.S))
        found[heading] = "|".join(cells).rstrip("|–")
    return found


def poll_path(html):
    return attribute_values(html, "hx-get")[-1]


def test_the_grid_shows_first_tries_with_totals(new_course):
    course = new_course(document=own_set(leaving("a"), leaving("b", hint="Count."), leaving("c")))
    zoe, ana, _ = course.join("Zoe"), course.join("Ana"), course.join("<b>Bo</b>")
    course.answer(ana, 1, right=False)
    course.answer(ana, 1, try_number=2)
    course.answer(ana, 2, hint="1")
    course.answer(zoe, 1)
    page = course.get("results").text
    assert list(rows(page).items()) == [
        ("Name", "Right|1|2|3"),
        ("Class", "66 %|1/2|1/1"),
        ("<b>Bo</b>", ""),
        ("Ana", "1/2|✗|(✓)"),
        ("Zoe", "1/1|✓"),
    ]
    assert "2 of 3 have begun." in page


def test_misconceptions_are_ranked_by_learners(new_course):
    course = new_course(document=own_set(leaving("a"), leaving("b"), leaving("c", "d1")))
    continues, stopped = (
        '{"do":"answer","fields":{"outcome":["' + o + '"]}}' for o in ("continues", "stopped")
    )
    ana, bo, cy, _ = map(course.join, ("Ana", "Bo", "Cy", "Di"))
    course.answer(ana, 3, action=stopped)
    for learner, number in ((ana, 1), (ana, 2), (bo, 1)):
        course.answer(learner, number, action=continues)
    course.answer(cy, 1)
    page = course.get("results").text
    assert attribute_values(page, "data-misconception") == ["bystander", "target_gone_ends"]
    assert "2 of 3 thought: It does not count when a monster other than the target leaves." in text_of(page)
    assert "1 von 3 dachte: " in text_of(course.get("results?lang=de").text)


@pytest.mark.parametrize(("stored", "is_shown"), [("bystander", True), ("net_count", False)])
def test_a_stored_misconception_shows_only_if_the_engine_confirms_it(new_course, stored, is_shown):
    course = new_course(document=own_set(leaving("a"), leaving("b")), exam=True)
    ana = course.join("Ana")
    course.answer(ana, 2, action='{"do":"answer","fields":{"outcome":["continues"]}}')
    course.answer(ana, 1)
    teaching.set_closed(course.teacher, course.assignment)
    with course.db.write() as connection:  # as a release that guessed would have left it
        connection.execute(update(tables.answers).filter_by(correct=False).values(misconception=stored))
    pages = (
        *(text_of(course.get(page).text) for page in ("results", "sheets")),
        course.get("answers.csv").get_data().decode("utf-16"),
        text_of(ana.get(f"/assignments/{course.assignment.id}/1").text),
    )
    texts = str(MISCONCEPTIONS[stored].belief), str(MISCONCEPTIONS[stored].correction)
    assert [any(text in page for text in texts) for page in pages] == [is_shown] * 4


def test_a_poll_brings_nothing_or_only_the_rows_that_changed(course):
    ana, bo = course.join("Ana"), course.join("Bo")
    course.answer(ana, 1)
    path = poll_path(course.get("results").text)
    assert course.teacher.get(path).status_code == 204
    course.answer(bo, 2, right=False)
    for _second_tab in range(2):
        changes = course.teacher.get(path).text
        assert rows(changes) == {"Class": "50 %|1/1|0/1"}
        assert news(changes) == [[bo.member.id, "0/1", "-w----------"]]
    assert course.teacher.get(poll_path(changes)).status_code == 204


def test_a_poll_may_go_to_another_server(course, make_app):
    ana, _ = course.join("Ana"), course.join("Bo")
    path = poll_path(course.get("results").text)
    elsewhere = make_app().test_client()
    teaching.sign_in(elsewhere)
    assert elsewhere.get(path).status_code == 204
    course.answer(ana, 1)
    assert news(elsewhere.get(path).text) == [[ana.member.id, "1/1", "r-----------"]]


def test_a_poll_brings_an_exams_standing(new_course):
    course = new_course(document=own_set(leaving("a"), leaving("b")), exam=True)
    ana, page = course.join("Ana"), course.get("results").text
    for number, expected in ((2, ["1/2", "-r", "Under way", ""]), (1, ["2/2", "rr", "Passed", "right"])):
        course.answer(ana, number)
        page = course.teacher.get(poll_path(page)).text
        assert news(page) == [[ana.member.id, *expected]]


def test_a_poll_follows_joining_renaming_and_removing(course, client):
    answer(client, "/quizzes/first-steps/1/1", course.quiz.questions[0])
    ana = course.join("Ana")
    course.answer(ana, 2)
    page = course.get("results").text
    where = course.db, course.teacher.teacher.id, ana.member.id
    for change, expected in (
        (lambda: course.join("Late", client), {"Ana": "1/1||✓", "Late": "1/1|✓"}),
        (lambda: members.rename(*where, "Zoe"), {"Late": "1/1|✓", "Zoe": "1/1||✓"}),
        (lambda: members.remove(*where), {"Late": "1/1|✓"}),
    ):
        change()
        page = course.teacher.get(poll_path(page)).text
        assert list(rows(page).items())[2:] == list(expected.items())


def test_mended_wording_keeps_a_column_and_a_changed_board_gets_its_own(new_course):
    course = new_course(
        document=own_set(leaving("a", prompt="Tpyo"), leaving("b"), leaving("c"), leaving("d"))
    )
    ana, bo = course.join("Ana"), course.join("Bo")
    for number in (1, 2, 3):
        course.answer(ana, number, right=number != 2)
    before = course.get("results").text
    course.publish(own_set(leaving("b", "d1"), leaving("a", prompt="Typo")))
    course.answer(bo, 1)
    course.answer(bo, 2)
    page = course.teacher.get(poll_path(before)).text
    assert rows(page) == {
        "Name": "Right|1|2|2*|3*",
        "Ana": "2/3||✓|✗|✓",
        "Bo": "2/2|✓|✓",
        "Class": "80 %|1/1|2/2|0/1|1/1",
    }
    links = [
        link.removeprefix(f"{course.path}/") for link in attribute_values(page, "href") if "results/" in link
    ]
    assert [course.get(link).status_code for link in links] == [200] * 9
    assert "2 of 2 were right." in course.get(links[1]).text
    cell = course.get(f"results/{ana.member.id}?question=a").text
    assert "Tpyo" in cell
    assert "earlier version" in cell
    headings = [re.search("<h1>.*?: (.*)</h1>", course.get(link).text)[1] for link in links[4:7]]
    assert headings == ["Question 2", "Question 2*", "Question 3*"]


@pytest.mark.parametrize("kind", COURSE_KINDS)
def test_a_cell_opens_every_try_on_the_board(new_course, kind):
    question, path = first_of_kind(kind)
    *_, set_id, _, number = path.split("/")
    course = new_course(set_id)
    ana = course.join("Ana")
    course.answer(ana, int(number), right=False)
    course.answer(ana, int(number), try_number=2)
    link = re.search(r'class="wrong" href="([^"]+)"', course.get("results").text)[1]
    first, second = (Duel(course.teacher, f"{course.path}/{link}{rest}") for rest in ("", "&try=2"))
    assert (first.values("data-result"), second.values("data-result")) == (["wrong"], ["right"])
    for right in (False, True):
        assert text_of(str(kinds.describe_response(question, response_to(question, right)))) in first.text
    assert "Try 1: wrong in the results" in first.text
    assert "a1" in first.act("step_through").values("data-monster")
    column = course.get(f"results/question?question={question.id}&version={course.version}")
    assert "Nobody was right." in column.text


def test_an_exam_has_a_grid_of_its_own(new_course):
    course = new_course(exam=True)
    course.answer(course.join("Ana"), 1, right=False)
    assert rows(course.get("results").text)["Ana"] == "0/12|Under way|✗"
    lesson = teaching.assign(course.teacher, course.group)
    assert rows(course.teacher.get(f"/teach/assignments/{lesson.id}/results").text)["Ana"] == ""


def test_only_the_own_teacher_gets_anything(new_course, web_app, client):
    course = new_course(exam=True)
    ana = course.join("Ana")
    course.answer(ana, 1)
    query = f"?question={course.quiz.questions[0].id}&version={course.version}"
    routes = [
        (method, re.sub("<int:member_id>", str(ana.member.id), rule.rule))
        for rule in web_app.url_map.iter_rules()
        if rule.endpoint.startswith("results.") and rule.rule.startswith("/teach")
        for method in rule.methods & {"GET", "POST"}
    ]
    assert len(routes) == 13
    visitors = (
        (course.teacher, (200, 400, 422)),
        (client, (303,)),
        (ana, (303,)),
        (teaching.new_teacher(web_app, "Other"), (404,)),
    )
    for method, route in routes:
        path = route.replace("<int:assignment_id>", str(course.assignment.id)) + query
        for visitor, allowed in visitors:
            assert visitor.open(path, method=method).status_code in allowed, path
    classes.delete(course.db, course.teacher.teacher.id, course.group.id)
    assert course.get("results").status_code == course.get("results.csv").status_code == 404


def test_nonsense_in_the_address_is_refused_or_ignored(course, new_course):
    ana, question = course.join("Ana"), course.quiz.questions[0].id
    course.answer(ana, 1)
    for rest in (
        f"results/{ana.member.id}",
        f"results/{ana.member.id}?question=%00",
        f"results/{ana.member.id}?question={question}&try=-1",
        f"results/{10**30}?question={question}",
        f"results/question?question={question}&version=%00",
    ):
        assert course.get(rest).status_code == 404, rest
    assert "Ana" in rows(course.get("results/changes?seen=%00.x").text)
    foreign = new_course(document=own_set(leaving("a"))).version
    assert course.teacher.post(f"{course.path}/results/board?question=a&version={foreign}").status_code == 404


def test_a_closed_exam_is_scored_on_all_its_questions_as_they_were_sat(new_course):
    course = new_course(document=own_set(leaving("a"), leaving("b"), leaving("c"), leaving("d")), exam=True)
    course.answer(course.join("Ana"), 1)
    teaching.set_closed(course.teacher, course.assignment, True)
    course.publish(own_set(leaving("new"), leaving("b")))
    assert rows(course.get("results").text) == {
        "Name": "Right|Result|1|2|3|4",
        "Class": "25 %|0/1|1/1",
        "Ana": "1/4|Not passed|✓",
    }


def test_a_closed_exam_counts_those_who_gave_no_answer_but_not_those_who_joined_later(new_course):
    course = new_course(document=own_set(leaving("a"), leaving("b")), exam=True)
    ana, _ = course.join("Ana"), course.join("Bo")
    course.answer(ana, 1)
    course.answer(ana, 2)
    before = course.get("results").text
    assert (rows(before)["Class"], rows(before)["Bo"]) == ("100 %|1/1|1/1|1/1", "–|Not begun")
    teaching.set_closed(course.teacher, course.assignment)
    changes = course.teacher.get(poll_path(before)).text
    assert "This exam is closed." in changes
    assert rows(changes)["Bo"] == "0/2|Not passed"
    course.join("Cy")
    after = rows(course.get("results").text)
    assert (after["Class"], after["Cy"]) == ("50 %|1/2|1/1|1/1", "–|Joined later")
