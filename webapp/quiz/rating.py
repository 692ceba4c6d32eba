"""A learner's puzzle rating, by OpenSkill's Bradley-Terry model, and the puzzle that suits it."""

from collections.abc import Iterable
from importlib.metadata import version
from random import Random
from typing import Any, NamedTuple

from openskill.models import BradleyTerryFull

from .puzzles.pool import RatedPuzzle, pool

# On the scale of chess ratings, where 400 points are odds of about ten to one.
_FIRST_RATING, _FIRST_DOUBT, _DOUBT_OF_A_PUZZLE = 1150.0, 350.0, 30.0
_MODEL = BradleyTerryFull(mu=_FIRST_RATING, sigma=_FIRST_DOUBT, beta=120.0, tau=10.0)
_HANDICAP = 165  # how far below the rating a puzzle is won seven times in ten
_WEIGHT_OF_A_HINT = 0.5  # against a loss, so that asking is better than going wrong
_NEAREST = 5  # puzzles to draw from
_OTHER_CARDS_FOR = 8  # puzzles
REMEMBERED = 60  # puzzles, which the curve shows and which are not dealt again

# Stored summaries are worked out again when this changes. Count the number up if the model's numbers do.
METHOD = f"2 openskill {version('openskill')}"


class Outcome(NamedTuple):
    """How a rated puzzle went. It holds the difficulty of that day, so that no later pool moves a rating."""

    name: str
    puzzle_id: str
    difficulty: int
    won: bool
    hinted: bool = False


class Change(NamedTuple):
    name: str  # of the outcome
    puzzle_id: str
    before: int
    after: int


class Standing(NamedTuple):
    mean: float = _FIRST_RATING
    doubt: float = _FIRST_DOUBT
    played: int = 0
    recent: tuple[Change, ...] = ()  # oldest first

    @property
    def rating(self) -> int:
        return round(self.mean)

    @property
    def curve(self) -> list[int]:
        """The rating before each of the recent puzzles, and now."""
        return [*(each.before for each in self.recent), self.rating]

    def after(self, outcomes: Iterable[Outcome]) -> "Standing":
        mean, doubt, played, recent = self
        for name, puzzle_id, difficulty, won, hinted in outcomes:
            sides = [[_MODEL.rating(mean, doubt)], [_MODEL.rating(float(difficulty), _DOUBT_OF_A_PUZZLE)]]
            learner = _MODEL.rate(sides, scores=[float(won), float(not won)])[0][0]
            moved = mean + (_WEIGHT_OF_A_HINT if hinted else 1) * (learner.mu - mean)
            recent = (*recent, Change(name, puzzle_id, round(mean), round(moved)))[-REMEMBERED:]
            mean, doubt, played = moved, learner.sigma, played + 1
        return Standing(mean, doubt, played, recent)

    def next_puzzle(self, seed: int) -> RatedPuzzle:
        """The same one until another outcome is added, so that a reload is no way around it."""
        seen, level = {each.puzzle_id for each in self.recent}, self.rating - _HANDICAP
        last = (pool().get(each.puzzle_id) for each in self.recent[-_OTHER_CARDS_FOR:])
        cards = {each.cards for each in last if each}
        fresh = (each for each in pool().values() if each.id not in seen and each.cards not in cards)
        nearest = sorted(fresh, key=lambda each: abs(each.difficulty - level))[:_NEAREST]
        # A first puzzle is opened before there is a learner to give a seed.
        return Random(f"{seed}:{self.played}" if self.played else "").choice(nearest)

    @classmethod
    def from_data(cls, data: list[Any]) -> "Standing":
        mean, doubt, played, recent = data
        return cls(mean, doubt, played, tuple(Change(*each) for each in recent))
