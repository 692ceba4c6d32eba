import pytest

from tests.cases.plays import BY_CAUSE, PLAYS, answer_to, as_expected, report
from webapp.commands.judge import verdict_with_phase
from webapp.engine import final_state, read_scenario


def test_every_case_and_cause_is_there():
    assert (len(PLAYS), len(BY_CAUSE.keys() - {"plain"})) == (3478, 26)


@pytest.mark.parametrize("cause", sorted(BY_CAUSE))
def test_the_cards_play_as_on_the_simulator_and_judge_agrees(cause):
    failures = []
    for case in BY_CAUSE[cause]:
        answer = answer_to(case)
        if as_expected(answer) != case["expect"]:
            failures.append(report(case, answer))
        elif "scenario" in answer:
            judged = verdict_with_phase(final_state(read_scenario(answer["scenario"])))
            assert answer.items() >= judged.items(), case["id"]
    assert not failures, f"{len(failures)} fail, the smallest: {failures[0]}"
