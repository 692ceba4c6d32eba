"""The typed draft holds all that a file or an earlier release can put into one."""

import json
from dataclasses import fields, replace

import pytest

from tests.support.written_questions import DUEL, OLD_SET
from webapp.authoring.drafts import Draft
from webapp.authoring.fields import differences
from webapp.authoring.questions import BLANK, Demo, DraftQuestion, PuzzleCard
from webapp.authoring.updating import changes_by
from webapp.quiz.bundled import bundled_puzzles, bundled_sets, written_puzzles
from webapp.quiz.files import read_file, schema

SPELT_OUT = {
    "format": 2,
    "title": {"de": "Nur deutsch"},
    "lesson": 0,
    "rules": "wiki",
    "demo": DUEL | {"id": "d", "expect": "continues", "source": "s", "note": "n", "era": "e"},
    "questions": [
        DUEL | {"kind": "build", "moves": 1, "allow": ["leave"], "goal": {"options": ["direct", "cancel"]}},
        DUEL | {"kind": "predict", "hint": None, "prompt": {"en": "One", "de": None}, "lp": {"defender": 5}},
    ],
}
# As the editor of 2176521 leaves them: nothing of this can be published.
UNFINISHED = {
    "format": 2,
    "title": "",
    "questions": [
        {"id": "set up", "kind": "timing", "board": {"attacker": [], "defender": []}},
        {"id": "shelved", "kind": "predict", "board": DUEL["board"], "shelved": {"attack": DUEL["attack"]}},
        {"id": "open chain", "kind": "predict", **DUEL, "stack": []},
        {"id": "no goal", "kind": "build", **DUEL, "goal": {}, "allow": []},
        {"id": "stranger", "kind": "build", **DUEL, "goal": {"target": "gone", "windows": []}},
        {"id": "other kinds", "kind": "options", **DUEL, "hand": [{"card": "Mine"}], "side": "attacker"},
    ],
    "editing": {
        "bin": {"gone": {"at": 9, "question": {"id": "gone", "kind": "predict", **DUEL}}},
        "writers": {"": ["page", 3, "fingerprint"]},
        "forms": {"mark": "no goal"},
        "removed": {"demo": {"rules": "goat", **DUEL}},
    },
}


def names(model):
    return {field.name for field in fields(model)}


def test_every_key_of_a_file_has_a_field():
    editors_own = {"stack", "shelved"}
    assert names(DraftQuestion) - editors_own == set(schema._question_record.fields)
    assert names(Demo) - editors_own == set(schema._demo_record.fields)
    assert names(Draft) - {"editing"} == set(schema._set_record.fields) - {"format"}


def test_a_file_comes_back_as_it_was_written():
    documents = [
        *(each.written for each in bundled_sets().values()),
        *map(written_puzzles, bundled_puzzles()),
        *(read_file(json.dumps(each).encode(), "set.json").document for each in (OLD_SET, SPELT_OUT)),
    ]
    for document in documents:
        assert Draft.read(document).finished() == document


def test_an_unfinished_draft_is_stored_again_whole():
    assert Draft.read(UNFINISHED).stored() == UNFINISHED


@pytest.mark.parametrize("name", sorted(names(DraftQuestion) - {"id"}))
def test_a_change_to_any_field_is_named_and_only_texts_are_the_wording(name):
    said = str(differences(BLANK, replace(BLANK, **{name: "changed"})))
    assert said not in ("None", "other details")
    assert (said == "the wording") == (name in ("prompt", "hint", "explanation"))


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"lp": {"defender": 100}}, "the LP"),
        ({"side": "attacker"}, "the learner's task"),
        ({"cards": {"defender": (PuzzleCard("Waboku"),)}}, "the players' cards"),
    ],
)
def test_an_update_names_what_changes_in_a_puzzle_beside_its_wording(change, named):
    puzzle = DraftQuestion(id="puzzle", kind="duel", prompt="Before", **DUEL)
    draft, file = (
        Draft(title="Puzzles", questions=(each,))
        for each in (puzzle, replace(puzzle, prompt="After", **change))
    )
    (difference,) = changes_by(draft, file).work().questions
    assert str(difference.aspects) == f"{named} and the wording"
