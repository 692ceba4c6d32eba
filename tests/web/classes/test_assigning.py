import re

import pytest

from tests.support.clients import attribute_values, text_of
from tests.support.teaching import assign, join, new_class, new_teacher, set_closed
from webapp.store import assignments, sets


@pytest.fixture
def learner(web_app, group):
    return join(web_app, group, "Yugi")


def class_page(learner):
    return learner.get(f"/class/{learner.member.class_id}").text


def test_the_editors_link_preselects_its_set_in_new_and_old_classes(teacher, group, write_set):
    set_id = write_set(teacher)
    write_set(teacher, "A later one")
    start = f"/teach/classes?set={set_id}"
    link = next(href for href in attribute_values(teacher.get(start).text, "href") if "#assign" in href)
    for page in (teacher.get(link), teacher.post(start, data={"name": "New"}, follow_redirects=True)):
        assert re.search(rf'value="{set_id}" selected>\s*My five \(5 questions\)', page.text)


def test_only_bundled_sets_and_own_published_ones_can_be_assigned(web_app, teacher, group, db, write_set):
    deleted = write_set(teacher)
    sets.delete(db, teacher.teacher.id, deleted)
    foreign = write_set(new_teacher(web_app, "Mr Mori"))
    for set_id in (write_set(teacher, published=False), deleted, foreign, "no\0such", ""):
        response = teacher.post(
            f"/teach/classes/{group.id}/assignments", data={"set": set_id, "mode": "exam"}
        )
        assert (response.status_code, "that is published" in response.text) == (422, True)
    assert "My five" not in teacher.get(f"/teach/classes/{group.id}").text
    assert assignments.of_class(db, teacher.teacher.id, group.id) == []
    write_set(teacher)
    assert "My five" in teacher.get(f"/teach/classes/{group.id}").text


def test_a_missing_mode_is_not_guessed(teacher, group):
    assert teacher.post(f"/teach/classes/{group.id}/assignments", data={"set": "chains"}).status_code == 422


def test_a_double_click_assigns_once(teacher, group):
    assert assign(teacher, group) == assign(teacher, group)


def test_a_learners_page_picks_up_its_own_classs_assignments(web_app, teacher, group, learner, write_set):
    other = new_class(teacher, "Other")
    join(web_app, other, "Yugi", learner)
    page = learner.get(f"/class/{group.id}").text
    poll = next(path for path in attribute_values(page, "hx-get") if "/tasks" in path)
    assign(teacher, other)
    assert learner.get(poll).status_code == 204
    assignment = assign(teacher, group, write_set(teacher))
    tasks = learner.get(poll).text
    assert "My five 0 of 5 answered" in text_of(tasks)
    assert attribute_values(tasks, "href")[1:] == [f"/assignments/{assignment.id}"]


def test_an_exams_score_shows_only_while_it_is_closed(teacher, group, learner, answer):
    exam = assign(teacher, group, exam=True)
    answer(learner.member.learner_id, True, True, False, exam_id=exam.id)
    assert "3 of " in class_page(learner)
    assert "data-score" not in class_page(learner)
    set_closed(teacher, exam)
    assert attribute_values(class_page(learner), "data-score") == ["2"]
    set_closed(teacher, exam, False)
    assert "data-score" not in class_page(learner)


def test_only_an_exam_closes(teacher, group):
    assert teacher.post(f"/teach/assignments/{assign(teacher, group).id}/close").status_code == 422


def test_withdrawing_hides_an_assignment_and_loses_nothing(teacher, group, learner, answer):
    assignment = assign(teacher, group)
    answer(learner.member.learner_id, True)
    assert "First steps" in class_page(learner)
    teacher.post(f"/teach/assignments/{assignment.id}/withdraw")
    assert "First steps" not in class_page(learner)
    assert f"/teach/assignments/{assignment.id}/results" in teacher.get(f"/teach/classes/{group.id}").text
    teacher.post(f"/teach/assignments/{assignment.id}/restore")
    assert attribute_values(class_page(learner), "data-score") == ["1"]


def test_a_deleted_set_leaves_the_learners_page_but_not_the_teachers(teacher, group, learner, db, write_set):
    set_id = write_set(teacher)
    assign(teacher, group, set_id)
    assert "My five" in class_page(learner)
    sets.delete(db, teacher.teacher.id, set_id)
    assert "My five" not in class_page(learner)
    assert "This set was deleted" in teacher.get(f"/teach/classes/{group.id}").text
