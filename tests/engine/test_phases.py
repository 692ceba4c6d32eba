import pytest

from tests.support.scenarios import PHASE_CASES
from webapp.engine import (
    RULES,
    IllegalStep,
    ScenarioError,
    differences,
    final_state,
    judge,
    overview,
    play,
    read_scenario,
    scenario_data,
)
from webapp.i18n import LANGUAGES
from webapp.wording import Names, explain, frame_label, frame_reasons, frame_text, refusal

LEGAL = [read_scenario(case) for case in PHASE_CASES if not case["expect"].get("error")]


def test_every_case_is_found():
    assert len(PHASE_CASES) == 748


@pytest.mark.parametrize("case", PHASE_CASES, ids=lambda case: case["id"])
def test_case(case):
    expect = dict(case["expect"])
    if expect.get("error"):
        with pytest.raises(ScenarioError) as caught:
            judge(read_scenario(case))
        assert "{" not in refusal(caught.value).render("de")
        return
    state = final_state(read_scenario(case))
    for expected, found in ((expect.pop("phase", {}), overview(state)), (expect, state.verdict)):
        assert {key: found.to_data().get(key) for key in expected} == expected


def test_a_phase_is_the_same_played_step_by_step_or_written_and_read_again():
    for scenario in LEGAL:
        ruling = None
        for steps in range(len(scenario.timeline) + 1):
            ruling = play(scenario.until(steps), ruling)
        assert (ruling, ruling.state) == (play(scenario), final_state(scenario))
        assert read_scenario(scenario_data(scenario)) == scenario


def test_every_event_is_worded_in_both_languages():
    for scenario in LEGAL:
        ruling, names = play(scenario), Names(scenario)
        texts = list(explain(ruling))
        for frame in ruling.frames:
            texts += [frame_label(frame), frame_text(frame, names), *frame_reasons(frame, names)]
        for text in texts:
            assert all(text.render(language) and "{" not in text.render(language) for language in LANGUAGES)


def test_differences_finds_every_rule_set_that_disagrees():
    def seen(scenario):
        try:
            state = final_state(scenario)
        except IllegalStep:
            return None, None
        return state.verdict, overview(state)

    for scenario in LEGAL:
        own, others = seen(scenario), {rules: seen(scenario.under(rules)) for rules in RULES}
        assert [d.rules for d in differences(scenario)] == [r for r in RULES if others[r][0] != own[0]]
        assert [d.rules for d in differences(scenario, whole_phase=True)] == [
            r for r in RULES if others[r] != own
        ]
