"""An exam with its own name, pass mark, time limit and order."""

from datetime import timedelta

import pytest

from tests.support import teaching
from tests.support.classroom import course_questions
from tests.support.clients import Duel, attribute_values, text_of
from tests.support.grids import cells_of
from tests.support.learning import answer, answer_form, give, response_to
from tests.web.results.polls import news
from webapp.quiz.exam_settings import ExamSettings
from webapp.store import assignments, clocks, links, results
from webapp.store.columns import now


@pytest.fixture
def wait(monkeypatch):
    """The exams' time stands still, except when this is called."""
    moments = [now()]
    monkeypatch.setattr(clocks, "now", lambda: moments[-1])
    return lambda **span: moments.append(moments[-1] + timedelta(**span))


@pytest.fixture
def timed(new_course, wait):
    return new_course(exam=True, minutes=20)


def base(course):
    return f"/assignments/{course.assignment.id}"


def started(course, name):
    learner = course.join(name)
    assert learner.post(f"{base(course)}/start").status_code == 303
    return learner


def seconds_left(course, learner):
    return int(attribute_values(learner.get(base(course), follow_redirects=True).text, "data-seconds")[0])


def send(course, learner, number):
    form = answer_form(course.quiz.questions[number - 1], course.version)
    return learner.post(f"{base(course)}/1/{number}", data=form)


def give_time(course, learner, minutes, once=""):
    path = f"{course.path}/sheets/{learner.member.id}/time"
    return course.teacher.post(path, data={"minutes": minutes, "once": once})


def poll(client, html):
    return client.get(attribute_values(html, "hx-get")[-1 if 'id="waiting"' in html else 0])


def order(course, learner):
    return [Duel(learner, f"{base(course)}/1/{n}").values("data-question")[0] for n in range(1, 13)]


def test_name_and_pass_mark_are_the_same_for_learner_teacher_and_paper(new_course):
    course = new_course(exam=True, name="<i>Judge</i> test", pass_mark="80 %")
    ana = course.join("Ana")
    assert "Pass mark: 80 %" in ana.get(base(course)).text
    for number in range(1, 13):
        course.answer(ana, number, right=number <= 9)
    teaching.set_closed(course.teacher, course.assignment)

    def pages():
        shown = ana.get(f"{base(course)}/1"), course.get("results"), course.get(f"sheets/{ana.member.id}")
        return [text_of(page.text) for page in shown]

    for page in pages():
        assert all(text in page for text in ("<i>Judge</i> test", "75 %", "Not passed", "Pass mark: 80 %"))
    course.teacher.post(f"{course.path}/settings", data={"pass_mark": "75"})
    for page in pages():
        assert "First steps" in page
        assert "Passed" in page
        assert "Not passed" not in page


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        *(("pass_mark", typed, "pass mark") for typed in ("0", "101", "79.5", "high")),
        *(("minutes", typed, "number of minutes") for typed in ("0", "-5", "1441", "9" * 5000)),
        ("name", "x" * 81, "too long"),
    ],
    ids=lambda value: value[:9],
)
def test_a_mistake_is_named_and_the_form_keeps_what_was_typed(course, field, typed, cause):
    form = {"set": "chains", "mode": "exam", "name": "Final", "minutes": "45", field: typed}
    page = course.teacher.post(f"/teach/classes/{course.group.id}/assignments", data=form)
    assert page.status_code == 422
    assert cause in text_of(page.text.split('id="mistake"')[1].split("</p>")[0])
    assert set(form.values()) <= set(attribute_values(page.text, "value"))
    assert len(assignments.of_class(course.db, course.teacher.teacher.id, course.group.id)) == 1


def test_assigning_again_never_changes_an_exam_that_is_under_way(timed):
    assert teaching.assign(timed.teacher, timed.group, exam=True, minutes="20 min") == timed.assignment
    page = timed.teacher.post(
        f"/teach/classes/{timed.group.id}/assignments", data={"set": "first-steps", "mode": "exam"}
    )
    assert "already has an open exam" in page.text
    assert assignments.get(timed.db, timed.teacher.teacher.id, timed.assignment.id).settings == ExamSettings(
        minutes=20
    )


def test_no_question_is_shown_or_answered_before_the_clock_starts(timed, wait):
    ana = timed.join("Ana")
    for path in ("", "/1", "/1/1", "/intro"):
        page = ana.get(base(timed) + path, follow_redirects=True).text
        assert "You have 20 minutes from when you start." in page
        assert "data-duel" not in page
    assert "have not started" in send(timed, ana, 1).text
    wait(hours=1)
    assert ana.post(f"{base(timed)}/start", follow_redirects=True).request.path == f"{base(timed)}/1/1"
    assert seconds_left(timed, ana) == 20 * 60
    assert "data-duel" in ana.get(f"{base(timed)}/1/1").text


def test_nothing_that_a_learner_does_resets_or_shortens_the_time(timed, wait):
    ana = started(timed, "Ana")
    wait(minutes=5)
    ana.post(f"{base(timed)}/start")
    timed.teacher.post(f"/teach/members/{ana.member.id}/remove")
    timed.join("Ana", ana)
    assert [seconds_left(timed, ana) for _reload in range(2)] == [15 * 60] * 2


def test_two_combined_devices_keep_the_earlier_start(timed, wait):
    phone = started(timed, "Ana")
    wait(minutes=5)
    laptop = started(timed, "Ana 2")
    timed.teacher.post(f"/teach/members/{laptop.member.id}/remove")
    phone.post(f"/me/{links.new_link(timed.db, laptop.member.learner_id)}")
    assert seconds_left(timed, laptop) == 15 * 60


def test_the_server_ends_the_answering_but_shows_no_ruling(timed, wait):
    ana = started(timed, "Ana")
    page, grid = ana.get(f"{base(timed)}/1/1").text, timed.get("results").text
    assert "20 min left" in grid
    wait(minutes=20, seconds=3)
    assert send(timed, ana, 1).status_code == 200  # it was on its way
    wait(seconds=3)
    assert "Your time is up" in send(timed, ana, 2).text
    assert send(timed, ana, 1).status_code == 200  # stored in time, and sent again
    assert poll(ana, page).headers["HX-Refresh"] == "true"
    overview = ana.get(f"{base(timed)}/1/2", follow_redirects=True).text
    assert "Your time is up." in overview
    assert "1 of 12 answered" in overview
    assert "data-score" not in overview
    assert news(poll(timed.teacher, grid).text)[0][1:] == ["1/12", "r-----------", "Not passed", "wrong"]
    teaching.set_closed(timed.teacher, timed.assignment)
    assert attribute_values(ana.get(f"{base(timed)}/1").text, "data-score") == ["1/12"]


def test_one_learner_gets_more_time_once_and_without_a_new_page(timed, wait):
    ana, bo = started(timed, "Ana"), started(timed, "Bo")
    page = ana.get(f"{base(timed)}/1/1").text
    wait(minutes=5)
    assert [give_time(timed, ana, 5, tab).status_code for tab in ("one", "one", "another")] == [303] * 3
    assert attribute_values(poll(ana, page).text, "data-seconds") == [str(25 * 60)]
    assert seconds_left(timed, bo) == 15 * 60
    wait(minutes=20)
    assert (send(timed, ana, 1).status_code, send(timed, bo, 1).status_code) == (200, 422)


def test_more_time_can_be_given_before_the_start_and_after_the_end(timed, wait):
    early, late = timed.join("Early"), started(timed, "Late")
    wait(hours=1)
    give_time(timed, early, 10)
    give_time(timed, late, 5)
    assert "You have 30 minutes" in early.get(base(timed)).text
    assert seconds_left(timed, late) == 5 * 60
    teaching.set_closed(timed.teacher, timed.assignment)
    assert "only in an open exam" in give_time(timed, late, 5).text


def test_more_time_is_for_the_exams_own_class(timed, course):
    assert give_time(timed, course.join("Other"), 5).status_code == 404


@pytest.mark.parametrize("verb", ["close", "withdraw"])
@pytest.mark.parametrize("path", ["", "/1", "/1/1"])
def test_an_open_exams_pages_notice_its_end(new_course, path, verb):
    course = new_course(exam=True)
    ana = course.join("Ana")
    page = ana.get(base(course) + path).text
    assert "data-seconds" not in page
    assert "HX-Refresh" not in poll(ana, page).headers
    course.teacher.post(f"{course.path}/{verb}")
    headers = poll(ana, page).headers
    if verb == "close":
        assert "Your teacher has closed the exam" in ana.get(headers["HX-Redirect"]).text
    else:
        assert headers["HX-Refresh"] == "true"


def test_each_learner_keeps_an_order_of_their_own_and_the_grid_keeps_the_sets(new_course):
    course = new_course(exam=True, shuffled="on")
    ana, bo = course.join("Ana"), course.join("Bo")
    questions = {question.id: question for question in course.quiz.questions}
    hers = order(course, ana)
    assert sorted(hers) == sorted(questions)
    assert list(questions) != hers != order(course, bo)
    answer(ana, f"{base(course)}/1/1", questions[hers[0]])
    assert ana.get(base(course)).location == f"{base(course)}/1/2"
    row = results.grid(course.db, course.teacher.teacher.id, course.assignment.id).rows[0]
    assert {id_: cell.correct for id_, cell in cells_of(row).items()} == {hers[0]: True}
    teaching.set_closed(course.teacher, course.assignment)
    assert order(course, ana) == hers


def test_a_page_never_answers_another_question_than_it_shows(new_course):
    course = new_course(exam=True)
    ana = course.join("Ana")
    pages = [Duel(ana, f"{base(course)}/1/{number}") for number in range(1, 13)]
    course.teacher.post(f"{course.path}/settings", data={"shuffled": "on"})
    moved = next(n for n, id_ in enumerate(order(course, ana)) if id_ != course.quiz.questions[n].id)
    with pytest.raises(AssertionError, match="Open the question again"):
        give(pages[moved], response_to(course.quiz.questions[moved]))


@pytest.mark.parametrize("link_of_first", [True, False])
def test_an_exam_begun_on_two_versions_and_combined_is_the_same_everywhere(new_course, link_of_first):
    ox, elf, wolf, other = [each for each in course_questions(30) if each["kind"] == "predict"][:4]
    course = new_course(exam=True, document={"format": 2, "title": "Test", "questions": [ox, elf, wolf]})
    phone, laptop = course.join("Ana"), course.join("Ana 2")
    course.answer(phone, 1, right=False)
    changed = [ox, {**elf, "prompt": "Mended"}, {**other, "id": wolf["id"]}, other]
    course.publish({"format": 2, "title": "Test", "questions": changed})
    for number in range(1, 5):
        course.answer(laptop, number)
    course.teacher.post(f"/teach/members/{laptop.member.id}/remove")
    owner, opener = (phone, laptop) if link_of_first else (laptop, phone)
    opener.post(f"/me/{links.new_link(course.db, owner.member.learner_id)}")
    assert laptop.get(f"{base(course)}/2/1").status_code == 302
    teaching.set_closed(course.teacher, course.assignment)

    assert attribute_values(phone.get(f"{base(course)}/1").text, "data-score") == ["1/3"]
    reviews = [phone.get(f"{base(course)}/1/{number}").text for number in (1, 2)]
    assert [attribute_values(page, "data-result") for page in reviews] == [["wrong"], ["right"]]
    assert "Not passed · 33 %" in text_of(phone.get(f"/class/{course.group.id}").text)
    [row] = results.grid(course.db, course.teacher.teacher.id, course.assignment.id).rows
    assert {question: cell.correct for question, cell in cells_of(row).items()} == {
        ox["id"]: False,
        elf["id"]: True,
    }
    assert "1/3 Not passed" in text_of(course.get("results").text)
    tries = list(results.records(course.db, course.teacher.teacher.id, course.assignment.id))
    assert (len(tries), sum(each.is_first for each in tries)) == (5, 2)
    assert len(course.get("answers.csv").data.decode("utf-16").splitlines()) == 6


def test_only_members_from_before_the_closing_are_told_that_they_did_not_pass(new_course):
    course = new_course(exam=True)
    absent = course.join("Ana")
    teaching.set_closed(course.teacher, course.assignment)
    late = course.join("Bo")
    for path in (f"{base(course)}/1", f"/class/{course.group.id}"):
        assert "Not passed" in absent.get(path).text
        assert "Not passed" not in late.get(path).text
        assert "closed before you could sit it" in late.get(path).text
