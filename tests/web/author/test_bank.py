"""Searching the bank, and ticking its questions into a set."""

import re
from dataclasses import replace

import pytest

from tests.support.authoring import OwnSet, imported
from tests.support.clients import attribute_values, text_of
from tests.support.learning import answer, lesson
from tests.support.puzzles import PUZZLES, SURVIVAL
from tests.support.teaching import assign, join, new_class, new_teacher
from tests.support.written_questions import OLD_SET
from webapp.authoring import checking
from webapp.quiz import kinds
from webapp.quiz.bundled import bundled_sets, written_puzzles
from webapp.quiz.files import load
from webapp.quiz.key_changes import key_change, same_question


def found(teacher, **query):
    response = teacher.get("/teach/bank", query_string=query)
    assert response.status_code == 200
    return attribute_values(response.text, "data-entry")


def take(teacher, picks, **form):
    return teacher.post("/teach/bank", data={"pick": picks, **form})


def loaded(own):
    return load(own.exported(), own.id).questions


@pytest.fixture
def old(teacher):
    plain, *others = OLD_SET["questions"]
    worded = plain | {
        "prompt": {"en": "A <b>quiet</b> start", "de": "Ein gemütlicher Anfang"},
        "rules": "goat",
    }
    return imported(teacher, OLD_SET | {"questions": [worded, *others]})


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ({"q": "START quiet"}, ["plain"]),
        ({"q": "gemutlich"}, ["plain"]),
        ({"q": "captains marauding"}, ["guarded", "built", "illegal"]),
        ({"card": "marauding cap"}, ["guarded", "built", "illegal"]),
        ({"card": "Dunkler Magier", "kind": "build"}, ["built"]),
        ({"card": "quiet"}, []),
        ({"rules": "goat"}, ["plain"]),
        ({"topic": "options", "kind": "options", "rules": "wiki"}, ["guarded", "illegal"]),
        ({"topic": "damage_step"}, []),
    ],
)
def test_searching(teacher, old, query, ids):
    assert found(teacher, source="own", **query) == [f"{old.id}/{each}" for each in ids]


@pytest.mark.sqlite_only
def test_the_pages_show_every_question_of_the_course_with_its_board(teacher):
    course = [f"{key}/{q.id}" for key, each in bundled_sets().items() for q in each.quiz.questions]
    pages = [
        teacher.get(f"/teach/bank?source=course&page={n + 1}").text for n in range(-(-len(course) // 12))
    ]
    assert attribute_values("".join(pages), "data-entry") == course
    assert "".join(pages).count('class="diagram"') == len(course)


@pytest.mark.sqlite_only
def test_bundled_puzzles_are_found_by_a_held_card_and_keep_their_keys(teacher):
    everything = [pick for page in range(1, 6) for pick in found(teacher, source="puzzles", page=page)]
    assert [pick.split("/")[1] for pick in everything] == list(PUZZLES)
    assert any(pick.endswith(SURVIVAL.id) for pick in found(teacher, kind="duel", card="Sakuretsu"))
    new = OwnSet(teacher, take(teacher, everything, title="Puzzles"))
    for copy, original in zip(loaded(new), PUZZLES.values(), strict=True):
        assert kinds.right_response(copy) == kinds.right_response(original)
    assert new.publish().number == 1


def test_a_prompt_stays_text(teacher, old):
    assert "A &lt;b&gt;quiet" in teacher.get("/teach/bank").text


def test_an_unfinished_question_is_listed_but_cannot_be_taken(teacher, own, tab):
    box = re.compile(r"\sdata-pick[\s>]")
    assert box.search(teacher.get("/teach/bank?source=own").text)
    tab.act("kind", kind="options")
    page = teacher.get("/teach/bank?source=own").text
    assert "Not ready" in page
    assert not box.search(page)
    assert (
        take(
            teacher, ["chains/" + lesson("chains").questions[0].id, f"{own.id}/{tab.id}"], set=own.id
        ).status_code
        == 409
    )
    assert own.ids == [tab.id]


@pytest.mark.sqlite_only
def test_the_whole_course_keeps_its_keys_in_a_set_of_other_rules(teacher, own):
    own.post("/rules", rules="goat")
    course = {f"{key}/{q.id}": q for key, each in bundled_sets().items() for q in each.quiz.questions}
    assert take(teacher, list(course), set=own.id).status_code == 303
    for copy, original in zip(loaded(own), course.values(), strict=True):
        assert same_question(replace(copy, id=original.id), original)
        assert copy.prompt == original.prompt
        assert str(kinds.key_summary(copy)) == str(kinds.key_summary(original))


def test_a_new_set_has_the_order_of_ticking(teacher, old):
    new = OwnSet(teacher, take(teacher, [f"{old.id}/guarded", f"{old.id}/plain"], title="Test"))
    assert [(q.kind, q.scenario.rules) for q in loaded(new)] == [("options", "wiki"), ("options", "goat")]
    assert new.publish().number == 1


def test_nothing_ticked_and_a_colleagues_question_are_refused(web_app, teacher, old):
    assert "Tick at least one" in text_of(take(teacher, []).text)
    colleague = new_teacher(web_app, "Mr Mori")
    assert take(colleague, [f"{old.id}/plain"]).status_code == 409
    assert found(colleague, source=old.id) == found(colleague, ticked=1, pick=f"{old.id}/plain") == []


def test_first_tries_in_ones_own_classes_count_for_a_question_and_its_copies(web_app, teacher):
    number, question = next((n, q) for n, q in enumerate(lesson().questions, 1) if q.kind == "predict")
    pick = f"first-steps/{question.id}"
    copy = OwnSet(teacher, take(teacher, [pick]))
    copy.publish()
    colleague = new_teacher(web_app, "Mr Mori")
    group, second, theirs = new_class(teacher), new_class(teacher, "Second"), new_class(colleague)
    for who, each in ((teacher, group), (teacher, second), (colleague, theirs)):
        assign(who, each)
    ann, bob = join(web_app, group, "Ann"), join(web_app, group, "Bob")
    join(web_app, second, "Ann", ann)
    for learner, right in ((ann, True), (bob, False), (join(web_app, theirs, "Cy"), True)):
        answer(learner, f"/quizzes/first-steps/1/{number}", question, right)
    exam = assign(teacher, group, copy.id, exam=True)
    answer(bob, f"/assignments/{exam.id}/1/1", question)

    def records(who, **query):
        return attribute_values(who.get("/teach/bank", query_string=query).text, "data-record")

    assert records(teacher, source="first-steps") == records(teacher, source=copy.id) == ["2/3"]
    assert records(colleague, source="first-steps") == ["1/1"]


def test_a_copy_from_an_old_set_keeps_its_key(teacher, old):
    new = OwnSet(teacher, take(teacher, [f"{old.id}/{each}" for each in old.ids]))
    assert [key_change(*pair) for pair in zip(loaded(old), loaded(new), strict=True)] == [None] * 4


def test_a_puzzle_is_solved_when_its_key_is_unfolded_and_not_to_list_it(teacher, monkeypatch):
    puzzle = written_puzzles(1)["questions"][0]
    own = imported(teacher, {"format": 2, "title": "Puzzle", "questions": [puzzle]})
    examined = []
    monkeypatch.setattr(checking, "LIGHT", 10**9)  # so that it happens in this process
    monkeypatch.setattr(kinds.KINDS["duel"], "findings", lambda question: examined.append(question) or ())
    page = teacher.get("/teach/bank?source=own").text
    assert (attribute_values(page, "data-entry"), examined) == ([f"{own.id}/{puzzle['id']}"], [])
    (address,) = attribute_values(page, "hx-get")
    unfolded = text_of(teacher.get(address).text)
    assert examined
    assert str(kinds.key_summary(PUZZLES[puzzle["id"]])) in unfolded


@pytest.mark.parametrize("winnable", [True, False])
def test_taking_a_puzzle_that_cannot_be_won_says_so(teacher, own, tab, winnable):
    tab.act("kind", kind="duel").submit("puzzle_lp", {"attacker": "8000", "defender": "100"})
    if winnable:
        tab.submit("puzzle_add", {"side": "defender", "card": "Mirror Force"})
    copy = OwnSet(teacher, take(teacher, [f"{own.id}/{tab.id}"]))
    page = text_of(copy.get().text)
    for said in ("1 question is marked “Not ready”", "Not ready: This puzzle cannot be won"):
        assert (said in page) != winnable
    assert copy.post("/publish").status_code == (303 if winnable else 422)


def test_a_search_by_topic_follows_an_edit(teacher, own, tab):
    query = {"source": "own", "topic": "options"}
    assert found(teacher, **query) == []
    tab.drop("Battle Ox", "defender").act("kind", kind="options")
    assert found(teacher, **query) == [f"{own.id}/{tab.id}"]
    tab.act("stack").drop("Mystical Elf", "defender")
    assert found(teacher, **query) == []


def test_only_a_question_in_ones_own_bank_unfolds(web_app, teacher, old):
    address = f"/teach/bank/key?pick={old.id}/plain"
    assert "data-key" in teacher.get(address).text
    assert new_teacher(web_app, "Mr Mori").get(address).status_code == 404
