import json
from pathlib import Path

import pytest

from webapp.engine import ScenarioError, judge, play, read_scenario, scenario_data

CASES = [
    pytest.param(case, id=f"{path.stem}:{case['id']}")
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
    for case in map(json.loads, path.read_text(encoding="utf-8").splitlines())
]


def test_every_case_file_is_found():
    assert len(CASES) == 1117


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    if case["expect"].get("error"):
        with pytest.raises(ScenarioError):
            judge(read_scenario(case))
        return
    scenario = read_scenario(case)
    verdict = judge(scenario)
    assert {key: verdict.to_data().get(key) for key in case["expect"]} == case["expect"]
    assert play(scenario).verdict == verdict
    assert read_scenario(scenario_data(scenario)) == scenario
