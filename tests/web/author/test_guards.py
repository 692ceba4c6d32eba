import json
import re
from random import Random

import pytest

from tests.support.authoring import new_set
from webapp.engine import EFFECT_NAMES
from webapp.quiz.kinds import KINDS

NONSENSE = ["", "\0", "-1", "9" * 5000, "ü" * 300, "../..", "[]", '{"prompt": 1}', "null", "²"]
FIELDS = [
    "id",
    "to",
    "up",
    "once",
    "count",
    "concepts",
    "rules",
    "listed",
    "title",
    "bundled",
    "set",
    "page",
    "at",
]
FIELDS += ["deleted", "focus", "scenario", "copy", "texts", "action"]


def routes(app, set_id):
    found = [
        (method, rule.rule.replace("<set_id>", set_id).replace("<any(yaml, json):ending>", "yaml"))
        for rule in app.url_map.iter_rules()
        if rule.endpoint.startswith("author.")
        for method in rule.methods & {"GET", "POST"}
    ]
    assert len(found) > 20
    return found


def test_a_working_copy_counts_only_where_it_was_given_out(teacher, tab):
    elsewhere, head = new_set(teacher).add(), tab.own.open()
    for wrong in (elsewhere.state["copy"], head.state["copy"], tab.state["copy"][:-3]):
        tab.state["copy"] = wrong
        assert tab.send("clear").status_code == 400


def test_nonsense_in_any_field_is_never_a_fault(web_app, teacher, tab):
    random = Random(4)
    for method, path in routes(web_app, tab.own.id):
        for _ in range(12):
            fields = tab.state | {"id": tab.id, "action": '{"do":"text"}'}
            fields |= {name: random.choice(NONSENSE) for name in random.sample(FIELDS, 5)}
            sent = {"data" if method == "POST" else "query_string": fields}
            assert teacher.open(path, method=method, **sent).status_code < 500
        tab.own.post("/restore")
        tab.own.post("/questions/restore", id=tab.id)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.sqlite_only
def test_any_run_of_actions_leaves_a_draft_that_opens_as_it_was_left(tab, seed):
    random = Random(seed)
    odd = [None, 1, True, "d1", "t1", "\0", [], {}, ["targeted"], "replay"]
    for _ in range(120):
        offered = [json.loads(sent) for sent in re.findall("data-action='(.*?)'", tab.own.open(tab.id).html)]
        card, side = (
            random.choice(["a1", "d1", "m1", "Battle Ox"]),
            random.choice(["attacker", "defender", "graveyard"]),
        )
        action = random.choice(
            [
                *random.sample(offered, 5),
                {"do": "drop", "from": "tray" if " " in card else "field", "card": card, "zone": side},
                {"do": "kind", "kind": random.choice(["build", *KINDS])},
                {"do": "rules", "fields": {"rules": [random.choice(["wiki", "tournament"])]}},
                {"do": random.choice(["play_again", "reopen", "renew_expect", "undo"])},
                {"do": "allow", "name": random.choice([*EFFECT_NAMES, "x"]), "on": random.choice(odd)},
                {"do": "goal", "key": random.choice(["target", "windows", "x"]), "value": random.choice(odd)},
            ]
        )
        if action["do"] == "moves":
            continue  # a search through three moves of every kind takes a second
        status = tab.send(**action).status_code
        assert status in (200, 400, 422)
        assert not tab.in_conflict
        assert status != 200 or tab.own.open(tab.id).key == tab.key
    assert tab.own.post("/publish").status_code in (303, 422)
