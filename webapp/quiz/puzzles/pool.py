"""The rated puzzles. They were searched for ahead of time, by `scripts/add_rated_puzzles.py`.

Each is sound in all four formats, so that changing the format is no way to another puzzle.
"""

import json
from collections.abc import Mapping
from functools import cache
from math import log2
from typing import NamedTuple

from webapp.engine import Rules
from webapp.paths import QUIZZES
from webapp.quiz.files.documents import load_question
from webapp.quiz.files.problems import Document
from webapp.quiz.model import Question

from .lines import Line
from .quality import difficulty

POOL_FILE = QUIZZES / "puzzles" / "rated.jsonl"
_BASE, _A_HALVING_OF_LUCK, _A_CRITICAL_MOVE, _A_MOVE = 500, 90, 100, 25  # rating points


class RatedPuzzle(NamedTuple):
    id: str
    difficulty: int  # on the scale of the learners' ratings
    cards: frozenset[str]  # puzzles with the same ones often have the same trick
    document: Document

    def question(self, rules: Rules) -> Question:
        return load_question(self.document, rules)


@cache
def pool() -> Mapping[str, RatedPuzzle]:
    puzzles = map(_read, POOL_FILE.read_bytes().splitlines())
    return {puzzle.id: puzzle for puzzle in puzzles}


def _read(line: bytes) -> RatedPuzzle:
    document = json.loads(line)
    cards = frozenset(held["card"] for hand in document["cards"].values() for held in hand)
    return RatedPuzzle(document["id"], document.pop("difficulty"), cards, document)


def difficulty_rating(start: Line) -> int:
    """From how seldom guessing wins, the moves at which one can go wrong, and the winning line's length."""
    luck, moves = _A_HALVING_OF_LUCK * -log2(start.node.luck), _A_MOVE * len(start.played_out().plies)
    return round(_BASE + luck + _A_CRITICAL_MOVE * difficulty(start) + moves)
