"""Two tabs, and requests that are lost, late or sent twice."""

from copy import copy

import pytest
from sqlalchemy import event

from tests.support.authoring import imported
from tests.support.school import QUESTIONS
from webapp.store import sets


@pytest.fixture
def loser(tab):
    """A second tab that has typed and moved after the first saved a prompt."""
    other = tab.own.open(tab.id)
    tab.write(prompt={"en": "First tab"})
    return other.write(prompt={"en": "Second tab"}).drop("Battle Ox", "defender")


def test_the_later_tab_is_told_and_overwrites_nothing(tab, loser):
    assert loser.in_conflict
    assert "The other tab wrote: “First tab”" in loser.text
    assert loser.key == "Replay"
    assert (tab.stored["prompt"], tab.stored.get("timeline")) == ({"en": "First tab"}, None)


def test_keep_mine_saves_all_that_was_done_meanwhile_and_warns_the_other_tab(tab, loser):
    assert not loser.press("Keep mine").in_conflict
    assert (tab.stored["prompt"], len(tab.stored["timeline"])) == ({"en": "Second tab"}, 1)
    assert tab.write(hint={"en": "Late"}).in_conflict


def test_keep_mine_does_not_cover_a_change_that_was_never_shown(tab, loser):
    tab.write(prompt={"en": "Newer still"})
    assert loser.press("Keep mine").in_conflict
    assert tab.stored["prompt"] == {"en": "Newer still"}


def test_keep_both_makes_one_new_question_however_often_it_is_sent(tab, loser):
    assert copy(loser).act("save_apart").html == loser.act("save_apart").html
    assert [question["prompt"]["en"] for question in tab.own.questions] == ["First tab", "Second tab"]


def test_tabs_on_different_parts_of_a_set_do_not_disturb_each_other(own):
    first, second, head = own.add(), own.add(), own.open()
    own.post("/questions/move", id=second.id, to="1")
    assert not first.write(prompt={"en": "One"}).in_conflict
    assert not head.write(title={"en": "Renamed"}).in_conflict
    assert not second.write(prompt={"en": "Two"}).in_conflict
    assert [question["prompt"]["en"] for question in own.questions] == ["Two", "One"]
    assert own.record.draft["title"] == {"en": "Renamed"}


def test_a_save_that_comes_between_reading_and_writing_is_kept(own, monkeypatch):
    tab, save = own.add(), sets.save_draft

    def after_another_request(db, teacher_id, set_id, revision, *excerpt):
        monkeypatch.setattr(sets, "save_draft", save)
        save(db, teacher_id, set_id, revision, own.record.draft | {"title": "Squeezed in"})
        return save(db, teacher_id, set_id, revision, *excerpt)

    monkeypatch.setattr(sets, "save_draft", after_another_request)
    assert tab.write(prompt={"en": "Mine"}).stored["prompt"] == {"en": "Mine"}
    assert own.record.draft["title"] == "Squeezed in"


def test_a_drop_and_an_autosave_write_no_other_question(teacher):
    tab = imported(teacher, {"format": 2, "title": "Two", "questions": QUESTIONS}).open("q1")
    sent = []
    engine = teacher.application.extensions["database"].engine
    event.listen(engine, "before_cursor_execute", lambda *call: sent.append(str(call[3])))
    tab.drop("Battle Ox", "defender").write(hint={"en": "Typed"})
    written = "".join(sent)
    assert "Typed" in written
    assert [question["prompt"] in written for question in QUESTIONS] == [True, False]


def test_two_tabs_on_the_title(own):
    first, second = own.open(), own.open()
    first.write(title={"en": "One"})
    assert second.write(title={"en": "Two", "de": "Zwei"}).in_conflict
    assert own.record.draft["title"] == {"en": "One"}
    second.press("Keep mine")
    assert own.record.draft["title"] == {"de": "Zwei", "en": "Two"}


def test_a_question_deleted_elsewhere_can_be_kept(tab):
    tab.own.post("/questions/delete", id=tab.id)
    assert "deleted in another tab" in tab.write(prompt={"en": "Still here"}).text
    assert tab.own.ids == []
    tab.press("Keep mine").own.post("/questions/restore", id=tab.id)
    assert [question["prompt"] for question in tab.own.questions] == [{"en": "Still here"}]


def test_a_resent_action_is_no_conflict_and_counts_once(tab):
    copy(tab).drop("Battle Ox", "defender")
    revision = tab.own.record.revision
    assert not tab.drop("Battle Ox", "defender").in_conflict
    assert (len(tab.stored["timeline"]), tab.own.record.revision) == (1, revision)


def test_a_resent_action_may_carry_text_typed_meanwhile(tab):
    tab.act("kind", kind="windows")
    copy(tab).submit("hand_add", {"card": "My Trap"})
    assert not tab.type(hint={"en": "Typed since"}).submit("hand_add", {"card": "My Trap"}).in_conflict
    assert (len(tab.stored["hand"]), tab.stored["hint"]) == (4, {"en": "Typed since"})


def test_a_request_that_arrives_late_takes_nothing_back(tab):
    late = copy(tab)
    tab.drop("Battle Ox", "defender").drop("Mystical Elf", "defender")
    late.drop("Battle Ox", "defender")
    assert len(tab.stored["timeline"]) == 2
    assert not tab.act("undo").in_conflict


def test_a_tab_keeps_working_across_a_restart(tab, make_app):
    tab.client.application = make_app()
    assert tab.write(prompt={"en": "Still me"}).stored["prompt"] == {"en": "Still me"}
