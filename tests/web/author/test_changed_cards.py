"""Sets that were written or published before the trainer knew its cards as it does now."""

import gzip
import json
import re
from contextlib import closing
from io import BytesIO

import pytest
import yaml

from tests.released.recording import FIXTURES, recorded
from tests.support.authoring import OwnSet, changes_in, differs, imported, upload
from tests.support.clients import new_app, text_of
from tests.support.teaching import sign_in
from tests.support.written_questions import DUEL, OLD_SET
from webapp.authoring import publishing
from webapp.quiz.files import read_file
from webapp.settings import Settings
from webapp.store import sets, teachers, versions
from webapp.store.opening import FILE_NAME


@pytest.fixture
def released(tmp_path):
    """By name, the sets that a teacher published with release 0.2.0, on today's server."""
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress((FIXTURES / "0.2.0/school.backup").read_bytes()))
    app = new_app(Settings(data_dir=tmp_path))
    with closing(app.extensions["database"]) as db:
        teacher = app.test_client()
        sign_in(teacher)
        teacher.teacher = teachers.named(db, "Ms Ito")
        ids = recorded("0.2.0", "school")["sets"]
        yield {name: OwnSet(teacher, teacher.get(f"/teach/sets/{id_}/publish")) for name, id_ in ids.items()}


def test_a_key_that_a_corrected_card_changes_is_shown_until_the_set_is_published_again(released):
    own = released["corrected"]
    assert "data-corrected-keys" not in released["course"].get().text
    assert not differs(own)
    # The puzzle could be won only while the opponent never summoned in Defense Position.
    (old, new), (alt, neu) = (changes_in(own.get(lang=language))[-1] for language in ("en", "de"))
    assert (old.startswith("Rush Recklessly"), new) == (True, "No key")
    assert (alt.startswith("Waghalsig"), neu) == (True, "Keine Lösung")
    neu, new = (
        text_of(re.search("data-fault>(.*?)</p>", own.get(lang=each).text)[1]) for each in ("de", "en")
    )
    assert "Your opponent plays Relieve Monster. Vorse Raider returns to the hand." in new
    assert "Neo the Magic Swordsman arrives on the defender's side in Defense Position." in new
    assert "kommt in Verteidigungsposition auf die Seite" in neu
    page = own.get(lang="en").text
    assert ("data-earlier-rules" in page, "Publish again" in page) == (True, False)
    (editor,) = re.findall(r'data-to-mend\s+href="(.*?)"', page)
    assert "bait-and-switch" in editor
    for path in ("/worksheet", "/key", "/deck.apkg"):
        refused = own.get(path)
        reasons = re.search("data-hindrances.*?</div>", refused.text, re.DOTALL)[0]
        assert (refused.status_code, "Paper and Anki" in reasons, editor in reasons) == (422, True, True)
    assert own.post("/publish").status_code == 422

    own.post("/questions/delete", id="bait-and-switch")
    assert ("Publish again" in own.get().text, "data-to-mend" in own.get().text) == (True, False)
    assert own.publish().number == 2
    assert "data-corrected-keys" not in own.get().text


def test_publishing_again_confirms_the_new_keys_of_an_unchanged_draft(teacher, monkeypatch):
    question = {"kind": "windows", **DUEL, "hand": ["Mirror Force", "Book of Moon"]}
    own = imported(teacher, {"format": 2, "title": "Responses", "questions": [question]})
    with monkeypatch.context() as earlier:
        unrecorded = {"key": None, "right": [], "wrong": [], "in_doubt": True}
        earlier.setattr(publishing, "record_keys", lambda *_: {"q1": unrecorded})
        own.publish()
    assert changes_in(own.get()) == [("Not recorded. It may have been another.", own.open("q1").key)]
    page = own.get().text
    assert ("graded by it already" in page, "data-earlier-rules" in page) == (True, False)
    assert own.publish().number == 1
    assert changes_in(own.get()) == []


OUT_OF_REACH = {"id": "stuck", "kind": "build", **DUEL, "allow": ["stats"], "goal": {"outcome": "replay"}}
# Release 0.2.0 bundled it. The opponent could not yet summon in Defense Position.
BAIT_AND_SWITCH = {
    "id": "bait-and-switch",
    "kind": "duel",
    "board": {
        "attacker": [{"id": "a1", "name": "Luster Dragon"}],
        "defender": [{"id": "d1", "name": "Vorse Raider"}],
    },
    "lp": {"attacker": 2500, "defender": 700},
    "attack": {"by": "a1", "target": "d1"},
    "side": "attacker",
    "cards": {
        "attacker": [{"card": "Rush Recklessly"}],
        "defender": [{"card": "Relieve Monster", "brings": {"name": "Neo the Magic Swordsman"}}],
    },
}
UNSOLVED = {"cannot be won": BAIT_AND_SWITCH, "cannot be solved": OUT_OF_REACH}


def file_with(question):
    questions = [question, {"id": "sound", "kind": "predict", **DUEL}]
    return json.dumps({"format": 2, "title": "Stuck", "questions": questions}).encode()


@pytest.mark.parametrize("reason", UNSOLVED)
def test_a_file_with_a_question_that_has_lost_its_solution_opens_whole_as_a_draft(teacher, reason):
    content = file_with(UNSOLVED[reason])
    assert read_file(content, "set.yaml").document is None  # as `check` reads it
    page = upload(teacher, content)
    assert page.status_code == 200
    assert reason in page.text
    own = OwnSet(teacher, teacher.get(re.search(r'href="(/teach/sets/\w+)"', page.text)[1] + "/publish"))
    assert own.ids == [UNSOLVED[reason]["id"], "sound"]
    (problem,) = re.findall("data-problem>(.*?)</span>", own.get().text, re.DOTALL)
    assert "Not ready" in problem
    assert reason in problem
    assert own.post("/publish").status_code == 422


@pytest.mark.parametrize("reason", UNSOLVED)
def test_such_a_file_can_update_a_draft(own, reason):
    page = own.post("/update", file=(BytesIO(file_with(UNSOLVED[reason])), "set.yaml"))
    assert reason in page.text
    own.post("/update/confirm", update=re.search('name="update" value="([^"]*)', page.text)[1])
    assert own.ids == [UNSOLVED[reason]["id"], "sound"]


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


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("0.1.0/quizzes/*.yaml")), ids=lambda path: path.stem)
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
    assert "came out after Goat" not in tab.drop("Kuriboh", "attacker").text
    tab.act("kind", kind="duel").submit("puzzle_add", {"side": "defender", "card": "Forbidden Chalice"})
    for page in (tab.html, own.get().text):
        assert "Forbidden Chalice came out after Goat" in page


def test_an_untouched_draft_differs_from_a_version_in_which_its_cards_did_not_play_yet(teacher):
    own = imported(teacher, {"format": 2, "title": "Guarded", "questions": [OLD_SET["questions"][1]]})
    db, earlier = teacher.application.extensions["database"], own.exported() | {"plays": []}
    sets.publish(db, teacher.teacher.id, own.id, own.record.revision, earlier)
    assert "now knows more about some cards" in own.get().text
    assert own.publish().number == 2
    assert not differs(own)
