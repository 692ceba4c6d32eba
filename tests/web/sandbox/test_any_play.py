"""Whatever is done on the page, the position stays legal and its link opens it again."""

import json
from random import Random
from urllib.parse import urlencode

import pytest

from tests.support.clients import Duel
from webapp.cards import EFFECT_CARDS, MONSTERS
from webapp.engine import RULES, SIDES, WINDOWS, judge, read_scenario
from webapp.game import read_fields

pytestmark = pytest.mark.sqlite_only

_ACTIONS_A_GAME = 60


def _drop(random, game):
    source = random.choice(("tray", "field", "effect", "effect"))
    monsters = [monster.id for monster in game.board.monsters] or ["gone"]
    cards = {"tray": MONSTERS, "effect": EFFECT_CARDS}.get(source)
    card = random.choice(cards).name.en if cards else random.choice(monsters)
    zone, slot = random.choice((*SIDES, *SIDES, "graveyard")), random.randint(1, 5)
    there = [monster for monster in game.board.side(zone) if monster.zone == slot and zone in SIDES]
    action = {"do": random.choice(("drop", "drop", "select")), "from": source, "card": card, "zone": zone}
    return action | {"slot": slot} | ({"onto": there[0].id} if there else {})


def _chain_edit(random, game):
    index = random.randrange(len(game.chain))
    link = game.chain[index]
    fields = {
        "by": [random.choice(SIDES)],
        "card": [random.choice((link.card, link.card, random.choice(EFFECT_CARDS).name.en)) or ""],
        "when": [random.choice((link.when or "", "", *WINDOWS))],
        "negated": ["on"] * (random.random() < 0.2),
        "cost": ["0"] * (random.random() < 0.3),
    }
    do = random.choice(("edit_link", "edit_link", "remove_link", "lower_link", "merge_link", "resolve"))
    return {"do": do, "link": index, "below": index - 1, "fields": fields}


def _next_action(random, duel, game):
    roll = random.random()
    buttons = [
        action for action in duel.actions if action["do"] not in ("reset", "arrange", "clear", "rules")
    ]
    if buttons and roll < (0.8 if 'class="panel"' in duel.html else 0.15):
        return random.choice(buttons)
    roll = random.random()
    if game.chain and roll < 0.35:
        return _chain_edit(random, game)
    if roll < 0.75:
        return _drop(random, game)
    if not game.declared:
        targets = [*(monster.id for monster in game.board.defender), "direct"]
        attackers = [monster.id for monster in game.board.attacker] or ["gone"]
        return {"do": "declare", "by": random.choice(attackers), "target": random.choice(targets)}
    if roll < 0.83:
        return {"do": "rules", "fields": {"rules": [random.choice(RULES)]}}
    return {"do": random.choice(("undo", "undo", "stack", "stack", "stack", "stack", "arrange"))}


def _position(duel):
    return {key: duel.state[key] for key in ("scenario", "stack")}


@pytest.mark.parametrize("seed", range(12))
def test_every_position_reached_is_legal_and_reopens_from_its_link(client, seed):
    random, duel = Random(seed), Duel(client, "/sandbox")
    seen = [_position(duel)]
    for _ in range(_ACTIONS_A_GAME):
        action = _next_action(random, duel, read_fields(duel.state))
        response = duel.send(**action)
        assert response.status_code in (200, 400, 422), action
        position = _position(duel)
        if position == seen[-1]:
            continue
        if action["do"] == "undo":
            assert position in seen
        seen.append(position)
        assert "data-chain-fault" not in duel.html, action
        if "attack" in (scenario := json.loads(position["scenario"])):
            judge(read_scenario(scenario))
        reopened = Duel(client, "/sandbox?" + urlencode(position))
        assert _position(reopened) == position
        for shown in ("data-monster", "data-outcome", "data-option"):
            assert reopened.values(shown) == duel.values(shown)
        if json.loads(position["stack"] or "[]"):
            judge(read_scenario(json.loads(reopened.act("resolve").state["scenario"])))
    assert len(seen) > 10
