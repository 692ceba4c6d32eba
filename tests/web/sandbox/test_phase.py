"""The Battle Phase beyond its first attack, played through the page."""

import json
from pathlib import Path
from random import Random
from urllib.parse import urlencode

import pytest

from tests.support.browsing import sandbox_path
from tests.support.clients import Duel
from webapp.engine import RULES, TRAITS, final_state, overview, read_scenario
from webapp.game import read_fields
from webapp.game.caveats import battle_caveats

pytestmark = pytest.mark.sqlite_only

CASES = Path(__file__).parents[2] / "cases" / "phases"
MAGICIAN = {"id": "a1", "name": "Dark Magician", "atk": 2500, "def": 2100}
OX = {"id": "a2", "name": "Battle Ox", "atk": 1700, "def": 1000}
ELF = {"id": "d1", "name": "Mystical Elf", "atk": 800, "def": 2000}


def opened(client, attackers=(MAGICIAN, OX), defenders=(ELF,), **more):
    attack = {"by": "a1", "target": defenders[0]["id"] if defenders else "direct"}
    board = {"attacker": attackers, "defender": defenders}
    return Duel(client, sandbox_path({"board": board, "attack": attack} | more))


def cancelled(duel):
    return duel.drop("Celtic Guardian", "defender").act("choose", option="cancel")


def position(duel):
    return {key: duel.state[key] for key in ("scenario", "stack")}


def test_fight_drag_the_next_attacker_and_win(client):
    duel = opened(client, lp={"defender": 3000}).act("fight")
    assert "Mystical Elf is destroyed. The defender takes 1700 damage." in duel.text
    assert "Dark Magician has used up its attacks" in duel.text
    assert "used up its attacks" in duel.send("drop", card="a1", zone="defender", **{"from": "field"}).text
    duel.drop("a2", "defender", "field").act("fight")
    assert "The turn player wins" in duel.text
    assert not {"declare", "fight", "main_phase_2"} & {action["do"] for action in duel.actions}
    assert duel.act("undo").values("data-outcome") == ["continues"]


def test_dropping_on_a_monster_changes_control_only_during_an_attack(client):
    during = opened(client).drop("a2", "defender", "field", onto="d1")
    assert "Battle Ox changes sides" in during.text
    between = cancelled(opened(client)).drop("a2", "defender", "field", onto="d1")
    assert "Battle Ox attacks Mystical Elf" in between.text


@pytest.mark.parametrize(("rules", "turns"), [("goat", True), ("tournament", False)])
def test_the_monster_that_cancelled_turns_only_under_goat(client, rules, turns):
    duel = cancelled(opened(client, rules=rules)).act("main_phase_2")
    assert "goes to Main Phase 2" in duel.text
    assert ("Dark Magician may change its position" in duel.text) == turns
    duel.act("select", card="a1", **{"from": "field"})
    assert not [action for action in duel.actions if action.get("effect", {}).get("do") == "position"]
    answer = duel.send("change_position", monster="a1").text
    assert ("turns to Defense Position" if turns else "has used an attack") in answer


def test_an_owed_attack_is_only_put_off_under_goat(client):
    duel = cancelled(opened(client, [MAGICIAN | {"traits": ["must_attack"]}], rules="goat"))
    assert "only put off" in duel.text
    assert "must attack before the Battle Phase can end" in duel.send("main_phase_2").text


def test_a_caveat_stays_once_the_battle_is_fought(client):
    anki = {"id": "a1", "name": "Masked HERO Anki", "atk": 2800, "traits": ["direct"]}
    duel = opened(client, [anki], attack={"by": "a1", "target": "direct"})
    (caveat,) = battle_caveats(read_fields(duel.state))
    assert str(caveat) in duel.act("fight").text


def test_starting_lp_outlast_set_up_and_bad_ones_are_refused(duel):
    duel.act("arrange").submit("starting_lp", {"attacker": "500", "defender": "2400"})
    for bad in ("0", "-5", "", "lots", "1000000"):
        refused = duel.send("starting_lp", fields={"attacker": [bad], "defender": ["1"]})
        assert "starts with 1 to" in refused.text
    duel.act("declare", by="a1", target="d1").submit(
        "change_lp", {"side": "defender", "way": "lose", "amount": "400"}
    )
    assert read_fields(duel.state).overview.lp == (500, 2000)
    assert read_fields(duel.act("arrange").state).lp == (500, 2400)


def test_an_own_monster_takes_a_link_rating_a_cost_and_the_new_traits(duel):
    fields = {
        "side": "attacker",
        "atk": "3000",
        "link_rating": "4",
        "attack_cost": "500",
        "traits": "attacks_twice",
    }
    duel.submit("summon_typed", fields).act("select", card="m1", **{"from": "field"})
    assert "LINK-4 · pays 500 LP to attack · attacks twice" in duel.text
    assert {action.get("effect", {}).get("trait") for action in duel.actions} >= set(TRAITS)


@pytest.mark.parametrize("file", sorted(CASES.glob("*.jsonl")), ids=lambda file: file.stem)
def test_every_case_opens_with_its_verdict(client, file):
    cases = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    for number, case in enumerate(case for case in cases if "error" not in case["expect"]):
        scenario = {key: case[key] for key in ("rules", "lp", "board", "attack", "timeline") if key in case}
        state = final_state(read_scenario(scenario))
        duel = Duel(client, sandbox_path(scenario) + ("&lang=de" if number % 2 else "&lang=en"))
        assert duel.values("data-outcome") == [case["expect"].get("outcome", state.verdict.outcome)], case[
            "id"
        ]
        assert sorted(duel.values("data-option")) == list(state.verdict.options or ()), case["id"]
        offered = {action["by"] for action in duel.actions if action["do"] == "declare"}
        assert sorted(offered) == list(overview(state).may_attack or ()), case["id"]
    assert cases


def _random_monster(random, id_):
    traits = random.sample(
        ("attacks_twice", "attacks_all", "indestructible", "must_attack", "picks_target"), 2
    )
    points = {key: random.randrange(0, 3000, 500) for key in ("atk", "def")}
    return {
        "id": id_,
        "traits": traits[: random.randrange(3)],
        "attack_cost": random.choice((0, 0, 1500)),
    } | points


@pytest.mark.parametrize("seed", range(8))
def test_whole_phases_follow_the_engine_and_undo_retraces_them(client, seed):
    random = Random(seed)
    sides = ([_random_monster(random, f"{side}{number}") for number in (1, 2, 3)] for side in "ad")
    duel = opened(client, *sides, rules=RULES[seed % len(RULES)])
    seen, taken = [position(duel)], set()
    for _ in range(40):
        game = read_fields(duel.state)
        steps = ("declare", "fight", "choose", "damage_step", "change_position")
        offered = [action for action in duel.actions if action["do"] in steps]
        if game.ruling.verdict.outcome == "continues" and random.random() < 0.4:
            chosen = random.choice(game.board.monsters).id
            menu = Duel(client, "/sandbox?" + urlencode(seen[-1])).act(
                "select", card=chosen, **{"from": "field"}
            )
            offered = [action for action in menu.actions if action["do"] == "effect"]
        offered = offered or [action for action in duel.actions if action["do"] == "main_phase_2"]
        if not offered:
            break
        action = random.choice(offered)
        seen.append(position(duel.act(**action)))
        taken.add(action["do"])
        state = final_state(read_scenario(json.loads(duel.state["scenario"])))
        assert duel.values("data-outcome") == [state.verdict.outcome]
    assert {"declare", "fight"} <= taken
    assert game.in_main_phase_2 or game.overview.winner
    for earlier in reversed(seen[:-1]):
        assert position(duel.act("undo")) == earlier
