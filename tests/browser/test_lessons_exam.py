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
    expect(learner.get_by_text("This is an exam")).to_be_visible()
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
