"""A move in a puzzle with the opponent's reply, against a drop in the sandbox."""

from contextlib import closing
from random import Random
from statistics import median, quantiles

from tests.support.clients import attribute_values
from tests.support.puzzles import PUZZLES
from tests.support.servers import Server
from tests.support.wire import Board, Browser
from webapp.quiz.puzzles.lines import start
from webapp.quiz.puzzles.moves import move_data

from .figures import at_most, require

_ROUNDS = 3


def measure(folder):
    random, replies, drops = Random(1), [], []
    with Server(folder / "data") as server:
        for _ in range(_ROUNDS):
            with closing(Browser(server)) as browser:
                for puzzle in PUZZLES.values():
                    replies += _played_at_random(Board(browser, f"/puzzles/{puzzle.id}"), puzzle, random)
                    drop = {"do": "drop", "from": "tray", "card": "Battle Ox", "zone": "defender"}
                    drops.append(Board(browser, "/sandbox").act(**drop).seconds)
    slow, usual = quantiles(replies, n=20)[-1], median(drops)
    yield at_most(
        "A move in a puzzle and the opponent's reply, at p95",
        f"{1000 * slow:.1f} ms over {len(replies)} moves, {1000 * max(replies):.0f} ms at worst",
        f"a sandbox drop, {1000 * usual:.1f} ms at the median",
        slow / usual,
        30,
    )


def _played_at_random(board, puzzle, random):
    line = start(puzzle)
    while not line.is_over:
        move = move_data(random.choice(line.position.moves))
        yield board.act(do="play", move=move).seconds
        line = line.played(move)
    graded = attribute_values(board.html, "data-result")
    require(graded == ["right" if line.node.wins else "wrong"], "a puzzle ended otherwise than its line")
