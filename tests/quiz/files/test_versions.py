import json

import pytest

from webapp.cards import MONSTERS
from webapp.engine import Intent, judge
from webapp.game import read_game
from webapp.quiz import kinds, practice
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.concepts import CONCEPTS
from webapp.quiz.files import (
    as_draft,
    game_setup,
    load,
    load_question,
    load_stored_question,
    pinned,
    question_document,
    read_version,
    stored_question,
    to_yaml,
)
from webapp.quiz.files.format_1 import upgraded_question
from webapp.quiz.key_changes import key_change

CAPTAIN = "{id: d2, name: Marauding Captain}"
OX_ARRIVES = "{do: summon, side: defender, monster: {id: d3, name: Battle Ox}}"


# Today's Captain would guard d1 and t2, and today's Stardust Dragon has numbers.
FORMAT_1 = {
    "title": "Old",
    "questions": [
        {
            "id": "q1",
            "kind": "build",
            "board": {
                "attacker": [{"id": "a1", "name": "Jinzo #7"}],
                "defender": [
                    {"id": "d1", "name": "Celtic Guardian"},
                    {"id": "d2", "name": "Marauding Captain"},
                ],
            },
            "attack": {"by": "a1", "target": "d1"},
            "tray": [{"id": "t1", "name": "Stardust Dragon"}, {"id": "t2", "name": "Axe Raider"}],
            "moves": 2,
            "goal": {"options": ["cancel", "d1", "d2", "direct", "t1", "t2"]},
        },
        {
            "id": "q2",
            "kind": "windows",
            "board": {"attacker": [{"id": "a1", "name": "Qliphort Shell"}], "defender": []},
            "attack": {"by": "a1", "target": "direct"},
            "hand": [{"card": "Honest", "when": "attack_declared"}, {"card": "Mirror Force"}],
        },
    ],
}
RAIDER = {"id": "t2", "name": "Axe Raider", "atk": 1700, "def": 1150, "level": 4, "attribute": "EARTH"}
PLAIN_ANSWER = {
    "moves": [
        {"do": "summon", "side": "defender", "monster": monster}
        for monster in ({"id": "t1", "name": "Stardust Dragon"}, RAIDER)
    ]
}


def file(format, defenders="{id: d1, name: Celtic Guardian}", effects=OX_ARRIVES, link="", target="d1"):
    return f"""\
title: Formats
questions:
  - kind: options
    board:
      attacker: [{{id: a1, name: Dark Magician}}]
      defender: [{defenders}]
    attack: {{by: a1, target: {target}}}
    timeline:
      - chain:
          - {{by: defender, {link}effects: [{effects}]}}
format: {format}
"""


def options(report):
    return judge(report.quiz.questions[0].scenario).options


@pytest.mark.parametrize(
    ("key", "line", "parts"),
    [
        ("type", 6, {"defenders": "{id: d1, type: Warrior}"}),
        ("frame", 6, {"defenders": "{id: d1, frame: Fusion}"}),
        ("intent", 10, {"link": "intent: {mode: revive, targets: d1, brings: {id: d3, name: Battle Ox}}, "}),
    ],
)
def test_a_key_of_format_2_is_refused_in_format_1_with_the_remedy(accepted, refused, key, line, parts):
    document = accepted(file(2, **parts))
    assert f"{key}: " in to_yaml(document)
    assert accepted(to_yaml(document)) == document
    (question,) = load(document, "set").questions
    assert load_question(question_document(question), "goat") == question
    message = f"“{key}” needs format 2. Write “format: 2” at the top of the file, or remove “{key}”."
    assert refused(file(1, **parts)) == refused(file("", **parts)) == [(line, message)]


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("kind: options", "kind: duel", "kind: duel"),
        ("kind: options", "kind: options\n    rules: edison", "rules: edison"),
        ("kind: options", "kind: options\n    lp: {defender: 100}", "lp"),
        ("kind: options", "kind: options\n    labels: [Honest]", "labels"),
        ("kind: options", "kind: options\n    expect: fought", "outcome: fought"),
        ("kind: options", "kind: build\n    allow: [summon, lp]", "allow: lp"),
        ("id: d1,", "id: d1, zone: 6,", "zone: 6"),
        ("id: d1,", "id: d1, traits: [direct, attacks_all],", "traits: attacks_all"),
        (OX_ARRIVES, "{do: redirect, monster: direct}", "monster: direct"),
        (OX_ARRIVES, "{do: force_battle, monster: d1}", "do: force_battle"),
        ("timeline:", "timeline:\n      - battle", "battle"),
        ("timeline:", "timeline:\n      - attack: {by: a1, target: d1}", "attack"),
    ],
)
def test_format_1_has_nothing_of_the_whole_battle_phase(refused, old, new, named):
    ((_, message),) = refused(file(1).replace(old, new))
    assert message.startswith(f"“{named}” needs format 2.")


def test_format_1_is_upgraded_with_what_keeps_its_keys(read):
    report = read(json.dumps(FORMAT_1))
    build, windows = report.document["questions"]
    assert report.document["format"] == 2
    assert (build["labels"], build["plain_moves"]) == (["Stardust Dragon"], True)
    assert [monster["traits"] for side in build["board"].values() for monster in side] == [["direct"], [], []]
    assert windows["labels"] == ["Honest", "Qliphort Shell"]
    assert windows["board"]["attacker"][0]["atk"] == 2800
    assert read(to_yaml(report.document)).document == report.document


@pytest.mark.parametrize("way", ["file", "export", "version", "copy"])
def test_format_1_grades_alike_on_every_way_in(read, way):
    document = read(json.dumps(FORMAT_1)).document
    ways = {
        "file": document,
        "export": read(to_yaml(document)).document,
        "version": read_version(FORMAT_1),
        "copy": as_draft(read_version(FORMAT_1)),
    }
    build, windows = load(ways[way], "set").questions
    assert kinds.grade(build, PLAIN_ANSWER).correct
    assert kinds.right_response(windows) == {"cards": ["1", "2"]}
    assert pinned(ways[way]) == read_version(FORMAT_1)


def test_a_question_whose_cards_do_nothing_is_upgraded_as_it_is(accepted):
    assert accepted(file(1)) == accepted(file(2))


def test_a_copy_of_a_version_is_as_short_as_its_file(accepted):
    document = accepted(file(2, f"{{id: d1, name: Celtic Guardian}}, {CAPTAIN}", target="d2"))
    assert as_draft(pinned(document)) == document


def test_a_copy_of_a_version_keeps_its_key_when_a_card_has_been_learnt_since(accepted):
    version = pinned(
        accepted(file(2, f"{{id: d1, name: Celtic Guardian, traits: []}}, {CAPTAIN}", target="d2"))
    )
    (copy,) = as_draft(version | {"plays": []})["questions"]
    assert copy["labels"] == ["Marauding Captain"]
    assert load_question(copy, "wiki").scenario.board.defender[1].atk == 1200


def test_an_empty_intent_is_kept(accepted):
    document = accepted(to_yaml(accepted(file(2, link="intent: {}, "))))
    assert load(document, "set").questions[0].scenario.links[0].intent == Intent()


@pytest.mark.parametrize("title", ["{en: Card type: monster}", "{en: 'On format: 2', de: Der frame: Effekt}"])
def test_the_words_of_format_2_are_still_text_in_format_1(accepted, title):
    assert any(": " in text for text in accepted(file(1).replace("Formats", title))["title"].values())


def test_a_file_cannot_choose_the_cards_that_it_plays(refused):
    assert "“plays” is not known" in refused(file(2) + "plays: [Mirror Force]\n")[0][1]


@pytest.mark.parametrize(
    ("format", "traits", "expected"),
    [
        (1, "", ("cancel", "d1", "d2", "d3")),
        (2, "", ("cancel", "d2", "d3")),
        (2, ", traits: []", ("cancel", "d1", "d2", "d3")),
    ],
)
def test_the_starting_board_has_its_standing_traits_unless_they_are_written(read, format, traits, expected):
    report = read(file(format, f"{{id: d1, name: Celtic Guardian{traits}}}, {CAPTAIN}", target="d2"))
    assert (options(report), report.problems) == (expected, ())
    (question,) = report.quiz.questions
    assert load_question(question_document(question), "wiki") == question
    assert load(pinned(report.document), "set").questions[0].scenario == question.scenario


def test_an_own_monster_is_guarded_by_its_type(read):
    report = read(file(2, f"{{id: d1, name: Mine, type: Warrior}}, {CAPTAIN}", target="d2"))
    assert options(report) == ("cancel", "d2", "d3")


@pytest.mark.parametrize("card", ["", "card: Call of the Haunted, "])
def test_a_captain_who_does_not_guard_gets_a_warning(read, accepted, card):
    arrives = f"{{do: summon, side: defender, monster: {CAPTAIN}}}"
    report = read(file(2, effects=arrives, link=card))
    (problem,) = report.problems
    assert (problem.warning, problem.line, options(report)) == (True, 9, ("cancel", "d1", "d2"))
    assert str(problem.message).count("Celtic Guardian") == 1
    assert problem.message.render("de").count("Keltischer Wächter") == 1
    accepted(file(1, effects=arrives, link=card))
    accepted(file(2, effects=arrives + ", {do: grant, monster: d1, trait: untargetable}", link=card))
    accepted(file(2, effects=arrives, link=card).replace("kind: options", "kind: predict"))


def test_the_fisherman_left_alone_gets_a_warning(read):
    fisherman = "{id: d1, name: Battle Ox}, {id: d2, name: The Legendary Fisherman, traits: [untargetable]}"
    report = read(file(2, fisherman, "{do: leave, monster: d1}"))
    (problem,) = report.problems
    assert (problem.warning, options(report)) == (True, ("cancel",))
    assert "directly" in str(problem.message)


def test_a_later_step_that_the_cards_would_forbid_gets_a_warning(read):
    text = file(2, effects=f"{{do: summon, side: defender, monster: {CAPTAIN}}}")
    (problem,) = read(
        text.replace("format:", "      - choose: d1\nformat:").replace("options", "predict")
    ).problems
    assert problem.warning
    assert "“No key”" in str(problem.message)


def test_a_build_question_changes_its_key_with_any_answer_that_is_graded_otherwise():
    data = {
        "id": "q",
        "kind": "build",
        "board": {"attacker": [{"id": "a1"}], "defender": [{"id": "d1", "name": "Celtic Guardian"}]},
        "attack": {"by": "a1", "target": "d1"},
        "tray": [{"id": "t1", "name": "Marauding Captain"}],
        "allow": ["summon", "grant"],
        "moves": 2,
        "goal": {"options": ["cancel", "t1"]},
    }
    old, new = key_change(load_question(upgraded_question(data), "wiki"), load_question(data, "wiki"))
    assert str(old).startswith("Wrong: Marauding Captain")
    assert str(new) == str(old).replace("Wrong", "Right")
    data["goal"] = {"outcome": "stopped"}
    assert key_change(load_question(upgraded_question(data), "wiki"), load_question(data, "wiki")) is None


def test_a_version_holds_every_fact_and_lists_only_the_cards_that_it_names(accepted):
    document = accepted(
        file(2, f"{{id: d1, name: Celtic Guardian}}, {CAPTAIN}", link="card: Ruf der Gejagten, ", target="d2")
    )
    version = pinned(document)
    assert version["plays"] == ["Call of the Haunted", "Marauding Captain"]
    assert version["questions"][0]["board"]["defender"][0] == {
        "id": "d1", "name": "Celtic Guardian", "atk": 1400, "def": 1200, "level": 4, "attribute": "EARTH",
        "type": "Warrior", "frame": "normal", "traits": ["untargetable"],
    }  # fmt: skip
    assert pinned(version) == version


def test_every_monster_loads_alike_from_a_draft_and_from_its_version():
    """Otherwise an answer that summons it would fit only one of them."""
    for name in filter(None, (name for card in MONSTERS for name in (card.name.en, card.name.de))):
        question = {
            "id": "q1",
            "kind": "build",
            "board": {"attacker": [{"id": "a1", "name": name}], "defender": []},
            "attack": {"by": "a1", "target": "direct"},
            "tray": [{"id": "t1", "name": name}],
        }
        document = {"format": 2, "title": name, "questions": [question]}
        draft, version = (load(each, "set").questions[0] for each in (document, pinned(document)))
        assert (version.scenario, version.tray) == (draft.scenario, draft.tray), name


@pytest.mark.parametrize("set_id", bundled_sets())
def test_a_lessons_version_has_the_keys_of_its_file(set_id):
    bundled = bundled_sets()[set_id]
    for written, stored in zip(load(bundled.written, set_id).questions, bundled.quiz.questions, strict=True):
        assert (written.scenario, written.tray) == (stored.scenario, stored.tray)
        assert key_change(written, stored) is None


@pytest.mark.parametrize("concept", CONCEPTS)
def test_a_stored_practice_question_keeps_its_position_and_key(concept):
    for seed in range(5):
        question = practice.generate(concept, "wiki", seed)
        stored = load_stored_question(json.loads(json.dumps(stored_question(question))), "wiki")
        assert (stored.scenario, stored.tray) == (question.scenario, question.tray)
        assert kinds.right_response(stored) == kinds.right_response(question)


def test_a_practice_question_stored_without_a_format_is_in_format_1():
    stored = load_stored_question(FORMAT_1["questions"][0], "wiki")
    assert kinds.grade(stored, PLAIN_ANSWER).correct


def test_an_unfinished_question_becomes_a_game():
    captains = [{"id": id_, "name": "Marauding Captain"} for id_ in ("d1", "d2")]
    game = read_game(*game_setup({"board": {"attacker": [], "defender": captains}}, "goat"))
    assert (game.declared, game.rules) == (False, "goat")
    assert [(monster.atk, monster.traits) for monster in game.board.defender] == [
        (1200, {"untargetable"})
    ] * 2


@pytest.mark.parametrize(
    "others", [["d1"], ["d2", "d3", "d4", "d5", "d6"]], ids=["one id twice", "six monsters"]
)
def test_an_illegal_board_is_refused_in_the_same_words_in_both_formats(refused, others):
    captains = ", ".join(f"{{id: {id_}, name: Marauding Captain}}" for id_ in ["d1", *others])
    assert refused(file(2, captains)) == refused(file(1, captains))
