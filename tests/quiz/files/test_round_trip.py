import json
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from webapp.engine import Monster
from webapp.i18n import Localized
from webapp.quiz.files import (
    check_document,
    content_hash,
    load,
    load_question,
    question_document,
    to_json,
    to_yaml,
)

CASES = Path(__file__).parents[2] / "cases"
AWKWARD = [
    *"#:,'\"[]{}&*!|>%@`?-~\\ \n\t\u00a0\u2028😀ä7",
    "null",
    "no",
    "name: ",
    "de: ",
    "---",
    "\n- ",
    "<<",
]
awkward_text = st.lists(st.sampled_from(AWKWARD) | st.characters(), min_size=1, max_size=6).map("".join)


@pytest.mark.parametrize("cases", ["clauses", "rulings", "simulator"])
def test_every_case_of_the_engine_can_be_a_question(accepted, cases):
    lines = (CASES / f"{cases}.jsonl").read_text(encoding="utf-8").splitlines()[:200]
    judged = [
        case for case in map(json.loads, lines) if case["expect"].get("outcome") not in (None, "cancelled")
    ]
    document = accepted(
        json.dumps({"title": cases, "questions": [case | {"kind": "predict"} for case in judged]})
    )
    assert [question.get("note") for question in document["questions"]] == [
        case.get("note") for case in judged
    ]
    assert accepted(to_yaml(document)) == accepted(to_json(document)) == document
    for question in load(document, cases).questions:
        assert load_question(question_document(question), "goat") == question


@settings(derandomize=True, deadline=None, max_examples=400)
@given(text=awkward_text)
@example(text=":\u00a0&a")
@example(text="\u200b!7")
@example(text=":}")
def test_any_text_survives_export(accepted, read, clean, text):
    draft = accepted(clean) | {"title": {"de": text, "en": "x"}, "intro": text}
    draft["questions"][1] |= {"id": text, "hint": text, "tray": [{"id": text, "name": text}]}
    report = check_document(draft, "set")
    if report.document is None:
        assert report.problems
        return
    exported = to_yaml(report.document)
    assert yaml.safe_load(exported) == report.document
    assert read(exported).document == read(to_json(report.document)).document == report.document


def test_yaml_is_laid_out_for_reading(accepted, clean):
    exported = to_yaml(accepted(clean))
    assert "  de: Übung für Schiedsrichter\n" in exported
    assert "\n\n- id: two\n" in exported
    assert "    - {id: a1, name: Dark Magician, atk: 2500}\n" in exported
    assert "  attack: {by: a1, target: d1}\n" in exported


def test_a_question_becomes_a_document_without_what_names_bring(read, clean):
    question = replace(
        read(clean).quiz.questions[1],
        prompt=Localized(de="Nur deutsch"),
        hint=Localized("Both", "Both"),
        moves=2,
        allow=("control",),
    )
    jinzo = load_question(
        question_document(question) | {"tray": [{"id": "t2", "name": "Jinzo #7"}]}, "wiki"
    ).tray[0]
    assert jinzo.traits == {"direct"}
    tray = (*question.tray, jinzo._replace(atk=1, traits=frozenset()), Monster("t3", "Mine", 0))
    question = replace(question, tray=tray)
    document = question_document(question)
    assert document["tray"] == [
        {"id": "t1", "name": "Battle Ox"},
        {"id": "t2", "name": "Jinzo #7", "atk": 1, "traits": []},
        {"id": "t3", "name": "Mine", "atk": 0},
    ]
    assert load_question(document, "goat") == question


def test_the_hash_follows_the_content_alone(accepted, clean, edit):
    document = accepted(clean)
    assert content_hash(dict(reversed(document.items()))) == content_hash(document)
    assert content_hash(accepted(edit("What now?", "What next?"))) != content_hash(document)


def test_the_example_in_the_manual_is_sound(accepted):
    manual = (Path(__file__).parents[3] / "docs" / "quiz-files.md").read_text(encoding="utf-8")
    document = accepted(manual.split("```yaml\n")[1].split("```")[0])
    assert [question["id"] for question in document["questions"]] == ["empty-the-field", "q2"]
