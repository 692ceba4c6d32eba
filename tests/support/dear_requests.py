"""The dearest legal requests that a stranger can make. Each `number` gives one that no cache knows."""

import json
from datetime import date
from itertools import chain, repeat
from urllib.parse import urlencode

from webapp.engine import MAX_LINKS, MAX_STEPS, SIDES
from webapp.engine.fields import MAX_TEXT
from webapp.game.history import MAX_DESCRIBED_ACTIONS
from webapp.ui.links import packed_query

_ACTIONS = (
    "halve_atk gain_atk=100 negate_effects attacks_twice survives_battle survives_effects "
    "cannot_be_targeted banish_on_leaving"
)


def worst_scenario(number, steps=MAX_STEPS - 1):
    """A full board with the longest names, and full chains. An emoji makes each letter take four bytes.

    As many described cards as fit leave rules on every monster, which each later Trap has to look through.
    """
    board = {
        side: [
            {"id": f"{side[0]}{n}", "name": f"🐉{number} {side} {n} ".ljust(MAX_TEXT, "W"), "atk": 1000 + n}
            for n in range(1, 6)
        ]
        for side in SIDES
    }
    turned = [{"do": "position", "monster": "d2", "to": to} for to in ("defense", "attack")]
    names = (f"{number} {n}" for n in range(MAX_DESCRIBED_ACTIONS // len(_ACTIONS.split())))
    described = ({"card": name, "described": f"trap all {_ACTIONS}"} for name in names)
    cards = chain(described, repeat({"card": "Skill Drain"}))
    timeline = [
        {
            "chain": [
                *({"by": SIDES[n % 2], **next(cards)} for n in range(MAX_LINKS - 1)),
                {"by": "defender", "effects": [effect]},
            ]
        }
        for effect in (turned * steps)[:steps]
    ]
    scenario = {"board": board, "attack": {"by": "a1", "target": "d1"}, "timeline": timeline}
    return json.dumps(scenario, separators=(",", ":"), ensure_ascii=False)


def worst_query(number, steps=MAX_STEPS - 1):
    """Packed, since it is too long for an address otherwise."""
    return packed_query({"scenario": worst_scenario(number, steps), "stack": ""})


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
