"""Simulated learners play rated puzzles: do their ratings part, and do they then win 60 to 80 %?

They know nothing of ratings or difficulties. Each plays the real game, and thinks a move through one reply
at a time, losing the thread at each with a chance that is their weakness.
"""

from functools import cache
from itertools import pairwise
from random import Random
from statistics import fmean, pstdev

from webapp.quiz.puzzles.lines import start
from webapp.quiz.puzzles.moves import End
from webapp.quiz.puzzles.pool import pool
from webapp.quiz.rating import Outcome, Standing

from .figures import Figure

SIGHTS = {"weak": 0.7, "middling": 0.87, "strong": 0.95}  # the chance to follow one more move
LEARNERS, SETTLING, AFTERWARDS = 100, 20, 80


def measure(_folder):
    settled = {}
    for kind, sight in SIGHTS.items():
        careers = [list(_career(sight, seed)) for seed in range(LEARNERS)]
        settled[kind] = ratings = [career[SETTLING - 1][1] for career in careers]
        won = fmean(won for career in careers for won, _ in career[SETTLING:])
        measured = f"rated {fmean(ratings):.0f} ± {pstdev(ratings):.0f} after {SETTLING} puzzles"
        work = f"Puzzles that {kind} learners win after the first {SETTLING}"
        yield Figure(work, measured, "none", f"{won:.0%}", "60 to 80%", 0.6 <= won <= 0.8)
    for (weaker, lower), (stronger, higher) in pairwise(settled.items()):
        apart = fmean(low < high for low in lower for high in higher)
        work = f"A {stronger} learner is rated above a {weaker} one"
        yield Figure(
            work, f"after {SETTLING} puzzles", "50% by chance", f"{apart:.0%}", "at least 85%", apart >= 0.85
        )


def _career(sight, seed):
    """Whether each puzzle was won, and the rating after it."""
    random, standing = Random(f"{sight}:{seed}"), Standing()
    for _ in range(SETTLING + AFTERWARDS):
        puzzle = standing.next_puzzle(seed)
        won = _wins(_choices(puzzle.id), sight, random)
        standing = standing.after([Outcome("", puzzle.id, puzzle.difficulty, won)])
        yield won, standing.rating


def _wins(choices, sight, random):
    """The learner picks any move that they do not see to lose."""
    while choices:
        unrefuted = [after for depth, after in choices if after is not None or random.random() > sight**depth]
        if (choices := random.choice(unrefuted)) is None:
            return False
    return True


@cache
def _choices(puzzle_id):
    return _choices_at(start(pool()[puzzle_id].question("tournament")))


def _choices_at(line):
    """For each move, how many moves it takes to see its end, and the next choices, or None if it loses."""
    choices = []
    for index, (move, child) in enumerate(zip(line.position.moves, line.node.children, strict=True)):
        if child.wins:
            choices.append((0, _choices_at(line.then(index).answered())))
        elif not isinstance(move, End):
            choices.append((1 + _length(child), None))
    return choices


def _length(node):
    return 1 + _length(node.children[node.best]) if node.children else 0
