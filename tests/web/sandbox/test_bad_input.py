import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.browsing import sandbox_path
from tests.support.clients import Duel, attribute_values, text_of
from tests.support.damage import fuzzing
from tests.support.scenarios import LEGAL_CASES, damaged

pytestmark = pytest.mark.sqlite_only

fuzz = fuzzing(120)
FORM = {
    "by": ["defender"],
    "side": ["defender"],
    "name": ["X"],
    "atk": ["1"],
    "cost": ["0"],
    "rules": ["goat"],
}
ACTIONS = [
    {"do": "drop", "from": "tray", "card": "Battle Ox", "zone": "defender", "slot": 2, "onto": "d1"},
    {"do": "drop", "from": "field", "card": "a1", "zone": "defender", "slot": 3, "onto": "d1"},
    {"do": "play", "card": "Shrink", "offer": "x"},
    {"do": "select", "from": "field", "card": "d1"},
    {"do": "effect", "effect": {"do": "summon", "side": "defender", "monster": {"id": "x", "zone": 1}}},
    {"do": "choose", "option": "cancel"},
    {"do": "declare", "by": "a1", "target": "d1"},
    {"do": "tab", "tab": "effects"},
    *({"do": do, "link": 0, "fields": FORM} for do in ("edit_link", "link_form", "remove_link")),
    *({"do": do, "below": 0, "fields": FORM} for do in ("merge_link", "lower_link", "summon_typed", "rules")),
    *(
        {"do": do, "x": 0}
        for do in ("undo", "resolve", "stack", "share", "more", "damage_step", "monster_form")
    ),
]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("scenario=", "ends too early"),
        ("scenario=%7B%22board%22", "may have been cut off"),
        ("scenario=" + "[" * 5000, "20 levels"),
        ("scenario=" + "1" * 70_000, "larger than 64 kB"),
        ('scenario={"board":{},"attack":{"by":"a","target":"direct"}}', "attack.by: “a” is not on the field"),
        (sandbox_path(LEGAL_CASES[0]).partition("?")[2] + "&stack=5", "Expected a list"),
    ],
    ids=range(6),
)
def test_a_broken_link_names_its_cause(client, query, cause):
    response = client.get(f"/sandbox?{query}")
    assert response.status_code == 400
    assert cause in text_of(response.text)


def test_every_tenth_case_opens_with_its_verdict(client):
    for case in LEGAL_CASES[::10]:
        page = client.get(sandbox_path(case)).text
        assert attribute_values(page, "data-outcome") == [case["expect"]["outcome"]], case["id"]


@fuzz
@given(damaged(LEGAL_CASES))
def test_damaged_links_open_or_are_explained(client, data):
    response = client.get(sandbox_path(data))
    assert response.status_code == 200 or "does not hold a valid position" in response.text


@fuzz
@given(
    st.lists(st.sampled_from(ACTIONS) | damaged(ACTIONS), max_size=6),
    st.sampled_from(["stack", "arrange", "reset"]),
    st.dictionaries(
        st.sampled_from(["past", "stack", "tab"]), st.sampled_from(["[", "[[1,2]]", "[{}]"]), max_size=1
    ),
)
def test_any_run_of_actions_is_played_or_refused(client, actions, start, damage):
    duel = Duel(client, "/sandbox").act(start)
    for number, action in enumerate(actions):
        state = duel.state | damage if number == 5 else duel.state
        response = client.post(duel.url, data={**state, "action": json.dumps(action)})
        assert response.status_code in (200, 400, 422)
        if response.status_code == 200 and number < 5:
            duel.send(**action)
