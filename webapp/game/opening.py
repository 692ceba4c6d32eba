"""The position that the sandbox and a new question start from."""

from webapp.cards import CATALOGUE
from webapp.engine import Rules

from .codec import read_game
from .game import Game


def opening(rules: Rules = "wiki") -> Game:
    board = {
        "attacker": [CATALOGUE.complete({"id": "a1", "name": "Dark Magician", "zone": 3})],
        "defender": [CATALOGUE.complete({"id": "d1", "name": "Celtic Guardian", "zone": 3})],
    }
    return read_game({"rules": rules, "board": board, "attack": {"by": "a1", "target": "d1"}})
