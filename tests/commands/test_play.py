import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.cases.plays import PLAYS, as_expected
from tests.support.card_lists import write_json, yugi_card, yugi_monster
from tests.support.scenarios import CASES, PHASE_CASES
from tests.support.servers import ROOT
from webapp.cli import main
from webapp.engine import RULES

BOARD = {
    "attacker": [{"id": "a1", "name": "dark magician"}],
    "defender": [{"id": "d1", "name": "Kampfochse"}],
}
LEAVES = {"do": "leave", "monster": "d1"}


def run(command, *arguments, lines):
    text = "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
    result = CliRunner().invoke(main, [command, *map(str, arguments)], input=text, catch_exceptions=False)
    return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]


def scenario(*timeline, **keys):
    return {"id": "q", "board": BOARD, "attack": {"by": "a1", "target": "d1"}, "timeline": timeline} | keys


def played(*timeline, **keys):
    return run("play", lines=[scenario(*timeline, **keys)])[1][0]


def chain(*links):
    return {"chain": [{"by": "defender"} | link for link in links]}


def card(name, **intent):
    return {"card": name, "intent": intent}


def test_it_prints_what_judge_prints_and_the_monsters_the_caveats_and_the_scenario():
    answer = played(chain(card("Shrink", targets=["a1"])), {"battle": True})
    (judged,) = run("judge", "--phase", lines=[answer.pop("scenario") | {"id": "q"}])[1]
    ox = {"id": "d1", "side": "defender", "name": "Battle Ox", "position": "attack", "atk": 1700, "def": 1000}
    assert answer == judged | {"monsters": [ox | {"traits": []}], "caveats": []}
    assert (answer["destroyed"], answer["phase"]["lp"]["attacker"]) == (["a1"], 7550)


def test_a_written_out_scenario_that_is_sent_back_gets_the_same_answer():
    answers = run("play", lines=[case for case in PLAYS[::7] if "error" not in case["expect"]])[1]
    again = run("play", lines=[answer["scenario"] | {"id": answer["id"]} for answer in answers])[1]
    assert again == answers


def test_scenarios_without_names_get_the_verdicts_of_judge():
    cases = [case for case in (*CASES, *PHASE_CASES)[::3] if '"name"' not in json.dumps(case)]
    assert len(cases) > 400
    for verdict, answer in zip(
        *(run(*each, lines=cases)[1] for each in (["judge", "--phase"], ["play"])), strict=True
    ):
        assert answer.items() >= verdict.items()


@pytest.mark.parametrize("rules", RULES)
def test_the_rule_set_decides(rules):
    answer = played(
        chain({"card": "Scapegoat"}),
        {"choose": "Sheep Token#3"},
        chain({"card": "Mirror Force"}),
        rules=rules,
    )
    if rules == "goat":
        assert (answer["outcome"], answer["phase"]["field"]["attacker"]) == ("stopped", [])
    else:
        assert "Mirror Force needs an attack declaration" in answer["error"]


def test_a_name_brings_what_the_scenario_does_not_state_and_monsters_give_each_other_traits():
    guards = [{"id": "c", "name": "Marauding Captain", "atk": 1}, {"id": "w", "name": "Axe Raider"}]
    monsters = played(board=BOARD | {"defender": BOARD["defender"] + guards})["monsters"]
    assert [(each["atk"], each["def"], each["traits"]) for each in monsters[2:]] == [
        (1, 400, []),
        (1700, 1150, ["untargetable"]),
    ]


@pytest.mark.parametrize(
    "intent",
    [
        {"brings": {"id": "hero", "name": "Axe Raider", "position": "defense"}},
        {"brings": {"id": "hero", "name": "Axe Raider"}, "mode": "defense"},
    ],
)
def test_a_monster_is_brought_with_its_id_and_position(intent):
    answer = played(chain(card("A Hero Emerges", **intent)), {"choose": "hero"}, {"battle": True})
    assert (answer["destroyed"], answer["phase"]["lp"]["defender"]) == (["hero"], 8000)


def test_an_arrival_takes_the_next_number_that_is_free():
    sheep = {"id": "Sheep Token#2", "name": "Sheep Token"}
    answer = played(chain({"card": "Scapegoat"}), board=BOARD | {"attacker": [*BOARD["attacker"], sheep]})
    assert answer["phase"]["field"]["defender"] == [*(f"Sheep Token#{n}" for n in (1, 3, 4, 5)), "d1"]


@pytest.mark.parametrize("beside", [[], [{"card": "Threatening Roar"}]], ids=["alone", "with a played card"])
@pytest.mark.parametrize(
    ("link", "left", "caveats"),
    [
        ({"card": "Sakuretsu Armor", "effects": []}, ["a1", "d1"], []),
        ({"card": "Book of Moon", "effects": [LEAVES]}, ["a1"], []),
        ({"card": "Sudden Sinkhole", "cost": [LEAVES]}, ["a1"], ["Sudden Sinkhole"]),
        ({"effects": [LEAVES]}, ["a1"], []),
    ],
)
def test_a_link_with_effects_or_a_cost_is_taken_at_its_word(link, left, caveats, beside):
    answer = played(chain(link, *beside))
    assert ([each["id"] for each in answer["monsters"]], answer["caveats"]) == (left, caveats)


def test_caveats_name_a_card_that_was_not_wholly_played_in_any_attack():
    board = {
        "attacker": [*BOARD["attacker"], {"id": "a2", "name": "Axe Raider"}],
        "defender": [{"id": "d1", "name": "Tin Knight", "atk": 0}],
    }
    answer = played({"battle": True}, {"attack": {"by": "a2", "target": "direct"}}, board=board)
    assert answer["caveats"] == ["Tin Knight"]


@pytest.mark.parametrize(
    ("step", "said"),
    [
        (chain({"card": "Sakuretsu Armour"}), "chain[0]: The trainer does not play Sakuretsu Armour."),
        (chain({"card": "Sakuretsu Armor"}), 'These intents are possible: {"targets": ["a1"]}'),
        (chain(card("Book of Moon", targets=["gone"])), '{"targets": ["a1"]}, {"targets": ["d1"]}'),
        (
            chain({"card": "Waboku"}, {"card": "Torrential Tribute"}),
            "chain[1]: Torrential Tribute answers a summon",
        ),
        (chain({"effects": [LEAVES | {"monster": "x"}]}), "chain[0].effects[0]: “x” is not on the field."),
        (chain({"effects": [LEAVES | {"monster": "x"}]}, {"card": "Waboku"}), "x is not on the field"),
        (
            chain(card("Call of the Haunted", brings={"id": "d1", "name": "Axe Raider"})),
            "already on the field",
        ),
        (chain(), "timeline[0].chain: "),
        ({"chain": None}, "timeline[0].chain: "),
        ({"choose": "d1"}, "timeline[0].choose: "),
    ],
)
def test_a_refusal_names_its_place_and_cause(step, said):
    answer = played(step)
    assert (answer.keys(), answer["id"]) == ({"id", "error"}, "q")
    assert said in answer["error"]


def test_a_bad_line_is_reported_and_the_run_goes_on():
    good = json.dumps(PLAYS[0]) + "\r"
    status, answers = run("play", lines=["\ufeff" + good, "", "{oops", "[]", "x" * 200_000, good])
    assert status == 1
    assert [answer.get("error", "")[:7] for answer in answers] == ["", "line 3:", "line 4:", "line 5:", ""]
    assert as_expected(answers[-1]) == PLAYS[0]["expect"]


def test_it_answers_each_line_of_a_pipe_before_the_next_is_sent():
    command = [sys.executable, "-m", "webapp", "play"]
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as play:
        print(json.dumps(scenario()), file=play.stdin, flush=True)
        assert json.loads(play.stdout.readline())["outcome"] == "continues"


def test_the_card_list_brings_numbers_and_a_card_without_text_is_not_played(tmp_path):
    data = ("--data", tmp_path / "data")
    CliRunner().invoke(main, map(str, ["cards", "import", write_json(tmp_path / "list.json"), *data]))
    board = BOARD | {
        "defender": [{"id": "d1", "name": "Q:T Winzige Paladinin"}, {"id": "d2", "name": "Battle Ox"}]
    }
    lines = [scenario(board=board), scenario(chain({"card": "Sudden Sinkhole"}))]
    (with_list, refused), (without, _) = (run("play", *each, lines=lines)[1] for each in (data, ()))
    assert [(each["name"], each["atk"]) for each in with_list["monsters"][1:]] == [
        ("Q:T Tiny Paladin", 1600),
        ("Battle Ox", 1700),
    ]
    assert (with_list["caveats"], without["monsters"][1]["atk"]) == (["Q:T Tiny Paladin"], None)
    assert "does not play Sudden Sinkhole" in refused["error"]


def test_a_listed_card_is_played_only_if_all_of_its_text_was_read(tmp_path):
    texts = {
        "Snare": "Target a monster; banish it.",
        "Wet Snare": "While it rains: Target a monster; banish it.",
        "Riddle": "Guess a number.",
    }
    traps = [
        yugi_card(n, name, None, "Trap", "Normal") | {"text": {"en": texts[name]}}
        for n, name in enumerate(texts, 1)
    ]
    text = (
        "Inflicts piercing damage. If an attack is declared: You can Special Summon this card from your hand."
    )
    newt = yugi_monster(9, "Newt", "Molch", "Aqua / Effect", level=4, text={"en": text}) | {"def": 100}
    data = ("--data", tmp_path / "data")
    CliRunner().invoke(
        main, map(str, ["cards", "import", write_json(tmp_path / "list.json", [*traps, newt]), *data])
    )
    lines = [scenario(chain(card(name, targets=["a1"]))) for name in texts]
    lines.append(scenario(chain(card("Molch", mode="defense"))))
    whole, partly, unread, summoned = run("play", *data, lines=lines)[1]
    assert (whole["phase"]["field"]["attacker"], whole["caveats"]) == ([], ["Snare"])
    assert f"could not read all of this in the text of Wet Snare: “{texts['Wet Snare']}”" in partly["error"]
    assert "cannot tell from the text of Riddle" in unread["error"]
    assert (summoned["options"], summoned["caveats"]) == (["Newt#1", "cancel", "d1"], ["Newt"])
    assert (
        summoned["monsters"][-1].items()
        >= {"atk": 1600, "position": "defense", "traits": ["piercing"]}.items()
    )


def test_a_data_folder_that_is_missing_or_has_no_list_is_named(tmp_path):
    missing, empty = (
        CliRunner().invoke(main, ["play", "--data", str(folder)], input=json.dumps(scenario()))
        for folder in (tmp_path / "typo", tmp_path)
    )
    assert (missing.exit_code, "typo" in missing.stderr) == (2, True)
    assert (empty.exit_code, "no card list" in empty.stderr, list(tmp_path.iterdir())) == (0, True, [])


def test_a_missing_intent_is_named_as_the_cause():
    missing = played(chain({"card": "Book of Moon"}))["error"]
    wrong = played(chain(card("Book of Moon", targets=["nobody"])))["error"]
    assert "Book of Moon needs an intent. These intents are possible" in missing
    assert ("needs an intent" in wrong, "These intents are possible" in wrong) == (False, True)


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("Dark Magican", "Did you mean “Dark Magician”?"),
        ("Zzyzx", "“Zzyzx” is not a known card, so it has no numbers or traits."),
        (None, "Give it one."),
    ],
)
def test_an_unknown_name_is_named_as_the_cause_of_a_missing_number(name, ending):
    board = BOARD | {"attacker": [{"id": "a1", "name": name}]}
    assert played({"battle": True}, board=board)["error"].endswith(ending)
