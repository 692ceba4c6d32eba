"""A program written against any release keeps working. More may be offered, but nothing demanded."""

import pytest

from tests.released.recording import RELEASES, command_line, described, entries, judged, recorded
from tests.support.servers import ROOT
from webapp import engine


def assert_takes_the_same_calls(then, now):
    assert now[: len(then)] == then
    assert [new for new in now[len(then) :] if "=" not in new and not new.startswith("*")] == []


@pytest.mark.parametrize(("release", "name"), entries("engine"))
def test_a_name_of_the_engine_keeps_its_shape(release, name):
    assert name in engine.__all__
    then, now = recorded(release, "engine")[name], described(getattr(engine, name))
    assert now.keys() == then.keys()
    assert now.get("limit", 0) >= then.get("limit", 0)
    for listed in then.keys() & {"members", "bases", "attributes"}:
        assert set(now[listed]) >= set(then[listed])
    assert_takes_the_same_calls(then.get("parameters", []), now.get("parameters", []))
    for method, parameters in then.get("methods", {}).items():
        assert_takes_the_same_calls(parameters, now["methods"][method])


@pytest.mark.parametrize("name", ["ZONES", "SIDES"])
def test_what_programs_count_on_does_not_grow(name):
    assert described(getattr(engine, name)) == recorded(RELEASES[0], "engine")[name]


def assert_takes_the_same_values(then, now):
    assert set(now["choices"]) >= set(then["choices"])
    assert now["required"] <= then["required"]
    assert now | {"choices": then["choices"], "required": then["required"]} == then


@pytest.mark.parametrize(("release", "name"), entries("commands"))
def test_a_command_keeps_its_arguments_and_flags(release, name):
    then, now = recorded(release, "commands")[name], command_line()[name]
    for place, argument in enumerate(then["arguments"]):
        assert_takes_the_same_values(argument, now["arguments"][place])
    for flag, facts in then["flags"].items():
        assert_takes_the_same_values(facts, now["flags"][flag])
    new_flags = [facts for flag, facts in now["flags"].items() if flag not in then["flags"]]
    assert not any(new["required"] for new in now["arguments"][len(then["arguments"]) :] + new_flags)


@pytest.mark.parametrize(("release", "name"), entries("judge"))
def test_judge_prints_the_same_bytes(release, name):
    """New cases go at the end of a file, or in a new one."""
    cases = (ROOT / "tests/cases" / name).read_bytes().splitlines(keepends=True)
    then = recorded(release, "judge")[name]
    assert judged(cases[: then["lines"]]) == then
