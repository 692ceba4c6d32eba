"""A draft in format 1 moves to format 2 with its first edit."""

import re

import pytest
import yaml

from tests.released.recording import FIXTURES
from tests.support.authoring import OwnSet, imported, upload
from tests.support.clients import attribute_values, text_of
from webapp.cards import CATALOGUE
from webapp.quiz.files import Format, formats
from webapp.store import versions
from webapp.web.author.positions import game_of

DUEL = {
    "board": {
        "attacker": [{"id": "a1", "name": "Dark Magician"}],
        "defender": [{"id": "d1", "name": "Celtic Guardian"}],
    },
    "attack": {"by": "a1", "target": "d1"},
}
CAPTAIN, OX = {"id": "d2", "name": "Marauding Captain"}, {"id": "d3", "name": "Battle Ox"}
OX_ARRIVES = [
    {"chain": [{"by": "defender", "effects": [{"do": "summon", "side": "defender", "monster": OX}]}]}
]
GUARDED = DUEL | {"board": DUEL["board"] | {"defender": [*DUEL["board"]["defender"], CAPTAIN]}}
OLD_SET = {
    "title": "Captains",
    "questions": [
        {"id": "plain", "kind": "options", **DUEL, "timeline": OX_ARRIVES},
        {
            "id": "guarded",
            "kind": "options",
            **GUARDED,
            "attack": {"by": "a1", "target": "d2"},
            "timeline": OX_ARRIVES,
        },
        {
            "id": "built",
            "kind": "build",
            **DUEL,
            "tray": [CAPTAIN, OX],
            "goal": {"options": ["cancel", "d1", "d2"]},
        },
        {"id": "illegal", "kind": "options", **GUARDED, "timeline": OX_ARRIVES},
    ],
}


@pytest.fixture
def old(teacher):
    return imported(teacher, OLD_SET)


def changes_in(response):
    keys = (re.findall(rf"data-{which}-key>(.*?)</dd>", response.text) for which in ("old", "new"))
    return [(text_of(before), text_of(after)) for before, after in zip(*keys, strict=True)]


def differs(own):
    return attribute_values(own.get().text, "data-differs") == ["true"]


def test_new_sets_and_copies_of_the_course_are_in_format_2_and_short(own, teacher):
    copy = OwnSet(teacher, teacher.post("/teach/sets/copy", data={"bundled": "first-steps"}))
    assert own.exported()["format"] == copy.exported()["format"] == 2
    copy.publish()
    assert not differs(copy)
    assert not re.search("plays:|frame:|type:|level:", copy.get("/export.yaml").text)
    assert versions.document(teacher.application.extensions["database"], copy.record.published.version)[
        "plays"
    ]


def test_looking_publishing_and_exporting_leave_format_1_alone(old):
    for question_id in old.ids:
        old.open(question_id).act("select", card="a1", **{"from": "field"})
        assert old.get("/preview", id=question_id).status_code == 200
    old.publish()
    assert old.exported() == {"format": 1} | OLD_SET
    assert not differs(old)


@pytest.mark.parametrize("edit", ["title", "question", "order"])
def test_any_edit_moves_the_set_on_and_every_changed_key_is_shown(old, edit):
    announced = changes_in(old.get())
    first = old.publish()
    if edit == "title":
        old.open().write(title={"en": "Captains, again"})
    elif edit == "question":
        assert not old.open("illegal").write(hint={"en": "Look."}).in_conflict
    else:
        old.post("/questions/move", id="plain", to=4)
    assert old.exported()["format"] == 2
    assert changes_in(old.get()) == changes_in(old.get("/question", id="plain")) == announced
    (before, after), (solved, unsolved) = announced
    assert "Celtic Guardian" in before
    assert "Celtic Guardian" not in after
    assert "Marauding Captain" in solved
    assert unsolved == "No key"
    assert differs(old)
    assert old.record.published == first


def test_the_changed_keys_are_shown_in_german_until_they_are_dismissed(old):
    old.open().write(title={"en": "Captains, again"})
    german = old.teacher.get(old.path, headers={"Accept-Language": "de"})
    assert "Keltischer Wächter" in changes_in(german)[0][0]
    old.post("/changed-keys/seen")
    assert "data-changed-keys" not in old.get().text


@pytest.mark.parametrize("deleted", [False, True])
def test_an_attack_that_the_cards_would_forbid_keeps_its_old_traits(old, deleted):
    key = old.open("illegal").key
    assert "Celtic Guardian" in key
    old.post("/questions/delete", id="illegal" if deleted else "plain")
    old.post("/questions/restore", id="illegal")
    assert old.open("illegal").key == key


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("quizzes/*.yaml")), ids=lambda path: path.stem)
@pytest.mark.sqlite_only
def test_a_copy_of_the_released_course_moves_on_with_every_key_and_can_be_published(teacher, path):
    copy = OwnSet(teacher, upload(teacher, path.read_bytes()))
    copy.open().write(title={"en": "Mine"})
    assert yaml.safe_load(copy.get("/export.yaml").text)["format"] == 2
    assert changes_in(copy.get()) == []
    copy.publish()


def test_the_editor_writes_no_traits_that_the_board_implies(teacher):
    plain = {"id": "d1", "name": "Celtic Guardian", "traits": []}
    question = {"id": "q", "kind": "predict", **DUEL, "board": DUEL["board"] | {"defender": [plain]}}
    own = imported(teacher, {"format": 2, "title": "Guarded", "questions": [question]})
    stored = own.open("q").act("arrange").drop("Marauding Captain", "defender").stored
    assert "traits" not in stored["board"]["defender"][0]
    assert game_of(stored, "wiki").board.find("d1").traits == {"untargetable"}


def test_an_untouched_draft_differs_from_its_version_once_more_is_known_about_its_cards(teacher, monkeypatch):
    own = imported(teacher, {"format": 2, "title": "Guarded", "questions": [OLD_SET["questions"][1]]})
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(formats, "LATEST", Format(2, CATALOGUE.playing([])))
        own.publish()
        assert not differs(own)
    assert differs(own)
    assert "now knows more about some cards" in own.get().text
    assert own.publish().number == 2
    assert not differs(own)
