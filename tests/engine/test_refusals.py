import json

import pytest
from hypothesis import given, settings

from tests.support.scenarios import LEGAL_CASES, damaged
from webapp.engine import (
    OUTCOMES,
    IllegalStep,
    MalformedScenario,
    ScenarioError,
    decode,
    judge,
    read_scenario,
)
from webapp.i18n import LANGUAGES
from webapp.wording import located_refusal

BASE = {"board": {"attacker": [{"id": "a"}], "defender": [{"id": "d"}]}, "attack": {"by": "a", "target": "d"}}


def doing(*effects, **link):
    return {**BASE, "timeline": [{"chain": [{"by": "defender", "effects": list(effects), **link}]}]}


def board(**sides):
    return {**BASE, "board": {**BASE["board"], **sides}}


def steps(*timeline):
    return {**BASE, "timeline": list(timeline)}


def nested(levels):
    return json.loads("[" * levels + "]" * levels)


LEAVE = {"do": "leave", "monster": "d"}


@pytest.mark.parametrize(
    ("data", "kind", "message"),
    [
        ([], MalformedScenario, "Expected keys with values"),
        ({"board": {}}, MalformedScenario, "The key “attack” is missing"),
        (
            {**BASE, "timline": []},
            MalformedScenario,
            "timline: Unknown key “timline”. Did you mean “timeline”?",
        ),
        ({**BASE, "rules": "ocg"}, MalformedScenario, "Use wiki, tournament, goat or edison."),
        ({**BASE, "note": nested(20)}, MalformedScenario, "more than 20 levels"),
        ({**BASE, "board": nested(30)}, MalformedScenario, "more than 20 levels"),
        (board(defender=[{"id": "cancel"}]), MalformedScenario, "board.defender[0].id: “cancel” is the name"),
        (board(defender=[{"id": "d", "atk": True}]), MalformedScenario, "atk: Expected a whole number"),
        (board(defender=[{"id": "d", "name": "\ud800"}]), MalformedScenario, "cannot be shown"),
        (steps({"damage_step": False}), MalformedScenario, "timeline[0].damage_step: Expected true"),
        (steps(*[{"chain": [{"by": "defender"}]}] * 51), MalformedScenario, "at most 50 steps"),
        (steps({"chain": [{"by": "defender"}] * 17}), MalformedScenario, "at most 16 links"),
        (doing({"do": "swap", "monsters": ["a"]}), MalformedScenario, "a list of two monster ids"),
        (doing({"do": "vanish"}, negated=True), MalformedScenario, "effects[0].do: Unknown value"),
        (board(defender=[{"id": "a"}]), IllegalStep, "board.defender[0].id: “a” is already on the field"),
        (board(defender=[{"id": id_} for id_ in "defghi"]), IllegalStep, "side is full"),
        (board(defender=[{"id": id_, "zone": 2} for id_ in "de"]), IllegalStep, "Zone 2 is already taken"),
        (board(attacker=[{"id": "a", "position": "set"}]), IllegalStep, "attack.by: “a” cannot attack in"),
        (board(defender=[{"id": "d", "traits": ["untargetable"]}]), IllegalStep, "cannot be chosen"),
        ({**BASE, "attack": {"by": "a", "target": "direct"}}, IllegalStep, "may not attack directly"),
        (doing(LEAVE, LEAVE), IllegalStep, "timeline[0].chain[0].effects[1]: “d” is not on the field"),
        (doing({"do": "redirect", "monster": "a"}), IllegalStep, "not the defender's"),
        (doing({"do": "swap", "monsters": ["d", "d"]}), IllegalStep, "on the same side"),
        (steps({"chain": []}), IllegalStep, "at least one link"),
        (steps({"choose": "d"}), IllegalStep, "timeline[0].choose: There is no replay"),
        (steps({"damage_step": True}, {"damage_step": True}), IllegalStep, "already begun"),
        (
            steps({"damage_step": True}, {"chain": [{"by": "defender", "when": "targeted"}]}),
            IllegalStep,
            "timeline[1].chain[0].when: This link can be activated only when a monster is chosen",
        ),
    ],
)
def test_a_refusal_names_its_cause_and_place(data, kind, message):
    with pytest.raises(kind) as caught:
        judge(read_scenario(data))
    assert message in str(located_refusal(caught.value))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ('{"board": {"att', "json_cut_short"),
        ("{board: 1}", "not_json"),
        ("[" * 60_000, "too_deep"),
        ('"' + "ä" * 40_000 + '"', "too_large"),
        ("9" * 5000, "bad_number"),
        ("[NaN]", "bad_number"),
        ("1e999", "bad_number"),
        (b'"\xff"', "not_utf8"),
    ],
    ids=lambda value: repr(value[:14]),
)
def test_text_that_is_no_usable_json(text, code):
    with pytest.raises(MalformedScenario) as caught:
        decode(text)
    assert caught.value.code == code


@settings(max_examples=1000)
@given(damaged(LEGAL_CASES))
def test_damaged_scenarios_get_a_verdict_or_a_message(data):
    try:
        assert judge(read_scenario(decode(json.dumps(data)))).outcome in OUTCOMES
    except ScenarioError as error:
        assert all(located_refusal(error).render(language).encode() for language in LANGUAGES)
