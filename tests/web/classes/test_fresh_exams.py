"""What a teacher is told before an exam, and the fresh questions that take the place of public ones."""

import re

import pytest

from tests.support.authoring import imported
from tests.support.clients import attribute_values, text_of
from tests.support.puzzles import PUZZLES
from tests.support.school import DOCUMENT, QUESTIONS
from tests.support.teaching import assign, new_class, new_teacher
from webapp.classroom.versions import current_version
from webapp.quiz import kinds
from webapp.quiz.bundled import bundled_sets, written_puzzles
from webapp.quiz.key_changes import same_question
from webapp.quiz.likeness import is_public
from webapp.quiz.practice import alike
from webapp.quiz.puzzles import generator
from webapp.store import assignments, sets

LESSON = bundled_sets()["first-steps"]


def published(teacher, **document):
    own = imported(teacher, DOCUMENT | {"format": 2} | document)
    own.publish()
    return own.id


def exposure(teacher, group, set_id):
    return teacher.get(f"/teach/classes/{group.id}/exposure", query_string={"set": set_id}).text


def freshen(teacher, group, set_id, **form):
    data = {"set": set_id, "mode": "exam", "fresh": "", **form}
    return teacher.post(f"/teach/classes/{group.id}/assignments", data=data, follow_redirects=True)


def test_one_tap_replaces_the_public_questions_and_keeps_the_teachers_own(db, teacher, group):
    questions = [QUESTIONS[0], LESSON.written["questions"][1], written_puzzles(1)["questions"][0]]
    mixed = published(teacher, questions=questions, rules=LESSON.quiz.rules)
    assert attribute_values(exposure(teacher, group, mixed), "data-public-questions") == ["2"]
    assert "2 of 3 questions are public" in teacher.get(f"/teach/classes/{group.id}?set={mixed}").text

    page = freshen(teacher, group, mixed, minutes="20")
    fresh = page.request.args["set"]
    old, new = (current_version(db, each).quiz.questions for each in (mixed, fresh))
    assert attribute_values(page.text, "data-question") == [question.id for question in new]
    assert re.search(r'name="minutes"\s+value="20"', page.text)
    assert same_question(new[0], old[0]) and new[0].prompt == old[0].prompt
    assert [list(map(is_public, each)) for each in (old, new)] == [[False, True, True], [False] * 3]
    assert [(q.kind, q.scenario.rules) for q in new] == [(q.kind, q.scenario.rules) for q in old]
    assert all(re.fullmatch("q-[0-9a-f]{12}", question.id) for question in new[1:]), "no id tells a seed"
    assert (assignments.of_class(db, teacher.teacher.id, group.id), sets.listed(db)) == ([], [])
    assert not text_of(exposure(teacher, group, fresh))
    assert assign(teacher, group, fresh, exam=True).is_open_exam


def test_a_lesson_is_public_as_a_whole_also_once_it_is_assigned(db, teacher, group):
    assign(teacher, group, exam=True)
    page = teacher.get(f"/teach/classes/{group.id}").text
    assert "12 of 12 questions are public" in page, "the assigned lesson"
    assert "4 of 4 questions are public" in page, "the first in the form"
    quiz = current_version(db, freshen(teacher, group, "first-steps").request.args["set"]).quiz
    assert (len(quiz.questions), quiz.intro, quiz.demo, quiz.lesson) == (12, None, None, None)
    assert not any(map(is_public, quiz.questions))


def test_enter_in_the_form_assigns_a_lesson_as_it_is(db, teacher, group):
    freshen(teacher, group, "first-steps", mode="lesson")
    assert [each.set_id for each in assignments.of_class(db, teacher.teacher.id, group.id)] == ["first-steps"]


def test_the_teacher_is_told_of_other_classes_that_see_the_keys(web_app, teacher, group):
    own = published(teacher)
    assign(teacher, group, own)
    assign(teacher, new_class(teacher, "Other course"))
    assert "data-other-classes" not in exposure(teacher, group, own)
    assign(teacher, new_class(teacher, "Monday"), published(teacher, title="A copy"))
    colleague = new_teacher(web_app, "Mr Mori")
    assign(colleague, new_class(colleague, "His class"), published(colleague))
    told = text_of(exposure(teacher, group, own))
    assert told.endswith("their keys: Monday , 1 class of a colleague")
    assign(teacher, group, own, exam=True)
    assert told in text_of(teacher.get(f"/teach/classes/{group.id}?set=chains").text)


@pytest.mark.parametrize("set_id", ["first-steps", "which-cards-answer"])
def test_a_fresh_question_is_of_the_same_kind_and_shares_a_topic(set_id, monkeypatch):
    seeds = iter(range(2**128, 2**129))
    monkeypatch.setattr(alike, "_seed", lambda: next(seeds))
    for model in bundled_sets()[set_id].quiz.questions:
        fresh = alike.fresh_alike(model)
        topics = [set(kinds.grade(each, kinds.right_response(each)).concepts) for each in (model, fresh)]
        assert (fresh.kind, topics[0] <= topics[1]) == (model.kind, True), model.id


def test_a_puzzle_that_is_dealt_as_it_is_bundled_is_dealt_again(monkeypatch):
    fresh = generator.generate(1, "wiki", 0)
    model = next(each for each in PUZZLES.values() if each.side == fresh.side)
    deals = iter([model] * 5 + [fresh])
    monkeypatch.setattr(generator, "generate", lambda *_: next(deals))
    assert alike.fresh_alike(model) == fresh


def test_no_address_deals_a_fresh_question(client):
    seed = int(alike.fresh_alike(LESSON.quiz.questions[0]).id.rpartition("-")[2])
    pages = (client.get(f"/practice/options/wiki/{each}") for each in (1, seed // 10**4))
    assert [page.status_code for page in pages] == [200, 404]
