"""Files as people save and type them give the same result as tidy ones."""

import json
import re
import unicodedata

import pytest

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", UNICODE)
def test_encodings_and_line_endings(clean, accepted, refused, edit, encoding, ending):
    assert accepted(clean.replace("\n", ending).encode(encoding)) == accepted(clean)
    [(line, _)] = refused(edit("kind: build", "kind: bild").replace("\n", ending).encode(encoding))
    assert line == 21


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("title", ["x", "xy", "€5", "ÄÖÜäöüß" * 20, "★☆→←" * 30, "巻き戻し" * 40, "🐉"])
def test_a_short_file_keeps_its_letters_however_unusual(accepted, encoding, title):
    question = "{kind: predict, board: {attacker: [{id: a}]}, attack: {by: a, target: direct}}"
    assert accepted(f"title: {title}\nquestions:\n- {question}\n".encode(encoding))["title"] == title


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_windows_1252_is_read_with_a_warning(clean, accepted, read, ending):
    report = read(("# A set\n" + clean).replace("\n", ending).encode("cp1252"))
    [problem] = report.problems
    assert report.document == accepted(clean)
    assert (problem.line, problem.warning) == (2, True)
    assert "read as Windows-1252. Check its special characters, as in “Übung”" in str(problem.message)


def test_what_only_looks_like_windows_1252_is_quoted_as_it_was_read(clean, read):
    damaged = clean.encode().replace(b"now?", b"n\xf6w?")
    for content, word in ((clean.encode("mac_roman"), "“†bung”"), (damaged, "“Ãœbung”")):
        [problem] = read(content).problems
        assert word in str(problem.message)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("kind: predict", "KIND: Predict"),
        ("kind: predict", "kind :   predict  "),
        ("kind: predict", "kind:predict"),
        ("kind: predict", "kind: ｐｒｅｄｉｃｔ"),
        ("kind: predict", "kind:\u00a0predict\u00a0"),
        ("kind: predict", "kind:\tpre\u00addict\u200b"),
        ("kind: predict", "' kind ': ' predict '"),
        ("kind: predict", "kind: “predict”"),
        ("kind: predict", "kind: predict #1: the easy one, really"),
        ("kind: predict", "kind: !!str predict"),
        ("kind: predict", "kind: predict\n    hint:\n    explanation: ~\n    goal: ''\n    tray: []"),
        ("kind: predict", "kind: predict\n    hint: {de: , en: }"),
        ("    prompt:", "\u00a0\u00a0\u00a0\u00a0prompt:"),
        ("What now?", "What now?  # ask first"),
        ("What now?", "What now? # ask first"),
        ("What now?", "What\n      now?"),
        ("What now?", "\n      What now?"),
        ("What now?", "|\n      What now?"),
        ("Dark Magician", "“Dark Magician”"),
        ("Dark Magician", "Dark\u00a0 Magician # the attacker"),
        ("position: defense", "Position: DEFENCE"),
        ("{by: a1, target: d1}", "{by:a1,target:d1,}"),
        ("[attacks_in_defense]", "[Attacks in Defence]"),
        ("[attacks_in_defense]", "attacks-in-defense"),
        ("negated: false", "negated: No"),
        ("negated: false", "negated: nein"),
        ("atk: 2500", "ATK: 2,500"),
        ("atk: 2500", "atk: 2.500"),
        ("atk: 2500", "atk: 2\u202f500"),
        ("atk: 2500", "atk: '02500'"),
        ("atk: 2500", "atk: 2500.0"),
        ("def: 2000", "def: 2,000"),
        ("def: 2000", "def: 2.000"),
        ("[cancel, direct]", "[Cancel, DIRECT]"),
        ("[cancel, direct]", "'cancel, direct'"),
        ("[{id: d1}]", "{id: d1, name: , traits: }"),
        ("  - id: two", "  -\n  - id: two"),
        ("title:", "%YAML 1.1\n---\nformat: 1\ntitle:"),
        ("title:", "# My quiz: it's #1\n---\n---\ntitle:"),
        ("direct]}\n", "direct]}\n...\n---\n"),
        ("direct]}\n", "direct]}"),
        ("{de:", "{DE:"),
    ],
)
def test_another_spelling_means_the_same(clean, accepted, edit, old, new):
    assert accepted(edit(old, new)) == accepted(clean)


@pytest.mark.parametrize("width", [2, 4])
def test_tabs_as_indentation(clean, accepted, width):
    tabbed = re.sub(r"(?m)^ +", lambda indent: indent[0].replace(" " * width, "\t"), clean)
    assert "\t" in tabbed
    assert accepted(tabbed) == accepted(clean)


def test_a_set_of_the_largest_size(accepted):
    scenario = "board: {attacker: [{id: a}]}, attack: {by: a, target: direct}"
    question = f"- {{kind: predict, prompt: Jinzo #7 ü, {scenario}}}\n"
    questions = accepted("title: Many\nquestions:\n" + question * 1000)["questions"]
    assert [question["prompt"] for question in questions] == ["Jinzo #7 ü"] * 1000


def test_a_markdown_fence(clean, accepted):
    assert accepted(f"\n```yaml\n{clean}```\n") == accepted(clean)


def test_umlauts_in_two_pieces(clean, accepted):
    assert accepted(unicodedata.normalize("NFD", clean)) == accepted(clean)


@pytest.mark.parametrize(
    "name",
    [
        "Jinzo #7",
        "Number 139: Dystopia",
        "Q:T Tiny Paladin",
        "Gaia, zorniger Ritter",
        "Harpie's Brother",
        "No",
        "007",
    ],
)
@pytest.mark.parametrize("comment", ["", "  # a comment"])
def test_unquoted_names(accepted, edit, name, comment):
    board = accepted(edit("[{id: d1}]", f"\n      - id: d1\n        name: {name}{comment}"))["questions"][1][
        "board"
    ]
    assert board["defender"] == [{"id": "d1", "name": name}]
    board = accepted(edit("Mystical Elf", name))["questions"][0]["board"]
    assert board["defender"] == [{"id": "d1", "name": name, "def": 2000, "position": "defense"}]
    tray = accepted(edit("t1, name: Battle Ox}]", f"t1, name: {name}}}]{comment}"))["questions"][1]["tray"]
    assert tray == [{"id": "t1", "name": name}]


@pytest.mark.parametrize(
    "text",
    [
        "Jinzo #7 attacks. What now?",
        "Lesson 1: the basics",
        "Careful, it's a trap, isn't it?",
        "Is it\u2028over?",
        'They say "no"',
        "2024",
        "1.10",
        "no",
        "12:30",
        ":-) Ready?",
    ],
)
def test_unquoted_prose(accepted, edit, text):
    assert accepted(edit("What now?", text))["questions"][0]["prompt"] == text
    assert accepted(edit("en: Practice", f"en: {text}"))["title"]["en"] == text
    assert accepted(edit("Übung für Schiedsrichter", text))["title"] == {"de": text, "en": "Practice"}


def test_prose_over_several_lines(accepted, edit):
    def prompt(written):
        return accepted(edit("What now?", written))["questions"][0]["prompt"]

    assert prompt("First this, and\n      then Jinzo #7 attacks.") == "First this, and then Jinzo #7 attacks."
    assert prompt("|\n      name: it's # 1\n\n        [a\tb\n") == "name: it's # 1\n\n  [a\tb"
    assert prompt("{en: So, if\n      Jinzo #7 attacks, what?\n      }") == {
        "en": "So, if Jinzo #7 attacks, what?"
    }
    assert prompt('"name: a #7\n      b"') == "name: a #7 b"


def test_ids_that_look_like_numbers_stay_as_written(accepted, clean):
    document = accepted(
        clean.replace("id: one", "id: 1.10").replace("id: two", "id: 1.1").replace("a1", "01")
    )
    assert [question["id"] for question in document["questions"]] == ["1.10", "1.1"]
    assert document["questions"][0]["attack"]["by"] == "01"


def test_missing_ids_are_given_without_clashing(accepted, clean):
    document = accepted(clean.replace("id: one\n    ", "").replace("id: two", "id: q1"))
    assert [question["id"] for question in document["questions"]] == ["q1-2", "q1"]


def test_anchors_and_merge_keys(accepted):
    document = accepted("""\
title: Reuse
boards:
  small: &small {attacker: [{id: a1}], defender: [{id: d1}]}
questions:
  - &first
    kind: predict
    board: *small
    attack: {by: a1, target: d1}
  - Rules: goat
    Attack: {by: a1, target: d1}
    <<: [{rules: wiki, hint: First}, {hint: Second}, *first]
""")
    first, second = document["questions"]
    assert first["board"] == {"attacker": [{"id": "a1"}], "defender": [{"id": "d1"}]}
    assert second == first | {"id": "q2", "rules": "goat", "hint": "First"}
    assert second["board"] is not first["board"]


def test_json_that_is_not_valid_yaml(accepted, clean):
    document = accepted(clean) | {"intro": "😀 a/b \u2028 c"}
    text = json.dumps(document, indent="\t", separators=(",", "\n:")).replace("/", "\\/")
    assert accepted(text, "quiz.json") == accepted(text, "quiz.txt") == document


def test_json_with_a_trailing_comma(accepted, clean):
    assert accepted(json.dumps(accepted(clean))[:-1] + ",}", "quiz.json") == accepted(clean)


def test_known_names_bring_their_numbers_to_the_quiz_alone(read, clean):
    report = read(clean, "C:\\Quizze\\my.set.yaml")
    predict, build = report.quiz.questions
    assert report.quiz.id == "my.set"
    assert predict.scenario.rules == "tournament"
    assert predict.scenario.board.attacker[0].def_ == 2100
    assert predict.scenario.timeline[0].links[0].effects[0].monster.atk == build.tray[0].atk == 1700
    assert report.document["questions"][1]["tray"] == [{"id": "t1", "name": "Battle Ox"}]
