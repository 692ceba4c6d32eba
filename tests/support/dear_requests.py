"""The dearest legal requests that a stranger can make. Each `number` gives one that no cache knows."""

import json
from urllib.parse import quote

from webapp.engine import MAX_LINKS, MAX_STEPS, SIDES
from webapp.engine.fields import MAX_TEXT


def worst_scenario(number, steps=MAX_STEPS - 1):
    """A full board with the longest names, and full chains. An emoji makes each letter take four bytes."""
    board = {
        side: [
            {"id": f"{side[0]}{n}", "name": f"🐉{number} {side} {n} ".ljust(MAX_TEXT, "W"), "atk": 1000 + n}
            for n in range(1, 6)
        ]
        for side in SIDES
    }
    turned = [{"do": "position", "monster": "d2", "to": to} for to in ("defense", "attack")]
    timeline = [
        {
            "chain": [
                *({"by": SIDES[n % 2]} for n in range(MAX_LINKS - 1)),
                {"by": "defender", "effects": [effect]},
            ]
        }
        for effect in (turned * steps)[:steps]
    ]
    scenario = {"board": board, "attack": {"by": "a1", "target": "d1"}, "timeline": timeline}
    return json.dumps(scenario, separators=(",", ":"), ensure_ascii=False)


def worst_query(number, steps=MAX_STEPS - 1):
    return "scenario=" + quote(worst_scenario(number, steps), safe=":,[]{}")
