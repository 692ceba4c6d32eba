import pytest

from tests.support.scenarios import CASES
from webapp.engine import ScenarioError, judge, read_scenario


def test_every_case_file_is_found():
    assert len(CASES) == 1117


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(case):
    if case["expect"].get("error"):
        with pytest.raises(ScenarioError):
            judge(read_scenario(case))
    else:
        verdict = judge(read_scenario(case)).to_data()
        assert {key: verdict.get(key) for key in case["expect"]} == case["expect"]
