"""The dearest legal requests that a stranger can make. Each `number` gives one that no cache knows."""

import json
from datetime import date
from urllib.parse import quote, urlencode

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


def dear_paths(number):
    """Links, pictures, a deck, a puzzle that has to be dealt, a dispute and a search."""
    query, day = worst_query(number), date.today().toordinal() - 1 - number % 300
    typos = {f"card{n}": f"Cal of teh Hauntd {number}" for n in range(1, MAX_LINKS + 1)}
    dispute = {"rules": "goat", "attacker": "Dark Magician", "target": "Battle Ox", **typos}
    return [
        f"/sandbox?ask=1&{query}",
        f"/sandbox/picture.png?{query}",
        "/quizzes/judges-exam/deck.apkg",
        f"/embed?ask=1&{query}",
        f"/daily/{day}/picture.png",
        f"/dispute?{urlencode(dispute)}",
        f"/sandbox?{query}",
        f"/cards?q={'dragn+of+teh+' * 10}{number}",
    ]
