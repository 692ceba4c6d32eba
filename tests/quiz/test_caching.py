import gc
import tracemalloc
from dataclasses import fields, replace

import pytest

from tests.support.learning import first_of_kind
from webapp.cards import CATALOGUE
from webapp.i18n import Localized
from webapp.learning import puzzles
from webapp.quiz import caching, kinds
from webapp.quiz.bundled import bundled_puzzles, bundled_sets
from webapp.quiz.files import load
from webapp.quiz.key_changes import same_question
from webapp.quiz.model import Goal, HandCard, Held, Question
from webapp.quiz.puzzles import lines, search

PUZZLES = bundled_puzzles()[2].questions[:4]
QUESTION = first_of_kind("predict")[0]
TEXT = Localized("Other")
OTHER_VALUES = {
    "id": "other",
    "kind": "options",
    "scenario": QUESTION.scenario.under("goat"),
    "prompt": TEXT,
    "hint": TEXT,
    "explanation": TEXT,
    "source": "other",
    "expect": Goal(target="other"),
    "goal": Goal(target="other"),
    "tray": QUESTION.scenario.board.attacker,
    "moves": 2,
    "allow": (),
    "phase_moves": True,
    "plain_moves": True,
    "who_may_attack": True,
    "hand": (HandCard("Shrink"),),
    "catalogue": CATALOGUE.without_effects(),
    "labels": ("Shrink",),
    "side": "attacker",
    "cards": (Held("defender", "Shrink"),),
}
NO_OTHER_QUESTION = {
    "prompt",
    "hint",
    "explanation",
    "source",
    "expect",
    "plain_moves",
    "catalogue",
    "labels",
}


@pytest.mark.parametrize("name", [each.name for each in fields(Question)])
def test_a_question_that_differs_in_any_field_is_worked_out_anew(name):
    remembered = caching.cached_by_question(lambda question: [getattr(question, name)])
    assert remembered(QUESTION) is remembered(replace(QUESTION))
    assert remembered(replace(QUESTION, **{name: OTHER_VALUES[name]})) == [OTHER_VALUES[name]]


@pytest.mark.parametrize("name", OTHER_VALUES)
def test_only_its_wording_and_its_card_settings_leave_a_question_the_same(name):
    changed = replace(QUESTION, **{name: OTHER_VALUES[name]})
    assert same_question(QUESTION, changed) == (name in NO_OTHER_QUESTION)


def held():
    gc.collect()
    return tracemalloc.get_traced_memory()[0]


def grade_the_course():
    for set_id, bundled in bundled_sets().items():
        for question in load(bundled.document, set_id).questions:
            kinds.grade(question, kinds.right_response(question))


def play_some_puzzles():
    for puzzle in PUZZLES:
        list(lines.start(puzzle).played_out().slips())


@pytest.mark.parametrize(
    ("cache", "fill"),
    [
        (caching._results, grade_the_course),
        (lines._step.cache, play_some_puzzles),
        (search.result_of.cache, lambda: [search.solved(replace(puzzle)) for puzzle in PUZZLES]),
        (puzzles._dealt.cache, lambda: puzzles._dealt(1, "wiki", 2)),
    ],
)
def test_a_cache_holds_no_more_bytes_than_it_counts(cache, fill):
    cache.clear()
    tracemalloc.start()
    try:
        fill()
        counted, full = cache.currsize, held()
        cache.clear()
        assert 0 < full - held() <= counted <= cache.maxsize
    finally:
        tracemalloc.stop()


def test_a_puzzle_with_other_lp_is_played_anew():
    puzzle = next(each for each in PUZZLES if each.side == "defender")
    scenario = puzzle.scenario._replace(lp=puzzle.scenario.lp._replace(defender=50_000))
    ends = [lines.start(each).played_out() for each in (puzzle, replace(puzzle, scenario=scenario), puzzle)]
    first, richer, again = (end.position.game.ruling.state.lp.defender for end in ends)
    assert again == first < 10_000 < richer
