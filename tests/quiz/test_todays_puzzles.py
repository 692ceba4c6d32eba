"""The puzzles with today's cards play as at a real table, and leave the generated ones as they were."""

from hashlib import sha256

import pytest

from tests.support.puzzles import PUZZLES
from webapp.cards.eras import is_too_new
from webapp.engine import RULES
from webapp.game.caveats import cards_not_wholly_played
from webapp.quiz.puzzles.generator import models_for
from webapp.quiz.puzzles.lines import start
from webapp.quiz.puzzles.quality import LEVELS, difficulty

TODAYS = [
    puzzle
    for puzzle in PUZZLES.values()
    if any(is_too_new(monster.name, "edison") for monster in puzzle.scenario.board.monsters)
]


def test_there_are_twelve_for_both_sides_and_every_level():
    assert [puzzle.scenario.rules for puzzle in TODAYS] == ["tournament"] * 12
    assert {puzzle.side for puzzle in TODAYS} == {"attacker", "defender"}
    assert {difficulty(start(puzzle)) for puzzle in TODAYS} == set(LEVELS)


@pytest.mark.parametrize("puzzle", TODAYS, ids=lambda puzzle: puzzle.id)
def test_neither_the_winning_line_nor_a_slip_from_it_has_a_caveat(puzzle):
    winning = start(puzzle).played_out()
    for line in (winning, *winning.slips()):
        assert cards_not_wholly_played(line.position.game) == []


def test_past_days_puzzles_are_drawn_from_the_same_models():
    ids = [[each.id for each in models_for(level, rules)] for level in LEVELS for rules in RULES]
    assert sha256(repr(ids).encode()).hexdigest()[:12] == "24b6419ac3e9"
