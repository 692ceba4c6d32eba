"""A file as the next draft of a set."""

import re

import pytest

from tests.support.authoring import changes_in, confirm, imported, offer
from tests.support.clients import attribute_values, text_of
from tests.support.written_questions import DUEL, OLD_SET, OX_ARRIVES
from webapp.quiz.bundled import bundled_sets

A, B, C, D = ({"id": each, "kind": "predict", "prompt": f"Case {each}", **DUEL} for each in "abcd")
SET = {"format": 2, "title": "Cases", "questions": [A, B, C, D]}


def differences(page):
    return attribute_values(page.text, "data-difference")


@pytest.fixture
def own(teacher):
    return imported(teacher, SET)


def test_the_changes_are_shown_first_and_then_make_a_draft(own):
    published, before = own.publish(), own.record
    questions = [D, A | {"prompt": "<i>Mended</i>"}, B | {"timeline": OX_ARRIVES}, A | {"id": "e"}]
    page = offer(own, SET | {"title": "More cases", "questions": questions})
    assert differences(page) == ["set", "moved", "changed", "changed", "new", "removed"]
    assert re.search(r"<del>Case a</del>\s*<ins>&lt;i&gt;Mended", page.text)
    ((old, new),) = changes_in(page)
    assert "replay" in new.lower()
    assert old != new
    assert own.record == before

    assert confirm(own, page).status_code == 303
    assert own.ids == ["d", "a", "b", "e"]
    assert own.record.published == published
    own.post("/questions/restore", id="c")
    assert own.ids == ["d", "a", "c", "b", "e"]


@pytest.mark.parametrize("document", [OLD_SET, bundled_sets()["judges-exam"].written], ids=["1", "2"])
def test_a_sets_own_export_changes_nothing(teacher, document):
    own = imported(teacher, document)
    assert differences(offer(own, own.get("/export.yaml").data)) == []
    own.add().drop("Battle Ox", "defender")
    page = offer(own, own.get("/export.yaml").data)
    assert differences(page) == []
    assert "Update the draft" not in page.text


def test_questions_without_ids_are_known_by_their_content(teacher):
    a, b, c = ({key: q[key] for key in q if key != "id"} for q in (A, B | {"timeline": OX_ARRIVES}, C))
    own = imported(teacher, SET | {"questions": [a, b]})
    file = SET | {"questions": [c, a, b | {"prompt": "Mended"}]}
    page = offer(own, file)
    assert "Update the draft" in page.text
    assert differences(page) == ["new", "changed"]
    confirm(own, page)
    assert own.ids[1:] == ["q1", "q2"]
    assert len(set(own.ids)) == 3
    assert differences(offer(own, file)) == []


def test_another_format_shows_the_keys_that_it_changes(teacher):
    old = OLD_SET | {"questions": OLD_SET["questions"][:2]}
    own = imported(teacher, old)
    page = offer(own, old | {"format": 2})
    assert differences(page) == ["changed"]
    ((before, after),) = changes_in(page)
    confirm(own, page)
    assert changes_in(offer(own, old)) == [(after, before)]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"lp": {"defender": 50}}, "the LP"),
        ({"side": "attacker"}, "the learner's task"),
        ({"cards": {"defender": [{"card": "Waboku"}]}}, "the players' cards"),
    ],
)
def test_a_puzzles_change_is_named(teacher, change, said):
    puzzle = A | {"kind": "duel", "lp": {"defender": 100}, "cards": {"defender": [{"card": "Mirror Force"}]}}
    own = imported(teacher, SET)
    confirm(own, offer(own, SET | {"questions": [puzzle]}))
    page = offer(own, SET | {"questions": [puzzle | change]})
    assert f"What differs: {said}." in text_of(page.text)


def test_switching_the_rule_set_lists_the_changed_keys(teacher):
    last_leaves = [{"chain": [{"by": "defender", "effects": [{"do": "leave", "monster": "d1"}]}]}]
    cancelled = A | {"kind": "aftermath", "timeline": [*last_leaves, {"choose": "cancel"}]}
    own = imported(teacher, SET | {"questions": [B, cancelled, cancelled | {"id": "c", "rules": "wiki"}]})

    def switched(rules):
        return teacher.get(own.post("/rules", rules=rules).location)

    page = switched("goat")
    assert "From Wiki to Goat, 1 key changes. Check that your own words still fit. Question 2" in text_of(
        page.text
    )
    ((before, after),) = changes_in(page)
    assert before != after
    assert changes_in(switched("wiki")) == [(after, before)]
    assert "From Wiki to Tournament, no key changes." in text_of(switched("tournament").text)


def test_a_removed_question_keeps_its_rule_set(own):
    confirm(own, offer(own, SET | {"rules": "goat", "questions": [A]}))
    own.post("/questions/restore", id="b")
    assert [question.get("rules") for question in own.questions] == [None, "wiki"]


def test_work_from_another_tab_is_not_overwritten_unseen(own):
    page = offer(own, SET | {"title": "More cases"})
    tab = own.add()
    again = confirm(own, page)
    assert (again.status_code, differences(again)) == (409, ["set", "removed"])
    assert tab.id in own.ids
    assert confirm(own, again).status_code == 303


def test_a_file_with_mistakes_changes_nothing_and_can_be_offered_again(own):
    before, page = own.record, offer(own, SET | {"questions": [A | {"kind": "guess"}]})
    assert page.status_code == 422
    assert "Line 1" in text_of(page.text)
    assert f"{own.path}/update" in attribute_values(page.text, "action")
    assert own.record == before


def test_a_confirmation_fits_only_its_own_set(teacher, own):
    assert confirm(imported(teacher, SET), offer(own, SET | {"title": "More"})).status_code == 400


def test_a_reworded_text_is_named_and_one_without_a_language_replaces_both(teacher):
    own = imported(teacher, SET | {"questions": [A | {"hint": {"en": "Count", "de": "Zähle"}}]})
    shown = text_of(offer(own, SET | {"questions": [A | {"hint": "Look", "explanation": "So"}]}).text)
    assert re.search("Hint · In English ?Count Look ?Hint · In German ?Zähle Look ?Explanation ?So", shown)
