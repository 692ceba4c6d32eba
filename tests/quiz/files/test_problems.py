"""Whatever would be a guess is refused with its line, its cause and a mend."""

import json

import pytest

from webapp.quiz.files import MAX_FILE_BYTES, check_document, check_question


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("kind: predict", "kind: predcit", 5, "Did you mean “predict”?"),
        ("kind: predict", "knid: predict", 5, "Did you mean “kind”?"),
        ("kind: predict", "kind:", 5, "“kind” is missing"),
        ("kind: predict", "kind: predict\n    Kind: build", 6, "given twice"),
        ("kind: predict", "kind: predict\n    moves: 2", 6, "kind “build”"),
        ("kind: predict", "kind: windows", 4, "“hand”"),
        ("kind: predict", "kind: aftermath", 5, ""),
        ("kind: predict", "kind predict", 5, "key: value"),
        ("kind: predict", "kind: !!python/name:os.system predict", 5, "tag"),
        ("    prompt:", "   prompt:", 6, "line up"),
        ("    prompt:", "      prompt:", 6, "indentation"),
        ("What now?", "What now?\n      hint: Look", 7, "indentation"),
        ("What now?", "What now?\n      hnit: Look", 7, "indentation"),
        ("What now?", "de: Was nun?", 6, "colon"),
        ("What now?", "See #replay for more", 6, "text or a comment"),
        ("What now?", "*Really now?", 6, "“&Really”"),
        ("What now?", "What if Jinzo\n      #7 attacks?", 7, "text or a comment"),
        ("What now?", "#1 attacks", 6, "text or a comment"),
        ("What now?", '"Shift" is played', 6, "single quotes"),
        ("What now?", '"Look in C:\\quiz"', 6, "backslash"),
        ("What now?", '"What now?', 6, "never closed"),
        ("What now?", "[Draft]", 6, "single value"),
        ("What now?", "{fr: Quoi}", 6, "de or en"),
        ("What now?", "What\x00", 6, "U+0000"),
        ("What now?", '"What\\0"', 6, "U+0000"),
        ("What now?", '"\\ud800"', 6, "backslash"),
        ("What now?", "x" * 20_001, 6, "at most 20000"),
        ("Dark Magician", "Jinzo # 7", 10, "text or a comment"),
        ("Dark Magician", "Dark Magician #2 in line", 10, "text or a comment"),
        ("Mystical Elf,", "Mystical Elf", 12, "comma is missing"),
        ("Mystical Elf,", "Elf, the Wise,", 12, "“the Wise” stands alone"),
        ("position: defense", "set", 12, "“set” stands alone"),
        ("position: defense", "position: face-down", 12, "Did you mean “set”?"),
        ("Schiedsrichter, en:", "Schiedsrichter en:", 1, "comma is missing"),
        ("atk: 2500", "attack: 2500", 11, "Did you mean “atk”?"),
        ("atk: 2500", "atk: 2.5", 11, "whole number"),
        ("atk: 2500", "atk: 25,00", 11, "whole number"),
        ("atk: 2500", "atk: -1", 11, "whole number"),
        ("atk: 2500", "atk: " + "9" * 5000, 11, "whole number"),
        ("negated: false", "negated: maybe", 17, "yes or no"),
        ("do: summon", "do: sumon", 18, "Did you mean “summon”?"),
        ("target: d1}", "target: d1", 13, "bracket"),
        ("target: d1", "target: d9", 13, "d9"),
        ("id: d2", "id: d1", 18, "d1"),
        ("[cancel, d1, d2]", "[cancel, d1]", 19, "options: [cancel, d1, d2]"),
        ("id: two", "id: one", 20, "Question 1 already has the id"),
        ("id: t1", "id: d1", 26, "Another monster"),
        ("id: t1", "id: direct", 26, "direct"),
        ("[cancel, direct]", "[cancel, t11]", 27, "Did you mean “t1”?"),
        ("[cancel, direct]", "[cancel, a1]", 27, ""),
        ("    goal: {outcome: replay, options: [cancel, direct]}\n", "", 20, "needs a goal"),
        ("rules: tournament", "rules:&goat", 2, "key: value"),
        ("rules: tournament", "format: one", 2, "must be 1"),
        ("rules: tournament", "rules: goats", 2, "Did you mean “goat”?"),
        ("rules: tournament", "format: 3\nnew_key: 1", 2, "Update Makimodoshi"),
        (
            "rules: tournament",
            "demo: {board: {attacker: [{id: a}]}, attack: {by: zz, target: direct}}",
            2,
            "zz",
        ),
        ("direct]}\n", "direct]}\n---\ntitle: Next\n", 29, "second document"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_one_fault_gives_one_located_message(refused, edit, old, new, line, words):
    [(found_line, message)] = refused(edit(old, new))
    assert words in message
    assert found_line == line


def test_all_problems_come_at_once_in_the_order_of_the_file(refused, clean):
    text = clean.replace("title:", "titel:").replace("atk: 2500", "atk: lots").replace("negated", "negatet")
    assert [line for line, _ in refused(text.replace("id: t1", "id: a1"))] == [1, 11, 17, 26]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("What now?", "Count the # of monsters", "“# of monsters” is read as a comment"),
        ("What now?", "&Co attack", "“&Co” is read as an anchor"),
        ("t1, name: Battle Ox", "t1, name: Batle Ox", "Did you mean “Battle Ox”?"),
    ],
)
def test_a_warning_does_not_refuse_the_file(read, edit, old, new, words):
    report = read(edit(old, new))
    [problem] = report.problems
    assert problem.warning
    assert words in str(problem.message)
    assert len(report.quiz.questions) == 2


def test_something_reused_is_blamed_where_it_can_be_mended(refused):
    text = """\
title: Reuse
questions:
  - kind: predict
    board: &board {attacker: [{id: a1}], defender: [{id: d1}]}
    attack: &attack {by: a1, target: d1}
  - {kind: predict, board: *board, attack: *attack}
  - {kind: predict, board: {attacker: [{id: a1}]}, attack: *attack}
"""
    assert [line for line, _ in refused(text)] == [7]
    assert [line for line, _ in refused(text.replace("{id: d1}", "{id: d1, atk: x}"))] == [4, 7]


def test_tabs_whose_width_matters(refused):
    [(line, message)] = refused("title: Tabs\nintro: |\n  One\n\tTwo\n")
    assert (line, "how wide a tab is" in message) == (4, True)


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        (b"", 1, "not a quiz set"),
        (b"\n- a\n- b", 2, "not a quiz set"),
        (b"title: x\nquestions: []", 2, "at least one question"),
        (b"PK\x03\x04\x14\x00", 1, "not a text file"),
        ("title: “x”\n".encode() + "intro: für".encode("cp1252"), 2, "UTF-8"),
        ("title: x\nintro: fürs".encode("cp850"), 2, "UTF-8"),
        ("title: x\nintro: für".encode("cp850"), 2, "UTF-8"),
        ("title: x\nintro: y".encode("utf-16")[:-1], 1, "UTF-8"),
        (b"#" * (MAX_FILE_BYTES + 1), 1, "at most 2 MB"),
        (b"title: x\nquestions:\n" + b"- {kind: predict}\n" * 1001, 1003, "at most 1000 questions"),
        (b"title: x\nintro: " + b"[" * 1_000_000, 2, "20 levels"),
        (b"title: x\nintro:\n" + b"- " * 500_000, 3, "20 levels"),
        (b'{"title":\n' + b'{"a":' * 300_000, 2, "20 levels"),
        (b"a: &a [[[[[[[[[[x]]]]]]]]]]\nb: [[[[[[[[[[*a]]]]]]]]]]", 2, "20 levels"),
        (b"title: x\nintro: [" + b"a," * 1_000_000, 2, "more than 1000 entries"),
        (b"title: &a [*a]", 1, "“&a”"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_whole_files_that_are_refused(refused, content, line, words):
    [(found_line, message)] = refused(content)
    assert words in message
    assert found_line == line


@pytest.mark.parametrize("seed", ["[]", "{}", "''", "lol"])
def test_alias_bomb(refused, seed):
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    [(_, message)] = refused("\n".join([f"a0: &a0 {seed}", *levels]))
    assert "alias" in message


def test_the_list_of_problems_has_an_end(refused):
    problems = refused("questions:\n" + "- {a: 1, b: 1, c: 1}\n" * 1000)
    assert len(problems) == 2001
    assert "too many problems" in problems[-1][1]


def test_the_limits_of_a_scenario(refused, edit):
    def timeline(steps, links, effects):
        link = f"&link {{by: defender, effects: [{', '.join(['negate_attack'] * effects)}]}}"
        return edit(
            "timeline:\n",
            f"timeline:\n      - &step {{chain: [{link}{', *link' * links}]}}\n" + "      - *step\n" * steps,
        )

    assert "50" in refused(timeline(50, 0, 0))[0][1]
    assert "16" in refused(timeline(0, 16, 0))[0][1]
    assert "64" in refused(timeline(20, 10, 20))[0][1]


def test_json_has_lines_too(accepted, refused, clean):
    text = json.dumps(accepted(clean), indent=1)
    line = text[: text.index('"kind"')].count("\n") + 1
    for new, words in [
        ('"kind": "predict", "kind": "build",', "given twice"),
        ('"kind": "\\ud800",', "U+D800"),
        ('"kind" "predict",', "not valid JSON"),
    ]:
        [(found_line, message)] = refused(text.replace('"kind": "predict",', new), "quiz.json")
        assert (found_line, words in message) == (line, True)


def test_a_document_gets_the_same_checks_with_paths(accepted, clean):
    document = accepted(clean)
    assert check_document(document, "set").document == document
    document["questions"][0]["attack"]["target"] = "d9"
    document["questions"][1]["tray"][0]["atk"] = True
    report = check_document(document, "set")
    assert report.quiz is None
    assert {(problem.line, problem.path) for problem in report.problems} == {
        (None, ("questions", 0, "attack", "target")),
        (None, ("questions", 1, "tray", 0, "atk")),
    }


def test_one_question_can_be_checked_alone(accepted, clean):
    data = accepted(clean)["questions"][1]
    question, problems = check_question(data, "goat")
    assert (question.id, question.scenario.rules, problems) == ("two", "goat", ())
    question, [problem] = check_question(
        data | {"goal": {"outcome": "stopped", "cause": "attack_negated"}}, "goat"
    )
    assert (question, problem.path, problem.warning) == (None, ("goal",), False)


def test_a_fault_beside_the_scenario_does_not_hide_one_inside_it():
    board = {"attacker": [{"id": "a1"}], "defender": [{"id": "d1"}]}
    question = {"kind": "predict", "board": board, "attack": {"by": "a1", "target": "d9"}, "hnit": "Look."}
    problems = check_document({"title": "Two faults", "questions": [question]}, "two").problems
    said = " ".join(str(problem.message) for problem in problems)
    assert "Did you mean “hint”?" in said
    assert "“d9” is not on the field." in said
    assert "d1" in said
