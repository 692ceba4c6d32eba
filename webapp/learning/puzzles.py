"""The bundled puzzles and the daily one. Each is stored as practice is."""

from dataclasses import replace
from datetime import UTC, date, datetime
from itertools import pairwise
from threading import Condition
from typing import NamedTuple

from babel.dates import format_date
from cachetools import LRUCache, cached

from webapp.cards import CATALOGUE
from webapp.engine import RULES, Rules
from webapp.i18n import Text, current_language, joined, msg
from webapp.jobs import call_promptly
from webapp.quiz.bundled import bundled_puzzles
from webapp.quiz.files import content_hash, load_stored_question, stored_question
from webapp.quiz.model import Question
from webapp.quiz.puzzles.generator import generate
from webapp.store import Database, NotFound, practice
from webapp.store.errors import found
from webapp.store.learners import Learner
from webapp.store.viewers import Viewer

from .practice import Drill, drill_named

_LEVEL_BY_WEEKDAY = (2, 2, 2, 3, 3, 4, 4)
_CACHE_BYTES, _BYTES_OF_A_PUZZLE = 2 * 2**20, 8 * 2**10


class TitledPuzzle(NamedTuple):
    title: Text
    drill: Drill
    is_outdated: bool = False  # the learner has answered a version that has been mended since


def solved_by(db: Database, learner: Learner | None) -> set[str]:
    """The ids of the bundled puzzles that the learner has won as they are today."""
    stored = practice.solved(db, learner.id, practice.BUNDLED) if learner else ()
    won = [load_stored_question(each, RULES[0]) for each in stored]
    return {puzzle.id for puzzle in _in_order() if any(_is_the_same(puzzle, each) for each in won)}


def bundled(db: Database, viewer: Viewer, puzzle_id: str, *, mended: bool = False) -> TitledPuzzle:
    """The bundled puzzle as the learner last answered it, or `mended` as it is today. Raises `NotFound`."""
    puzzles = _in_order()
    puzzle = found(next((each for each in puzzles if each.id == puzzle_id), None))
    number = puzzles.index(puzzle) + 1
    # Its prompt is its title, and is not to be said twice.
    untitled, name = replace(puzzle, prompt=None), practice.BUNDLED + puzzle_id
    drill = drill_named(db, viewer, name, RULES[0], lambda: untitled)
    is_outdated = not _is_the_same(puzzle, drill.question)
    if is_outdated and mended:
        name, is_outdated = f"{name}:{content_hash(stored_question(untitled))[:16]}", False
        drill = drill_named(db, viewer, name, RULES[0], lambda: untitled)
    title = msg("An earlier version") if is_outdated else puzzle.prompt
    return TitledPuzzle(joined((f"{number}/{len(puzzles)}", title), " · "), drill, is_outdated)


def bundled_after(puzzle_id: str) -> str | None:
    """The id of the following bundled puzzle, or None after the last."""
    return next((after.id for puzzle, after in pairwise(_in_order()) if puzzle.id == puzzle_id), None)


def answered_endless(db: Database, viewer: Viewer, rules: Rules, seed: int, number: int) -> TitledPuzzle:
    """A puzzle of the endless series that rated ones replaced. Raises `NotFound` unless it was answered."""
    drill = drill_named(db, viewer, f"{practice.ENDLESS}{rules}:{seed}:{number}", rules, lambda: found(None))
    return TitledPuzzle(msg("Puzzle {number}", number=number), drill)


def has_solved_daily(db: Database, learner: Learner | None) -> bool:
    practised = practice.get(db, learner.id, f"{practice.DAILY}{today()}") if learner else None
    return practised is not None and any(each.correct for each in practised.tries)


def daily(db: Database, viewer: Viewer, day: int) -> TitledPuzzle:
    """Everyone's puzzle of the day with this ordinal. Raises `NotFound` for a day to come."""
    if not 0 < day <= today().toordinal():
        raise NotFound
    when = date.fromordinal(day)
    level, rules = _LEVEL_BY_WEEKDAY[when.weekday()], RULES[day % len(RULES)]
    title = msg("Puzzle of {date}", date=format_date(when, "long", current_language.get()))
    drill = drill_named(db, viewer, f"{practice.DAILY}{when}", rules, lambda: _dealt(level, rules, -day))
    return TitledPuzzle(title, drill)


def today() -> date:
    return datetime.now(UTC).date()


# Every move asks for its puzzle again, until an answer is stored with it.
@cached(LRUCache(_CACHE_BYTES, getsizeof=lambda _: _BYTES_OF_A_PUZZLE), condition=Condition())
def _dealt(level: int, rules: Rules, seed: int) -> Question:
    """In a child, since one deal in ten takes over a second. The catalogue is shared, not copied."""
    return replace(call_promptly(generate, level, rules, seed), catalogue=CATALOGUE)


def _is_the_same(puzzle: Question, stored: Question) -> bool:
    return (puzzle.side, puzzle.scenario, puzzle.cards) == (stored.side, stored.scenario, stored.cards)


def _in_order() -> list[Question]:
    return [puzzle for level in bundled_puzzles().values() for puzzle in level.questions]
