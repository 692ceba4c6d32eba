"""Keys never move: a later release, made by adding cards to a copy of the package, reads today's versions."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import webapp
from webapp.quiz.bundled import bundled_sets

RABBIT, KNIGHT, TRAP = "Inaba White Rabbit", "Knight, Yet to Come", "Trap Yet to Come"
# Reads files and stored versions with the package in its working folder.
READER = """
import json, sys
from webapp.quiz import files, kinds

def keys(quiz):
    return {question.id: kinds.right_response(question) for question in quiz.questions}

def read(text):
    report = files.read_file(text.encode(), "set.yaml")
    found = {"problems": [str(problem.message) for problem in report.problems]}
    if report.quiz:
        found |= {"keys": keys(report.quiz), "version": files.pinned(report.document)}
    return found

texts, versions = json.load(sys.stdin)
print(json.dumps([
    {name: read(text) for name, text in texts.items()},
    {name: keys(files.load(version, name)) for name, version in versions.items()},
]))
"""


def question(id_, kind, attacker, defenders, arriving=None, **keys):
    board = {"attacker": [{"id": "a1", "name": attacker}]}
    board["defender"] = [{"id": f"d{number}", "name": name} for number, name in enumerate(defenders, 1)]
    summon = {"do": "summon", "side": "defender", "monster": {"id": "new", "name": arriving}}
    timeline = [{"chain": [{"by": "defender", "effects": [summon]}]}] if arriving else []
    return {
        "id": id_,
        "kind": kind,
        "board": board,
        "attack": {"by": "a1", "target": "d1"},
        "timeline": timeline,
    } | keys


QUESTIONS = [
    question("rabbit", "options", RABBIT, ["Mystical Elf"], "Feral Imp"),
    question("warrior", "options", "Dark Magician", ["Marauding Captain", KNIGHT], "Feral Imp"),
    question("behaviour", "options", "Dark Magician", ["Battle Ox", "Celtic Guardian"], "Feral Imp"),
    question("trap", "windows", "Dark Magician", ["Mystical Elf"], "Feral Imp", hand=[{"card": TRAP}]),
    question(
        "built",
        "build",
        "Dark Magician",
        ["Celtic Guardian"],
        tray=[{"id": "t1", "name": "Battle Ox"}],
        goal={"outcome": "replay", "options": ["cancel", "d1", "t1"]},
        allow=["summon", "revoke"],
        moves=2,
    ),
]
FILES = {f"format {n}": json.dumps({"format": n, "title": "Set", "questions": QUESTIONS}) for n in (1, 2)}
FILES["comma"] = (
    "format: 2\ntitle: Set\nquestions:\n- kind: predict\n  attack: {by: a1, target: direct}\n"
    f"  board: {{attacker: [{{id: a1, name: {KNIGHT}}}]}}\n"
)


def release(folder, *, later):
    cards = Path(shutil.copytree(Path(webapp.__file__).parent, folder / "webapp")) / "cards"
    data = json.loads((cards / "cards.json").read_text(encoding="utf-8"))
    monsters, effects = (
        {card["name"]["en"]: card for card in data[part]} for part in ("monsters", "effects")
    )
    monsters.pop(RABBIT, None)
    if later:
        for name, like in ((RABBIT, "Jinzo #7"), (KNIGHT, "Celtic Guardian")):
            monsters[name] = monsters[like] | {"name": {"en": name, "de": name}}
        effects[TRAP] = effects["Mirror Force"] | {"name": {"en": TRAP, "de": TRAP}}
        with (cards / "bundled" / "traps.py").open("a", encoding="utf-8") as file:
            file.write(f"TRAPS[{TRAP!r}] = TRAPS['Mirror Force']\n")
        with (cards / "bundled" / "monsters.py").open("a", encoding="utf-8") as file:
            file.write("EFFECT_MONSTERS['Battle Ox'] = EFFECT_MONSTERS['Marauding Captain']\n")
    data |= {"monsters": list(monsters.values()), "effects": list(effects.values())}
    (cards / "cards.json").write_text(json.dumps(data), encoding="utf-8")

    def read(versions):
        done = subprocess.run(
            [sys.executable, "-c", READER], input=json.dumps([FILES, versions]), cwd=folder,
            env=os.environ | {"PYTHONPATH": str(folder)}, capture_output=True, text=True, check=False,
        )  # fmt: skip
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return read


@pytest.fixture(scope="module")
def readings(tmp_path_factory):
    """Today's reading of the files and of the course, and the later one of the files and of all versions."""
    course = {name: bundled.document for name, bundled in bundled_sets().items()}
    files, course_keys = release(tmp_path_factory.mktemp("today"), later=False)(course)
    stored = {name: files[name]["version"] for name in ("format 1", "format 2")}
    later = release(tmp_path_factory.mktemp("later"), later=True)(stored | course)
    return files, course_keys, *later


def test_no_key_of_a_stored_version_moves(readings):
    files, course_keys, _, later_keys = readings
    assert later_keys == course_keys | {name: files[name]["keys"] for name in ("format 1", "format 2")}


def test_the_same_file_in_format_2_gets_the_new_cards_and_a_new_version(readings):
    today, later = readings[0]["format 2"], readings[2]["format 2"]
    assert [id_ for id_, key in today["keys"].items() if later["keys"][id_] == key] == []
    assert later["keys"]["rabbit"] == {"options": ["cancel", "d1", "direct", "new"]}
    assert later["version"] != today["version"]


def test_a_file_in_format_1_keeps_its_keys_and_is_told_how_to_move_on(readings):
    today, later = readings[0]["format 1"], readings[2]["format 1"]
    assert later["keys"] == today["keys"]
    warnings = [problem for problem in later["problems"] if problem not in today["problems"]]
    for name, warning in zip((RABBIT, KNIGHT, "Battle Ox", TRAP, "Battle Ox"), warnings, strict=True):
        assert f"knows about {name}," in warning
        assert "Write “format: 2”" in warning


def test_a_name_with_a_comma_is_mended_once_it_is_known(readings):
    today, _, later, _ = readings
    assert today["comma"]["problems"]
    assert later["comma"]["problems"] == []
