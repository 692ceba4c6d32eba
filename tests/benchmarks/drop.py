"""Sandbox drops on full boards, each on a position of its own."""

import json
from contextlib import closing
from random import Random
from urllib.parse import quote

from tests.support.clients import attribute_values, hidden_state
from tests.support.servers import Server
from tests.support.wire import Board, Browser
from webapp.cards import CATALOGUE, MONSTERS
from webapp.engine import RULES, SIDES, ScenarioError, judge, play, read_scenario

from .figures import require
from .throughput import ROUNDS, against_bare_route, prepared

_DROPS_A_ROUND = 1000
# A monster that can summon itself gets a question, not a step.
_NAMES = [
    card.name.en for card in MONSTERS if not getattr(CATALOGUE.behaviour(card.name.en), "from_hand", False)
]


def measure(folder):
    random = Random(1)
    server = Server(folder / "data")
    drops = []
    with server, closing(Browser(server)) as browser:
        while len(drops) < (ROUNDS + 1) * _DROPS_A_ROUND:
            board = Board(browser, "/sandbox?scenario=" + quote(json.dumps(_full_board(random))))
            for action in _four_drops(board, random):
                request = prepared(browser, server, board.url, board.form(do="drop", **action), htmx=True)
                board.act(do="drop", **action)
                drops.append((request, len(_scenario(board.html).timeline)))
    batches = [[request for request, _ in drops[number :: ROUNDS + 1]] for number in range(ROUNDS + 1)]
    steps = [count for number in range(ROUNDS + 1) for _, count in drops[number :: ROUNDS + 1]]
    # Started anew, so that no cache knows these positions from the recording.
    with server:
        figure, replies = against_bare_route("A sandbox drop on a full board", server, folder, batches, 0.06)
    for html, count in zip(replies, steps, strict=True):
        _verify(html, count)
    yield figure


def _full_board(random):
    while True:
        board = {
            side: [
                CATALOGUE.complete({"id": f"{side[0]}{n}", "name": random.choice(_NAMES)})
                for n in range(1, 6)
            ]
            for side in SIDES
        }
        for monster in board["defender"]:
            monster["position"] = random.choice(("attack", "defense", "set"))
        attack = {"by": f"a{random.randint(1, 5)}", "target": f"d{random.randint(1, 5)}"}
        scenario = {"rules": random.choice(RULES), "board": board, "attack": attack}
        try:
            judge(read_scenario(scenario))
        except ScenarioError:
            continue  # some monsters cannot attack, or cannot be attacked
        return scenario


def _four_drops(board, random):
    """Twice a monster goes to the Graveyard and one from the tray takes its zone, or two trade sides."""
    for _ in range(2):
        state = play(_scenario(board.html)).state
        field = state.board
        side, other = random.sample(SIDES, 2)
        monster, partner = random.choice(field.side(side)), random.choice(field.side(other))
        # Once the attack has ended, a drop on the defender's monster declares the next one.
        attack_goes_on = not state.between_attacks and state.attacker not in (monster, partner)
        if random.random() < 0.25 and attack_goes_on:
            for zone, slot in ((other, partner.zone), (side, monster.zone)):
                yield {"from": "field", "card": monster.id, "zone": zone, "slot": slot, "onto": partner.id}
        else:
            yield {"from": "field", "card": monster.id, "zone": "graveyard"}
            yield {"from": "tray", "card": random.choice(_NAMES), "zone": side, "slot": monster.zone}


def _scenario(html):
    return read_scenario(json.loads(hidden_state(html)["scenario"]))


def _verify(html, steps):
    scenario = _scenario(html)
    state = play(scenario).state
    on_field = sorted(monster.id for side in SIDES for monster in state.board.side(side))
    require(len(scenario.timeline) == steps > 0, "a drop did not add its step")
    require(len(on_field) >= 9, "the board was not full")
    require(sorted(attribute_values(html, "data-monster")) == on_field, "a reply shows another board")
    require(
        attribute_values(html, "data-outcome") == [state.verdict.outcome], "a reply shows another verdict"
    )
