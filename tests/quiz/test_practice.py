import os
import subprocess
import sys
from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.learning import COURSE_KINDS
from webapp.cards import find_effect, find_monster
from webapp.cards.consequences import continuous_traits
from webapp.engine import RULES, Chain, play, read_scenario, scenario_data
from webapp.game import Game
from webapp.quiz import kinds
from webapp.quiz.concepts import CONCEPTS
from webapp.quiz.files import load_stored_question, stored_question
from webapp.quiz.practice import generate

SAMPLE = 40


@cache
def sample(concept, rules):
    return [generate(concept, rules, seed) for seed in range(SAMPLE)]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from(list(CONCEPTS)), st.sampled_from(RULES), st.integers())
def test_a_question_is_legal_solvable_and_about_its_concept(concept, rules, seed):
    question = generate(concept, rules, seed)
    assert question.scenario.rules == rules
    assert play(read_scenario(scenario_data(question.scenario))) == play(question.scenario)
    assert kinds.examine(question) == ()
    grade = kinds.grade(question, kinds.right_response(question))
    assert grade.correct
    assert concept in grade.concepts
    assert generate(concept, rules, seed) == question


@pytest.mark.parametrize("concept", CONCEPTS)
def test_the_cards_are_real_and_were_allowed_when_played(concept):
    for question in sample(concept, "wiki"):
        scenario = question.scenario
        assert all(find_monster(monster.name) for monster in (*scenario.board.monsters, *question.tray))
        for index, step in enumerate(scenario.timeline):
            if isinstance(step, Chain) and step.links[0].card:
                first, before = step.links[0], Game.of(scenario.until(index))
                assert before.obstacle(find_effect(first.card), by=first.by) is None


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("concept", CONCEPTS)
def test_positions_differ_and_no_one_answer_passes(concept, rules):
    questions = sample(concept, rules)
    assert len({question.scenario for question in questions}) == SAMPLE
    keys = Counter(repr(kinds.right_response(question)) for question in questions)
    assert max(keys.values()) <= SAMPLE * 0.6


def test_every_kind_comes_up():
    assert {question.kind for concept in CONCEPTS for question in sample(concept, "wiki")} == set(
        COURSE_KINDS
    )


def test_another_process_generates_the_same_questions():
    script = (
        "from webapp.engine import scenario_data; from webapp.quiz import concepts, practice\n"
        "for q in (practice.generate(c, 'wiki', n) for c in concepts.CONCEPTS for n in range(8)):\n"
        "    print(ascii((scenario_data(q.scenario), q.kind, q.goal, q.hand)))"
    )
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("concept", CONCEPTS)
def test_every_board_agrees_with_the_cards_own_effects(concept, rules):
    for question in sample(concept, rules):
        assert not question.plain_moves
        game = Game.of(question.scenario)
        for step in range(len(game.timeline) + 1):
            duel = game.until(step).duel
            for (monster_id, trait), holds in continuous_traits(duel).items():
                monster = duel.board.find(monster_id)
                assert monster is None or (trait in monster.traits) == holds, (question.id, step)


def replays_against(concept, *names):
    """The options of each generated replay in which the defender has just these monsters."""
    for seed in range(200):
        question = generate(concept, "wiki", seed)
        state = kinds.grade(question, kinds.right_response(question)).ruling.state
        if state.verdict.options and tuple(monster.name for monster in state.board.defender) == names:
            yield state.verdict.options


def test_a_lone_fisherman_lets_a_direct_attack_pass():
    assert set(replays_against("options", "The Legendary Fisherman")) == {("cancel", "direct")}


def test_two_captains_leave_only_cancelling():
    assert set(replays_against("cancelling", "Marauding Captain", "Marauding Captain")) == {("cancel",)}


@pytest.mark.parametrize("concept", CONCEPTS)
def test_a_stored_question_is_the_one_that_was_dealt(concept):
    """A page names its question by this document, also when it is tried again."""
    for question in sample(concept, "goat"):
        stored = load_stored_question(stored_question(question), "goat")
        assert stored_question(stored) == stored_question(question)
        assert kinds.right_response(stored) == kinds.right_response(question)
