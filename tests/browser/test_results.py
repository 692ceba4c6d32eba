import re
from datetime import timedelta
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support import teaching
from tests.support.authoring import imported
from tests.support.browsing import DESKTOP, PHONE, assert_accessible, hold_requests, mouse_drag, settle, zone
from tests.support.classroom import course_questions
from tests.support.clients import Duel, new_app
from tests.support.learning import answer, answer_form, lesson
from tests.support.puzzles import PUZZLES, puzzle_set
from webapp.quiz.files import check_document
from webapp.settings import Settings
from webapp.store import assignments, sets, tables
from webapp.store.columns import now

PREDICT = 2  # a question of the first lesson whose answer is "replay"


@pytest.fixture
def side_door(own_server):
    """The app on the server's data, for learners who need no browser."""
    app = new_app(Settings(data_dir=own_server.data_dir))
    yield app
    app.extensions["database"].close()


@pytest.fixture
def classroom(side_door, own_server, open_page):
    """A class with the first lesson, its assignment, and its teacher's browser."""
    teacher = teaching.new_teacher(side_door)
    group = teaching.new_class(teacher)
    side_door.teacher = teacher
    page = open_page(DESKTOP, own_server)
    cookie = teacher.get_cookie("makimodoshi")
    page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": own_server.url}])
    return group, teaching.assign(teacher, group), page


def test_the_grid_updates_in_place_and_its_cells_open_the_board(side_door, own_server, classroom):
    group, assignment, page = classroom

    def answers(learner, number, right):
        answer(learner, f"/assignments/{assignment.id}/1/{number}", lesson().questions[number - 1], right)

    page.goto(f"/teach/assignments/{assignment.id}/results")
    assert_accessible(page)
    learners = [teaching.join(side_door, group, f"Learner {number:02}") for number in range(25)]
    answers(learners[20], PREDICT, right=False)
    row = page.locator(f"#m{learners[20].member.id}")
    wrong = row.get_by_role("link", name="wrong")
    wrong.focus()
    scrolled = "[scrollY, document.getElementById('grid-frame').scrollTop]"
    before = page.evaluate(scrolled)
    assert before[1] > 0

    answers(learners[20], 1, right=True)
    expect(row).to_contain_text("1/2")
    assert row.inner_html() in page.request.get(page.url).text()  # the script draws it as the server does
    expect(wrong).to_be_focused()
    assert page.evaluate(scrolled) == before
    teaching.join(side_door, group, "Late")
    expect(page.locator("#begun")).to_contain_text("1 of 26")
    expect(wrong).to_be_focused()
    expect(wrong).to_be_in_viewport()
    Duel(learners[0], f"/assignments/{assignment.id}/1/{PREDICT}").submit("answer", {"outcome": "stopped"})
    expect(page.locator("#ranking")).to_contain_text("1 of 2 thought: If the target is gone")
    assert_accessible(page)

    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Learner 20: Question 1")
    expect(page.locator("[data-result=right]")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Results", exact=True).click()
    expect(row).to_be_in_viewport()
    page.get_by_role("link", name=f"Question {PREDICT}", exact=True).click()
    expect(page.get_by_text("Nobody was right.")).to_be_visible()
    assert_accessible(page)

    page.set_viewport_size(PHONE["viewport"])
    page.get_by_role("link", name="Results", exact=True).click()
    own_server.kill()
    expect(page.locator("#offline")).to_be_visible()
    assert_accessible(page)


def test_an_answer_stands_for_a_poll_and_the_phone_still_follows(own_server, classroom, open_page):
    group, assignment, beamer = classroom
    phone = open_page(PHONE, own_server)
    teaching.join_in_browser(phone, group.code, "Ana")
    phone.clock.install(time=0)
    phone.clock.pause_at(3600)  # before the page opens, since the jump would time out a poll on its way
    phone.goto(f"/assignments/{assignment.id}/1/{PREDICT}")
    with phone.expect_response("**/live/stage*"):
        phone.clock.run_for(1000)
    polls = []
    phone.on("request", lambda request: "/live/stage" in request.url and polls.append(request))
    phone.clock.run_for(2000)
    phone.locator("[data-choice=replay]").tap()
    expect(phone.locator("[data-result]")).to_be_visible()
    phone.clock.run_for(2000)
    beamer.goto(f"/teach/assignments/{assignment.id}/projector")
    beamer.locator(".questions button").first.click()
    expect(beamer.locator("[data-phase=question]")).to_be_attached()
    assert polls == []
    phone.clock.run_for(1001)
    phone.wait_for_url("**/live")


def test_two_phones_follow_the_projector(own_server, classroom, open_page):
    group, assignment, beamer = classroom
    idle, busy = open_page(PHONE, own_server), open_page(PHONE, own_server)
    teaching.join_in_browser(idle, group.code, "Ana")
    teaching.join_in_browser(busy, group.code, "Bo")
    idle.goto("/cards")  # whose search has the focus
    busy.goto("/quizzes/your-options/1/1")
    ticked = busy.get_by_role("checkbox").first
    ticked.check()

    beamer.goto(f"/teach/assignments/{assignment.id}/projector")
    assert_accessible(beamer)
    beamer.locator(".questions button").nth(PREDICT - 1).click()
    idle.wait_for_url("**/live")
    assert_accessible(idle)
    idle.go_back()
    idle.get_by_role("link", name="Live question").tap()
    expect(busy.get_by_role("link", name="Live question")).to_be_in_viewport()
    expect(ticked).to_be_checked()
    assert_accessible(busy)
    busy.get_by_role("button", name="Submit answer").tap()
    busy.wait_for_url("**/live")

    idle.locator("[data-choice=replay]").tap()
    expect(beamer.locator("main").get_by_text("1 of 2 has answered.")).to_be_visible()
    assert_accessible(beamer)
    beamer.get_by_role("button", name="Show the tally").dblclick(delay=150)
    busy.locator("[data-choice=continues]").tap()
    expect(beamer.locator(".tally b")).to_have_text(["1", "1", "0"])
    expect(busy.locator("[data-result=saved]")).to_be_visible()
    assert_accessible(beamer)
    assert_accessible(busy)

    for keys, step in ((["ArrowRight"], 1), (["ArrowRight", "ArrowRight"], 3), (["ArrowLeft"], 2)):
        for key in keys:
            beamer.keyboard.press(key)
        for page in (beamer, idle, busy):
            expect(page.locator("#moment .count")).to_have_text(f"{step}/3")
            expect(page.locator("[data-result]")).to_have_count(0)
    assert_accessible(beamer)
    assert_accessible(idle)

    beamer.keyboard.press("ArrowRight")
    settle(beamer)
    beamer.get_by_role("button", name="Show the solution").click()
    expect(beamer.locator("main").get_by_text("1 of 2 was right.")).to_be_in_viewport()
    expect(idle.locator("[data-result=right]")).to_be_visible()
    expect(busy.locator("[data-result=wrong]")).to_be_visible()
    assert not re.search(r"\b(Ana|Bo)\b", beamer.locator("main").inner_text())
    assert_accessible(beamer)
    assert_accessible(busy)

    beamer.keyboard.press("ArrowRight")
    expect(idle.locator("[data-question]")).to_have_attribute("data-question", lesson().questions[PREDICT].id)
    assert_accessible(beamer)
    beamer.get_by_role("button", name="End the question").click()
    expect(idle.locator("main").get_by_text("No question is open")).to_be_visible()
    assert_accessible(idle)


def test_a_question_fetches_a_phone_from_the_sandbox_but_not_from_a_timed_exam(
    side_door, own_server, classroom, open_page
):
    group, lesson_set, teacher = classroom
    teacher.goto(f"/teach/classes/{group.id}")
    teacher.locator("[name=mode][value=exam]").check()
    teacher.get_by_label("Time in minutes").fill("20")
    teaching.assign_in_browser(teacher, "your-options", exam=True)
    playing, sitting = open_page(PHONE, own_server), open_page(PHONE, own_server)
    teaching.join_in_browser(playing, group.code, "Ana")
    playing.goto("/sandbox")
    playing.locator("[data-tray-card]").first.tap()
    teaching.join_in_browser(sitting, group.code, "Bo")
    sitting.goto("/quizzes/your-options")
    teacher.get_by_role("button", name="Let all 2 in").click()
    sitting.get_by_role("button", name="Start the clock").tap()
    expect(sitting.get_by_role("timer")).to_have_text(re.compile(r"19:\d\d"))

    projector = Duel(side_door.teacher, f"/teach/assignments/{lesson_set.id}/projector")
    projector.act("show", question=lesson().questions[PREDICT - 1].id)
    playing.wait_for_url("**/live")
    expect(sitting.get_by_role("link", name="Live question")).to_be_in_viewport()
    assert_accessible(sitting)
    ticked = sitting.get_by_role("checkbox").first
    ticked.check()

    teacher.get_by_role("link", name="Results").first.click()
    teacher.get_by_role("link", name="min left").click()
    assert_accessible(teacher)
    teacher.get_by_role("button", name="Give more time").click()
    expect(sitting.get_by_role("timer")).to_have_text(re.compile(r"2[89]:\d\d"))
    expect(ticked).to_be_checked()
    assert_accessible(teacher)

    with side_door.extensions["database"].write() as connection:
        connection.execute(tables.clocks.update().values(running_since=now() - timedelta(minutes=30)))
    expect(sitting.get_by_text("Your time is up.")).to_be_visible()
    assert_accessible(sitting)


def test_a_wide_projector_shows_all_cards_of_a_puzzle(side_door, classroom):
    group, _, beamer = classroom
    puzzle = max(PUZZLES.values(), key=lambda each: (len({held.by for held in each.cards}), len(each.cards)))
    own = imported(side_door.teacher, puzzle_set(puzzle))
    own.publish()
    beamer.set_viewport_size({"width": 1280, "height": 720})
    beamer.goto(f"/teach/assignments/{teaching.assign(side_door.teacher, group, own.id).id}/projector")
    beamer.locator(".questions button").click()
    for label in ("Your cards:", "Your opponent's cards:"):
        expect(beamer.locator("p", has_text=label)).to_be_in_viewport(ratio=1)


def test_what_if_makes_the_board_live_and_returns(side_door, classroom):
    group, assignment, beamer = classroom
    path = f"/teach/assignments/{assignment.id}/projector"
    beamer.set_viewport_size({"width": 1280, "height": 720})
    beamer.goto(path)
    beamer.locator(".questions button").nth(PREDICT - 1).click()
    what_if = beamer.get_by_role("button", name="What if?")
    expect(beamer.get_by_role("button", name="Show the tally")).to_be_visible()
    expect(what_if).to_have_count(0)
    while not beamer.locator("[data-phase=solution]").count():
        beamer.keyboard.press("ArrowRight")
        settle(beamer)

    # A poll is on its way, with news, as the board goes live.
    poll = hold_requests(beamer, "**/changes?*", times=1)()
    teaching.join(side_door, group, "Late")
    what_if.click()
    expect(beamer.locator("[data-what-if]")).to_be_visible()
    options = beamer.locator("[data-option]")
    count = options.count()
    mouse_drag(beamer, beamer.locator("[data-tray-card]").first, zone(beamer, "defender"))
    expect(options).to_have_count(count + 1)
    poll.fulfill(response=poll.fetch(url=poll.request.url.split("?")[0]))
    beamer.keyboard.press("PageDown")
    assert_accessible(beamer)
    expect(beamer.locator("[data-poll]")).to_have_count(0)
    for part in beamer.locator("#field, #tray, [data-outcome], [data-option], .controls").all():
        expect(part).to_be_in_viewport(ratio=1)
    beamer.locator("[data-option=cancel]").click()
    expect(beamer.locator("[data-outcome=cancelled]")).to_be_visible()

    beamer.get_by_role("button", name="Back to the question").click()
    expect(beamer.locator("#solution [data-outcome=replay]")).to_be_visible()
    Duel(side_door.teacher, path).act("stop")
    expect(beamer.locator(".lobby")).to_be_visible()


def test_each_learners_result_prints_on_one_page(side_door, classroom):
    group, _, page = classroom
    db, teacher = side_door.extensions["database"], side_door.teacher
    learners = [teaching.join(side_door, group, name) for name in ("Ana <b>", "W" * 40)]
    for size in (15, 25, 200):
        questions = [{**each, "prompt": "A long prompt. " * 30} for each in course_questions(size)]
        report = check_document({"format": 2, "title": "Long title " * 9, "questions": questions}, "set")
        own = sets.create(db, teacher.teacher.id, report.document)
        version = sets.publish(db, teacher.teacher.id, own.id, own.revision, report.document).version
        exam = assignments.assign(db, teacher.teacher.id, group.id, own.id, bundled=False, exam=True)
        for number, question in enumerate(report.quiz.questions[:12], 1):
            form = answer_form(question, version, right=False)
            assert learners[1].post(f"/assignments/{exam.id}/1/{number}", data=form).status_code == 200
        teaching.set_closed(teacher, exam)
        page.goto(f"/teach/assignments/{exam.id}/sheets?lang=de")
        assert "Makimodoshi" in page.locator("body").inner_text()
        for paper in ("A4", "Letter"):
            first, second = (each.extract_text() for each in PdfReader(BytesIO(page.pdf(format=paper))).pages)
            assert "Ana <b>" in first
            assert "Makimodoshi" not in first
            assert "WWW" in second
            assert all("Nicht bestanden" in text and f"0 von {size}" in text for text in (first, second))
    # The longest set, without the time that checking 1,000 questions takes.
    page.locator(".brief").evaluate_all(
        "all => all.forEach(ol => { ol.classList.add('tiny'); ol.innerHTML = ol.innerHTML.repeat(5) })"
    )
    assert len(PdfReader(BytesIO(page.pdf(format="Letter"))).pages) == 2
