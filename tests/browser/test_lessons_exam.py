from playwright.sync_api import expect

from tests.support.answering import answer_on, go_on, tap
from tests.support.browsing import PHONE, assert_accessible
from tests.support.learning import lesson
from tests.support.teaching import (
    assign_in_browser,
    create_class_in_browser,
    join_in_browser,
    sign_up_in_browser,
)


def test_an_exam_is_accessible_and_shows_no_ruling(open_page, own_server):
    teacher, learner = open_page(server=own_server), open_page(PHONE, own_server)
    sign_up_in_browser(teacher, own_server)
    code = create_class_in_browser(teacher)
    assign_in_browser(teacher, exam=True)
    join_in_browser(learner, code, "Ana")
    learner.goto("/quizzes/first-steps")
    expect(learner.locator("[data-waiting-for-teacher]")).to_be_visible()
    assert_accessible(learner)
    expect(teacher.get_by_role("button", name="Let Ana in")).to_be_visible()
    assert_accessible(teacher)
    teacher.get_by_role("button", name="Let Ana in").click()
    expect(learner.locator("[data-onward]")).to_be_visible()
    assert_accessible(learner)
    for question in lesson().questions[:2]:
        go_on(learner, tap)
        answer_on(learner, question, tap)
        expect(learner.locator("[data-result=saved]")).to_be_in_viewport()
        expect(learner.locator("[data-outcome]")).to_have_count(0)
        assert_accessible(learner)
    learner.get_by_role("link", name="All questions").tap()
    expect(learner.get_by_text("2 of 12 answered")).to_be_visible()
    assert_accessible(learner)
    teacher.get_by_role("button", name="Close the exam").click()
    expect(learner.locator("[data-exam-closed]")).to_be_in_viewport()


def test_old_tabs_do_not_act_on_the_next_pupil(open_page):
    page, (first, second) = open_page(PHONE), lesson().questions[:2]
    page.goto("/quizzes/first-steps/1/1")
    answer_on(page, first, tap)
    go_on(page, tap)
    deleting, next_pupil = page.context.new_page(), page.context.new_page()
    deleting.goto("/progress/delete")
    next_pupil.goto("/progress/switch")
    next_pupil.get_by_role("button", name="I am someone else").tap()
    next_pupil.wait_for_url("/")
    next_pupil.goto("/quizzes/first-steps/1/1")
    answer_on(next_pupil, first, tap)
    expect(next_pupil.locator("[data-result]")).to_be_visible()

    expect(page.locator("[data-question]")).to_have_attribute("data-question", second.id)
    page.locator("[data-choice]").first.tap()
    expect(page.locator("#notice")).to_contain_text("has changed since this page was opened")
    deleting.get_by_role("button", name="Delete my data").tap()
    expect(deleting.locator("main")).to_contain_text("has changed since this page was opened")
    next_pupil.goto("/quizzes/first-steps/1")
    expect(next_pupil.get_by_text("1 of 12 answered")).to_be_visible()
