import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from webapp.cli import main

GOOD = """\
title: {de: Übung, en: Practice}
questions:
  - id: gone
    kind: predict
    rules: goat
    board: &board {attacker: [{id: a1}], defender: [{id: d1}]}
    attack: &attack {by: a1, target: d1}
    timeline: [{chain: [{by: defender, effects: [{do: leave, monster: d1}]}]}]
  - {kind: predict, prompt: {de: Und nun?}, board: *board, attack: *attack}
"""


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("good.yaml").write_text(GOOD, encoding="utf-8")
    Path("bad.yaml").write_text(GOOD.replace("goat", "gaot").replace("leave", "leaf"), encoding="utf-8")
    Path("doubtful.yaml").write_text(GOOD + "intro: The # of monsters\n", encoding="utf-8")
    return lambda *arguments: CliRunner().invoke(main, ["check", *arguments], catch_exceptions=False)


def test_a_line_a_question(check):
    result = check("good.yaml")
    first, second = result.stdout.lower().splitlines()
    assert result.exit_code == 0
    assert first.split()[:2] == ["gone", "predict"]
    assert "replay" in first
    assert "continues" in second


def test_json(check):
    first, second = map(json.loads, check("--json", "good.yaml").stdout.splitlines())
    assert first == {
        "set": "good",
        "id": "gone",
        "kind": "predict",
        "rules": "goat",
        "title": "Practice",
        "languages": ["de", "en"],
        "verdict": {"outcome": "replay", "cause": "monsters_changed", "options": ["cancel", "direct"]},
    }
    assert (second["id"], second["rules"], second["languages"]) == ("q2", "wiki", ["de"])


def test_every_problem_of_every_file(check):
    result = check("bad.yaml", "missing.yaml", ".", "good.yaml")
    lines = result.stdout.splitlines()
    assert result.exit_code == 1
    assert lines[0] == "bad.yaml:5: “rules” cannot be “gaot”. Did you mean “goat”?"
    assert [line.split()[0] for line in lines[1:]] == ["bad.yaml:8:", "missing.yaml:", ".:", "gone", "q2"]


def test_a_warning_leaves_the_status_and_the_json_alone(check):
    result = check("--json", "doubtful.yaml")
    assert result.exit_code == 0
    assert result.stderr.startswith("doubtful.yaml:10: warning: ")
    assert [json.loads(line)["id"] for line in result.stdout.splitlines()] == ["gone", "q2"]


def test_german(check):
    assert "Meintest du „goat“?" in check("--lang", "de", "bad.yaml").stdout
