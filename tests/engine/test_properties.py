import ast
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings

from tests.support.scenarios import PHASE_CASES, as_chain, scenarios
from webapp import engine
from webapp.engine import (
    RULES,
    Choose,
    IllegalStep,
    Monster,
    Stats,
    Summon,
    differences,
    final_state,
    judge,
    overview,
    play,
    read_scenario,
    scenario_data,
)
from webapp.game import possible_effects

thorough = settings(max_examples=400)


@thorough
@given(scenarios)
def test_a_change_of_atk_never_changes_an_outcome(scenario):
    state = play(scenario).state
    for monster in state.board.monsters:
        after = judge(scenario.then(as_chain(Stats(monster.id, atk=9000))))
        assert after._replace(windows=None) == state.verdict._replace(windows=None)


@thorough
@given(scenarios)
def test_exactly_the_options_offered_can_be_chosen(scenario):
    state = play(scenario).state
    for option in ("cancel", "direct", *(monster.id for monster in state.board.monsters)):
        if option in (state.verdict.options or ()):
            verdict = judge(scenario.then(Choose(option)))
            assert verdict.outcome == "cancelled" if option == "cancel" else verdict.target == option
        else:
            with pytest.raises(IllegalStep):
                judge(scenario.then(Choose(option)))


@thorough
@given(scenarios)
def test_a_replay_always_has_an_option_and_never_arises_in_the_damage_step(scenario):
    for frame in play(scenario).frames:
        if frame.state.verdict.outcome == "replay":
            assert frame.state.verdict.options
            assert not frame.state.in_damage_step


@given(scenarios)
def test_nothing_revives_an_ended_attack(scenario):
    state = play(scenario).state
    if state.verdict.outcome in ("stopped", "cancelled"):
        for move in possible_effects(state.board, [Monster("new")]):
            assert judge(scenario.then(as_chain(move))) == state.verdict


@thorough
@given(scenarios)
def test_a_monster_arriving_on_the_defenders_side_replays_any_running_attack(scenario):
    state = play(scenario).state
    if (
        state.verdict.outcome == "continues"
        and not state.in_damage_step
        and state.board.free_zones("defender")
    ):
        verdict = judge(scenario.then(as_chain(Summon("defender", Monster("new")))))
        assert (verdict.outcome, verdict.cause) == ("replay", "monsters_changed")
        assert "new" in verdict.options


@thorough
@given(scenarios)
def test_the_trace_ends_in_the_verdict_and_holds_its_cause(scenario):
    ruling = play(scenario)
    assert ruling.verdict == judge(scenario)
    assert (ruling.decisive_reason.code if ruling.decisive_reason else None) == ruling.verdict.cause


@thorough
@given(scenarios)
def test_carrying_on_from_an_earlier_ruling_changes_nothing(scenario):
    ruling = play(scenario)
    for step in range(len(scenario.timeline) + 1):
        assert play(scenario, play(scenario.until(step))) == ruling
        assert play(scenario.until(step), ruling) == play(scenario.until(step))
    assert play(scenario, play(scenario.until(0).under("goat"))) == ruling


@settings(max_examples=1000)
@given(scenarios)
def test_differences_name_exactly_the_rule_sets_that_disagree(scenario):
    def verdict_under(rules):
        try:
            return judge(scenario.under(rules))
        except IllegalStep:
            return None

    disagreeing = [rules for rules in RULES if verdict_under(rules) != judge(scenario)]
    assert [difference.rules for difference in differences(scenario)] == disagreeing


def test_no_difference_is_missed_at_any_step_of_a_battle_phase():
    def result(scenario):
        try:
            state = final_state(scenario)
        except IllegalStep:
            return None
        return state.verdict, overview(state)

    for case in PHASE_CASES:
        if "error" not in case["expect"]:
            whole = read_scenario(case)
            for scenario in map(whole.until, range(len(whole.timeline) + 1)):
                results = {rules: result(scenario.under(rules)) for rules in RULES}
                for own in filter(results.get, RULES):
                    found = differences(scenario.under(own), whole_phase=True)
                    assert [other.rules for other in found] == [
                        r for r in RULES if results[r] != results[own]
                    ]


@thorough
@given(scenarios)
def test_scenarios_survive_being_written_and_read(scenario):
    assert read_scenario(scenario_data(scenario)) == scenario


def test_the_engine_imports_only_the_standard_library():
    imported = set()
    for path in Path(engine.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    assert {name.partition(".")[0] for name in imported} <= sys.stdlib_module_names
