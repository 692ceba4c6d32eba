"""Sets that were written or published before the trainer knew its cards as it does now."""

import re

import pytest
import yaml

from tests.released.recording import FIXTURES
from tests.support.authoring import OwnSet, differs, imported, upload
from tests.support.questions import OLD_SET
from webapp.store import versions


def test_the_editor_keeps_the_keys_of_an_old_set(teacher):
    old = imported(teacher, OLD_SET)
    keys = [old.open(each).key for each in old.ids]
    old.publish()
    assert not differs(old)
    assert [old.open(each).write(hint={"en": "Look."}).key for each in old.ids] == keys
    assert "Celtic Guardian" in keys[1]
    assert differs(old)


def test_an_old_question_can_take_up_its_real_cards_and_undo_takes_that_back(teacher):
    tab = imported(teacher, OLD_SET).open("built")
    before, key = tab.stored, tab.key
    assert "data-plain-cards" in tab.html
    assert tab.press("Play the real cards").key is None
    assert "data-plain-cards" not in tab.html
    assert (tab.act("undo").stored, tab.key) == (before, key)


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("quizzes/*.yaml")), ids=lambda path: path.stem)
@pytest.mark.sqlite_only
def test_a_copy_of_the_released_course_can_be_edited_and_published(teacher, path):
    copy = OwnSet(teacher, upload(teacher, path.read_bytes()))
    copy.open().write(title={"en": "Mine"})
    assert yaml.safe_load(copy.get("/export.yaml").text)["format"] == 2
    copy.publish()
    assert not differs(copy)


def test_new_sets_and_copies_of_the_course_are_in_format_2_and_short(own, teacher):
    copy = OwnSet(teacher, teacher.post("/teach/sets/copy", data={"bundled": "first-steps"}))
    assert own.exported()["format"] == copy.exported()["format"] == 2
    copy.publish()
    assert not differs(copy)
    assert not re.search("plays:|frame:|type:|level:", copy.get("/export.yaml").text)
    assert versions.document(teacher.application.extensions["database"], copy.record.published.version)[
        "plays"
    ]


def test_a_card_from_after_the_format_gets_a_warning(own, tab):
    assert "came out after Goat" not in tab.submit("rules", {"rules": "goat"}).text
    assert "Kuriboh came out" not in tab.drop("Kuriboh", "attacker").text
    tab.act("kind", kind="duel").submit("puzzle_add", {"side": "defender", "card": "Forbidden Chalice"})
    for page in (tab.html, own.get().text):
        assert "Forbidden Chalice came out after Goat" in page
